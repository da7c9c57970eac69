- name: Feather in the Cap
  text: When three of an action's dice are alike, add 2, and take a bow.
  cost: 3
  limit: 1
  effect: {match: 3, bonus: 2}
