- name: The Toll-Keeper
  concept: Takes payment in things that you thought were part of you
  secret: Must accept any coin that he once gave as change, and let its bearer through.
  hp: 16
  ac: 5
  modifier: +5
  adjectives: [Exacting!, Patient]

- name: Turnstile Goblins
  concept: One at a time, please
  hp: 3
  ac: 1
  modifier: +1
  adjectives: [Officious]
