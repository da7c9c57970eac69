- title: Rolling
  lines:
    - lead: Roll
      text: a d20 and add your Modifiers, usually one Attribute and one Additional.
    - lead: "Outcome:"
      text: one level for each full {{ facts.level }} of the total.
    - lead: A kept die of {{ facts.low_die }} or less
      text: earns nothing, unless you pay 1 HP for each level that it would have earned.
    - lead: "Usurp:"
      text: within an Aspect’s limits, settle it with the GM and don’t roll.

- title: Advantage
  lines:
    - lead: An Adjective
      text: that the GM accepts is worth 1, and 1 more for each “!”.
    - lead: For each point of your lead,
      text: roll another d20. Keep the highest. Trailing costs nothing.
    - lead: "Push:"
      text: before the roll, give up 1 of your lead and 1 HP for one more level, if the total is {{ facts.level }} or more. You may Push again.

- title: HP, AC and XP
  lines:
    - lead: "Discount:"
      text: lose as much HP as an attack has levels, and ignore it.
    - lead: "Evade:"
      text: spend AC, at the GM’s price.
    - lead: "Draft:"
      text: refill AC, and regain at most {{ facts.draft_hp }} HP a round.
    - lead: "Collapse:"
      text: at 0 HP you forfeit any Contest, and may retire.
    - lead: "Advancement:"
      text: one for every {{ facts.xp_an_advancement }} XP earned, at once.
