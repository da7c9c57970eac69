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
opening: $east has been at war with $west for eleven years, over $cause, and nobody has been hurt yet. Now the Duchess of $east has bought a real cannon. She hires you to find out, by noon tomorrow, why her champion, $red, never quite wins. Otherwise she fires it.
truth: $Red, and the enemy’s champion, $black, are the same man. $real draws both salaries and arranges every battle so that he needn’t meet himself. Both armies know, and like the hours. To save his job he means to turn the cannon on the bridge, not knowing that it is loaded with something far bigger than he thinks.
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
    text: The armies meet at ten, and lean on each other. $Red rides into a wood, and soon $black rides out of it. The soldiers are very keen that the party shouldn’t follow.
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
    hook: An enemy soldier is an old friend from this, and wants a chat. Ask who.
  - title: The laundry
    text: The washerwoman of $west does for $black, and is paid extra to be deaf. Behind her, a surcoat is drying. She has pegged it very carefully, so that only one side shows.
    obstacle: Learn her secret.
    ways:
      charm: gossip until it slips out
      sneak: get a look at the other side
      notice: ask why the rinsing water is pink
      care: take over the mangle, and rest her back
      bluff: say that he sent you for the red one
    success: She admits it at once, having been dying to tell someone.
    failure: She hits them with the wet surcoat, which gives the game away.
    then: It is red inside. Both champions are $real, who is now so muddled that he answers to either title. He dines with the Baron tonight.
    temptation: she lends them his spare surcoat, for 1 Advantage in the last scene
    hook: She reads people by their linen, and has guessed this. Ask which stain gave it away.
  - title: The Baron’s feast
    text: The Baron of $west is sick of the war, but too proud to say so. His champion’s chair is empty, with a note on it. The Baron is about to have the party thrown in the moat as spies.
    obstacle: Get the Baron to come to a parley.
    ways:
      perform: sing of how noble it is to make peace
      lore: prove that the quarrel was settled in law years ago
      charm: let him think that it was his idea
      magic: supply an omen
    success: The Baron agrees, as if it were his own idea.
    failure: The Baron agrees, but has them thrown in the moat on principle.
    then: He will meet the Duchess on the bridge at noon. Later, they read the note. “Gone to blow up the bridge at noon. Back for lunch.”
    temptation: he knights them on the spot, which is worth 1 XP
    hook: The Baron wants to be told of a quarrel sillier than his. Ask how they make this sound like one.
  - title: $Engine
    text: The cannon, $engine, stands on a crag above the bridge. The path has been greased, and the gate is barred. It is nearly noon, and both rulers are riding onto the bridge, with their armies.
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
    hook: $real says that everybody leads two lives. Ask what their other one would be, but for this.
endings:
  - If they win, peace is signed. $real is made ambassador, by each side to the other.
  - If they lose, the war goes on, now with a lake. He offers them jobs, as he could do with being more people.
