name: Tobit Farthing
player: Alex
concept: Pilgrim with other people’s keys
story: Is walking to the shrine of Saint Osk to confess, and keeps adding to the list.
notes: Carries a saint’s finger, eleven keys and half a cheese.
hp: 5
ac: 3
xp: 12
advancements:
  - Added Haggle, and improved Charisma
scores: {Trick: 2}
traits:
  - attribute: Charisma
    modifier: +3
    adjectives:
      - Plausible!
  - attribute: Intelligence
    modifier: +1
  - ability: Light Fingers
  - ability: Silver Tongue
  - ability: Haggle
  - aspect: Pilgrim
