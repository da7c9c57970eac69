- title: Rolling
  lines:
    - lead: Roll a d20
      text: and add your Modifiers, which are usually one Attribute and one Additional.
    - lead: Each full {{ facts.level }}
      text: of the total is one level of Outcome.
    - lead: If the die shows {{ facts.low_die }} or less,
      text: you get no levels, unless you pay 1 HP for each level that it would have earned.
    - origin: "{{ facts.origin_of_rule('task_level') }}"
      text: "{{ facts.task_levels }}"

- title: Advantage
  lines:
    - lead: An Adjective
      text: that the GM accepts gives 1 Advantage, and 1 more for each “!”.
    - lead: To Push,
      text: give up 1 Advantage and 1 HP. If the roll earns any levels, it gains one more.
    - origin: ruling
      text: Your lead is your Advantage minus your opponent’s. Roll one extra d20 for each point of it, and keep the highest. Each Push takes one of those dice away before you roll.

- title: Your turn
  lines:
    - lead: In a Contest,
      text: an attack is an ordinary roll. It may be a blow, a dash or an argument.
    - origin: stopgap
      text: Take one standard action, such as an attack, and either a move or a minor action. Then one foe attacks you.
    - origin: "{{ facts.origin_of_rule('hits_to_lose') }}"
      text: A side loses when it has taken {{ facts.rules.hits_to_lose }} levels of hits for each Adventurer in the Contest.

- title: When attacked
  lines:
    - lead: Take the hit,
      text: and its levels count against your side.
    - lead: Or Discount it,
      text: by paying 1 HP for each level. At 0 HP you Collapse, and are out of the Contest.
    - lead: Or Evade it,
      text: by paying AC. A Draft refills your AC, and gives back up to {{ facts.draft_hp }} HP.
    - origin: "{{ facts.origin_of_rule('evade_cost') }}"
      text: Evading costs {{ facts.rules.evade_cost }} AC for each level.
    - origin: stopgap
      text: Take a Draft when the scene ends.
