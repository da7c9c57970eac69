- name: Icicle
  text: Every effect at once.
  cost: 2
  cost_step: 1
  scope: hat
  limit: 2
  effect: {dice: 1, add_lowest: true, match: 3, bonus: -1, control: -1, uses: 1, per: story}
- {name: Lucky Hat, cost: 1}
