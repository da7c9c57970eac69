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
truth: The rent is $rent a year, but only the stewards ever knew that. $steward, who alone takes the cart up, has kept the silver for twenty years and paid the king nothing. Now the king is waking to ask why. The steward hopes that a child will quiet him, or that the village will be too dead to ask questions.
plan: get the tally stick into $steward’s hand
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
    success: The steward’s men go away empty-handed, and the villagers take heart.
    failure: $girl gets away, but the party is beaten for it, and loses 1 HP each.
    then: $girl is hidden in the mill. Someone must still answer to the king, and the cart’s old ruts show the way up.
    temptation: one hired man deserts, for 1 Advantage in the last scene
    hook: $girl has heard this about them, and asks if it is true. Ask how they explain it to a child.
  - title: The ruts
    text: Twenty years of ruts go up the hill, but the turf at the barrow’s door has never been cut. Somewhere in the gorse, the cart has been turning aside.
    obstacle: Find where the silver went.
    ways:
      beasts: let the old cart horse take its usual way
      climb: look down from the standing stone
      tinker: find the hinge in a false rock
      notice: follow the freshest ruts
    success: They find a hidden cave.
    failure: They find a hidden cave by falling into it, and lose 1 HP each.
    then: All the silver is there, packed for a journey. So the king has had nothing. Above them, the barrow door grinds open.
    temptation: they recover the village’s own marked coins, worth 1 XP
    hook: On the dark hill, a companion asks about this. Ask what they admit.
  - title: The passage
    text: The king’s $guard are forming up inside, to march on the village at moonrise. The only one who can halt them is behind them, at the end of a long, low passage.
    obstacle: Reach the king.
    ways:
      sneak: lie in the niches as they pass
      force: shoulder through behind a slab
      magic: pass for one of the dead
      endure: walk through the cold of them
      lore: give the old greeting of a tenant
    success: The guard lets them by.
    failure: They are seized, lose 1 HP each, and are dragged inside.
    then: The king is sitting up, holding a notched stick.
    temptation: they find a bronze blade, worth 1 XP
    hook: The dead whisper this as they pass. Ask what else the dead know.
  - title: The landlord
    text: $king is not angry so much as hurt. He cleared this valley, and asked only to be remembered. Nobody has come for twenty years, and he supposes that they want him gone.
    obstacle: Win the village a hearing.
    ways:
      care: share your own supper with him
      perform: sing what the village still sings of him
      charm: tell him what they have gone without, for his sake
      lore: argue that rent paid to an agent is paid
    success: The king is moved, and will come and hear the village.
    failure: The king is not convinced, and will bring his guard.
    then: The rent is only $rent. He lends them his tally stick, which lets no holder lie. “Show me the truth, at moonrise.”
    temptation: he names them his friends, for 1 Advantage in the last scene
    hook: The king has had no news for twenty years, and asks for theirs. Ask how they tell him this.
  - title: Moonrise
    text: On the hillside, before the village and the dead, $steward cries that these strangers stole the rent. The king will believe it of nobody until he hears a confession. The steward keeps behind his hired swords.
    obstacle: Make him tell the truth.
    ways:
      bluff: hand him the stick as a gift from the king
      speed: toss the stick so that he catches it
      force: break through his men
      command: dare him to swear on it
      notice: see which of his men will step aside
      endure: walk up to him through the blows
      lore: cite the custom that a steward holds the tally
      fight: keep his swords busy
      sneak: slide the stick up his sleeve
      charm: invite him to prove them liars
    success: “I kept it all,” he says, and claps a hand to his mouth. The king nods, and the dead close round him.
    failure: He flees in the uproar. The king takes back the village’s fields, and they turn white.
    temptation: the king remits the rent for a century, which is worth 1 XP
    hook: The steward has heard this, and tells the village, to turn it against them. Ask what they say back.
endings:
  - If they win, the silver goes home. Each autumn $girl takes $rent up the hill, and stays to tell the king the news.
  - If they lose, nobody dies, but nothing will grow until the steward is brought back. He has a night’s start.
