- name: The Moth King
  concept: Eats felt, wool and hope
  secret: Fears cedar, and can't look away from a lamp.
  traits:
    - {name: Dusty Crown, rank: 5}
    - {name: Ten Thousand Wings, rank: 3}

- name: The Window Dummies
  concept: They only move when nobody is shopping
  traits:
    - {name: Perfect Stillness, rank: 4}
    - {name: Plaster Fists, rank: 2}
