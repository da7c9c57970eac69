name: Otto Brandt
table: 1
earned: 30
unspent: 4
hats:
  - Cowboy Hat: 2
  - Crown (2)
  - name: colander
    rank: 3
    powers: Tunes in to distant radio
    marks: 1
    drawbacks: [Strains every sentence]
    extras: [Lucky Hat]
    shared_with: [Pia]
log:
  - session: The first crossing
    date: 2 May
    recap: Everyone got wet.
  - award: 9
  - session: The second crossing
  - rename: colander
    to: Radio Colander
  - raise: Radio Colander
  - give: Radio Colander
    to: Nell Orchard
