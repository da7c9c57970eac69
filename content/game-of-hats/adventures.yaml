# How the plots are fitted to a party.
wording:
  notes: In the early scenes everyone acts, but one player rolls. Count the failures. A Hat that fits as well as those listed rolls with no modifier, and others at −1 to −3. Whoever fails makes a Control Check. Giving in to a whisper is +2, and costs a Control Check. Answering a hook is +1 on that player’s next roll. Bonuses stop at +3.
  finale: The plan is to $plan; hint if they are stuck. $rolls Anyone who says how they use the weakness rolls at +$bonus, the second figure. To win takes $least, plus 1 for each scene failed, up to $most in all.
  rolls: [The player and the foe roll three times., Each player rolls twice against the foe., Each player rolls once against the foe.]
  tempts_some: The Hat whispers to $who, “$offer”
  tempts_all: Every Hat whispers, “$offer”
  hook: "$who: “$hook” $question"
  no_hook: Have $who name something from their past. $question
  same_question: Something here reminds them of this. Ask what.
  same_way: $way, alongside $who
  stretch: any use that the player can find for it, perhaps to $way

# The approaches that each Hat suits, the best first, each with the power that explains why.
approaches:
  cowboy-hat: {beasts: a way with animals, fight: a quick draw, steer: hard riding, command: a hard stare}
  spaceman-helmet: {tinker: improbable engineering, climb: zero gravity, endure: a sealed suit}
  vampire-fangs-and-cape: {charm: mesmerism, sneak: turning to mist, force: undead strength, climb: bat wings}
  ninja-mask: {sneak: silence, climb: wall-running, fight: martial arts}
  winged-helmet: {speed: impossible speed, climb: flight}
  superhero-mask-and-cape: {force: great strength, climb: tall leaps, speed: the nick of time}
  top-hat: {bluff: misdirection, perform: showmanship, charm: society manners, magic: stage magic}
  wizards-cap: {magic: spells, lore: old learning}
  fez: {charm: bargaining, lore: a traveller’s learning}
  hard-hat: {tinker: machinery, force: demolition, endure: shrugging off bricks}
  theater-mask: {perform: moving any crowd, bluff: disguise}
  zombie-makeup: {endure: feeling no pain, force: never stopping}
  mardi-gras-mask: {perform: spectacle, bluff: intrigue, charm: glamour}
  knight-helmet: {fight: swordplay, endure: armour, beasts: horsemanship}
  werewolf-mask: {speed: tireless running, notice: a keen nose, fight: claws}
  pirate-hat: {fight: swashbuckling, climb: rigging, steer: taking the helm}
  fedora: {notice: a hunch, sneak: tailing, endure: taking a punch}
  bandana: {fight: a last stand, endure: survival, steer: stunt riding, tinker: booby traps}
  baseball-cap: {speed: sprinting, command: rallying a team}
  beanie: {tinker: hacking, speed: a skateboard}
  chefs-hat: {care: looking after people, command: running a kitchen}
  santa-hat: {care: just the right gift, climb: rooftops, sneak: coming unseen, beasts: reindeer wrangling}
  crown: {command: royal authority, charm: graciousness}
  bike-helmet: {speed: short cuts, steer: stunts, endure: surviving crashes}
  bowler-hat: {lore: paperwork, charm: perfect manners, fight: umbrella fencing}
  beret: {perform: mime, bluff: forgery}
  deerstalker: {notice: deduction, lore: odd knowledge}
  witchs-hat: {magic: hexes, climb: a broomstick, beasts: familiars, care: potions}
  viking-helmet: {fight: battle fury, force: brute strength, endure: hardiness, steer: taking the helm}
  party-hat: {charm: instant friends, perform: surprises}
  sun-hat: {bluff: looking harmless, charm: a sunny manner}
  captains-hat: {steer: steering anything, command: all hands obey}
  jesters-cap: {perform: fooling, climb: tumbling}
  graduation-cap: {lore: knowing the answer, notice: reasoning}
  firefighter-helmet: {endure: braving anything, climb: ladders, force: a rescuer’s strength}
  bunny-ears: {climb: huge leaps, charm: looking sweet, notice: hearing everything}
  colander: {notice: sifting out the truth, endure: harm drains away}
  saucepan: {endure: makeshift armour, perform: a tremendous din}
  tea-cosy: {care: warmth and comfort, charm: a cosy chat}
  lampshade: {sneak: passing for furniture, tinker: a bright idea}
  paper-bag: {sneak: being forgotten, bluff: going unrecognised}
  cardboard-box: {tinker: becoming any machine, sneak: hiding in plain sight, steer: becoming a vehicle}
  bucket: {force: carrying anything, notice: dredging up evidence}
  tinfoil-hat: {notice: seeing how it connects, tinker: home-made gadgets}
  shower-cap: {perform: a magnificent voice, sneak: clouds of steam}
  bath-towel: {care: soothing, bluff: acting as if you belong}
  swim-cap: {endure: held breath and stamina, speed: a racing dive}
  nightcap: {magic: dreams, sneak: lulling watchers to sleep, care: restfulness}
  flat-cap: {beasts: a farmer’s knack, tinker: fixing things, notice: plain sense}
  sombrero: {perform: drawing a crowd, endure: desert toughness}
  pith-helmet: {lore: an explorer’s learning, beasts: knowing every creature, climb: jungle craft}
  police-helmet: {command: an officer’s authority, speed: giving chase, notice: detection}
  nurses-cap: {care: healing, command: a bedside voice, notice: spotting what is wrong}
  dunce-cap: {bluff: being underestimated, notice: the obvious question}
  mouse-ears: {sneak: shrinking, speed: cartoon physics}
  cat-ears: {climb: climbing like a cat, sneak: soft paws}
  reindeer-antlers: {force: hauling any load, steer: steering blind, climb: landing on roofs}
  headphones: {notice: close attention, perform: a wall of sound}
  sunglasses: {bluff: a straight face, fight: a bodyguard’s reflexes}
  wig: {bluff: passing as someone else, perform: instant fame}
