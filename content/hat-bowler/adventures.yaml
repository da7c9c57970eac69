# How the plots are fitted to a party.
wording:
  tempts_one: “$offer”
  tempts_all: “$offer”
  own_idea: the player says how
  quoting: "$question (Their sheet says, “$words”)"
  any_aim: get what they want

# A modifier is Advantage. A trait earns none for fitting, since its Adjectives do that.
modifiers: {temptation: 1}
# These chances leave out Pushes, which players use when it matters. `finale` is the chance of
# winning either of its two tasks, and `rounds` that of winning a Contest. The finale's count
# the hungers, and none of its parts is set below 15% without them.
targets:
  everyone: 62
  alone: 60
  worth_of_a_way: 6
  finale: {full: 48, short: 70}
  rounds: {opening: 97, place: 85, finale: 28}

# The approaches that each trait suits, the best first. An Aspect has none, because its Usurp
# does only what it says, so a plot names it wherever it fits.
approaches:
  strength: [force, fight, climb]
  constitution: [endure]
  dexterity: [speed, climb, sneak, tinker, steer]
  intelligence: [lore, tinker, notice]
  wisdom: [notice, care, beasts]
  charisma: [charm, command, perform, bluff]
  smash: [force, fight]
  blitz: [speed, fight]
  steady: [endure]
  brawl: [fight, force]
  hard: [endure]
  reflexes: [speed]
  footwork: [fight]
  elf: []
  ambush: [sneak]
  bodyguard: [fight, endure]
  dead-eye: [fight]
  field-surgeon: [care]
  firebrand: [fight]
  last-stand: [endure, fight]
  light-fingers: [sneak, tinker]
  rally: [command]
  riposte: [fight]
  silver-tongue: [charm, bluff]
  tumble: [climb, speed]
  well-read: [lore]
  disgraced-noble: []
  guild-thief: []
  old-soldier: []
  pilgrim: []
  raised-by-wolves: []
  seventh-child: []
