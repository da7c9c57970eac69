# Each Adventurer has a file, so copy this one for each player.
# Only `name` and `traits` are needed.
# Text prints as typed. If it has a colon or a # in it, put "quotes" around all of it.
name: Wren Halloway
player: Your name here
concept: Elven courier who reads the post
story: Opened one letter too many, and now has to deliver it in person.
hp: 5                      # your HP and AC when they are full
ac: 3
xp: 0                      # the XP that you start with; `hatrack log` adds what you earn in play
scores: {Acumen: 1, Stunt: 1, Trick: 0}
traits:
  - attribute: Dexterity
    modifier: +2
    adjectives:
      - Sure-footed!       # each ! is worth 1 more Advantage
  - attribute: Charisma
    modifier: +1
    adjectives: [Knows Everyone]
  - aspect: Elf            # a name on its own takes its rules from the catalogue
  - ability: Blitz
  - ability: Steam It Open
    clauses:
      - when: You have a minute alone with a sealed thing
        earn: You have 2 Advantage to open it without a trace
        cost: {ac: 1}
