name: Anouk Castellan
concept: Mattress tester turned sea captain
motivation: Bring the whole crew home this time.
hooks:
  - Met Ida Lockhart in a dream, years before they met awake.
  - Can’t cross a road without Ida Lockhart stepping out to halt the traffic.
awesome: One look tells them what you did, and whether you are sorry.
hats:
  - name: Captain's Hat
    rank: 3
    drawbacks:
      - Asks permission to come aboard, at every door
  - name: Nightcap
    rank: 3
  - name: Santa Hat
    rank: 1
log:
  - session: The first night
    date: 3 May
    number: 4
    recap: 'We won: just.'
  - award: 12
  - take: Gran’s tea towel
    from: Zoë Quill
    rank: 1
    kind: Bath Towel
    powers: Dries anything
