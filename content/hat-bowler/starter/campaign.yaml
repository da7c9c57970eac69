# Check your files with `hatrack check`; print with `hatrack build`.
format: 1
game: hat-bowler
title: My Adventure
paper: a4                  # or letter
style: color               # or ink-saver, large-print
publish_characters: true   # false keeps them off the site
rules:
  starting_traits: 5       # a GM may allow 7, and 10 at the very most
  starting_ac: 3
