game: hat-bowler
name: Cosmo Okonkwo
concept: Burglar who learnt to fence from a dancing master
story: Somebody is committing better burglaries under the same name, and it has to stop. Had the same teacher as Dara Ortega, and was the favourite.
hp: 5
ac: 3
xp: 0
scores:
  Acumen: 2
  Stunt: 1
  Trick: 0
traits:
  - attribute: Wisdom
    modifier: 2
    adjectives:
      - Smells Trouble!
  - ability: Footwork
  - ability: Riposte
  - aspect: Guild Thief
  - aspect: Seventh Child
log:
  - award: 12
  - advance: HP, Wisdom
