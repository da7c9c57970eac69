title: Nine Days of Water
tone: straight
vary:
  - city: [Qarth Amun, Sefra, Tel Maresh]
  - master: [Mistress Idrane, Mistress Sabeth, Mistress Oum]
  - boy: [Hani, Pell, Issa]
  - raiders: [the Dry Men, the Kite Clan, the Glass Riders]
  - storm: [A wall of red sand, A blizzard of stinging salt]
opening: You are five days into the salt desert, guarding $master’s caravan on the road to $city. This morning half the water skins are flat, each with a neat cut in it. The drivers have seized the camel boy, $boy, and are looking for something to hang him from.
truth: $master cut the skins herself, to force a detour to the old well. $Raiders hold her daughter there, and their price is the caravan and everyone in it. They want hands to dig, because the well is failing and their own children are thirsty. She has never looked for another way.
plan: show her that she can have her daughter and keep her oath
foes:
  - name: $master
    concept: A caravan master who has never lost a traveller
    motivation: To buy back her daughter, with forty lives.
    secret: She cut the water skins.
    weakness: She has kept the road oath all her life, “All who set out, arrive”, and longs to keep it still.
    traits: [Trusted!, Nothing to Lose]
  - name: $Raiders
    concept: Raiders, and thirstier than they look
    traits: [Swift]
scenes:
  - title: The camel boy
    text: The drivers have a rope over a wagon pole. $boy swears that he slept all night. $master, who is usually so just, says only that they must turn aside to the old well.
    obstacle: Stop the hanging.
    ways:
      command: forbid it
      notice: show that the cuts are too high for him
      fight: cut the rope, and dare them to tie another
      charm: stand surety for him
    success: The drivers let $boy go, ashamed.
    failure: $boy is flogged instead, and left in the party’s care.
    then: $boy saw the mistress up in the night, crying over a child’s braid. The caravan turns for the well.
    temptation: the drivers will speak up for them, for 1 Advantage in the last scene
    hook: A driver asks why a stranger should be believed. Ask what part of this they tell him.
  - title: The storm
    text: $storm comes down at noon. The line of camels breaks, and the mistress’s own beast bolts with her saddlebags.
    obstacle: Hold the caravan together.
    ways:
      endure: walk the line, roping beast to beast
      beasts: get the lead camel to kneel
      speed: run down the strays
      force: drag the wagons into a wall
      magic: turn the worst of the wind
    success: Nobody is lost.
    failure: Nobody is lost, but the last water is, and everyone loses 1 HP.
    then: A burst saddlebag spills a wet knife and a note, “The caravan for your girl.” If accused, $master denies nothing. “Turn back, then, and die of thirst.”
    temptation: they save a full skin of water, worth 2 HP
    hook: The wind has voices in it, and they are talking about this. Ask what they say.
  - title: The old well
    text: There is no other water, so the party goes ahead. $Raiders are camped round the well, with a girl of ten tied among their own thin children. The well is dry.
    obstacle: Get to the well, and learn what the raiders need.
    ways:
      bluff: walk in as the mistress’s messenger
      care: go in openly, as a healer
      perform: arrive as a wandering storyteller
      sneak: get in close, and then show yourself to the chief alone
      climb: drop from a ruined tower beside the well
    success: The raiders’ chief is desperate enough to let them try the well.
    failure: They are caught, and put down the well as the first slaves.
    then: The raiders want captives only to dig. The girl calls out that her mother has never broken the road oath. A rope lowers them in.
    temptation: the chief takes to them, for 1 Advantage in the last scene
    hook: An old raider demands a true thing from every stranger. Ask how they tell her this.
  - title: Down the shaft
    text: If the well ran, nobody would need slaves. Sixty feet down, behind the sand, is a carved stone door, with a line of old script and a sound of dripping.
    obstacle: Open the spring.
    ways:
      lore: read how the builders meant it to open
      tinker: free the counterweight
      force: break the slab
      notice: find the damp seam, and dig there
    success: The door swings open.
    failure: The door cracks, and falling stone costs 1 HP each.
    then: Water rises round their knees. But the rope has been left unmanned, for the caravan has arrived, and they must climb out alone.
    temptation: they find a builder’s seal, worth 1 XP
    hook: Travellers have left prayers in the wall for centuries. Ask what they pray for, about this.
  - title: The bargain
    text: The raiders’ spears ring the caravan, and everyone is shouting. Nobody up here knows about the water. $master is holding out her hand to the chief, to seal the sale, and a sealed bargain can’t be undone.
    obstacle: Stop the sale.
    ways:
      command: call out the road oath, before them all
      charm: offer the chief the well for the girl
      speed: get between their hands
      force: haul up a full bucket for all to see
      care: carry water to the raiders’ children
      endure: walk through the spears, dripping
      lore: show the chief that the spring will last
      fight: knock up the spears around the girl
      notice: point to the wet rope
      sneak: bring the girl to the well’s edge
    success: She draws back her hand. The chief tastes the water, and cuts the girl loose.
    failure: The sale is sealed before anyone will listen, and the drivers are led off in chains.
    temptation: the raiders swear friendship, worth 1 XP
    hook: $master knows this about them, and asks if it makes them fit to judge her. Ask what they say.
endings:
  - If they win, all who set out arrive. At the gates of $city, the drivers ask the party what should be done with her.
  - If they lose, the raiders find the water, and offer to sell the drivers back. $master pays with all that she owns, and never leads a caravan again.
