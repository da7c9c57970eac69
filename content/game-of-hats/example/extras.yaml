- name: Feather in the Cap
  text: Add 2 to an action with three dice alike, and take a bow.
  cost: 3
  limit: 1
  effect: {match: 3, bonus: 2}
