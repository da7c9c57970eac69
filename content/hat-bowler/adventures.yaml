# How the plots are fitted to a party.
wording:
  notes: One player’s roll settles each scene but the last, and anyone may try. Offer the temptation first, so that they can Push for it. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for a Contest, if the party starts one.
  finale: $rolls They need $least, and 1 more for each scene that they failed, up to $most. A roll has $bonus more Advantage (the second figure) if it helps to $plan.
  rolls: [The player rolls three times., Each player rolls twice., Everyone rolls once.]
  tempts_some: If $who gets a level to spare, $offer.
  tempts_all: If anyone gets a level to spare, $offer.
  hook: "$who: “$hook” $question"
  no_hook: Have $who name something from their past. $question
  same_question: Ask the same.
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
