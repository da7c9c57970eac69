name: Dunstan Pike
player: Priya
concept: Former sergeant who stands in front of people
story: Marched forty soldiers under the hill and thirty-nine out. Has come back for the drummer.
hp: 5
ac: 3
xp: 8
scores: {Stunt: 1}
traits:
  - attribute: Strength
    modifier: +3
    adjectives:
      - Immovable!!
      - Loud
  - attribute: Constitution
    modifier: +1
  - ability: Steady
  - ability: Bodyguard
  - aspect: Old Soldier
