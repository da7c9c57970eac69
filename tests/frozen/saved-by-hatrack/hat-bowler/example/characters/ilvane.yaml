name: Ilvane of the Late Leaves
player: Jo
concept: Elven archer, three centuries overdue
story: Went out to return a borrowed ladle. The lender’s descendants are said to live down here.
hp: 5
ac: 3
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
log:
  - session: The penny gate
    recap: The party paid a penny each, and then argued with the Turnstile Goblins about the change.
  - award: 3
  - session: The gate of names
    recap: The second gate wanted their names. They kept them, but only after a fight on the bridge.
  - award: 5
