- ability: Crampons
  text: Spiked.
  clauses:
    - {when: On ice, earn: One more level}
  grants: {Stunt: 1}
