# How the plots are fitted to a party.
wording:
  notes: One player’s roll settles each scene but the last, and anyone may try. Name the temptation first, so that they can Push for it. Put each hook’s question to that player. The foes’ numbers are for a Contest, if the party starts one.
  finale: Everyone rolls once, with 1 more Advantage if they use the weakness. The party needs $wins.
  finale_alone: Using the weakness is worth 1 more Advantage.
  tempted: $who
  tempts_one: If $tempted gets a level to spare, $offer.
  tempts_several: For $tempted, a level to spare means that $offer.
  tempts_all: If anyone gets a level to spare, $offer.
  hook: "this: “$words”"
  no_hook: something in their past, which the player chooses.
  another_hook: Do the same for $who, with $hook
  stretch: $way (ask how this trait helps)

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
  dead-eye: [fight, notice]
  field-surgeon: [care]
  firebrand: [magic, fight]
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
