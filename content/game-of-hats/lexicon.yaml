# `also` lists the other forms that link to a definition on the site, and `rule` is the section that states it.
- term: Advancement Points
  rule: advanced-rules.html#advancement
  also: [Advancement Point]
  text: The points that the Milliner awards after a game session. You spend them on Ranks, new Hats and Extras.
- term: Basic Rule
  rule: the-basics.html#the-basic-rule
  text: The roll for every action. Roll three dice, keep the highest, and add the Hat’s Rank and the modifier.
- term: Conflict
  rule: the-basics.html#the-basic-rule
  also: [Conflicts]
  text: The roll that the Milliner asks for when the outcome of an action is in doubt. It is either Static or Dynamic.
- term: Control
  rule: character-creation.html#4-work-out-control-and-self
  text: The Hats’ grip on you, so less is better. It is your two highest Ranks added together, plus your next highest for every two Hats beyond the third.
- term: Control Check
  rule: advanced-rules.html#control-checks
  also: [Control Checks]
  text: The roll that you make to stay yourself. Roll three dice and add the two lowest. You pass if they equal or beat your Control.
- term: Difficulty
  rule: the-basics.html#static-conflicts
  also: [difficulty, difficulties]
  text: The number that your total must equal or beat in a Static Conflict. The Milliner chooses it.
- term: Drawback
  rule: advanced-rules.html#drawbacks
  also: [Drawbacks]
  text: A habit from a Hat’s stereotype, which its player must act out or else make a Control Check.
- term: Dynamic Conflict
  rule: the-basics.html#dynamic-conflicts
  also: [Dynamic Conflicts]
  text: A Conflict with anything active or dramatic, such as a foe, a flood or a heroic effort. The Milliner rolls too, and the higher total wins.
- term: Element
  rule: character-creation.html
  also: [Elements]
  text: Either half of a character, the Subjective or the Objective.
- term: Exceptional success
  rule: the-basics.html#exceptional-success
  also: [exceptional success]
  text: Winning a Conflict by {{ facts.margins[0] }} or more, which earns an advantage of the Milliner’s choosing.
- term: Extra
  rule: extras.html
  also: [Extras]
  text: An optional talent that you buy with Advancement Points. It belongs to one Hat, or to the character.
- term: Hat
  rule: the-basics.html#wear-the-hat
  also: [Hats]
  text: A piece of Headgear whose power a Hatmancer has woken. It has a Rank, and a will of its own.
- term: Hatmancer
  rule: the-basics.html
  also: [Hatmancers]
  text: One of the few people who can wake the power in Headgear. Each player plays one.
- term: Hat Rack
  rule: character-creation.html
  also: [Hat Racks]
  text: The sheet on which a character is written down.
- term: Headgear
  rule: introduction.html#what-you-need
  text: Anything that is worn on the head or face, including masks, helmets and make-up.
- term: Milliner
  rule: running-the-game.html
  also: [HM]
  text: The game master, who sets the scene, plays everyone else and has the last word.
- term: Millinimancy
  rule: introduction.html
  text: The art of taking on the archetype that a hat stands for.
- term: Modifier
  rule: the-basics.html#the-modifier
  also: [modifier, modifiers]
  text: The number that the Milliner adds to your roll for how well your Hat suits the task. It is normally from {{ facts.modifiers[0] | signed }} to {{ facts.modifiers[-1] | signed }}.
- term: Objective Element
  rule: character-creation.html
  text: A character’s Hats and numbers, which are their Ranks, Control and Self.
- term: Pool
  rule: character-creation.html#3-spread-the-pool
  also: [pool]
  text: The points that a new Hatmancer spreads over their Hats as Ranks. There are {{ facts.rules.pool }}{{ " by this campaign’s house rule" if "pool" in facts.house_rules }}.
- term: Rank
  rule: the-basics.html#the-basic-rule
  also: [Ranks]
  text: How strong a Hat is. You add it to your roll for every action that you take in that Hat.
- term: Self
  rule: character-creation.html#4-work-out-control-and-self
  text: What remains of you, which is {{ facts.whole_self }} − Control. No roll uses it.
- term: Static Conflict
  rule: the-basics.html#static-conflicts
  also: [Static Conflicts]
  text: A Conflict with a passive obstacle, or with a minor opponent such as a minion. The Milliner doesn’t roll, and you must equal or beat a fixed difficulty.
- term: Subjective Element
  rule: character-creation.html#1-have-a-concept
  text: A character’s background and personality, written down as Motivation, Hooks and Awesome. It never affects a roll.
- term: X
  rule: advanced-rules.html#x-marks
  also: [Xs]
  text: The mark that a Hat gets when you fail a Control Check after a failed action or a neglected Drawback. At its third X, the Hat gains a Drawback and its Xs are rubbed out.
