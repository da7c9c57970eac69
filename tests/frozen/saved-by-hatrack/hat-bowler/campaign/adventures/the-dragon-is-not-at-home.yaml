title: The Dragon Is Not at Home
plot: the-dragon-in-receivership
played: false
opening: The bank of Pennyhithe has hired you to slay the dragon Vermithorn, who has been sitting on its gold for a century. The pay is generous, and due afterwards. At the cave mouth you find a row of graves, all quite recent, and a small sign. “Please knock. I can explain.”
truth: The dragon is the bank’s vault keeper, and the vault is empty. Alderman Tare, who runs the bank, has been carting the gold out by a back tunnel for years. With an audit due, he needs the dragon dead and the hoard “stolen by adventurers”. The graves are for show.
weakness: His coat is overloaded with coins, and will split if he bends or is jostled.
scenes:
  - title: The doorkeeper
    text: A kobold called Mrs Grit sits behind a little window. Slayers are seen by appointment only, and there is nothing before spring. The door is iron, and Mrs Grit has not been paid for a year.
    hooks:
      - Have Zoë Quill name something from their past. Mrs Grit must write down one fact about each visitor, and is given this. Ask what follow-up question it gets.
    temptation: If Dara Ortega gets a level to spare, Mrs Grit lends them a map, for 1 Advantage in the next scene.
    obstacle: Get inside.
    level: 3
    suits:
      - Smash
    ways:
      Smash: lift the door
    success: They are in, and Mrs Grit is too polite to object.
    failure: Mrs Grit sells them a visitor’s pass, for all the money that they have.
    then: Mrs Grit confides that the graves are for show, and that the dragon has been off his food since the gold began to shrink.
  - title: The security
    text: The way to the vault is a stair that turns into a slide. It is thick with dust, so whoever is taking the gold doesn’t come this way.
    hooks:
      - 'Amara Finch: “Needs one famous deed to be let back in by the front door.” Hanging on for dear life, they think of this. Ask what they vow to do about it.'
    temptation: If Zoë Quill or Cosmo Okonkwo gets a level to spare, they find a dead burglar’s excellent boots, worth 1 XP.
    obstacle: Get through in one piece.
    level: 4
    suits:
      - Elf
      - Wisdom
    ways:
      Elf: go along the ceiling
      Wisdom: find the staff entrance
    success: Not a hair is harmed.
    failure: They arrive at speed, and lose 1 HP each.
    then: They are in a vast, bare cavern. A thin dragon is trying to lie on eleven coins.
  - title: The dragon
    text: Vermithorn is mortified. He thinks that he must be eating the gold in his sleep, and he has decided to die fighting rather than face the audit. He takes a deep, wheezy breath.
    hooks:
      - 'Dara Ortega: “Wants to put back the one thing that should have stayed where it was.” The dragon is very old, and offers one piece of advice about this. Ask what they most want to know.'
    temptation: If Amara Finch or Cosmo Okonkwo gets a level to spare, he gives them a warm scale, worth 2 HP.
    obstacle: Talk him down, or sit on him.
    level: 4
    suits:
      - Well Read
      - Wisdom
    ways:
      Well Read: go through his accounts
      Wisdom: ask him how he has been sleeping
    success: Vermithorn subsides, and apologises.
    failure: Vermithorn singes them, for 1 HP each, and then bursts into tears.
    then: He sleeps like a log after the tonic that Alderman Tare sends him. It is plainly drugged. Cart tracks lead to a blank wall.
  - title: The back tunnel
    text: The wall is painted canvas. Behind it, a tunnel runs all the way to the bank’s cellar, where six guards are waiting to arrest whoever comes out. Upstairs, the audit has begun.
    temptation: If Cosmo Okonkwo or Amara Finch gets a level to spare, they also pick up his private ledger, for 1 Advantage in the last scene.
    obstacle: Get past the guards and up the stairs.
    level: 4
    suits:
      - Seventh Child
      - Firebrand
    ways:
      Seventh Child: fill the cellar with smoke and portents
      Firebrand: go through them
    success: They get upstairs unannounced.
    failure: They are arrested, and marched upstairs to be shown to the auditor, who has them untied.
    then: On the way they pass a tailor’s note. “The coat will not take any more coins, sir. On no account bend.”
  - title: The audit
    text: Alderman Tare is telling the Queen’s auditor that these ruffians have stolen the hoard. He is walking very carefully, and the floorboards bend under him. His crossbowmen line the walls.
    hooks:
      - 'Cosmo Okonkwo: “Somebody is committing better burglaries under the same name, and it has to stop.” Alderman Tare reads this out, as proof of bad character. Ask how they explain it to the auditor.'
    temptation: If anyone gets a level to spare, the auditor adds a reward, worth 1 XP.
    obstacle: Show the auditor where the gold went.
    level: 3
    bonus: 2
    notes: The plan is to make Alderman Tare bend, jump or run in that coat; hint if they are stuck. Everyone rolls once. Anyone who says how they use the weakness has 2 more Advantage, to roll (the second figure) or to Push. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Steady
      - Footwork
      - Raised by Wolves
      - Disgraced Noble
    ways:
      Steady: draw the crossbows’ fire, so that he ducks
      Footwork: make him jump with a feint
      Raised by Wolves: point out his undone bootlace
      Disgraced Noble: announce the Queen, so that he must bow
    success: The coat splits. It takes some time for all the coins to stop rolling, and he chases every one.
    failure: The auditor believes him. Then Vermithorn puts his head up through the floor, and offers them a way out.
foes:
  - name: Alderman Tare
    concept: A banker with warm hands and hired crossbows
    motivation: To blame the empty vault on the party.
    secret: He took the gold, and wears the last of it in his coat.
    hp: 12
    ac: 4
    modifier: 4
    adjectives:
      - Respectable!
      - Well Guarded
endings:
  - If they win, the rest turns up under Alderman Tare’s bed. Vermithorn is made head of the bank, and nobody is late with a payment.
  - If they lose, they are outlaws, with a dragon, a kobold and eleven coins. The banker’s ship sails on Friday.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
