title: Nine Days of Water
plot: the-salt-road
played: false
opening: You are five days into the salt desert, guarding Mistress Oum’s caravan on the road to Qarth Amun. This morning half the water skins are flat, each with a neat cut in it. The drivers have seized the camel boy, Pell, and are looking for something to hang him from.
truth: Mistress Oum cut the skins herself, to force a detour to the old well. The Kite Clan hold her daughter there, and their price is the caravan and everyone in it. They want hands to dig, because the well is failing and their own children are thirsty. She has never looked for another way.
weakness: She has kept the road oath all her life, “All who set out, arrive”, and longs to keep it still.
scenes:
  - title: The camel boy
    text: The drivers have a rope over a wagon pole. Pell swears that he slept all night. Mistress Oum, who is usually so just, says only that they must turn aside to the old well.
    hooks:
      - Have Zoë Quill name something from their past. A driver asks why a stranger should be believed. Ask what part of this they tell him.
    temptation: If Cosmo Okonkwo or Amara Finch gets a level to spare, the drivers will speak up for them, for 1 Advantage in the last scene.
    obstacle: Stop the hanging.
    level: 4
    suits:
      - Wisdom
      - Firebrand
    ways:
      Wisdom: show that the cuts are too high for him
      Firebrand: cut the rope, and dare them to tie another
    success: The drivers let Pell go, ashamed.
    failure: Pell is flogged instead, and left in the party’s care.
    then: Pell saw the mistress up in the night, crying over a child’s braid. The caravan turns for the well.
  - title: The storm
    text: A wall of red sand comes down at noon. The line of camels breaks, and the mistress’s own beast bolts with her saddlebags.
    hooks:
      - 'Cosmo Okonkwo: “Somebody is committing better burglaries under the same name, and it has to stop.” The wind has voices in it, and they are talking about this. Ask what they say.'
    temptation: If Dara Ortega or Zoë Quill gets a level to spare, they save a full skin of water, worth 2 HP.
    obstacle: Hold the caravan together.
    level: 3
    suits:
      - Strength
      - Steady
    ways:
      Strength: drag the wagons into a wall
      Steady: walk the line, roping beast to beast
    success: Nobody is lost.
    failure: Nobody is lost, but the last water is, and everyone loses 1 HP.
    then: A burst saddlebag spills a wet knife and a note, “The caravan for your girl.” If accused, Mistress Oum denies nothing. “Turn back, then, and die of thirst.”
  - title: The old well
    text: There is no other water, so the party goes ahead. The Kite Clan are camped round the well, with a girl of ten tied among their own thin children. The well is dry.
    hooks:
      - 'Dara Ortega: “Wants to put back the one thing that should have stayed where it was.” An old raider demands a true thing from every stranger. Ask how they tell her this.'
    temptation: If Zoë Quill or Cosmo Okonkwo gets a level to spare, the chief takes to them, for 1 Advantage in the last scene.
    obstacle: Get to the well, and learn what the raiders need.
    level: 4
    suits:
      - Elf
      - Wisdom
    ways:
      Elf: drop from a ruined tower beside the well
      Wisdom: go in openly, as a healer
    success: The raiders’ chief is desperate enough to let them try the well.
    failure: They are caught, and put down the well as the first slaves.
    then: The raiders want captives only to dig. The girl calls out that her mother has never broken the road oath. A rope lowers them in.
  - title: Down the shaft
    text: If the well ran, nobody would need slaves. Sixty feet down, behind the sand, is a carved stone door, with a line of old script and a sound of dripping.
    hooks:
      - 'Amara Finch: “Needs one famous deed to be let back in by the front door.” Travellers have left prayers in the wall for centuries. Ask what they pray for, about this.'
    temptation: If Amara Finch or Cosmo Okonkwo gets a level to spare, they find a builder’s seal, worth 1 XP.
    obstacle: Open the spring.
    level: 4
    suits:
      - Intelligence
      - Seventh Child
    ways:
      Intelligence: read how the builders meant it to open
      Seventh Child: find the damp seam, and dig there
    success: The door swings open.
    failure: The door cracks, and falling stone costs 1 HP each.
    then: Water rises round their knees. But the rope has been left unmanned, for the caravan has arrived, and they must climb out alone.
  - title: The bargain
    text: The raiders’ spears ring the caravan, and everyone is shouting. Nobody up here knows about the water. Mistress Oum is holding out her hand to the chief, to seal the sale, and a sealed bargain can’t be undone.
    temptation: If anyone gets a level to spare, the raiders swear friendship, worth 1 XP.
    obstacle: Stop the sale.
    level: 3
    bonus: 2
    notes: The plan is to show her that she can have her daughter and keep her oath; hint if they are stuck. Everyone rolls once. Anyone who says how they use the weakness has 2 more Advantage, to roll (the second figure) or to Push. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Steady
      - Footwork
      - Raised by Wolves
      - Disgraced Noble
    ways:
      Steady: walk through the spears, dripping
      Footwork: knock up the spears around the girl
      Raised by Wolves: point to the wet rope
      Disgraced Noble: call out the road oath, before them all
    success: She draws back her hand. The chief tastes the water, and cuts the girl loose.
    failure: The sale is sealed before anyone will listen, and the drivers are led off in chains.
foes:
  - name: Mistress Oum
    concept: A caravan master who has never lost a traveller
    motivation: To buy back her daughter, with forty lives.
    secret: She cut the water skins.
    hp: 12
    ac: 4
    modifier: 4
    adjectives:
      - Trusted!
      - Nothing to Lose
  - name: The Kite Clan
    concept: Raiders, and thirstier than they look
    hp: 3
    ac: 1
    modifier: 1
    adjectives:
      - Swift
endings:
  - If they win, all who set out arrive. At the gates of Qarth Amun, the drivers ask the party what should be done with her.
  - If they lose, the raiders find the water, and offer to sell the drivers back. Mistress Oum pays with all that she owns, and never leads a caravan again.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
