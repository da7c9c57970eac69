name: Dunstan Pike
player: Priya
concept: Former sergeant who stands in front of people
story: Marched forty soldiers under the hill and thirty-nine out. Has come back for the drummer.
hp: 5
ac: 3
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
log:
  - session: The penny gate
    recap: The party paid a penny each, and then argued with the Turnstile Goblins about the change.
  - award: 3
  - session: The gate of names
    recap: The second gate wanted their names. They kept them, but only after a fight on the bridge.
  - spend: 3
  - debt: Promised the bridge that he would come back and repair it
    rating: 2
  - award: 5
