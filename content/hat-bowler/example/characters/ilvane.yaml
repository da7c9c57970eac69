name: Ilvane of the Late Leaves
player: Jo
concept: Elven archer, three centuries overdue
story: Went out to return a borrowed ladle. The lender’s descendants are said to live down here.
hp: 5
ac: 3
xp: 8
scores: {Acumen: 1, Stunt: 1}
traits:
  - attribute: Dexterity
    modifier: +3
    adjectives:
      - Quiet as Snow
  - attribute: Charisma
    modifier: -1
    adjectives:
      - Unsettling!
  - ability: Dead Eye
  - ability: Blitz
  - aspect: Elf
