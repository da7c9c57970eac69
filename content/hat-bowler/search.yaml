# See shared/search.yaml for what the keys mean.
synonyms:
  gm: [dm, game master, gamemaster, dungeon master, referee]
  adventurer: [character, pc, hero]
  hp: [hit points, hunger points, health, life]
  ac: [armour class, armor class]
  armour: [armor]
  xp: [experience, exp, experience points]
  evade: [dodge, evasion, parry, block, avoid]
  discount: [soak, absorb]
  draft: [rest, heal, recover, recovery, regain, draught]
  attribute: [stat, ability score]
  ability: [feat, talent, power]
  additional: [skill]
  contest: [fight, combat, battle]
  d20: [twenty sided]
  "0": [zero]
  improve: [upgrade, raise, increase]

topics:
  rules/traits.html#abilities: [clause]
  rules/traits.html#aspects: [usurp, race, background]
  rules/traits.html#adjectives: [incredible, incredible adjective, exclamation mark]
  rules/traits.html#additionals: [acumen, stunt, trick]
  rules/rolling.html#outcomes: [level, d20, which dice, modifier, how to roll]
  rules/rolling.html#tasks: [difficulty, dc, target number, skill check, help]
  rules/rolling.html#advantage: [lead, more dice, extra dice, disadvantage, tie, reroll]
  rules/rolling.html#low-dice: [low roll, natural 1, nat 1, rolled a 1, fumble, critical failure]
  rules/currencies.html#hunger-points: [hp]
  rules/currencies.html#draft: [regain hp, get hp back, refill ac, sleep]
  rules/currencies.html#collapse: [0 hp, out of hp, death, dying, can i die, unconscious]
  rules/currencies.html#xp-and-advancements:
    [xp, advancement, level up, levelling, leveling, improve a trait, new trait, encounter]
  rules/contests.html: [chase, argument, win a contest, lose a contest, end a contest, tally]
  rules/contests.html#rounds-and-turns:
    [initiative, turn, round, turn order, who goes first, action, move, minor action, standard action]
  rules/contests.html#attacks: [evade, hit, damage, defend, defence, defense, take a hit]
  rules/contests.html#a-worked-fight: [example, example of play]
  rules/contests.html#conflicts-and-story-debts: [conflict, story debt, debt, pay a debt]
  rules/making-an-adventurer.html:
    - character creation
    - new character
    - chargen
    - starting hp
    - starting ac
    - how many traits
    - story point
    - blank sheet
  rules/making-an-adventurer.html#building-an-ability: [custom ability, major clause, minor clause]
  rules/catalogue.html: [list of traits, catalog]
  rules/running-the-game.html#making-foes: [foe]
  rules/weapons-and-armour.html: [equipment, gear, gold]
  rules/weapons-and-armour.html#weapons: [injury, weapon damage, sword, bow]
  rules/weapons-and-armour.html#armour: [shield, encumbrance]
