title: Bed and Breakfast
tone: silly
vary:
  - inn: [the Welcome Arms, the Open Door, the Traveller’s Joy]
  - moor: [Gallows Moor, the Great Sog, Blasted Heath]
  - host: [Jolly Perkin, Honest Odo, Merry Gaspard]
  - guest: [Sir Bevis, Brother Anselm, a cheese merchant named Pask]
  - fair: [Goose Fair, the Harvest Fair, the Midsummer Fair]
opening: It was a filthy night on $moor, and $inn was just where you needed it. The beds were warm, and slightly damp. Now it is morning, the front door has gone, and the view from the window is moving past at a steady walk.
truth: The inn is a giant mimic, and the party has been swallowed. It is young, and would far rather eat firewood. The landlord, $host, is a burglar who keeps it starved and steers it with a hook, living on what his guests leave behind. He is driving it to $fair, where it will seat four hundred.
plan: get the apron off $host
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
    success: They are up and dressed, with some dignity.
    failure: The beds spit them out at last, less 1 HP each and their boots.
    then: Next door they free $guest, who came for one night last week. He warns them about the landlord, and escapes by the window.
    temptation: they find a purse under the mattress, worth 1 XP
    hook: The bed gave them a dream about this, to keep them in it. Ask what happened in the dream.
  - title: Breakfast
    text: Downstairs, $host is all smiles, and says that the door is being cleaned. He reeks of mustard, and the floor flinches from his apron.
    obstacle: Find out what he is up to.
    ways:
      charm: get him boasting about his plans
      bluff: ask about going into the trade
      endure: eat the breakfast, to keep him talking
      notice: guess at his trade from what is behind the bar
    success: He boasts freely, and they see his hand move in time to brace.
    failure: He sees through them, gloats, and catches them off balance, for 1 HP each.
    then: He is driving the inn to $fair, and only his apron keeps him off the menu. He pulls a lever, and the floor opens.
    temptation: they wipe some mustard off him, for 1 Advantage in the last scene
    hook: $host wheedles this out of them, to judge if they will be missed. Ask what they exaggerate.
  - title: The cellar
    text: It is the stomach. They are on a raft of barrels in a rising pool, and the walls are rumbling. Something is whimpering, and it is the building. It keeps licking at the wooden barrels.
    obstacle: Make friends with the inn.
    ways:
      beasts: talk to it as you would to a big puppy
      care: feed it the barrels, and see to its ulcer
      lore: recall what young mimics really eat
      perform: sing it something soothing
      command: tell it to drop them
    success: The inn burps them gently into the chimney.
    failure: The inn is violently sick, and they land in the chimney, smarting.
    then: It only wants firewood. It yelps whenever someone in the attic pulls on a hook.
    temptation: the inn will trip the landlord, for 1 Advantage in the last scene
    hook: The inn is soothed by a voice, saying anything at all. Ask how they tell it this.
  - title: The chimney
    text: It is a long, hot, ticklish throat, and the attic is at the top. They can hear fairground music, getting closer. The inn is trying very hard not to sneeze.
    obstacle: Get up to the attic.
    ways:
      climb: go up without touching the sides
      tinker: rig the roasting spit as a hoist
      endure: brace across it, and be a ladder
      speed: be at the top before the sneeze
    success: They come out quietly, behind the landlord.
    failure: The inn sneezes, and they come down through the attic roof, for 1 HP each.
    then: The inn sits down at the edge of the fair, and a queue begins to form.
    temptation: they find the inn’s loose tooth, a gold doorknob worth 1 XP
    hook: Halfway up, they nearly let go. Ask what it is about this that makes them hold on.
  - title: Opening time
    text: $host has an iron hook sunk in the roof beam, and is hauling the front door open with it. Below hangs a new sign, “Free Beer”. He draws a cleaver with his other hand.
    obstacle: Stop him before the crowd comes in.
    ways:
      sneak: untie his apron strings
      fight: cut the apron off him
      force: hold him by the hook while others tug
      charm: admire the apron, and ask to try it on
      notice: spot the one knot that holds it
      endure: take the cleaver on your own guard
      tinker: snag the apron in the steering tackle
      speed: run round him until the strings tangle
      care: tell the inn that it is nearly over
      lore: name what takes out mustard
    success: The apron falls. The floor gives him a long, thoughtful lick, and he begs to be arrested.
    failure: Four hundred people pile in. It is too many, and the inn throws up everybody, and bolts with him aboard.
    temptation: the inn adopts them, which is worth 1 XP
    hook: $host shouts that he knows all about this, and could make them an offer. Ask what might tempt them.
endings:
  - If they win, the inn settles by a sawmill and becomes a real one. The beds still hug a little.
  - If they lose, nobody is eaten, but it is loose on $moor. Its tracks are easy to follow, and there is a reward.
