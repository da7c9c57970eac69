name: Teo Lindqvist
player: Alex
concept: Saturday assistant who was told not to touch the stock
motivation: Put everything back before the owner notices.
hooks:
  - Opened the hat box marked DO NOT, in case the rest had rubbed off.
awesome: Can gift-wrap anything, even while it struggles.
hats:
  - name: Spaceman Helmet
    rank: 4
    drawbacks:
      - Reports each problem to Mission Control
  - name: Cowboy Hat
    rank: 2
  - name: Bunny Ears
    rank: 1
