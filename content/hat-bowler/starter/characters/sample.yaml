# One file an Adventurer: copy this one for each player. Only `name` and `traits` are needed.
# Text prints as typed. If it has a colon or a # in it, put "quotes" around all of it.
name: Wren Halloway
player: Your name here
concept: Elven courier who reads the post
story: Opened one letter too many, and now has to deliver it in person.
hp: 5                      # HP and AC when full
ac: 3
xp: 0                      # earned in all; list the `advancements` that you take
scores: {Acumen: 1, Stunt: 1, Trick: 0}
traits:
  - attribute: Dexterity
    modifier: +2
    adjectives:
      - Sure-footed!       # each ! is worth 1 more Advantage
  - attribute: Charisma
    modifier: +1
  - aspect: Elf            # a name alone takes the catalogue's rules
  - ability: Blitz
  - ability: Steam It Open
    clauses:
      - when: You have a minute alone with a sealed thing
        earn: 2 Advantage to open it without a trace
        cost: {ac: 1}
