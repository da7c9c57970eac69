# How the plots are fitted to a party.
wording:
  tempts_one: The Hat whispers, “$offer”
  tempts_all: Every Hat whispers, “$offer”
  own_idea: the player says how
  quoting: "$question (Their sheet says, “$words”)"
  any_aim: get what they want

# As the GM's sheet gives them. A player's own idea has none, until the GM has heard it.
modifiers: {made_for: 2, helps: 1, temptation: 1}
targets:
  everyone: 92
  alone: 72
  each: 70
  open_to: 60
  worth_of_a_way: 2
  finale: {full: 32, short: 42}

# The approaches that each Hat suits, the best first. Each must follow from its printed powers in
# most of the ways that plots list under it. A player's weaker Hats count as made for their
# first two.
approaches:
  cowboy-hat: [beasts, fight, steer]
  spaceman-helmet: [tinker, climb]
  vampire-fangs-and-cape: [charm, sneak, force, climb]
  ninja-mask: [sneak, climb, fight]
  winged-helmet: [speed, climb]
  superhero-mask-and-cape: [force, climb, speed]
  top-hat: [bluff, perform, charm]
  wizards-cap: [magic, lore]
  fez: [charm, lore]
  hard-hat: [tinker, force, endure]
  theater-mask: [perform, bluff]
  zombie-makeup: [endure]
  mardi-gras-mask: [perform, bluff, charm]
  knight-helmet: [fight, endure]
  werewolf-mask: [speed, notice, fight]
  pirate-hat: [fight, climb, steer]
  fedora: [notice, sneak]
  bandana: [fight, endure, steer]
  baseball-cap: [speed, command]
  beanie: [tinker, speed]
  chefs-hat: [care]
  santa-hat: [climb, beasts, care]
  crown: [command, charm]
  bike-helmet: [speed, steer, endure]
  bowler-hat: [lore, charm, fight]
  beret: [perform, bluff]
  deerstalker: [notice, lore]
  witchs-hat: [magic, climb, beasts]
  viking-helmet: [fight, force, endure]
  party-hat: [charm, perform]
  sun-hat: [bluff]
  captains-hat: [steer, command]
  jesters-cap: [perform, climb]
  graduation-cap: [lore]
  firefighter-helmet: [endure, climb, force]
  bunny-ears: [climb, charm]
  colander: [notice]
  saucepan: [endure]
  tea-cosy: [care, charm]
  lampshade: [sneak, notice]
  paper-bag: [sneak, bluff]
  cardboard-box: [tinker, sneak, steer]
  bucket: []
  tinfoil-hat: [notice]
  shower-cap: [perform]
  bath-towel: [care, bluff]
  swim-cap: [endure]
  nightcap: [sneak]
  flat-cap: [beasts, tinker]
  sombrero: [perform]
  pith-helmet: [lore, beasts]
  police-helmet: [command, speed]
  nurses-cap: [care, command]
  dunce-cap: [bluff]
  mouse-ears: [sneak]
  cat-ears: [climb, sneak]
  reindeer-antlers: [force, steer]
  headphones: [perform]
  sunglasses: [bluff, fight]
  wig: [bluff, perform]
