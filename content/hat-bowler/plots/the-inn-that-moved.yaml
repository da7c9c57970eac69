title: Bed and Breakfast
tone: silly
vary:
  - inn: [the Welcome Arms, the Open Door, the Traveller’s Joy]
  - moor: [Gallows Moor, the Great Sog, Blasted Heath]
  - host: [Jolly Perkin, Honest Odo, Merry Gaspard]
  - guest: [Sir Bevis, Brother Anselm, a cheese merchant named Pask]
    short: [Sir Bevis, Brother Anselm, Pask]
  - fair: [Goose Fair, the Harvest Fair, the King’s wedding]
opening: It was a filthy night on $moor, and $inn was just where you needed it. The beds were warm, and slightly damp. Now it is morning, the front door has gone, and the view from the window is moving past at a steady walk.
truth: The inn is a giant mimic, and the party has been swallowed. It is young, and would far rather eat firewood. The landlord, $host, is a burglar who keeps it starved and steers it with a hook, living on what his guests leave behind. He is driving it to $fair, where it will seat four hundred.
foes:
  - name: $host
    concept: A beaming landlord with a great many watches
    motivation: To feed $fair to the inn, and keep the purses.
    secret: He is no part of the inn, and it hates him.
    weakness: Only his apron, soaked in mustard, stops it from tasting him.
    traits: [Hospitable!, Handy with a Hook]
scenes:
  - title: Getting up
    text: The beds don’t want to let go. The blankets have tightened, the pillows are drooling, and from the next room comes a muffled call for help.
    obstacle: Get everyone out of bed.
    ways:
      force: tear free, and free the rest
      sneak: slide out and leave a bolster
      fight: give the mattress a thrashing
      magic: give the bed a nightmare
      speed: be out before it swallows
    success: They also pull out $guest, who came for one night in March and is a little bleached.
    failure: The beds spit them out, less 1 HP and their boots. So does the next one, with $guest, who has been here since March.
    temptation: they find a former guest’s purse under the mattress
    hook: The bed gave $who a dream, to keep them in it. Ask what happy ending it gave to $hook
  - title: Breakfast
    text: Downstairs, $host is all smiles, and says that the door is being cleaned. He reeks of mustard, and the floor flinches from his apron. $short whispers that nobody has ever seen him take it off.
    obstacle: Find out what he is up to.
    ways:
      charm: get him boasting about his plans
      notice: see what he keeps behind the bar
      bluff: ask about going into the trade
      endure: eat the breakfast, to keep him talking
    success: He is bound for $fair, and steers from the attic. The apron keeps him off the menu. He pulls a lever, and they drop.
    failure: “Four hundred more at $fair, and me safe in my apron!” he crows. He pulls a lever, and they drop, hard (1 HP each).
    temptation: they pocket his spare pot of mustard on the way down
    hook: The guest book is signed by someone whom $who has been seeking. Ask who, from $hook
  - title: The cellar
    text: It is the stomach. They are on a raft of barrels in a rising pool, and the walls are rumbling. Something is whimpering, and it is the building. It keeps licking at the wooden barrels.
    obstacle: Make friends with the inn.
    ways:
      beasts: talk to it as you would to a big puppy
      care: feed it the barrels, and see to its ulcer
      lore: recall what young mimics really eat
      perform: sing it something soothing
      command: tell it to drop them
    success: It only wants firewood, and the hook out of its roof. It burps them gently into the chimney.
    failure: It is violently sick, and they land in the chimney, smarting. From above comes a yelp, each time that a hook is pulled.
    temptation: it will trip the landlord once, for 1 Advantage in the last scene
    hook: Something indigestible floats by, which $who knows at once. Ask what it means for $hook
  - title: The chimney
    text: It is a long, hot, ticklish throat, and the attic is at the top. They can hear fairground music, getting closer. The inn is trying very hard not to sneeze.
    obstacle: Get up to the attic.
    ways:
      climb: go up without touching the sides
      tinker: rig the roasting spit as a hoist
      endure: brace across it, and be a ladder
      speed: be at the top before the sneeze
    success: They come out behind the landlord, just as the inn sits down at the edge of the fair.
    failure: It sneezes. They go up a long way, and come down through the attic roof. A queue is already forming outside.
    temptation: they come out with the inn’s loose tooth, a solid gold doorknob
    hook: Halfway up, $short asks what $who has to live for. Ask for the short version of $hook
  - title: Opening time
    text: $host has an iron hook sunk in the roof beam, and is hauling the front door open with it. Below hangs a new sign, “Free Beer”. He draws a cleaver with his other hand.
    obstacle: Stop him before the crowd comes in.
    ways:
      sneak: untie his apron strings
      fight: cut the apron off him
      force: wrench out the hook
      perform: put the crowd off, from the window
      tinker: unship the steering tackle
    success: The apron falls. The floor gives him a long, thoughtful lick, and he begs to be arrested.
    failure: Four hundred people pile in. It is too many, and the inn throws up everybody, and bolts with him aboard.
    temptation: the inn adopts them, and will follow them anywhere
    hook: $host offers $who a half share, and does the sum. It would more than pay for $hook
endings:
  - If they win, the inn settles by a sawmill and becomes a real one. The beds still hug a little.
  - If they lose, nobody is eaten, but it is loose on $moor. Its tracks are easy to follow, and there is a reward.
