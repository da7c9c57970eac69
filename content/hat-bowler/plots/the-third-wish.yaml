title: The Third Wish
tone: silly
vary:
  - village: [Nether Barley, Cobble End, Thrupenny]
  - miller: [Hob, Wat, Jankin]
    wife: [Marget, Tibby, Alys]
  - food: [porridge, custard, pease pudding]
  - imp: [Mr Literal, Quibble, Master Verbatim]
  - bird: [heron, goose, turkey]
opening: The road into $village is knee-deep in warm $food, and rising. A man is sitting on the mill roof with a large, angry $bird. “I’ve had two wishes,” he calls, “and I’m not saying another word.” The $bird hits him.
truth: $miller the miller freed an imp, $imp, from a jar. He wished never to run out of $food, and then that his wife would stop going on about it, so she is now the $bird. If he makes a third wish the imp goes free for good. If he holds out until sunset, it goes back in the jar and all is undone, which it hasn’t mentioned.
plan: give the imp some loose wording to correct
foes:
  - name: $imp
    concept: An imp who gives you exactly what you asked for
    motivation: To get a third wish out of the miller before sunset.
    secret: At sunset, with a wish unspent, everything is undone.
    weakness: He must stop and correct any loose wording.
    traits: [Pedantic!, Plausible]
scenes:
  - title: The mill
    text: The $food is pouring from the mill door, and the building has begun to lean. $miller is about to fall in, and has got as far as “Oh, I wi…”
    obstacle: Get him down with his mouth shut.
    ways:
      climb: reach him along the sails
      speed: get a hand over his mouth in time
      command: bellow “Silence!”
      endure: wade in underneath and catch him
      force: prop up the mill
    success: $miller reaches dry land in silence.
    failure: Everyone falls in, for 1 HP each, but the $bird stuffs a wing in his mouth.
    then: He mimes the story of the imp and the jar. The $bird wears a wedding ring, and is trying to tell them something.
    temptation: they rescue the mill’s cash box too, worth 1 XP
    hook: A small, neat imp has heard about this, and asks if they would like it improved. Ask what they nearly say.
  - title: What the $bird knows
    text: She is $wife, the miller’s wife, and the only one who read the jar. She can’t speak, she can’t hold a pen, and she is in a filthy temper.
    obstacle: Understand her.
    ways:
      beasts: speak a little $bird
      perform: play charades
      notice: read what she is stamping in the $food
      care: calm her down enough to point
      magic: lend her your voice
    success: They understand her perfectly.
    failure: They get there in the end, well pecked.
    then: The jar’s lid has small print, and the imp threw it down the well. He pops up to correct their grammar, at length, and goes.
    temptation: she will peck the imp for them, for 1 Advantage in the last scene
    hook: $wife has a look that sees through people. Ask what they find themselves admitting about this.
  - title: The well
    text: The well is full of $food, and has formed a skin. The lid is at the bottom, and its writing is very small and in Old Infernal.
    obstacle: Get the lid, and read it.
    ways:
      endure: dive for it, or eat your way down
      tinker: rig the windlass as a dredge
      lore: fish it up, and construe the clauses
      force: bail out the whole well
    success: They have it out in no time.
    failure: They get it out, but it takes until the sun is low, and they will never eat $food again.
    then: It says, “All wishes void if any is unspent at sunset.” They look round, and the miller has gone.
    temptation: they dredge up a century of wishing pennies, worth 1 XP
    hook: It is a wishing well, and feels left out. Ask what very small favour it could do about this.
  - title: The village meeting
    text: The villagers have carried $miller off to the barn. The imp has had a word with each, and they are all shouting what he should wish for. Someone has fetched a feather, to tickle it out of him.
    obstacle: Get the miller away from them.
    ways:
      charm: get them to form a committee
      bluff: say that he has wished already
      sneak: swap him for a sack of flour
      fight: hold the barn door with a flail
    success: They get him clean away.
    failure: They get him away, giggling, with the whole village on their heels.
    then: They reach the hilltop as the sun touches the horizon. The imp is there first, with a chair.
    temptation: the villagers come round, for 1 Advantage in the last scene
    hook: A villager shouts this out, as a reason not to trust them. Ask what they shout back.
  - title: Sunset
    text: Five minutes are left. $imp says softly that the lid is out of date, and that poor $wife will be a $bird for ever unless the miller wishes now. $miller daren’t risk it, and his lip trembles.
    obstacle: Use up five minutes.
    ways:
      lore: propose a wish, very badly drafted
      bluff: misquote the imp’s own terms at him
      care: calm the miller, while others argue
      force: sit on the miller, and say that it hurts you “literally”
      speed: keep the miller out of earshot
      endure: sit through the imp’s lecture, and ask for more
      notice: query a comma
      charm: ask the imp to explain that again
      fight: fend off the villagers, with mixed metaphors
      sneak: misspell the label on his chair
    success: “And ‘fewer’, not ‘less’, and furthermore,” says the imp, and the sun goes down. There is a small pop.
    failure: “I wish she was back as she was!” She is, and is six years old. The imp bows, and strolls off down the road.
    temptation: they get the lid on the jar and may keep it, worth 1 XP
    hook: The imp offers them a wish about this. Ask for the vaguest wording that they can manage.
endings:
  - If they win, the village is clean and $wife has her voice back. She has been saving up some remarks.
  - If they lose, the $food stops at the county line. $wife, aged six and furious, hires them to catch the imp.
