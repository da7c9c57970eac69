# The seven Extras of the book, in our own words.
- id: hat-tastrophe
  name: Hat-tastrophe
  text: Once a story, make anyone else reroll one action.
  cost: 8
  scope: character
  limit: 1
  effect: {uses: 1, per: story}

- id: hat-trick
  name: Hat Trick
  text: Add 3 to an action with three dice alike.
  cost: 6
  limit: 1
  effect: {match: 3, bonus: 3}

- id: lucky-hat
  name: Lucky Hat
  text: Add 1 to an action with two dice alike.
  cost: 4
  limit: 1
  effect: {match: 2, bonus: 1}

- id: my-hat-know-no-limit
  name: My Hat Know No Limit
  text: Roll one more d6 on actions for each purchase.
  cost: 10
  limit: 3
  effect: {dice: 1}

- id: power-overwhelming
  name: Power Overwhelming
  text: On actions, add the lowest die as well as the highest.
  cost: 10
  limit: 1
  effect: {add_lowest: true}

- id: second-chance
  name: Second Chance
  text: Reroll three actions a session for each purchase. The new roll stands.
  cost: 5
  effect: {uses: 3, per: session}

- id: strong-will
  name: Strong Will
  text: Each purchase lowers Control by 1 for good, and raises Self to match.
  cost: 4
  cost_step: 4
  scope: character
  effect: {control: -1}
