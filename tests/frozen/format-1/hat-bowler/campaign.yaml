format: 1
game: hat-bowler
rules: {starting_traits: 7, starting_ac: 4}
