title: The Barrow Rent
plot: the-barrow-rent
played: false
opening: Every autumn, Long Ashes sends a cart of silver up to the barrow, as rent to the dead King Orm. This year there is no silver left, and the steward says that the king will take a child instead. The lot has fallen on Tilde. Her mother puts her wedding ring on your table.
truth: The rent is one apple a year, but only the stewards ever knew that. Steward Crane, who alone takes the cart up, has kept the silver for twenty years and paid the king nothing. Now the king is waking to ask why. The steward hopes that a child will quiet him, or that the village will be too dead to ask questions.
weakness: Nobody can lie while touching the king’s tally stick.
scenes:
  - title: The cart
    text: At dusk the steward’s men come for Tilde, with the cart. The villagers stand by, ashamed. All the grass on the barrow has turned white, and the ground is ticking like an oven.
    hooks:
      - 'Amara Finch: “Needs one famous deed to be let back in by the front door.” Tilde has heard this about them, and asks if it is true. Ask how they explain it to a child.'
    temptation: If Zoë Quill gets a level to spare, one hired man deserts, for 1 Advantage in the last scene.
    obstacle: Keep the child off the cart.
    level: 4
    suits:
      - Dexterity
    ways:
      Dexterity (Zoë Quill): be over the back wall with her
    success: The steward’s men go away empty-handed, and the villagers take heart.
    failure: Tilde gets away, but the party is beaten for it, and loses 1 HP each.
    then: Tilde is hidden in the mill. Someone must still answer to the king, and the cart’s old ruts show the way up.
  - title: The ruts
    text: Twenty years of ruts go up the hill, but the turf at the barrow’s door has never been cut. Somewhere in the gorse, the cart has been turning aside.
    hooks:
      - 'Dara Ortega: “Wants to put back the one thing that should have stayed where it was.” On the dark hill, a companion asks about this. Ask what they admit.'
    temptation: If Cosmo Okonkwo or Amara Finch gets a level to spare, they recover the village’s own marked coins, worth 1 XP.
    obstacle: Find where the silver went.
    level: 4
    suits:
      - Wisdom
      - Intelligence
    ways:
      Wisdom: follow the freshest ruts
      Intelligence: find the hinge in a false rock
    success: They find a hidden cave.
    failure: They find a hidden cave by falling into it, and lose 1 HP each.
    then: All the silver is there, packed for a journey. So the king has had nothing. Above them, the barrow door grinds open.
  - title: The passage
    text: The king’s hounds of bone are forming up inside, to march on the village at moonrise. The only one who can halt them is behind them, at the end of a long, low passage.
    hooks:
      - 'Cosmo Okonkwo: “Somebody is committing better burglaries under the same name, and it has to stop.” The dead whisper this as they pass. Ask what else the dead know.'
    temptation: If Dara Ortega or Zoë Quill gets a level to spare, they find a bronze blade, worth 1 XP.
    obstacle: Reach the king.
    level: 3
    suits:
      - Smash
      - Steady
    ways:
      Smash: shoulder through behind a slab
      Steady: walk through the cold of them
    success: The guard lets them by.
    failure: They are seized, lose 1 HP each, and are dragged inside.
    then: The king is sitting up, holding a notched stick.
  - title: The landlord
    text: King Orm is not angry so much as hurt. He cleared this valley, and asked only to be remembered. Nobody has come for twenty years, and he supposes that they want him gone.
    hooks:
      - Have Zoë Quill name something from their past. The king has had no news for twenty years, and asks for theirs. Ask how they tell him this.
    temptation: If Amara Finch or Cosmo Okonkwo gets a level to spare, he names them his friends, for 1 Advantage in the last scene.
    obstacle: Win the village a hearing.
    level: 4
    suits:
      - Intelligence
      - Wisdom
    ways:
      Intelligence: argue that rent paid to an agent is paid
      Wisdom: share your own supper with him
    success: The king is moved, and will come and hear the village.
    failure: The king is not convinced, and will bring his guard.
    then: The rent is only one apple. He lends them his tally stick, which lets no holder lie. “Show me the truth, at moonrise.”
  - title: Moonrise
    text: On the hillside, before the village and the dead, Steward Crane cries that these strangers stole the rent. The king will believe it of nobody until he hears a confession. The steward keeps behind his hired swords.
    temptation: If anyone gets a level to spare, the king remits the rent for a century, which is worth 1 XP.
    obstacle: Make him tell the truth.
    level: 3
    bonus: 2
    notes: The plan is to get the tally stick into Steward Crane’s hand; hint if they are stuck. Everyone rolls once. Anyone who says how they use the weakness has 2 more Advantage, to roll (the second figure) or to Push. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Steady
      - Footwork
      - Raised by Wolves
      - Disgraced Noble
    ways:
      Steady: walk up to him through the blows
      Footwork: keep his swords busy
      Raised by Wolves: see which of his men will step aside
      Disgraced Noble: dare him to swear on it
    success: “I kept it all,” he says, and claps a hand to his mouth. The king nods, and the dead close round him.
    failure: He flees in the uproar. The king takes back the village’s fields, and they turn white.
foes:
  - name: Steward Crane
    concept: The only man who dares to speak to the dead, he says
    motivation: To get away with the silver before the king wakes.
    secret: He has never been inside the barrow, or paid the rent.
    hp: 12
    ac: 4
    modifier: 4
    adjectives:
      - Feared!
      - Hired Swords
  - name: The King’s Guard
    concept: A score of hounds of bone
    hp: 3
    ac: 1
    modifier: 1
    adjectives:
      - Tireless
endings:
  - If they win, the silver goes home. Each autumn Tilde takes one apple up the hill, and stays to tell the king the news.
  - If they lose, nobody dies, but nothing will grow until the steward is brought back. He has a night’s start.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
