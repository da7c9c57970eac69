name: Ida Lockhart
concept: Castle tour guide with a secret life as the local pop idol
motivation: The hair belonged to somebody, and she has unfinished business.
hooks:
  - Has sworn to protect Anouk Castellan, who did not ask.
  - Dreamed of Anouk Castellan as a child, and was given a warning.
awesome: Automatic doors have never noticed them.
hats:
  - name: Wig
    rank: 3
    drawbacks:
      - Treats the wig as a pet, and soothes it
  - name: Knight Helmet
    rank: 2
  - name: Ninja Mask
    rank: 2
log:
  - session: The first night
    date: 3 May
    number: 4
    recap: 'We won: just.'
  - award: 12
