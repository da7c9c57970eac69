game: hat-bowler
name: Dara Ortega
concept: Broad-backed cutpurse who regards doors as suggestions
story: Wants to put back the one thing that should have stayed where it was. Sneezes whenever Amara Finch tells a lie, thanks to a curse.
hp: 5
ac: 3
xp: 0
scores:
  Acumen: 0
  Stunt: 2
  Trick: 0
traits:
  - attribute: Strength
    modifier: 2
    adjectives:
      - Iron Grip
  - attribute: Dexterity
    modifier: 1
    adjectives:
      - Steady Hands!
  - ability: Smash
  - aspect: Guild Thief
  - aspect: Raised by Wolves
