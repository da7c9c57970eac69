# How the plots are fitted to a party.
wording:
  notes: In the early scenes everyone acts, but one player rolls. Count the failures. Offer the temptation first, so that they can Push. Answering a hook is 1 Advantage on that player’s next roll. The foes’ numbers are for any Contest.
  finale: The plan is to $plan; hint if they are stuck. $rolls Anyone who says how they use the weakness has $bonus more Advantage, to roll (the second figure) or to Push. To win takes $least, plus 1 for each scene failed, up to $most in all.
  rolls: [The player rolls three times., Each player rolls twice., Everyone rolls once.]
  tempts_some: If $who gets a level to spare, $offer.
  tempts_all: If anyone gets a level to spare, $offer.
  hook: "$who: “$hook” $question"
  no_hook: Have $who name something from their past. $question
  same_question: Something here reminds them of this. Ask what.
  same_way: $way, alongside $who
  stretch: any use that the player can find for it, perhaps to $way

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
