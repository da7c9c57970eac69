game: hat-bowler
name: Zoë Quill
concept: 'Says "no": often'
scores:
  Acumen: 0
  Stunt: 1
  Trick: 0
traits:
  - attribute: Dexterity
    modifier: 3
    adjectives:
      - Deft!
  - ability: Steady
  - ability: Tumble
  - ability: Juggler
    rule: You never drop anything
  - aspect: Elf
    modifier: 1
log:
  - session: The first night
    date: 3 May
    recap: 'We won: just.'
  - award: 6
  - debt: Owes the miller a horse
    rating: 2
  - spend: 1
