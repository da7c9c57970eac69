title: Rising
tone: silly
vary:
  - city: [Crumpton, Old Harbury, Bapford]
  - baker: [Nonna Bruna, Mrs Halvorsen, Auntie Bisi]
  - dough: [Edith, the Duchess, Big Susan]
  - tycoon: [Rex Whitloe, Clive Sandwick, Duke Pallister]
  - crowd: [a marathon, a carnival parade, a vintage car rally]
  - crossing: [the swing bridge, the old lifting bridge]
opening: $baker’s bakery is being knocked down today, and she has put a jar in your arms. “This is $dough. She is two hundred years old, and every loaf in $city comes from her. Take her to my new shop, over the river. Keep her cool, keep her calm, and no sugar.” The jar burps.
truth: $Dough is a sourdough starter, and she doubles whenever she is upset. $tycoon, the sliced-bread king, had the bakery condemned to get her into the open. He means to bake her, all of her, and end real bread. He was $baker’s apprentice once, and ran away when his first loaf fell flat.
plan: get $tycoon singing the kneading song
foes:
  - name: $tycoon
    concept: The sliced-bread king, in a spotless white suit
    motivation: To bake $dough, so that only his bread is left.
    secret: He was $baker’s apprentice, and $dough was his only friend.
    weakness: The kneading song of his boyhood, “Push and fold, and never grow old”.
    traits: [Industrial Might, Smooth Offer]
  - name: The Sales Team
    concept: Identical men in white vans
    traits: [Aggressive Marketing]
scenes:
  - title: The size of a jar
    text: At the corner, three white vans box them in. Salesmen from $tycoon’s bread factory climb out with a cheque, and then with a net. They have water pistols full of syrup.
    obstacle: Get $dough away from them.
    trait: Aggressive Marketing
    ways:
      fight: see them off with a stale baguette
      speed: sprint through the back alleys
      bluff: sell them a jar of wallpaper paste
      climb: leave by the rooftops
      endure: take every squirt of syrup yourself
    success: They get clear, and the vans run into each other.
    failure: They get clear, but she has had a squirt of syrup and is fizzing.
    then: The fuss has upset her. The lid pops, and they have to borrow a pram.
    temptation: Take the cheque as well. They can’t stop us.
    hook: The salesmen know about this, and offer to put it in an advert. Ask what the slogan would be.
  - title: The size of a pram
    text: In the park $dough begins to wail, in bubbles, and to swell. An old label is stuck to the remains of her jar, with a few lines of faded music and a child’s handwriting.
    obstacle: Calm her down.
    ways:
      care: feed her flour and rock her
      lore: decipher the label
      perform: sing her the music on the label
      beasts: treat her like any frightened animal
      magic: speak to her in Yeast
    success: She settles, with a small contented bubble.
    failure: She settles, but only after swallowing the bandstand.
    then: The label’s song is “Push and fold, and never grow old”. It is signed “$tycoon, apprentice, her best friend”.
    temptation: Let her grow. Imagine riding that into town.
    hook: $Dough likes to be told a story. Ask how they make this one sound soothing.
  - title: The size of a bus
    text: Even calm, she keeps rising in the sun, and now has to be rolled. The road to the river is closed for $crowd, and a steward with a loudhailer says that nothing crosses.
    obstacle: Get her to the far side.
    ways:
      command: halt the whole event
      charm: get her entered in it
      sneak: take her underneath, through the drains
      notice: spot the one gap that is coming
      steer: drive her through like a barge
    success: She gets through without a bump.
    failure: She rolls through, and picks up the steward, who is unhurt but vocal.
    then: They reach the river, with half of $city following to see what happens.
    temptation: All these people, and not one is looking at us. Yet.
    hook: A reporter asks, live on air, whether all this is somehow connected. Ask what they say.
  - title: The size of a house
    text: They are halfway over $crossing when it starts to open, with a salesman at the controls. $Dough is stretching between the two sides. Below waits a barge shaped like a loaf tin.
    obstacle: Get all of her across.
    dynamic: true
    ways:
      force: haul the two sides together
      tinker: override the controls
      climb: cross by the girders with a tow line
      endure: lie across the gap, as a bridge
    success: She twangs over in one piece.
    failure: She gets over, very thin in the middle and badly frightened.
    then: As they reach the new shop, the barge climbs out of the river on tracks. Its two mechanical hands scoop her up.
    temptation: Let her drop. You never liked crusts.
    hook: The salesman at the controls can be distracted by gossip. Ask how they make this sound like a scandal.
  - title: The oven
    text: The barge unfolds into a vast oven. $tycoon stands on top, working the hands, and lowering $dough toward the door. He is careful not to look at her. The whole street is watching.
    obstacle: Stop him before she goes in.
    trait: Industrial Might
    ways:
      perform: lead the street in the song
      charm: remind him whose friend he was
      tinker: play the song through the oven’s hooter
      force: hold the oven door shut for one more verse
      care: show him how to knead again
      climb: get up beside him, and hum
      command: get the salesmen singing
      speed: pass the words along the street
      lore: supply the forgotten second verse
      sneak: leave the old label where he will see it
      fight: beat time on the mechanical hands
    success: He joins in, and the hands slow down and start to knead. $Dough sighs, and sinks to the size of a jar.
    failure: Ding. $city has the largest loaf in history, and $tycoon, smelling it, starts to cry.
    temptation: Shut him in his own oven. Just to warm him up.
    hook: $baker shouts that the song needs another verse. Ask for two lines about this.
endings:
  - If they win, $baker takes $tycoon back as her apprentice. He starts at four tomorrow, on the washing-up.
  - If they lose, one of the party finds a smear of dough behind an ear that night. It burps.
