title: The Third Wish
plot: the-third-wish
played: false
opening: The road into Nether Barley is knee-deep in warm pease pudding, and rising. A man is sitting on the mill roof with a large, angry goose. “I’ve had two wishes,” he calls, “and I’m not saying another word.” The goose hits him.
truth: Jankin the miller freed an imp, Mr Literal, from a jar. He wished never to run out of pease pudding, and then that his wife would stop going on about it, so she is now the goose. If he makes a third wish the imp goes free for good. If he holds out until sunset, it goes back in the jar and all is undone, which it hasn’t mentioned.
weakness: He must stop and correct any loose wording.
scenes:
  - title: The mill
    text: The pease pudding is pouring from the mill door, and the building has begun to lean. Jankin is about to fall in, and has got as far as “Oh, I wi…”
    hooks:
      - 'Amara Finch: “Needs one famous deed to be let back in by the front door.” A small, neat imp has heard about this, and asks if they would like it improved. Ask what they nearly say.'
    temptation: If Zoë Quill or Dara Ortega gets a level to spare, they rescue the mill’s cash box too, worth 1 XP.
    obstacle: Get him down with his mouth shut.
    level: 4
    suits:
      - Elf
      - Strength
    ways:
      Elf: reach him along the sails
      Strength: prop up the mill
    success: Jankin reaches dry land in silence.
    failure: Everyone falls in, for 1 HP each, but the goose stuffs a wing in his mouth.
    then: He mimes the story of the imp and the jar. The goose wears a wedding ring, and is trying to tell them something.
  - title: What the goose knows
    text: She is Alys, the miller’s wife, and the only one who read the jar. She can’t speak, she can’t hold a pen, and she is in a filthy temper.
    hooks:
      - 'Dara Ortega: “Wants to put back the one thing that should have stayed where it was.” Alys has a look that sees through people. Ask what they find themselves admitting about this.'
    temptation: If Cosmo Okonkwo or Zoë Quill gets a level to spare, she will peck the imp for them, for 1 Advantage in the last scene.
    obstacle: Understand her.
    level: 4
    suits:
      - Wisdom
      - Juggler
    ways:
      Wisdom: read what she is stamping in the pease pudding
      Juggler: play charades
    success: They understand her perfectly.
    failure: They get there in the end, well pecked.
    then: The jar’s lid has small print, and the imp threw it down the well. He pops up to correct their grammar, at length, and goes.
  - title: The well
    text: The well is full of pease pudding, and has formed a skin. The lid is at the bottom, and its writing is very small and in Old Infernal.
    hooks:
      - 'Cosmo Okonkwo: “Somebody is committing better burglaries under the same name, and it has to stop.” It is a wishing well, and feels left out. Ask what very small favour it could do about this.'
    temptation: If Dara Ortega or Zoë Quill gets a level to spare, they dredge up a century of wishing pennies, worth 1 XP.
    obstacle: Get the lid, and read it.
    level: 3
    suits:
      - Smash
      - Steady
    ways:
      Smash: bail out the whole well
      Steady: dive for it, or eat your way down
    success: They have it out in no time.
    failure: They get it out, but it takes until the sun is low, and they will never eat pease pudding again.
    then: It says, “All wishes void if any is unspent at sunset.” They look round, and the miller has gone.
  - title: The village meeting
    text: The villagers have carried Jankin off to the barn. The imp has had a word with each, and they are all shouting what he should wish for. Someone has fetched a feather, to tickle it out of him.
    hooks:
      - Have Zoë Quill name something from their past. A villager shouts this out, as a reason not to trust them. Ask what they shout back.
    temptation: If Amara Finch gets a level to spare, the villagers come round, for 1 Advantage in the last scene.
    obstacle: Get the miller away from them.
    level: 4
    suits:
      - Firebrand
    ways:
      Firebrand: hold the barn door with a flail
    success: They get him clean away.
    failure: They get him away, giggling, with the whole village on their heels.
    then: They reach the hilltop as the sun touches the horizon. The imp is there first, with a chair.
  - title: Sunset
    text: Five minutes are left. Mr Literal says softly that the lid is out of date, and that poor Alys will be a goose for ever unless the miller wishes now. Jankin daren’t risk it, and his lip trembles.
    temptation: If anyone gets a level to spare, they get the lid on the jar and may keep it, worth 1 XP.
    obstacle: Use up five minutes.
    level: 3
    bonus: 2
    notes: The plan is to give the imp some loose wording to correct; hint if they are stuck. Everyone rolls once. Anyone who says how they use the weakness has 2 more Advantage, to roll (the second figure) or to Push. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Steady
      - Footwork
      - Disgraced Noble
      - Raised by Wolves
    ways:
      Steady: sit through the imp’s lecture, and ask for more
      Footwork: fend off the villagers, with mixed metaphors
      Disgraced Noble: ask the imp to explain that again
      Raised by Wolves: query a comma
    success: “And ‘fewer’, not ‘less’, and furthermore,” says the imp, and the sun goes down. There is a small pop.
    failure: “I wish she was back as she was!” She is, and is six years old. The imp bows, and strolls off down the road.
foes:
  - name: Mr Literal
    concept: An imp who gives you exactly what you asked for
    motivation: To get a third wish out of the miller before sunset.
    secret: At sunset, with a wish unspent, everything is undone.
    hp: 12
    ac: 4
    modifier: 4
    adjectives:
      - Pedantic!
      - Plausible
endings:
  - If they win, the village is clean and Alys has her voice back. She has been saving up some remarks.
  - If they lose, the pease pudding stops at the county line. Alys, aged six and furious, hires them to catch the imp.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
