# The words that people ask with, for every game. Each game's own search.yaml adds to them.

# These count for almost nothing in a question.
stop_words: >-
  a about actually after again all allowed also am an and any are arent as at be been before being
  but by can cant could did do does doesnt doing done dont each else ever explain find for from get
  gets getting got had happen happened happens has have he her here him his how hows i if im in into
  is isnt it its ive just know look many may me mean meaning means might much must my need needed needs of
  on or our please really rule rules s shall she should so some someone something than that the
  their them then there these they thing this those to us want was way we were what whats when
  where which while who whos why will with work works would you your

# A word of the rules, and the words or phrases that should find it too.
synonyms:
  die: [dice]
  dice: [die]
  win: [won, winner, beat]
  lose: [lost, loser]
  buy: [bought, purchase]
  spend: [spent]
  pay: [paid]
  choose: [chose, chosen, pick, select]
  remove: [get rid, rid, delete, erase, cure]
  cost: [price, expensive, cheap]
  make: [made, create, build, generate]
  keep: [kept]
  fail: [miss, fumble, botch, flub, unsuccessful]
  succeed: [success, successful, pass]
  success: [succeed]
  roll: [throw]
  tie: [tying, tiebreak, tiebreaker, draw, equal, same total, same number, same score, same result]
  odds: [probability, chance, likelihood, percentage, percent, likely, statistics]
  print: [print out]
  foe: [enemy, monster, villain, npc, baddie, bad guy, boss, opponent, adversary]
  fight: [combat, battle, fought, duel]
  help: [assist, aid, teamwork, cooperate]
  character: [pc, char, hero, protagonist]
  sheet: [form]
  blank: [empty]
  modifier: [mod, bonus, penalty]
  session: [game night]
  player: [people]

# A page or an anchor, and the questions that should lead to it. One that a site lacks is ignored.
topics:
  index.html: [how to play, quick start, getting started, starting out, start here, home]
  rules/summary.html: [rules summary, cheat sheet, quick reference, reference sheet, one page, overview]
  rules/odds.html: [odds table]
  rules/lexicon.html: [glossary, definitions, terms, dictionary]
  rules/credits.html: [author, who wrote it, designer, licence, license, copyright, fonts]
  rules/introduction.html#what-you-need: [how many players, how many dice, what to bring, materials]
  rules/running-the-game.html: [gm advice, gm tips, how to run a game]
  explorer.html: [calculator, odds calculator]
  downloads.html: [pdf, print, printing, printable]
  downloads.html#blank: [blank sheet, character sheet, blank character sheet, print a sheet]
  downloads.html#rulebook: [rule book, manual]
  downloads.html#booklet: [booklet, zine]
  make.html: [character builder, character creator, character generator]
  characters.html: [party, pregens]
  chronicle.html: [recap, last session, story so far, history, journal]
