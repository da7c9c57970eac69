format: 1
title: Frozen Assets
game: game-of-hats
paper: letter
style: ink-saver
language: en-GB
publish_characters: false
rules: {pool: 8, max_starting_rank: 4, starting_hats: 3, extras: true}
