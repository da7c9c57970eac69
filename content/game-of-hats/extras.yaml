# The seven Extras of the book, in our own words.
- id: hat-tastrophe
  name: Hat-tastrophe
  text: Once in each story, you may make anyone else roll one of their actions again.
  cost: 8
  scope: character
  limit: 1
  effect: {uses: 1, per: story}

- id: hat-trick
  name: Hat Trick
  text: When you roll for an action and three dice show the same number, add 3 to your total.
  cost: 6
  limit: 1
  effect: {match: 3, bonus: 3}

- id: lucky-hat
  name: Lucky Hat
  text: When you roll for an action and two dice show the same number, add 1 to your total.
  cost: 4
  limit: 1
  effect: {match: 2, bonus: 1}

- id: my-hat-know-no-limit
  name: My Hat Know No Limit
  text: When you roll for an action, roll one more die for each time that you have bought this.
  cost: 10
  limit: 3
  effect: {dice: 1}

- id: power-overwhelming
  name: Power Overwhelming
  text: When you roll for an action, add your lowest die to the total as well as your highest.
  cost: 10
  limit: 1
  effect: {add_lowest: true}

- id: second-chance
  name: Second Chance
  text: Three times in each session, you may roll one of your actions again.
  cost: 5
  effect: {uses: 3, per: session}

- id: strong-will
  name: Strong Will
  text: Each time that you buy this, your Control goes down by 1 for good.
  cost: 4
  cost_step: 4
  scope: character
  effect: {control: -1}
