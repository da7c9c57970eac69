name: Marisol Okonkwo
player: Jo
concept: Insurance investigator who does not believe in ghosts
motivation: Find one ordinary explanation, just one.
hooks:
  - Has refused the shop's claim for moth damage three times.
  - Owes Odile eleven years of library fines.
awesome: Got a poltergeist to sign a statement.
hats:
  - name: Fedora
    rank: 3
    drawbacks:
      - Narrates in the weary past tense
  - name: Ninja Mask
    rank: 2
  - name: Hard Hat
    rank: 2
log:
  - session: The first night
    date: 14 March
  - mark: Ninja Mask
  - award: 4
  - raise: Ninja Mask
  - session: Overdue
    date: 21 March
  - mark: Ninja Mask
  - mark: Ninja Mask
  - drawback: Denies being a ninja, though nobody asked
    hat: Ninja Mask
  - award: 5
  - session: The stockroom goes down further
    date: 4 April
  - mark: Fedora
  - award: 3
  - extra: Hat-tastrophe
    note: Saved up for it.
