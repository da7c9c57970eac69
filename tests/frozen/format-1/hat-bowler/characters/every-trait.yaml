game: hat-bowler
name: Hoar
player: Sam
concept: Glacier guide
story: Is in no hurry.
notes: Rope.
secret: Lost.
hp: 9
ac: 2
xp: 31
advancements: [Tougher, Wiser]
scores: {acumen: 1, Faith: -1}
traits:
  - {attribute: Constitution, modifier: +1, adjectives: [Cold!!, Slow]}
  - {attribute: Patience, modifier: -2}
  - ability: Steady
  - ability: Crampons
  - ability: Yodel
    adjectives: Loud!
    clauses: {when: In a valley, earn: An avalanche, cost: {hp: 1, ac: 1}}
    grants: {Trick: 2, Music: 1}
  - aspect: Elf
  - {aspect: Native, usurp: Knows the pass, cost: {hp: 1}, modifier: 1}
