# How the plots are fitted to a party.
wording:
  tempts_one: If they get a level to spare, $offer.
  tempts_all: If anyone gets a level to spare, $offer.
  own_idea: their own idea
  quoting: "$question (Their sheet says, “$words”)"
  any_aim: get what they want

targets: {everyone: 84, alone: 65, finale: {full: 33, short: 45}}

# The approaches that each trait suits, the best first.
approaches:
  strength: [force, fight, climb]
  constitution: [endure]
  dexterity: [speed, climb, sneak, tinker]
  intelligence: [lore, tinker, notice]
  wisdom: [notice, care, beasts]
  charisma: [charm, command, perform, bluff]
  smash: [force, fight]
  blitz: [speed, fight]
  steady: [endure]
  brawl: [fight, force]
  hard: [endure]
  reflexes: [speed]
  footwork: [fight, speed]
  elf: [climb, speed]
  ambush: [sneak]
  bodyguard: [fight, endure]
  dead-eye: [fight]
  field-surgeon: [care]
  firebrand: [fight]
  last-stand: [endure, fight]
  light-fingers: [sneak, tinker]
  rally: [command, perform]
  riposte: [fight]
  silver-tongue: [charm, bluff]
  tumble: [climb, speed]
  well-read: [lore]
  disgraced-noble: [command, charm]
  guild-thief: [sneak, tinker, bluff]
  old-soldier: [fight, command, endure]
  pilgrim: [care, charm, endure]
  raised-by-wolves: [beasts, notice]
  seventh-child: [magic, notice]
