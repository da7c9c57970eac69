name: Ysolde Marrow
player: Sam
concept: Hedge witch who casts no shadow
story: Sold her shadow to pay a toll, and wants it back before it gets promoted.
secret: Her shadow now runs the toll-house, and is happier.
hp: 9
ac: 3
xp: 23
advancements:
  - +4 HP and a sharper Dexterity
scores: {Acumen: 1, Stunt: 2, Occult: 1}
traits:
  - attribute: Dexterity
    modifier: +2
    adjectives:
      - Lightning Quick!
  - attribute: Wisdom
    modifier: +1
    adjectives:
      - Hard to Fool
  - ability: Smash
  - ability: Shadow Step
    clauses:
      - when: You start in darkness
        earn: A roll to move gains one more level
        cost: {ac: 1}
    grants: {Trick: 2}
  - aspect: Hedge Witch
    usurp: You know what any herb is good for
    cost: {hp: 2}
