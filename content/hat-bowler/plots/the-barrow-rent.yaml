title: The Barrow Rent
tone: straight
vary:
  - village: [Stannow, Kingsfold, Long Ashes]
  - king: [King Orm, King Hathe, King Aldwulf]
  - steward: [Steward Crane, Steward Maul, Steward Lisle]
  - girl: [Ebba, Tilde, Rowan]
  - rent: [one loaf, a cup of ale, one apple]
  - guard: [dead spearmen, hounds of bone]
opening: Every autumn, $village sends a cart of silver up to the barrow, as rent to the dead $king. This year there is no silver left, and the steward says that the king will take a child instead. The lot has fallen on $girl. Her mother puts her wedding ring on your table.
truth: The rent is $rent a year, and always was. $steward, who alone takes the cart up, has kept the silver for twenty years and paid the king nothing. Now the king is waking to ask why. The steward hopes that a child will quiet him, or that the village will be too dead to ask questions.
foes:
  - name: $steward
    concept: The only man who dares to speak to the dead, he says
    motivation: To get away with the silver before the king wakes.
    secret: He has never been inside the barrow, or paid the rent.
    weakness: Nobody can lie while touching the king’s tally stick.
    traits: [Feared!, Hired Swords]
  - name: The King’s Guard
    concept: A score of $guard
    traits: [Tireless]
scenes:
  - title: The cart
    text: At dusk the steward’s men come for $girl, with the cart. The villagers stand by, ashamed. All the grass on the barrow has turned white, and the ground is ticking like an oven.
    obstacle: Keep the child off the cart.
    ways:
      fight: stand in the doorway
      bluff: put a bundle of straw in her cloak
      command: shame the village into closing ranks
      speed: be over the back wall with her
      charm: offer to go up in her place
    success: She is safe for tonight. Someone must still answer to the king, and the cart’s old ruts show the way up.
    failure: They take her, and the party must follow the cart’s ruts up the hill in the dark.
    temptation: one hired man deserts, and will speak for them later
    hook: $girl gives $who her doll for luck, and asks a child’s blunt question about $hook
  - title: The ruts
    text: Twenty years of ruts go up the hill, but the turf at the barrow’s door has never been cut. Somewhere in the gorse, the cart has been turning aside.
    obstacle: Find where the silver went.
    ways:
      notice: follow the deepest ruts
      beasts: let the old cart horse take its usual way
      climb: look down from the standing stone
      tinker: find the hinge in a false rock
    success: A cave holds all the silver, packed on mules. So the king has had nothing. Behind them, the barrow door grinds open.
    failure: They find the cave by falling in (1 HP each). All the silver is here, packed on mules. Above, the barrow door grinds open.
    temptation: they lead the mules off, and hide them
    hook: One piece in the hoard was never from this village, and $who knows it. Ask how it fits $hook
  - title: The passage
    text: The king’s $guard are forming up inside, to march on the village at moonrise. The only one who can halt them is behind them, at the end of a long, low passage.
    obstacle: Reach the king.
    ways:
      sneak: lie in the niches as they pass
      force: shoulder through behind a slab
      magic: pass for one of the dead
      endure: walk through the cold of them
      lore: give the old greeting of a tenant
    success: The guard halts, and lets them by. The king is sitting up, holding a notched stick.
    failure: They are seized, for 1 HP each, and thrown before the king. He is sitting up, holding a notched stick.
    temptation: they come away with a bronze blade that can cut ghosts
    hook: One of the dead knows what $who is seeking, and points. Ask what that tells them about $hook
  - title: The landlord
    text: $king is not angry so much as hurt. He cleared this valley, and asked only to be remembered. Nobody has come for twenty years, and he supposes that they want him gone.
    obstacle: Win the village a hearing.
    ways:
      care: share your own supper with him
      perform: sing what the village still sings of him
      charm: tell him what they have gone without, for his sake
      lore: argue that rent paid to an agent is paid
    success: The rent is $rent. He lends them his tally stick, which lets no holder lie. “Bring me the truth by moonrise.”
    failure: The rent is $rent, he says, and throws them his tally stick, which lets no holder lie. His guard marches right behind them.
    temptation: he names them his friends, for 1 Advantage in the last scene
    hook: The king asks who will remember $who. Ask how they answer, given $hook
  - title: Moonrise
    text: On the hillside, before the whole village, $steward cries that these strangers have woken the king, and only $girl can pay for it. One way or another, his men now have her. The dead stand waiting.
    obstacle: Make him tell the truth.
    ways:
      bluff: hand him the stick as a gift from the king
      speed: toss the stick so that he catches it
      fight: get through his men, and press it on him
      command: dare him to swear on it
      sneak: slip it into his belt
    success: “I kept it all,” he says, and claps a hand to his mouth. The king nods, and the dead close round him.
    failure: He flees in the uproar, dropping the child. The king takes the village’s fields back, and they turn white.
    temptation: the king remits the rent for a hundred years, if they will visit
    hook: The steward hisses that one mule’s load is $who’s for the asking. It would be an end to $hook
endings:
  - If they win, the silver goes home. Each autumn $girl takes $rent up the hill, and stays to tell the king the news.
  - If they lose, nobody dies, but nothing will grow until the steward is brought back. He has a night’s start.
