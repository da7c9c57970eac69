# Every line here is optional. Check your files with `hatrack check`; print with `hatrack build`.
format: 1
title: My Campaign
game: game-of-hats
paper: a4                  # or letter
style: color               # or ink-saver, large-print
publish_characters: true   # false keeps them off the site

# What goes in packet.pdf, in order. You can also list blank and rulebook.
# packet: [gm, adventures, print-sections, sheets, summary, tents, cards]

# House rules change the checks, the pre-made characters and the printed rules alike.
rules:
  pool: 7
  max_starting_rank: 4
  starting_hats: 3
  extras: true
