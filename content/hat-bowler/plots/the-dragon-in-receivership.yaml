title: The Dragon Is Not at Home
tone: silly
vary:
  - town: [Tallow, Guilder’s Rest, Pennyhithe]
  - dragon: [Vermithorn, Old Scald, Ashmantle]
  - banker: [Master Quillon, Provost Gelt, Alderman Tare]
  - kobold: [Snick, Dob, Mrs Grit]
  - trap: [a corridor of swinging axes, a stair that turns into a slide]
opening: The bank of $town has hired you to slay the dragon $dragon, who has been sitting on its gold for a century. The pay is generous, and due afterwards. At the cave mouth you find a row of graves, all quite recent, and a small sign. “Please knock. I can explain.”
truth: The dragon is the bank’s vault keeper, and the vault is empty. $banker, who runs the bank, has been carting the gold out by a back tunnel for years. With an audit due, he needs the dragon dead and the hoard “stolen by adventurers”. The graves are for show.
plan: make $banker bend, jump or run in that coat
foes:
  - name: $banker
    concept: A banker with warm hands and hired crossbows
    motivation: To blame the empty vault on the party.
    secret: He took the gold, and wears the last of it in his coat.
    weakness: His coat is overloaded with coins, and will split if he bends or is jostled.
    traits: [Respectable!, Well Guarded]
scenes:
  - title: The doorkeeper
    text: A kobold called $kobold sits behind a little window. Slayers are seen by appointment only, and there is nothing before spring. The door is iron, and $kobold has not been paid for a year.
    obstacle: Get inside.
    ways:
      charm: sympathise about the wages
      bluff: claim to be the two o’clock
      force: lift the door
      care: share your lunch
      sneak: go in with the laundry
    success: They are in, and $kobold is too polite to object.
    failure: $kobold sells them a visitor’s pass, for all the money that they have.
    then: $kobold confides that the graves are for show, and that the dragon has been off his food since the gold began to shrink.
    temptation: $kobold lends them a map, for 1 Advantage in the next scene
    hook: $kobold must write down one fact about each visitor, and is given this. Ask what follow-up question it gets.
  - title: The security
    text: The way to the vault is $trap. It is thick with dust, so whoever is taking the gold doesn’t come this way.
    obstacle: Get through in one piece.
    ways:
      tinker: stop the works
      speed: run it, and pull the lever at the end
      climb: go along the ceiling
      endure: set it all off, and get up again
      notice: find the staff entrance
    success: Not a hair is harmed.
    failure: They arrive at speed, and lose 1 HP each.
    then: They are in a vast, bare cavern. A thin dragon is trying to lie on eleven coins.
    temptation: they find a dead burglar’s excellent boots, worth 1 XP
    hook: Hanging on for dear life, they think of this. Ask what they vow to do about it.
  - title: The dragon
    text: $dragon is mortified. He thinks that he must be eating the gold in his sleep, and he has decided to die fighting rather than face the audit. He takes a deep, wheezy breath.
    obstacle: Talk him down, or sit on him.
    ways:
      lore: go through his accounts
      fight: pin him until he listens
      command: tell him to pull himself together
      beasts: scratch him behind the horns
      care: ask him how he has been sleeping
    success: $dragon subsides, and apologises.
    failure: $dragon singes them, for 1 HP each, and then bursts into tears.
    then: He sleeps like a log after the tonic that $banker sends him. It is plainly drugged. Cart tracks lead to a blank wall.
    temptation: he gives them a warm scale, worth 2 HP
    hook: The dragon is very old, and offers one piece of advice about this. Ask what they most want to know.
  - title: The back tunnel
    text: The wall is painted canvas. Behind it, a tunnel runs all the way to the bank’s cellar, where six guards are waiting to arrest whoever comes out. Upstairs, the audit has begun.
    obstacle: Get past the guards and up the stairs.
    ways:
      sneak: come out inside a gold cart
      perform: do the voice of an approaching dragon
      fight: go through them
      magic: fill the cellar with smoke and portents
    success: They get upstairs unannounced.
    failure: They are arrested, and marched upstairs to be shown to the auditor, who has them untied.
    then: On the way they pass a tailor’s note. “The coat will not take any more coins, sir. On no account bend.”
    temptation: they also pick up his private ledger, for 1 Advantage in the last scene
    hook: The bank has a file on them, with this in it. Ask what it has done to their credit.
  - title: The audit
    text: $banker is telling the Queen’s auditor that these ruffians have stolen the hoard. He is walking very carefully, and the floorboards bend under him. His crossbowmen line the walls.
    obstacle: Show the auditor where the gold went.
    ways:
      bluff: drop a penny in front of him
      sneak: pick at the seam of his coat
      lore: ask him to point out a figure on the bottom shelf
      force: clap him heartily on the back
      command: announce the Queen, so that he must bow
      endure: draw the crossbows’ fire, so that he ducks
      notice: point out his undone bootlace
      speed: snatch his hat, so that he runs after it
      charm: ask him to dance
      fight: make him jump with a feint
    success: The coat splits. It takes some time for all the coins to stop rolling, and he chases every one.
    failure: The auditor believes him. Then $dragon puts his head up through the floor, and offers them a way out.
    temptation: the auditor adds a reward, worth 1 XP
    hook: $banker reads this out, as proof of bad character. Ask how they explain it to the auditor.
endings:
  - If they win, the rest turns up under $banker’s bed. $dragon is made head of the bank, and nobody is late with a payment.
  - If they lose, they are outlaws, with a dragon, a kobold and eleven coins. The banker’s ship sails on Friday.
