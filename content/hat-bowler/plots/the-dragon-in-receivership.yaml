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
foes:
  - name: $banker
    concept: A banker with warm hands and hired crossbows
    motivation: To blame the empty vault on the party.
    secret: He took the gold, and wears the last of it in his coat.
    weakness: He can’t let a dropped coin lie.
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
    success: $kobold admits that the graves are for show, and that the master has been off his food since the gold began to shrink.
    failure: They get in, on a visitor’s pass that costs all their cash. “It’s that or no wages,” says $kobold. “The gold keeps shrinking.”
    temptation: $kobold lends them a map, for 1 Advantage in the next scene
    hook: $kobold needs a reason for the visit from $who, for the book. Ask how slaying a dragon would help with $hook
  - title: The security
    text: The way to the vault is $trap. It is thick with dust, so whoever is taking the gold doesn’t come this way.
    obstacle: Get through in one piece.
    ways:
      tinker: stop the works
      speed: run it, and pull the lever at the end
      climb: go along the ceiling
      endure: set it all off, and get up again
      notice: find the staff entrance
    success: They step out into a vast, bare cavern. A thin dragon is trying to lie on eleven coins.
    failure: They arrive at speed, for 1 HP each, in a vast, bare cavern. A thin dragon is trying to lie on eleven coins.
    temptation: they find a dead burglar’s excellent boots
    hook: Someone whom $who is looking for has scratched a message on the wall. Ask what it says about $hook
  - title: The dragon
    text: $dragon is mortified. He thinks that he must be eating the gold in his sleep, and he has decided to die fighting rather than face the audit. He takes a deep, wheezy breath.
    obstacle: Talk him down, or sit on him.
    ways:
      care: notice that someone has drugged his cocoa
      lore: go through his accounts
      fight: pin him until he listens
      command: tell him to pull himself together
      beasts: scratch him behind the horns
    success: The cocoa is a weekly gift from $banker, a man who once crossed a river for a dropped penny. Cart tracks lead to a wall.
    failure: He singes them (1 HP each), and weeps. His cocoa, from $banker, “who’d cross a river for a penny”, is drugged. Cart tracks lead to a wall.
    temptation: he gives them a scale that is proof against fire
    hook: The dragon is very old, and knows how such things turn out. He gives $who advice on $hook
  - title: The back tunnel
    text: The wall is painted canvas. Behind it, a tunnel runs all the way to the bank’s cellar, where six guards are waiting to arrest whoever comes out. Upstairs, the audit has begun.
    obstacle: Get past the guards and up the stairs.
    ways:
      sneak: come out inside a gold cart
      perform: do the voice of an approaching dragon
      fight: go through them
      magic: fill the cellar with smoke and portents
    success: They find $banker’s tailor’s bill, for a coat with ninety pockets, and walk into the audit unannounced.
    failure: They are dragged into the audit in chains. As $banker turns to point at them, his coat clinks.
    temptation: they also pick up his private ledger, for 1 Advantage in the last scene
    hook: The cellar holds a deposit box in $who’s name. Ask who left it, and what it has to do with $hook
  - title: The audit
    text: $banker is telling the Queen’s auditor that these ruffians have stolen the hoard. He is walking very carefully, and the floorboards bend under him. His crossbowmen line the walls.
    obstacle: Show the auditor where the gold went.
    ways:
      bluff: drop a penny, and let him bend for it
      sneak: slit the seam of his coat
      lore: take the auditor through the figures
      force: turn him upside down
      command: demand that he be weighed
    success: The coat splits. It takes some time for all the coins to stop rolling, and he chases every one.
    failure: The auditor believes him. Then the floor heaves, and $dragon, stuck in the tunnel, offers them a lift.
    temptation: the auditor awards them a tenth of all that is recovered
    hook: $banker murmurs to $who that a loan could be arranged, large enough to settle $hook
endings:
  - If they win, the rest turns up under $banker’s bed. $dragon is made head of the bank, and nobody is late with a payment.
  - If they lose, they are outlaws, with a dragon, a kobold and eleven coins. The banker’s ship sails on Friday.
