# `also` lists the other forms that link to a definition on the site.
- term: Ability
  also: [Abilities]
  text: A narrow trait, which gives Adjectives, Clauses or a special rule. It never has a Modifier, and the GM says whether it applies.
  rule: traits.html#abilities
- term: AC
  text: Your knack for shrugging off attacks of any kind. You spend it to Evade and on some Abilities, and a Draft refills it.
  rule: currencies.html#ac
- term: Action
  also: [standard action, minor action]
  text: One thing that you do in a Contest. Actions come in three sizes, which are standard, move and minor.
  rule: contests.html#rounds-and-turns
- term: Acumen
  origin: stopgap
  text: The Additional for knowing, noticing and reasoning.
  rule: traits.html#additionals
- term: Additional
  also: [Additionals]
  text: A score that you add to a roll along with an Attribute. Everyone has Acumen, Stunt and Trick.
  rule: traits.html#additionals
- term: Adjective
  also: [Adjectives]
  text: A phrase that describes you. It gives 1 Advantage when the GM agrees that it helps.
  rule: traits.html#adjectives
- term: Advancement
  also: [Advancements]
  text: An improvement that you take each time that you have earned another {{ facts.xp_an_advancement }} XP.
  rule: currencies.html#xp-and-advancements
- term: Advantage
  text: An edge on a roll, which comes from Adjectives and Clauses. If you have more than your opponent, you roll more d20s and keep the highest.
  rule: rolling.html#advantage
- term: Adventurer
  also: [Adventurers]
  text: A player’s character, who is made of traits.
  rule: making-an-adventurer.html
- term: Armour
  text: Optional equipment that lets you pay AC to lower the Outcome of an attack.
  rule: weapons-and-armour.html#armour
- term: Aspect
  also: [Aspects]
  text: A trait for a History, a Nature, a Belief, a Legend or something Unique. It has a Usurp, and sometimes a Modifier.
  rule: traits.html#aspects
- term: Assumption
  also: [Assumptions]
  text: What fills in anything about an Adventurer that no trait settles.
  rule: traits.html
- term: Attack
  text: A roll against an opponent in a Contest, whether it is a blow, a burst of speed or an argument.
  rule: contests.html#attacks
- term: Attribute
  also: [Attributes]
  text: A broad trait, such as Strength. It always has a Modifier.
  rule: traits.html#attributes
- term: Clause
  also: [Clauses]
  text: A condition, which is often a price in HP or AC, and the result that you get by meeting it.
  rule: traits.html#abilities
- term: Collapse
  also: [Collapses, Collapsed]
  text: What happens when you reach 0 HP. You forfeit any Contest that is under way, and you may retire your Adventurer.
  rule: currencies.html#collapse
- term: Conflict
  also: [Conflicts]
  text: A serious Contest, in which the hits that you take cost you XP, whoever wins.
  rule: contests.html#conflicts-and-story-debts
- term: Contest
  also: [Contests]
  text: A fight, a chase, an argument or any other struggle with something at stake. A side loses when it Collapses, or has taken a set total of levels in hits.
  rule: contests.html
- term: Core
  text: The author’s name for the terms that every player needs.
  rule: introduction.html#what-you-need
- term: d20
  also: [d20s]
  text: A die with twenty sides.
  rule: rolling.html#outcomes
- term: Discount
  also: [Discounts]
  text: To ignore an attack by spending 1 HP for each of its levels.
  rule: contests.html#attacks
- term: Draft
  also: [Drafts]
  text: A moment of recovery. It refills your AC, and gives back at most {{ facts.draft_hp }} HP in a round.
  rule: currencies.html#draft
- term: Encounter
  also: [Encounters]
  text: One or more Contests. Everyone who took part earns 1 to 3 XP, or up to 5 for something remarkable.
  rule: currencies.html#xp-and-advancements
- term: Encumbrance
  text: How heavy a suit of armour is. If it is higher than your Strength bonus, using the armour costs 1 more AC.
  rule: weapons-and-armour.html#armour
- term: Evade
  also: [Evades, Evading]
  text: To spend AC so that an attack misses.
  rule: contests.html#attacks
- term: Foe
  origin: stopgap
  text: An opponent whom the GM plays. It may be one creature or a whole band, and has HP, AC, one Modifier and Adjectives.
  rule: running-the-game.html#making-foes
- term: GM
  text: The game master, who describes the world, plays everyone else in it and judges what applies to a roll.
  rule: running-the-game.html
- term: Hit
  text: An attack that lands, because its Outcome is above 0 and it was neither Evaded nor Discounted. Its levels count towards losing the Contest.
  rule: contests.html#attacks
- term: HP
  also: [Hunger Points]
  text: Hunger Points, which are your drive to go on. You spend them on Clauses, Pushes, Usurps, Discounts and low dice.
  rule: currencies.html#hunger-points
- term: Incredible
  text: An Adjective is Incredible if it ends in exclamation marks. Each mark gives 1 more Advantage.
  rule: traits.html#adjectives
- term: Injury
  text: The further harm that a weapon does when an attack lands. It can be paid only in HP.
  rule: weapons-and-armour.html#weapons
- term: Lead
  origin: ruling
  text: Your Advantage minus your opponent’s. You roll one extra d20 for each point of it.
  rule: rolling.html#advantage
- term: Level
  text: The unit in which an Outcome is counted. Each full {{ facts.level }} of a roll’s total is one level.
  rule: rolling.html#outcomes
- term: Low die
  also: [low die, low dice]
  text: A kept die that shows {{ facts.low_die }} or less. It earns nothing, unless you pay 1 HP for each level that it would have earned.
  rule: rolling.html#low-dice
- term: Modifier
  also: [Modifiers]
  text: A number that you add to a roll. You add all of those that apply.
  rule: rolling.html#outcomes
- term: Optional
  text: The author’s name for the terms that a table can do without, such as weapons and armour.
  rule: introduction.html#what-you-need
- term: Outcome
  also: [Outcomes]
  text: How well a roll went, counted in levels.
  rule: rolling.html#outcomes
- term: Push
  also: [Pushes]
  text: To give up 1 Advantage and 1 HP for one more level, on a roll that earns at least one.
  rule: rolling.html#push
- term: Round
  origin: stopgap
  text: One turn for each Adventurer in a Contest, with a foe’s attack after each turn.
  rule: contests.html#rounds-and-turns
- term: Scene
  origin: stopgap
  text: A stretch of play that lasts until the party has dealt with what is in front of it. Everyone takes a Draft when it ends.
  rule: running-the-game.html#scenes-and-rolls
- term: Standard
  text: The author’s name for the terms that matter only if your Adventurer uses them.
  rule: introduction.html#what-you-need
- term: Stopgap
  also: [stopgap, stopgaps]
  text: A rule that we made up, because the game needs one and we don’t know the author’s.
  rule: rulings.html#our-stopgaps
- term: Story
  text: The outline of who your Adventurer is and what they want. You write it last.
  rule: making-an-adventurer.html
- term: Story Debt
  also: [Story Debts]
  text: What you owe when a Conflict costs more XP than you have. Settling it earns its rating in XP, and an Advancement can pay it off.
  rule: contests.html#conflicts-and-story-debts
- term: Story Point
  also: [Story Points]
  text: A part of your Story. When one makes trouble for you, you may accept an Outcome of 0 and earn 1 XP.
  rule: making-an-adventurer.html
- term: Stunt
  origin: stopgap
  text: The Additional for bodily daring, which includes fighting.
  rule: traits.html#additionals
- term: Substance
  text: What a trait does, through a Modifier, Adjectives, Clauses, a special rule or a Usurp.
  rule: traits.html
- term: Tally
  origin: stopgap
  text: The levels of all the hits that one side has taken in a Contest. The side loses when it reaches {{ facts.rules.hits_to_lose }} for each Adventurer.
  rule: contests.html
- term: Task
  origin: stopgap
  text: A single roll against no opponent. An ordinary task needs {{ facts.rules.task_level | counted('level') }}.
  rule: rolling.html#tasks
- term: Trait
  also: [trait, traits]
  text: A word or phrase that is part of an Adventurer. It is an Attribute, an Ability or an Aspect.
  rule: traits.html
- term: Trick
  origin: stopgap
  text: The Additional for charm, deceit and stealth.
  rule: traits.html#additionals
- term: Turn
  origin: stopgap
  text: Your part of a round. You take one standard action, and either a move or a minor action.
  rule: contests.html#rounds-and-turns
- term: Usurp
  also: [Usurps]
  text: An Aspect’s power. Within its limits, you and the GM settle what happens without rolling.
  rule: traits.html#aspects
- term: Weapon
  text: Optional equipment that adds injury to an attack that lands.
  rule: weapons-and-armour.html#weapons
- term: XP
  text: Experience points, which Encounters earn and Conflicts cost. Advancements count all that you have ever earned.
  rule: currencies.html#xp-and-advancements
