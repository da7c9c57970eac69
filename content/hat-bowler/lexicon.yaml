# `also` lists the other forms that link to a definition on the site.
- term: Ability
  also: [Abilities]
  text: A narrow trait with one or more Clauses, and never a Modifier. The GM says whether it applies.
- term: AC
  text: The knack of shrugging off attacks of any kind. It is spent to Evade and to fire some Abilities, and a Draft refills it.
- term: Acumen
  text: One of the three Additionals that everyone has.
- term: Additional
  also: [Additionals]
  text: A score, beyond your Attributes, that is added to rolls.
- term: Adjective
  also: [Adjectives]
  text: A free phrase on a trait, worth 1 Advantage when the GM agrees that it helps.
- term: Advancement
  also: [Advancements]
  text: An improvement that comes with every {{ facts.xp_an_advancement }} XP earned.
- term: Advantage
  text: What Adjectives give. Each point by which you lead the opposition is one more d20.
- term: Adventurer
  also: [Adventurers]
  text: A player’s character, made of traits.
- term: Aspect
  also: [Aspects]
  text: A trait for a History, Nature, Belief, Legend or kind of folk. It has a Usurp, and sometimes a Modifier.
- term: Assumption
  also: [Assumptions]
  text: What fills in anything about a character that no trait settles.
- term: Attribute
  also: [Attributes]
  text: A broad trait, such as Strength. It always has a Modifier.
- term: Clause
  also: [Clauses]
  text: A condition, often a price in HP or AC, and the result that it earns.
- term: Collapse
  text: What happens at 0 HP. Any Contest is forfeit, and the player may retire the Adventurer.
- term: Contest
  also: [Contests]
  text: A struggle, which a Collapse forfeits. We don’t know its detailed rules.
- term: Core
  text: The terms that everyone needs. All of those listed here are Core.
- term: Discount
  also: [Discounts]
  text: To ignore an attack by losing as much HP as it has levels.
- term: Draft
  text: A recovery, which refills AC and gives at most {{ facts.draft_hp }} HP a round.
- term: Encounter
  also: [Encounters]
  text: A stretch of play that earns everyone 1 to 3 XP, or up to 5 for something remarkable.
- term: Evade
  text: To spend AC against an attack. We don’t know its price.
- term: HP
  also: [Hunger Points]
  text: Hunger Points, which measure how far an Adventurer is from losing all ambition.
- term: Incredible
  text: Said of an Adjective that ends in exclamation marks, each worth 1 more Advantage.
- term: Level
  text: The unit of an Outcome, or of an attack.
- term: Modifier
  also: [Modifiers]
  text: A number added to a roll. All that apply are summed.
- term: Optional
  text: The terms that a table may do without. We don’t know them.
- term: Outcome
  also: [Outcomes]
  text: How well a roll went, at one level for each full {{ facts.level }} of the total.
- term: Push
  also: [Pushes]
  text: To give up 1 Advantage and 1 HP for one more level, on a roll that earns at least one.
- term: Standard
  text: The terms that matter only if your character uses them. We don’t know them.
- term: Story
  text: What a player outlines last when making an Adventurer.
- term: Story Debt
  text: Something that an Advancement can pay off. We don’t know how one is incurred.
- term: Stunt
  text: One of the three Additionals that everyone has.
- term: Substance
  text: What a trait does, through a Modifier, Adjectives, Clauses or a Usurp.
- term: Trait
  also: [trait, traits]
  text: A word or phrase that is part of an Adventurer, with a type and a substance.
- term: Trick
  text: One of the three Additionals that everyone has.
- term: Usurp
  also: [Usurps]
  text: An Aspect’s power to settle what happens between player and GM, with no roll.
- term: XP
  text: What Encounters earn. It is never spent.
