- ability: Haggle
  text: Under the hill, everything has a price, and none of them is final.
  clauses:
    - when: You dispute a toll
      earn: 2 Advantage
      cost: {ac: 1}
