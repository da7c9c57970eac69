name: Zoë Quill
concept: 'Says "no": often'
hats:
  - name: Fez
    rank: 4
    drawbacks:
      - Haggles with doors
  - name: Beret
    rank: 2
  - name: Gran’s tea towel
    rank: 1
    kind: Bath Towel
    powers: Dries anything
log:
  - session: The first night
    date: 3 May
    number: 4
    recap: 'We won: just.'
  - award: 12
  - raise: Fez
    check: passed
  - mark: Fez
  - give: Gran’s tea towel
    to: Anouk Castellan
  - rename: Beret
    to: Old Beret
