format: 1
game: game-of-hats
name: Ida Frost
player: No
concept: "Ice sculptor: mostly swans"
motivation: Stay cool.
hooks: One hook, as a plain text.
awesome: 1984
portrait: ../lid.svg
notes: |
  Two
  lines.
secret: Melts.
retired: false
hats:
  - {name: Ice Bucket, rank: 4, drawbacks: [Clinks], marks: 2}
  - {name: Gran’s woolly, kind: beanie, rank: 3, powers: Warmth}
  - {name: Crown, rank: 1}
log:
  - {session: Thaw, date: 1 April, note: First}
  - award: 40
  - award: -2
  - mark: ice bucket
  - {drawback: Drips, hat: Ice Bucket}
  - {lift: Clinks, hat: Ice Bucket}
  - raise: Gran's woolly
  - {check: failed, hat: Gran's woolly}
  - {drawback: Unravels, hat: Gran's woolly}
  - {drawback: Itches, hat: Gran's woolly}
  - {New Hat: Spare, kind: Fez, powers: Haggling, check: passed, cost: 0}
  - lose_hat: Crown
  - {extra: Icicle, hat: Ice Bucket}
  - {extra: Icicle, hat: Ice Bucket}
  - {extra: Lucky Hat, hat: Spare}
  - extra: Strong Will
