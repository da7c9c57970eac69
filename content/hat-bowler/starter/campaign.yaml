# Check your files with `hatrack check`, and print them with `hatrack build`.
format: 1
game: hat-bowler
title: My Adventure
paper: a4                  # or letter
style: color               # or ink-saver, or large-print
publish_characters: true   # false keeps the characters off the site
rules:
  starting_traits: 5       # a GM may allow 7, and 10 at the very most
  # We don't know the author's numbers for the rest, so these are our stopgaps.
  starting_ac: 3
  task_level: 2            # the levels that an ordinary task needs
  evade_cost: 1            # the AC that it costs to Evade each level of an attack
  hits_to_lose: 4          # the levels of hits that lose a Contest, for each Adventurer in it
  conflict_xp: 1           # the XP that each level of hits costs in a Conflict
