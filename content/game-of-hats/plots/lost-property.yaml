title: Lost Property
tone: silly
vary:
  - station: [Gallowgate Station, St Audrey’s Station, Central Station]
  - keeper: [Mr Mislay, Mr Oddment, Mr Tolliver]
  - child: [Posy, Kwame, Little Anil]
  - flock: [umbrellas, kites, newspapers]
  - beast: [odd socks, single gloves, tangled earphones]
opening: Things have been going missing all over town. First it was keys, then tempers, then the plot. This morning at $station you watched a small child called $child get slightly lost, and vanish with a pop. A luggage label fluttered down. “Apply at Lost Property. Closes at six.”
truth: $keeper, who runs Lost Property, was himself left on a train as a baby, and never claimed. He has built a machine that sucks in anything the moment that it is mislaid, to give it a good home. At six he will turn it up to take everyone who has ever felt a bit lost, which is everyone.
foes:
  - name: $keeper
    concept: Keeper of Lost Property, in a brown coat
    motivation: To give everything lost a home, for ever.
    secret: He is item number 1, and nobody ever came for him.
    weakness: He must hand over anything claimed with a true description.
    traits: [Finders Keepers, Knows Every Shelf]
  - name: The Tangle
    concept: A serpent made of a million $beast
    traits: [Clinging Coils]
scenes:
  - title: The counter
    text: The office has a steel shutter, a bell, and a clerk who says that only lost things may go downstairs. Behind her, a chute is swallowing a steady stream of spectacles.
    obstacle: Get down the chute.
    ways:
      bluff: convince her that you are hopelessly lost
      lore: fill in the form to hand yourselves in
      sneak: stow away in a lost trunk
      force: roll up the shutter, and the counter too
      charm: help her to find her own lost patience
    success: She labels them, and whispers the rule. $keeper, the keeper, must give up anything that is claimed and truly described.
    failure: They tumble down, and each loses one small thing, such as a vowel. A sign says “All items truly described MUST be returned.”
    temptation: Lose your name. You won’t need it while you have me.
    hook: The clerk looks up $who, and says that they have one item waiting. Ask what it is. It has to do with $hook
  - title: The gulf
    text: They land on a ledge in a cavern of shelves, miles deep. Wild $flock wheel in the gulf. On the far side, a trail of sweet wrappers leads toward a sign that says “Children”.
    obstacle: Cross the gulf.
    ways:
      climb: leap from shelf to shelf with a line
      beasts: tame enough $flock to carry everyone
      tinker: build a bridge of walking sticks
      magic: walk across on a lost train of thought
      steer: sail over in a lost balloon
    success: From above they see a huge machine, with a dial set to rise at six from “Things” to “Everyone”.
    failure: They fall into lost sleep and wake at five, under a huge machine. Its dial will rise at six from “Things” to “Everyone”.
    temptation: Everything anyone ever lost. Fill your pockets.
    hook: On a shelf of lost chances is a jar with $who’s name on it. Ask what might have been, given $hook
  - title: Children
    text: $child is in a cosy room with cocoa and every lost toy in the world, and doesn’t want to leave. The nice man says that people who lose you don’t deserve you.
    obstacle: Persuade $child to come home.
    ways:
      care: find out what the matter really is
      perform: be more fun than all the toys
      command: use the voice that means bedtime
      notice: find $child’s father’s lost voice, still calling
    success: $child comes, and shows them the nice man’s treasure, a baby’s basket labelled “Item 1. Left on the 8.05. Unclaimed.”
    failure: $child runs off to tell him, knocking over his old baby basket. Its label says “Item 1. Left on the 8.05. Unclaimed.”
    temptation: Say that nobody is coming. That would do it.
    hook: $child asks $who, very directly, the one question that nobody asks about $hook
  - title: The Tangle
    text: The only stair to the machine has something coiled round it. It is made of a million $beast, it is very lonely, and it wants to be a pair with somebody.
    obstacle: Get up the stair.
    trait: Clinging Coils
    ways:
      fight: cut a way through
      speed: run rings round it until it knots
      endure: let it hug you while the others pass
      notice: find the one loose end and pull
    success: It comes apart, and they climb up with a minute in hand. A small piece follows them, hopefully.
    failure: It rolls them into a ball and delivers them to the top, where they are neatly labelled.
    temptation: It has the right idea. You and I are a pair already.
    hook: Caught in its coils is a letter to $who that was lost in the post. Ask what it says about $hook
  - title: Six o’clock
    text: $keeper stands at the dial with $child’s label in his hand, and the machine begins to breathe in. “Nobody will ever be left behind again,” he says. “Now, was there something?”
    obstacle: Stop him turning the dial.
    trait: Finders Keepers
    ways:
      charm: claim him, and describe him truly
      notice: describe the whole town, item by item
      lore: put in a formal claim for item 1
      tinker: switch the machine from suck to blow
      force: hold the dial where it is
    success: The machine coughs. All over town it starts to rain keys. $keeper stands holding his own label.
    failure: Pop. The whole town is on the shelves, in alphabetical order, with cocoa.
    temptation: Let him. Down here, nobody would ever take me off.
    hook: $keeper offers to lose something for $who, so that it is never found. He suggests $hook
endings:
  - If they win, $child goes home. Someone has to sign for $keeper, who turns out to be good at Sunday lunch.
  - If they lose, the town gets out in a week, by claiming each other. People hear some surprising descriptions.
