format: 1
title: The Crossing
table: 1
plot: high-water
played: false
opening: The last ferry is leaving without you.
truth: The ferryman is being held to ransom.
weakness: He can't resist correct change.
foes:
  - name: The Eel
    traits: Slippery 3
scenes:
  - title: The jetty
    text: A rope trails in the water.
    obstacle: Get aboard.
    difficulty: 7
    suits: [Fez, Cowboy Hat]
    ways:
      Fez (Nell Orchard): haggle for a lift
    success: They are aboard.
    failure: They are aboard, and wet.
    then: The ferryman will not meet their eyes.
    temptation: The Fez wants the fare back.
    hooks:
      - Otto knows this rope.
  - title: Midstream
    obstacle: Ride out the wave.
    rank: 2
  - title: The toll
    obstacle: Free the ferryman.
    foe: The Toll Keeper
    trait: Iron Ledger
    bonus: 2
    notes: Everyone rolls.
endings:
  - The ferry runs free.
notes: Keep it wet.
