name: Agnes Zielińska
player: Robin
concept: Beekeeper from next door, here about the noise
motivation: Get the bees a decent night's sleep.
hooks:
  - Her swarm has moved into the shop's attic, and come back with ideas.
awesome: Has never been stung, by anything, including remarks.
secret: The bees are negotiating with the moths.
hats:
  - name: Beekeeper's Veil
    rank: 3
    drawbacks:
      - Hums while thinking
  - name: Witch's Hat
    rank: 3
  - name: Viking Helmet
    rank: 1
log:
  - session: The stockroom goes down further
    date: 4 April
  - award: 4
  - extra: Feather in the Cap
    hat: Witch's Hat
