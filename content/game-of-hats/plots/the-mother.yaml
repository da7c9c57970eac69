title: Rising
tone: silly
vary:
  - city: [Crumpton, Old Harbury, Bapford]
  - baker: [Nonna Bruna, Mrs Halvorsen, Auntie Bisi]
  - dough: [Edith, the Duchess, Big Susan]
  - tycoon: [Rex Whitloe, Clive Sandwick, Duke Pallister]
  - crowd: [a marathon, a carnival parade, a royal visit]
  - crossing: [the swing bridge, the canal lock]
opening: $baker’s bakery is being knocked down today, and she has put a jar in your arms. “This is $dough. She is two hundred years old, and every loaf in $city comes from her. Take her to my new shop, over the river. Keep her cool, keep her calm, and no sugar.” The jar burps.
truth: $dough is a sourdough starter, and she doubles whenever she is upset. $tycoon, the sliced-bread king, had the bakery condemned to get her into the open. He means to bake her, all of her, and end real bread. He was $baker’s apprentice once, and ran away when his first loaf fell flat.
foes:
  - name: $tycoon
    concept: The sliced-bread king, in a spotless white suit
    motivation: To bake $dough, so that only his bread is left.
    secret: He was $baker’s apprentice, and $dough was his only friend.
    weakness: The old kneading song, which he can’t help joining in.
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
    success: They get clear, but the fuss has upset her. The lid pops, and they have to borrow a pram.
    failure: They get clear, but she takes a squirt of syrup. She now fills a pram, and has eaten the blanket.
    temptation: Take the cheque as well. They can’t stop us.
    hook: The salesmen have done their research. They offer $who the firm’s full help with $hook
  - title: The size of a pram
    text: In the park $dough begins to wail, in bubbles, and to swell. An old label is stuck to the remains of her jar, with a few lines of faded music and a child’s handwriting.
    obstacle: Calm her down.
    ways:
      care: feed her flour and rock her
      lore: decipher the label
      perform: sing her the music on the label
      beasts: treat her like any frightened animal
      magic: speak to her in Yeast
    success: The label’s kneading song soothes her. It is signed “Her best friend, $tycoon, apprentice. I always sing along.”
    failure: She swallows the bandstand before the label’s song stops her. It is signed “$tycoon, apprentice. I always sing along.”
    temptation: Let her grow. Imagine riding that into town.
    hook: $dough picks up on feelings. She takes the shape of whatever is on $who’s mind, which comes from $hook
  - title: The size of a bus
    text: Even calm, she keeps rising in the sun, and now has to be rolled. The road to the river is closed for $crowd, and a steward with a loudhailer says that nothing crosses.
    obstacle: Get her to the far side.
    ways:
      command: halt the whole event
      charm: get her entered in it
      sneak: take her underneath, through the drains
      notice: spot the one gap that is coming
      steer: drive her through like a barge
    success: They reach the river in good time, and the crowd follows to see what happens next.
    failure: She rolls through it, and reaches the river with the steward and several others stuck in her, unhurt but vocal.
    temptation: All these people, and not one is looking at us. Yet.
    hook: A reporter pushes a microphone at $who, live on air, and asks if all this is connected with $hook
  - title: The size of a house
    text: They are halfway over $crossing when it starts to open, with a salesman at the controls. $dough is stretching between the two sides. Below waits a barge shaped like a loaf tin.
    obstacle: Get all of her across.
    dynamic: true
    ways:
      force: haul the two sides together
      tinker: override the controls
      climb: cross by the girders with a tow line
      endure: lie across the gap, as a bridge
    success: She twangs over in one piece. The new shop is in sight, and then the barge climbs out of the river on tracks.
    failure: Half of her drops into the barge, which climbs out on tracks. The other half drags the party after it, to the new shop.
    temptation: Let her drop. You never liked crusts.
    hook: The salesman at the controls turns out to know $who, and wavers (+1 to this roll) if reminded of $hook
  - title: The oven
    text: The barge unfolds into a vast oven, right outside $baker’s new door. $tycoon stands on top, working a pair of mechanical hands. He is careful not to look at the dough.
    obstacle: Stop the baking.
    trait: Industrial Might
    ways:
      perform: lead the street in the kneading song
      charm: remind him whose friend he was
      tinker: put out the pilot light
      fight: take on the mechanical hands
      care: show him how his first loaf could have risen
    success: The hands slow down, and start to knead. $dough sighs, sinks to the size of a jar, and pats his shoe.
    failure: Ding. $city has the largest loaf in history, and $tycoon, smelling it, starts to cry.
    temptation: Shut him in his own oven. Just to warm him up.
    hook: $baker calls from the doorway with blunt advice for $who. It applies both to this and to $hook
endings:
  - If they win, $baker takes $tycoon back as her apprentice. He starts at four tomorrow, on the washing-up.
  - If they lose, one of the party finds a smear of dough behind an ear that night. It burps.
