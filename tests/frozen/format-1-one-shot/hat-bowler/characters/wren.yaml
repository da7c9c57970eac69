name: Wren Hallam
table: Snug
traits:
  - attribute: Strength
    modifier: +1
  - ability: Smash
  - ability: Steady
  - ability: Second Wind
    rule: Once in a session, ignore a hit.
log:
  - session: Wading
    date: 9 May
    number: 3
    recap: They crossed.
  - award: 25
  - spend: 2
  - debt: Owes the troll a goat
    rating: 2
  - debt: Left a boot behind
  - pay: goat
  - advance: HP, Strength
