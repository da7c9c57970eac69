# How the plots are fitted to a party.
wording:
  notes: In the early scenes everyone acts, but one player rolls. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
  finale: $rolls The plan is to $plan, and every success helps. It takes $least, plus 1 for each scene failed, but never over $most. Once the players think of the plan, they have $bonus more Advantage (the second figure).
  rolls: [The player rolls three times., Each player rolls twice., Everyone rolls once.]
  tempts_some: If $who gets a level to spare, $offer.
  tempts_all: If anyone gets a level to spare, $offer.
  hook: "$who: “$hook” $question"
  no_hook: Have $who name something from their past. $question
  same_question: Ask how this comes into it too.
  same_way: help $who to $way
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
