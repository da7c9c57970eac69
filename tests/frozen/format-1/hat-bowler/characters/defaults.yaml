name: Bare
advancements: Early
allow: advancements
traits:
  ability: Smash
