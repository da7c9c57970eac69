title: The Long War of $East and $West
tone: silly
vary:
  - east: [Upper Brawn, Great Mumby, Castle Rising]
    west: [Lower Brawn, Little Mumby, Castle Sinking]
  - red: [the Red Captain, the Scarlet Lance]
    black: [the Black Captain, the Sable Blade]
  - real: [Ned Fuller, Cuthbert Small, Wilkin Dray]
  - cause: [a cheese, a bridge toll, a disputed pig]
  - engine: [Big Agatha, the Persuader, Old Grumbler]
opening: $east has been at war with $west for eleven years, over $cause, and nobody has been hurt yet. The Duchess of $east is sick of it. She hires you to get the enemy’s Baron to the bridge by noon tomorrow, to make peace. “Tell nobody but my champion, $red. Oh, I’ve told him.”
truth: $Red, and the enemy’s champion, $black, are the same man. $real draws both salaries, and arranges every battle so that he needn’t meet himself. Peace would ruin him, so he means to shoot down the bridge before anyone is on it. He has bought far too big a cannon, and he is running late.
plan: hail him by both titles, until he argues with himself
foes:
  - name: $real
    concept: Both champions, in reversible armour
    motivation: To keep the war going until his pension, and his other pension.
    secret: He is $red and $black.
    weakness: Hailed by either title, he answers in that voice, by habit.
    traits: [Quick Change!, Actually Quite Good]
scenes:
  - title: Today’s battle
    text: The road to $west lies through today’s battle, where the armies are leaning on each other. $Red rides into a wood, and soon the enemy’s champion, $black, rides out of it.
    obstacle: Get through the battle to the wood.
    ways:
      fight: actually fight, to everyone’s horror
      speed: dash across during the tea break
      command: order both armies to stand aside
      endure: plod through the whole scrum
      beasts: follow his horse’s nose
    success: They reach the wood on their own feet.
    failure: They are taken prisoner, nicely, marched through the wood, and let go at teatime.
    then: In the wood are a mirror, one set of hoofprints, and a laundry ticket from $west.
    temptation: they capture a banner, worth 1 XP
    hook: A bored soldier has heard about this, and would sooner chat than fight. Ask what they tell him.
  - title: The laundry
    text: The only way into the Baron’s castle is through its laundry. The washerwoman is paid extra to notice nothing. Behind her, $black’s surcoat is pegged so that only one side shows.
    obstacle: Get her to let them in, and to talk.
    ways:
      charm: gossip until it slips out
      sneak: get a look at the other side
      notice: ask why the rinsing water is pink
      care: take over the mangle, and rest her back
      bluff: say that he sent you for the red one
    success: She admits it at once, having been dying to tell someone.
    failure: She hits them with the wet surcoat, which gives the game away.
    then: It is red inside. Both champions are $real, who answers to either title. Nobody would believe that without seeing it. She shows them upstairs.
    temptation: she lends them his spare surcoat, for 1 Advantage in the last scene
    hook: She reads people by their linen, and has guessed this. Ask which stain gave it away.
  - title: The Baron’s feast
    text: The Baron of $west is at dinner. He is sick of the war, but too proud to say so, and is about to have the party thrown in the moat as spies. His champion’s chair is empty.
    obstacle: Get the Baron to come to a parley.
    ways:
      perform: sing of how noble it is to make peace
      lore: prove that the quarrel was settled in law years ago
      charm: let him think that it was his idea
      magic: supply an omen
    success: The Baron agrees, as if it were his own idea.
    failure: The Baron agrees, but has them thrown in the moat on principle.
    then: Next morning, as the Baron rides out, they see a figure on the crag above the bridge, heaving at a cannon.
    temptation: he knights them on the spot, which is worth 1 XP
    hook: The Baron wants to be told of a quarrel sillier than his. Ask how they make this sound like one.
  - title: $Engine
    text: The cannon, $engine, stands on the crag. The path has been greased, and the gate is barred. Both rulers have come early, and are riding onto the bridge, out of earshot.
    obstacle: Get up to the cannon.
    ways:
      climb: scale the crag
      force: break the gate
      tinker: ride up in the powder hoist
      sneak: go up in a barrel
    success: They arrive fresh.
    failure: They arrive greasy and bruised, and lose 1 HP each.
    then: The match is lit. The empty shot box says, “Removes one valley.”
    temptation: they damp the match, for 1 Advantage in the last scene
    hook: From the crag they can see their road for miles. Ask where this takes them next.
  - title: Single combat
    text: $real stands at the touch-hole with his visor down, so he can’t see the bridge or the label. He is red in front and black behind. The valley has a remarkable echo.
    obstacle: Stop the shot, and unmask him.
    ways:
      bluff: tell each champion what the other said of him
      command: order each champion to arrest the other
      fight: challenge both of him at once
      speed: dart from his red side to his black
      notice: ask which of him is in charge
      endure: sit on the cannon’s mouth, and call for both
      lore: cite the rule that champions must duel on sight
      force: spin him round, so that he sees his other side
      sneak: call to him from behind, as himself
      charm: praise each champion to the other
    success: He challenges himself, loses, and drops the match. The whole valley has heard every word.
    failure: It fires, high, and removes the next valley, which was empty. Each side blames the other, and hires him again.
    temptation: both rulers pay them a bonus, worth 1 XP
    hook: $real has heard this on both sides of the lines, and shouts it to put them off. Ask what they shout back.
endings:
  - If they win, peace is signed. $real is made ambassador, by each side to the other.
  - If they lose, the war goes on, now with a lake. He offers them jobs, as he could do with being more people.
