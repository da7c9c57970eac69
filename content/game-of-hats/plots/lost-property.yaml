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
plan: claim $keeper himself, and describe him truly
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
    success: They slide down in comfort.
    failure: They tumble down, and each loses one small thing, such as a vowel.
    then: A sign on the way down says, “Any item claimed and truly described MUST be handed over. No exceptions.”
    temptation: Lose your name. You won’t need it while you have me.
    hook: The clerk says that something which they lost over this has been handed in. Ask what it is.
  - title: The gulf
    text: They land on a ledge in a cavern of shelves, miles deep. Wild $flock wheel in the gulf. On the far side, a trail of sweet wrappers leads toward a sign that says “Children”.
    obstacle: Cross the gulf.
    ways:
      climb: leap from shelf to shelf with a line
      beasts: tame enough $flock to carry everyone
      tinker: build a bridge of walking sticks
      magic: walk across on a lost train of thought
      steer: sail over in a lost balloon
    success: They cross in style.
    failure: They fall into a drift of lost sleep, and wake on the far side at five o’clock.
    then: High above is a huge machine. Its dial is set to move at six, from “Things” to “Everyone”.
    temptation: Everything anyone ever lost. Fill your pockets.
    hook: On a shelf of lost chances is a jar with this on its label. Ask what might have been.
  - title: Children
    text: $child is in a cosy room with every lost toy in the world, and doesn’t want to leave. The nice man, $keeper, says that people who lose you don’t deserve you.
    obstacle: Persuade $child to come home.
    ways:
      care: find out what the matter really is
      perform: be more fun than all the toys
      command: use the voice that means bedtime
      notice: find $child’s father’s lost voice, still calling
    success: $child takes somebody’s hand.
    failure: $child comes, but howling, and $keeper hears.
    then: In a glass case by the door is a baby’s basket. Its label says, “Item 1. $keeper. Left on the 8.05. Unclaimed.”
    temptation: Say that nobody is coming. That would do it.
    hook: $child has heard about this, and asks “But why?” Ask for an answer that would satisfy a child.
  - title: The Tangle
    text: The only stair to the machine has something coiled round it. It is made of a million $beast, it is very lonely, and it wants to be a pair with somebody.
    obstacle: Get up the stair.
    trait: Clinging Coils
    ways:
      fight: cut a way through
      speed: run rings round it until it knots
      endure: let it hug you while the others pass
      notice: find the one loose end and pull
    success: The Tangle comes apart, and a small piece follows them hopefully.
    failure: The Tangle rolls them into a ball, and delivers them upstairs, labelled.
    then: They reach the machine at one minute to six.
    temptation: It has the right idea. You and I are a pair already.
    hook: Caught in the coils is a letter about this, lost in the post. Ask who wrote it.
  - title: Six o’clock
    text: $keeper stands at the dial, and the machine begins to breathe in. “Nobody will ever be left behind again,” he says. “Now, was there something?” Have each player say one true thing about him.
    obstacle: Stop him turning the dial.
    trait: Finders Keepers
    ways:
      charm: say that you have come for him
      notice: describe him, down to the darned cuff
      lore: fill in the claim form for item 1
      tinker: jam the dial until the claim is heard
      force: hold everyone down against the suction
      care: describe how it felt to wait so long
      speed: fetch his basket, as proof
      command: demand him, as of right
      perform: tell his story from the 8.05 onward
      sneak: tie your own address to his label
      bluff: say that you are his cousin, and then make it true
    success: He stamps his own label, and steps away from the dial. All over town, it starts to rain keys.
    failure: Pop. The whole town is on the shelves, in alphabetical order, with cocoa.
    temptation: Let him. Down here, nobody would ever take me off.
    hook: A claimant must give a character reference. Ask how this shows that they can look after someone.
endings:
  - If they win, $child goes home. Someone has to sign for $keeper, who turns out to be good at Sunday lunch.
  - If they lose, the town gets out in a week, by claiming each other. People hear some surprising descriptions.
