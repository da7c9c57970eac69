# See shared/search.yaml for what the keys mean.
synonyms:
  milliner: [gm, dm, hm, game master, gamemaster, dungeon master, hat master, referee, storyteller]
  hatmancer: [character, pc]
  drawback: [flaw, quirk, weakness, disadvantage, curse, compulsion]
  difficulty: [dc, tn, target number, target]
  advancement: [xp, ap, exp, experience]
  x: [xs, xes, cross, strike, tick]
  rank: [level]
  raise: [upgrade, improve, increase, boost]
  neglect: [forget, forgot, ignore, skip]
  extra: [feat, perk, talent]
  check: [save, test]
  change: [swap, switch]
  new: [another, add, additional]
  harm: [damage, injury, wound, hurt, health, hp, hit points]
  narrate: [describe]
  third: [three, "3", 3rd]
  three: ["3"]
  two: ["2"]
  "0": [zero]
  "4": [four]
  wear: [wore, worn]
  steal: [stole, stolen, snatch]
  exceptional: [critical, crit, critical hit]

topics:
  rules/the-basics.html#wear-the-hat:
    [real hat, act without a hat, hat on, lose a hat, steal a hat, hat knocked off]
  rules/the-basics.html#the-basic-rule:
    [rolling, roll dice, action, action roll, which dice, 3d6, d6, highest die, skill check, when to roll]
  rules/the-basics.html#static-conflicts:
    [succeed, difficulty, difficulty scale, how hard, minion, obstacle, unopposed roll]
  rules/the-basics.html#dynamic-conflicts:
    [opposed roll, contested roll, contest, versus, foe, foe roll]
  rules/the-basics.html#ties: [who wins a tie, tied roll]
  rules/the-basics.html#exceptional-success: [critical hit, margin, win by 4, advantage]
  rules/the-basics.html#who-tells-it: [narrate, narration, fail, failed roll, failed action]
  rules/character-creation.html: [make a character, new character, chargen]
  rules/character-creation.html#1-have-a-concept: [motivation, hooks, awesome, background, backstory]
  rules/character-creation.html#2-bring-3-hats: [how many hats, starting hats, powers, hat powers]
  rules/character-creation.html#3-spread-the-pool:
    [pool, starting ranks, starting points, highest rank, maximum rank, max rank, leftover points]
  rules/character-creation.html#4-work-out-control-and-self:
    [control, self, calculate control, self 0, hats take over, lose yourself]
  rules/advanced-rules.html#control-checks:
    [check, control roll, failed control check, two lowest, saving throw, neglect a drawback]
  rules/advanced-rules.html#x-marks: [x, third x, how many xs make a drawback, clear an x, remove an x, carry over]
  rules/advanced-rules.html#drawbacks:
    [gain a drawback, choose a drawback, rank 4, remove a drawback, random drawback]
  rules/advanced-rules.html#advancement:
    - advancement points
    - new hat
    - extra hat
    - buy a hat
    - buy a new hat
    - new hat cost
    - raise a rank
    - raise a hat
    - rank cost
    - level up
    - spend points
    - save points
    - points per session
    - between sessions
    - reward
  rules/running-the-game.html#who-goes-first: [initiative, turn order, turns]
  rules/running-the-game.html#does-one-roll-end-a-fight: [fight, attack]
  rules/running-the-game.html#how-do-i-help: [help a friend, assist, teamwork]
  rules/running-the-game.html#may-i-try-again: [retry, second attempt]
  rules/running-the-game.html#what-is-harm: [death, dying, can i die, healing]
  rules/running-the-game.html#how-long-does-changing-hats-take: [change hats, two hats at once]
  rules/running-the-game.html#a-first-evening: [first session, adventure, scenario]
  rules/extras.html#second-chance: [reroll, reroll dice, roll again]
  rules/extras.html#lucky-hat: [doubles, pair, luck]
  rules/extras.html#hat-trick: [triples, three of a kind]
  rules/extras.html#my-hat-know-no-limit: [more dice, extra dice, 4d6]
  rules/extras.html#strong-will: [lower control, reduce control, willpower]
  rules/extras.html#how-they-combine: [stack, extras stack]
  rules/hats.html: [hats, list of hats, random hat, catalog, hat ideas]
  rules/lexicon.html#hat-rack: [sheet, character sheet, blank sheet]
