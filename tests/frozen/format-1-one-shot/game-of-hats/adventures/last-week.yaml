title: Last Week
played: true
scenes:
  - title: Long ago
    difficulty: 5
    suits: [Bicycle Clips]
