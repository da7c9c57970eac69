name: Odile Fenwick
player: Sam
concept: Night librarian who shelves the books that bite back
motivation: Get every overdue book back, whoever or whatever has it.
hooks:
  - Her brother signed out the one volume that must never leave.
awesome: Once shushed a thunderstorm, and it apologised.
notes: Keeps a spare date stamp in her left boot.
secret: Her brother is inside the Moth King's cocoon, and went in willingly.
hats:
  - name: Top Hat
    rank: 3
  - name: Wizard's Cap
    rank: 3
    marks: 2
  - name: Uncle's Fez
    kind: Fez
    rank: 1
    drawbacks:
      - Haggles over everything, even directions
log:
  - session: The first night
    date: 14 March
  - mark: Top Hat
  - award: 5
  - raise: Top Hat
    check: passed
  - drawback: Announces every action to an unseen audience
    hat: Top Hat
  - session: Overdue
    date: 21 March
  - award: 5
  - extra: Lucky Hat
    hat: Top Hat
