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
