# The author's traits, as far as we know them. The descriptions are in our words.
- id: strength
  attribute: Strength
  text: Lifting, shoving and hitting things hard.
- id: constitution
  attribute: Constitution
  text: Lasting through cold, poison and long marches.
- id: dexterity
  attribute: Dexterity
  text: Speed, balance and neat fingers.
- id: intelligence
  attribute: Intelligence
  text: Knowing things, and working out the rest.
- id: wisdom
  attribute: Wisdom
  text: Noticing, judging and keeping your head.
- id: charisma
  attribute: Charisma
  text: Being listened to, followed or forgiven.

- id: smash
  ability: Smash
  clauses:
    - when: You attack
      earn: The attack gains the Adjective Brutal and one more level
      cost: {hp: 1}
- id: blitz
  ability: Blitz
  clauses:
    - when: You give up any action
      earn: A move or a standard battle action in its place
- id: steady
  ability: Steady
  clauses:
    - when: You take a minor action to recover
      earn: 2 HP back
  grants: {Constitution: 2}

- id: elf
  aspect: Elf
  usurp: With the GM’s consent, perform a stunning physical feat, such as leaping a thirty-foot chasm, worth a level that the GM picks
  cost: {hp: 2}

# Our own inventions.
- id: ambush
  ability: Ambush
  ours: true
  clauses:
    - when: You attack someone who doesn’t know that you are there
      earn: One more level
      cost: {ac: 1}
- id: bodyguard
  ability: Bodyguard
  ours: true
  clauses:
    - when: An ally within reach is attacked
      earn: The attack comes at you instead, one level lower
      cost: {ac: 1}
- id: dead-eye
  ability: Dead Eye
  ours: true
  clauses:
    - when: You spend an action taking aim
      earn: 2 Advantage on your next shot
- id: field-surgeon
  ability: Field Surgeon
  ours: true
  clauses:
    - when: You spend an action patching up an ally
      earn: They recover 1 HP
      cost: {ac: 1}
- id: firebrand
  ability: Firebrand
  ours: true
  clauses:
    - when: You call flame into your hand and attack with it
      earn: The attack gains the Adjective Blazing, and can reach across a room
      cost: {hp: 1}
  grants: {Occult: 1}
- id: last-stand
  ability: Last Stand
  ours: true
  clauses:
    - when: You roll with 1 HP left
      earn: One more level, if the roll earns any
- id: light-fingers
  ability: Light Fingers
  ours: true
  clauses:
    - when: You work on a lock, a trap or a pocket unobserved
      earn: 1 Advantage
  grants: {Thievery: 1}
- id: rally
  ability: Rally
  ours: true
  clauses:
    - when: You spend an action on a rousing speech
      earn: Each ally who hears it has 1 Advantage on their next roll
      cost: {hp: 1}
- id: riposte
  ability: Riposte
  ours: true
  clauses:
    - when: An attack on you earns no levels
      earn: 2 Advantage on your next attack against that foe
- id: silver-tongue
  ability: Silver Tongue
  ours: true
  clauses:
    - when: You offer someone what they really want
      earn: One more level on the argument
      cost: {ac: 1}
- id: tumble
  ability: Tumble
  ours: true
  clauses:
    - when: You move through a crowd, a window or a fight
      earn: One more level on the move
      cost: {ac: 1}
  grants: {Stunt: 1}
- id: well-read
  ability: Well Read
  ours: true
  clauses:
    - when: You name the book in which you read about this
      earn: 1 Advantage, for you or an ally
  grants: {Acumen: 1}

- id: disgraced-noble
  aspect: Disgraced Noble
  ours: true
  usurp: Get an audience with anyone of rank, though not a warm one
  cost: {hp: 1}
- id: guild-thief
  aspect: Guild Thief
  ours: true
  usurp: In any town, find a fence, a back door or a safe bed
  cost: {hp: 1}
  grants: {Thievery: 1}
- id: old-soldier
  aspect: Old Soldier
  ours: true
  usurp: Meet someone among the guards who served with you, and owes you
  cost: {hp: 2}
- id: pilgrim
  aspect: Pilgrim
  ours: true
  usurp: Claim shelter and a fair hearing from anyone devout
  cost: {hp: 1}
  grants: {Faith: 1}
- id: raised-by-wolves
  aspect: Raised by Wolves
  ours: true
  usurp: Come to terms with a wild animal, or follow a day-old trail
  cost: {hp: 1}
- id: seventh-child
  aspect: Seventh Child
  ours: true
  usurp: Ask the GM one question about what is coming, and get a true omen
  cost: {hp: 2}
  grants: {Occult: 1}
