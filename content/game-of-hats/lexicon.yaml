# `also` lists the other forms that link to a definition on the site.
- term: Advancement Points
  also: [Advancement Point]
  text: What the Milliner awards after a session, to be spent on Ranks, new Hats and Extras.
- term: Basic Rule
  text: The highest of 3d6, plus the Hat’s Rank, plus the modifier.
- term: Conflict
  also: [Conflicts]
  text: Any roll that the Milliner asks for because an outcome is in doubt. It is Static or Dynamic.
- term: Control
  text: The Hats’ grip on you, which the two lowest of 3d6 must reach in a Control Check. It is your two highest Ranks, plus the next for every two Hats beyond the third.
- term: Drawback
  also: [Drawbacks]
  text: A habit from a Hat’s stereotype, which its player must act out while wearing it.
- term: Dynamic Conflict
  also: [Dynamic Conflicts]
  text: A Conflict with an active opponent, who rolls too. The higher total wins.
- term: Element
  also: [Elements]
  text: Either half of a character, the Subjective or the Objective.
- term: Extra
  also: [Extras]
  text: An optional talent, bought with Advancement Points, that belongs to a Hat or a character.
- term: Hat
  also: [Hats]
  text: A piece of Headgear whose power a Hatmancer has woken. It has a Rank, and a will of its own.
- term: Hatmancer
  also: [Hatmancers]
  text: One of the few who can wake the power in Headgear. Each player plays one.
- term: Hat Rack
  also: [Hat Racks]
  text: The character sheet.
- term: Headgear
  text: Anything worn on the head or face, masks, helmets and make-up included.
- term: Milliner
  also: [HM]
  text: The game master, who sets the scene, plays everyone else and has the last word.
- term: Millinimancy
  text: The art of taking on the archetype that a hat stands for.
- term: Objective Element
  text: A character’s numbers, which are Hats, Ranks, Control and Self.
- term: Pool
  also: [pool]
  text: The {{ facts.rules.pool | counted("point") }} that a new Hatmancer spreads over their Hats as Ranks.
- term: Rank
  also: [Ranks]
  text: How strong a Hat is. It is added to every action made in that Hat.
- term: Self
  text: What remains of you, which is {{ facts.whole_self }} − Control. At 0, the Hats have won.
- term: Static Conflict
  also: [Static Conflicts]
  text: A Conflict with a passive or minor obstacle, whose fixed difficulty you must equal or beat.
- term: Subjective Element
  text: A character’s background and personality, in Motivation, Hooks and Awesome. It never affects a roll.
