# How the plots are fitted to a party.
wording:
  tempts_one: The Hat whispers, “$offer”
  tempts_all: Every Hat whispers, “$offer”
  own_idea: their own idea
  quoting: "$question (Their sheet says, “$words”)"
  any_aim: get what they want

# As the GM's sheet gives them.
modifiers: {made_for: 2, helps: 1, unknown: 0, stretch: -1, temptation: 1}
targets: {everyone: 92, alone: 80, each: 70, open_to: 60, finale: {full: 32, short: 42}}

# The approaches that each Hat suits, the best first. A player's weaker Hats count as made for
# their first two.
approaches:
  cowboy-hat: [beasts, fight, steer, command]
  spaceman-helmet: [tinker, climb, endure]
  vampire-fangs-and-cape: [charm, sneak, force, climb]
  ninja-mask: [sneak, climb, fight]
  winged-helmet: [speed, climb]
  superhero-mask-and-cape: [force, climb, speed]
  top-hat: [bluff, perform, charm, magic]
  wizards-cap: [magic, lore]
  fez: [charm, lore]
  hard-hat: [tinker, force, endure]
  theater-mask: [perform, bluff]
  zombie-makeup: [endure, force]
  mardi-gras-mask: [perform, bluff, charm]
  knight-helmet: [fight, endure, steer]
  werewolf-mask: [speed, notice, fight]
  pirate-hat: [fight, climb, steer, notice]
  fedora: [notice, sneak, endure]
  bandana: [fight, endure, steer, tinker]
  baseball-cap: [speed, command]
  beanie: [tinker, speed]
  chefs-hat: [care, notice, command]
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
  bunny-ears: [climb, charm, notice]
  colander: [notice, endure]
  saucepan: [endure, perform]
  tea-cosy: [care, charm]
  lampshade: [sneak, tinker, notice]
  paper-bag: [sneak, bluff]
  cardboard-box: [tinker, sneak, steer]
  bucket: [force, sneak]
  tinfoil-hat: [notice, tinker]
  shower-cap: [perform, sneak]
  bath-towel: [care, bluff]
  swim-cap: [endure, speed]
  nightcap: [magic, sneak, care]
  flat-cap: [beasts, tinker, notice]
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
