- name: Feather in the Cap
  text: When three of an action's dice show the same number, add 2 to your total and take a bow.
  cost: 3
  limit: 1
  effect: {match: 3, bonus: 2}
