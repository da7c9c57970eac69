name: Barnaby Nakamura
concept: Civil servant who takes blandness personally
motivation: Restore order, and be home by six.
hooks:
  - Is sure that Anouk Castellan is not eating properly.
awesome: Knows every roof in the world by the feel of the tiles.
hats:
  - name: Bowler Hat
    rank: 4
    drawbacks:
      - Remarks on the weather during fights
  - name: Chef's Hat
    rank: 2
  - name: Reindeer Antlers
    rank: 1
log:
  - session: Adventure 1
  - award: 5
  - raise: Reindeer Antlers
  - new_hat: Tea Cosy
    check: passed
  - session: Adventure 2
  - mark: Bowler Hat
  - award: 5
  - raise: Chef's Hat
  - raise: Tea Cosy
  - session: Adventure 3
  - award: 2
