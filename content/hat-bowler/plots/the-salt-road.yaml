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
foes:
  - name: $master
    concept: A caravan master who has never lost a traveller
    motivation: To buy back her daughter, with forty lives.
    secret: She cut the water skins.
    weakness: She can’t break the road oath aloud, to someone’s face.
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
    success: He whispers that the mistress was up in the night, crying over a child’s braid. The caravan turns for the well.
    failure: He is flogged instead, and left in their care. He saw the mistress up in the night, crying over a child’s braid.
    temptation: the drivers, ashamed, will back them later, for 1 Advantage
    hook: A driver asks why $who is crossing the salt at all, and says that he has heard a different version of $hook
  - title: The storm
    text: $storm comes down at noon. The line of camels breaks, and the mistress’s own beast bolts with her saddlebags.
    obstacle: Hold the caravan together.
    ways:
      endure: walk the line, roping beast to beast
      beasts: get the lead camel to kneel
      speed: run down the strays
      force: drag the wagons into a wall
      magic: turn the worst of the wind
    success: Nobody is lost. A burst saddlebag spills a wet knife and a note. “The caravan for the girl. At the old well.”
    failure: All lose 1 HP, and the last water. Her dead camel’s bag holds a wet knife and a note. “The caravan for the girl. At the old well.”
    temptation: they save one full skin of water (2 HP, to share)
    hook: The wind has voices in it. Ask whose $who hears, speaking of $hook
  - title: The old well
    text: There is no other water now, so someone must scout ahead. $Raiders are camped in the ruins round the well, with a girl of ten tied among their own thin children.
    obstacle: Find out what the raiders really need.
    ways:
      sneak: lie on the wall and listen
      bluff: walk in as the mistress’s messenger
      care: go in openly, as a healer
      climb: look down from the broken tower
      perform: arrive as a wandering storyteller
    success: They want slaves only to dig, as the well is choked. The girl says her mother swore the road oath, and could never deny it aloud.
    failure: The party is caught, and lowered into the choked well to dig. The girl calls, “Mother swore the road oath! Make her say it!”
    temptation: they loosen the girl’s ropes as well
    hook: An old raider has met someone from $who’s past. Ask what she knows about $hook
  - title: Down the shaft
    text: If the well ran, nobody would need slaves. Sixty feet down, behind the sand, is a carved stone door, with a line of old script and a sound of dripping.
    obstacle: Open the spring.
    ways:
      lore: read how the builders meant it to open
      tinker: free the counterweight
      force: break the slab
      notice: find the damp seam, and dig there
    success: Water bursts in, and lifts them up the shaft. It will reach the top in minutes, but nobody above knows yet.
    failure: It cracks, for 1 HP each, and a trickle starts. The well will fill by morning, if anyone will believe that.
    temptation: they find a builder’s seal, worth a year’s pay
    hook: Travellers have left prayers in the wall for centuries. Ask what $who leaves, about $hook
  - title: The bargain
    text: They climb out to find the caravan ringed by spears. $master has told her drivers to lay down their arms, and is about to say the words that sell them. The road oath is “All who set out, arrive.”
    obstacle: Stop the sale.
    ways:
      command: ask her, before them all, to say the oath
      charm: offer the raiders the well for the girl
      speed: snatch the girl out of the middle
      fight: challenge their chief
      care: carry a cup of water to their children
    success: She can’t say it, and kneels. In the silence, everyone hears the water. The raiders let the girl go.
    failure: She says it. The drivers are chained, and the party is left a night and a loose stake to do something about it.
    temptation: the raiders swear friendship, and safe passage for life
    hook: She asks whom $who would not sell, for the one person who mattered. She knows $hook
endings:
  - If they win, all who set out arrive. At the gates of $city, the drivers ask the party what should be done with her.
  - If they lose, she rides off with her daughter, who won’t speak to her. At dawn she comes back alone, with a knife for the ropes.
