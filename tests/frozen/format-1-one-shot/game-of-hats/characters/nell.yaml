name: Nell Orchard
player: Sam
table: 1
hats: Fez 3, Top Hat 3, béret 1
log:
  - session: The first crossing
    date: 2 May
    recap: Everyone got wet.
  - award: 9
  - session: The second crossing
  - raise: Top Hat
  - take: Radio Colander
    from: Otto Brandt
    rank: 4
    kind: Colander
    powers: Tunes in to distant radio
    marks: 1
    drawbacks:
      - Strains every sentence
    extras:
      - Lucky Hat
    checks_owed: 1
    drawbacks_owed: 1
  - check: passed
    hat: Top Hat
  - drawback: Announces every action to an unseen audience
    hat: Top Hat
  - check: passed
    hat: Radio Colander
  - drawback: Hums the shipping forecast
    hat: Radio Colander
