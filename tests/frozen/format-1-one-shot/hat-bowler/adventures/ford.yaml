title: The Ford
foes:
  - {name: Troll, hp: 6, ac: 2, modifier: 2, adjectives: [Huge]}
scenes:
  - {title: The current, obstacle: Wade across., level: 3, bonus: 1, ways: {Strength: lean into it}}
  - {title: The troll, obstacle: Get past., foe: Troll, suits: [Smash]}
