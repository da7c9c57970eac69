# The author's traits, as far as we know them. The descriptions are in our words.
- id: strength
  attribute: Strength
  text: Use it to lift, shove and hit things hard.
- id: constitution
  attribute: Constitution
  text: Use it to outlast cold, poison, long marches and your opponent.
- id: dexterity
  attribute: Dexterity
  text: Use it to be quick, keep your balance, aim and do fiddly work.
- id: intelligence
  attribute: Intelligence
  text: Use it to know things, and to work out the rest.
- id: wisdom
  attribute: Wisdom
  text: Use it to notice things, judge people and keep your head.
- id: charisma
  attribute: Charisma
  text: Use it to be listened to, followed or forgiven.

- id: smash
  ability: Smash
  clauses:
    - when: You attack
      earn: The attack gains the Adjective Brutal (1 Advantage) and one more level
      cost: {hp: 1}
- id: blitz
  ability: Blitz
  clauses:
    - when: You give up an action of any size
      earn: You take a move, or a standard battle action such as an attack, in its place
- id: steady
  ability: Steady
  clauses:
    - when: You spend a minor action recovering
      earn: You regain 2 HP
  grants: {Constitution: 2}
- id: brawl
  ability: Brawl
  adjectives: [Unrefined]
  rule: Unrefined counts on what you do in combat
  grants: {Strength: 2}
- id: hard
  ability: Hard
  adjectives: [Tough]
  rule: Any injury that you suffer is 1 less, but never less than 1. Tough counts against attacks with weapons
- id: reflexes
  ability: Reflexes
  rule: When you soak up an attack with HP (a Discount), it costs you 1 HP less
  grants: {Stunt: 2}
- id: footwork
  ability: Footwork
  clauses:
    - when: You step back, which takes your standard action
      earn: You take an extra Draft
    - when: You defend against an attack
      earn: You have the Adjective Cautious (1 Advantage) against that attack
      cost: {ac: 1}

- id: elf
  aspect: Elf
  usurp: If the GM agrees, you do something with your body that astonishes everyone, such as outrunning a horse. The GM says how many levels it is worth
  cost: {hp: 2}

# Our own inventions.
- id: ambush
  ability: Ambush
  ours: true
  clauses:
    - when: You attack someone who doesn’t know that you are there
      earn: The attack gains one more level
      cost: {ac: 1}
- id: bodyguard
  ability: Bodyguard
  ours: true
  clauses:
    - when: An ally within reach is attacked
      earn: The attack comes at you instead, with one level fewer
      cost: {ac: 1}
- id: dead-eye
  ability: Dead Eye
  ours: true
  clauses:
    - when: You spend any action taking aim
      earn: You have 2 Advantage on your next shot
- id: field-surgeon
  ability: Field Surgeon
  ours: true
  clauses:
    - when: You spend any action patching up an ally
      earn: They regain 1 HP
      cost: {ac: 1}
- id: firebrand
  ability: Firebrand
  ours: true
  clauses:
    - when: You call flame into your hand and attack with it
      earn: The attack gains the Adjective Blazing (1 Advantage), and can reach across a room
      cost: {hp: 1}
  grants: {Occult: 1}
- id: last-stand
  ability: Last Stand
  ours: true
  clauses:
    - when: You roll while you have only 1 HP left
      earn: The roll gains one more level, if it earns any
- id: light-fingers
  ability: Light Fingers
  ours: true
  clauses:
    - when: You work on a lock, a trap or a pocket while nobody is watching
      earn: You have 1 Advantage
  grants: {Thievery: 1}
- id: rally
  ability: Rally
  ours: true
  clauses:
    - when: You spend any action on a rousing speech
      earn: Each ally who hears it has 1 Advantage on their next roll
      cost: {hp: 1}
- id: riposte
  ability: Riposte
  ours: true
  clauses:
    - when: An attack on you earns no levels
      earn: You have 2 Advantage on your next attack against that foe
- id: silver-tongue
  ability: Silver Tongue
  ours: true
  clauses:
    - when: You offer someone what they really want
      earn: Your roll to persuade them gains one more level
      cost: {ac: 1}
- id: tumble
  ability: Tumble
  ours: true
  clauses:
    - when: You roll to get past something, such as a crowd, a window or a line of foes
      earn: The roll gains one more level
      cost: {ac: 1}
  grants: {Stunt: 1}
- id: well-read
  ability: Well Read
  ours: true
  clauses:
    - when: You name a book that you have read on the subject
      earn: You or an ally has 1 Advantage on the roll
  grants: {Acumen: 1}

- id: disgraced-noble
  aspect: Disgraced Noble
  ours: true
  usurp: You get an audience with anyone of rank, though not a warm one
  cost: {hp: 1}
- id: guild-thief
  aspect: Guild Thief
  ours: true
  usurp: In any town, you find a fence, a back door or a safe bed
  cost: {hp: 1}
  grants: {Thievery: 1}
- id: old-soldier
  aspect: Old Soldier
  ours: true
  usurp: You meet a guard or a soldier who served with you, and who owes you a favour
  cost: {hp: 2}
- id: pilgrim
  aspect: Pilgrim
  ours: true
  usurp: You get shelter and a fair hearing from anyone devout
  cost: {hp: 1}
  grants: {Faith: 1}
- id: raised-by-wolves
  aspect: Raised by Wolves
  ours: true
  usurp: You come to terms with a wild animal, or follow a day-old trail
  cost: {hp: 1}
- id: seventh-child
  aspect: Seventh Child
  ours: true
  usurp: You ask the GM one question about what is coming, and get a true omen
  cost: {hp: 2}
  grants: {Occult: 1}
