game: hat-bowler
name: Wren
xp: 13
traits:
  - attribute: Dexterity
    modifier: +2
  - ability: Smash
