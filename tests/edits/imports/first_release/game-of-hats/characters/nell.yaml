name: Nell Żak
concept: Lamplighter
hats:
  - name: Top Hat
    rank: 3
    drawbacks: [Bows to doors]
  - name: Fez
    rank: 3
  - name: Crown
    rank: 1
log:
  - session: The first night
  - award: 4
  - mark: Crown
  - mark: Crown
  - mark: Crown
  - mark: Fez
