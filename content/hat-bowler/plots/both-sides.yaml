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
    success: In the wood are a mirror, one set of hoofprints, and a laundry ticket from $west.
    failure: They are taken prisoner, nicely, and led to $west through the wood. They pass a mirror, and one set of hoofprints.
    temptation: they capture a banner, which either side will ransom
    hook: A soldier on the other side is an old friend of $who’s, and wants to hear the latest on $hook
  - title: The laundry
    text: The washerwoman of $west does for $black, and is paid extra to be deaf. Behind her, a surcoat is drying. She has pegged it very carefully, so that only one side shows.
    obstacle: Learn her secret.
    ways:
      charm: gossip until it slips out
      sneak: get a look at the other side
      notice: ask why the rinsing water is pink
      care: take over the mangle, and rest her back
      bluff: say that he sent you for the red one
    success: It is red inside. He is $real, she says, and so muddled that he answers to either title. He is at the Baron’s feast.
    failure: She hits them with it, and it is red inside. “Poor $real, he answers to either title now! Leave him to the Baron’s feast!”
    temptation: she lends them the spare surcoat, for 1 Advantage in the last scene
    hook: She reads people by their linen, and tells $who something embarrassing and useful about $hook
  - title: The Baron’s feast
    text: The Baron of $west is sick of the war, but too proud to say so. His champion’s chair is empty, with a note on it. The Baron is about to have the party thrown in the moat as spies.
    obstacle: Get the Baron to come to a parley.
    ways:
      perform: sing of how noble it is to make peace
      lore: prove that nobody ever owned $cause
      charm: let him think that it was his idea
      magic: supply an omen
    success: He will be on the bridge at noon. The note says, “Gone to blow up the bridge at noon. That should keep things going.”
    failure: From the moat, they hear him vow to charge the bridge at noon. The note floats by. “Gone to blow up the bridge at noon.”
    temptation: he knights them on the spot
    hook: The Baron has heard of $who, and offers his help, after the war, with $hook
  - title: $Engine
    text: The cannon, $engine, stands on a crag above the bridge. The path has been greased, and the gate is barred. It is nearly noon, and both rulers are riding onto the bridge, with their armies.
    obstacle: Get up to the cannon.
    ways:
      climb: scale the crag
      force: break the gate
      tinker: ride up in the powder hoist
      sneak: go up in a barrel
    success: They arrive with time to read the label on the shot. “Removes one valley.”
    failure: They arrive greasy and bruised (1 HP each), with the match already lit. The shot’s label says “Removes one valley.”
    temptation: they also damp half of the powder
    hook: From the crag, $who can see the road ahead for miles. Ask where it leads next, in $hook
  - title: Single combat
    text: $real stands at the touch-hole with his visor down, so he can’t see the bridge or the label. He is red in front and black behind. The valley has a remarkable echo.
    obstacle: Stop the shot, and unmask him.
    ways:
      bluff: hail both champions, and let them argue
      command: order each champion to arrest the other
      fight: take on both of him
      speed: get to the match
      care: ask him how long it is since he had a day off
    success: He challenges himself, loses, and drops the match. The whole valley has heard every word.
    failure: It fires, high, and removes the next valley, which was empty. Each side blames the other, and hires him again.
    temptation: both rulers pay them his salary for the year
    hook: $real says that everybody leads two lives, and that $who should know, considering $hook
endings:
  - If they win, peace is signed. $real is made ambassador, by each side to the other.
  - If they lose, the war goes on, now with a lake. He offers them jobs, as he could do with being more people.
