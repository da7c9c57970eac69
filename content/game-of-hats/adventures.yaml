# How the plots are fitted to a party.
wording:
  notes: One player’s roll settles each scene but the last. Any Hat may try, at up to −3 if it suits badly. Whoever fails makes a Control Check. A whisper is an offer of +2 on the roll, at the price of a Control Check, win or lose. Put each hook’s question to that player.
  finale: Everyone rolls once, at +1 if they use the weakness. The party needs $wins.
  finale_alone: The roll is at +1 if it uses the weakness.
  tempted: $who’s $what
  tempts_one: $tempted whispers, “$offer”
  tempts_several: $tempted whisper, “$offer”
  tempts_all: Every Hat whispers, “$offer”
  hook: "this: “$words”"
  no_hook: something in their past, which the player chooses.
  another_hook: Do the same for $who, with $hook
  stretch: $way (ask how this Hat helps)

# The approaches that each Hat suits, the best first.
approaches:
  cowboy-hat: [beasts, fight, steer, command]
  spaceman-helmet: [tinker, climb, endure, steer]
  vampire-fangs-and-cape: [charm, sneak, force, magic]
  ninja-mask: [sneak, climb, fight]
  winged-helmet: [speed, climb]
  superhero-mask-and-cape: [force, climb, fight]
  top-hat: [bluff, perform, charm, magic]
  wizards-cap: [magic, lore]
  fez: [charm, lore]
  hard-hat: [tinker, force, endure]
  theater-mask: [perform, bluff]
  zombie-makeup: [endure, force]
  mardi-gras-mask: [perform, bluff, charm, sneak]
  knight-helmet: [fight, endure, force]
  werewolf-mask: [speed, notice, fight, beasts]
  pirate-hat: [fight, climb, steer]
  fedora: [notice, sneak, endure]
  bandana: [fight, endure, steer, tinker]
  baseball-cap: [speed, command]
  beanie: [tinker, speed]
  chefs-hat: [care, command]
  santa-hat: [care, climb, sneak, beasts]
  crown: [command, charm]
  bike-helmet: [speed, steer, endure]
  bowler-hat: [lore, charm, fight]
  beret: [perform, bluff]
  deerstalker: [notice, lore]
  witchs-hat: [magic, climb, beasts, care]
  viking-helmet: [fight, force, endure, steer]
  party-hat: [charm, perform]
  sun-hat: [bluff, charm]
  captains-hat: [steer, command]
  jesters-cap: [perform, climb]
  graduation-cap: [lore, notice]
  firefighter-helmet: [endure, climb, force]
  bunny-ears: [climb, charm, speed, notice]
  colander: [notice, endure]
  saucepan: [endure, fight, perform]
  tea-cosy: [care, charm]
  lampshade: [sneak, notice]
  paper-bag: [sneak, bluff]
  cardboard-box: [tinker, sneak, steer]
  bucket: [force, tinker]
  tinfoil-hat: [notice, tinker]
  shower-cap: [perform, sneak]
  bath-towel: [care, bluff]
  swim-cap: [endure, speed]
  nightcap: [magic, sneak, care]
  flat-cap: [beasts, tinker]
  sombrero: [perform, endure]
  pith-helmet: [lore, beasts, climb]
  police-helmet: [command, speed, notice]
  nurses-cap: [care, command, notice]
  dunce-cap: [bluff, notice]
  mouse-ears: [sneak, speed]
  cat-ears: [climb, sneak]
  reindeer-antlers: [force, steer, climb]
  headphones: [notice, perform]
  sunglasses: [bluff, fight]
  wig: [bluff, perform]
