# Each character has a file: copy this one for each player. Only `name` and `hats` are needed.
# Text prints as typed. If it has a colon or a # in it, put "quotes" around all of it.
name: Posy Tumbler
player: Your name here
concept: Lost-property clerk who has tried on everything
motivation: Return every hat to its owner, except these three.
hooks:
  - Somebody keeps handing in the same top hat.
awesome: Can guess anyone's hat size from across a railway station.

# Spread 7 points over three Hats: 4/2/1, 3/3/1 or 3/2/2. Any name will do.
hats:
  - name: Pirate Hat
    rank: 3
    drawbacks:
      - Consults an invisible parrot
  - name: Chef's Hat
    rank: 2
  - name: Grandpa's Fez
    kind: Fez              # borrows the catalogue's drawing and Drawback table
    rank: 2
    powers: Knows a stall that sells exactly that

# After a game, `hatrack log . --session "The first night" --award 4` adds to everyone's log.
# Or type it here:
# log:
#   - session: The first night
#   - award: 4
#   - raise: Chef's Hat
