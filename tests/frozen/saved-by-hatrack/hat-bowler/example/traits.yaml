- ability: Haggle
  text: Under the hill, everything has a price, and none of them is final.
  clauses:
    - when: You dispute a toll
      earn: You have 2 Advantage on the roll
      cost: {ac: 1}
