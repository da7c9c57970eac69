# The approaches that a plot's `ways` are listed by. A Hat or trait that is not bundled suits an
# approach if a word of its name or powers starts with one of these.
force: streng strong lift smash break crush demoli haul might muscl giant shove heav
fight: fight sword duel punch battle warrior soldier box kung karate wrestl gladiat samurai shoot blade attack
speed: speed fast quick sprint race racing run chase dash swift teleport jockey
climb: climb fly flie flight leap jump wing soar hover float acrobat rope propell aviat
sneak: sneak stealth hide hiding invisib silen shadow unseen thief burgl camoufl spy shrink dark balaclava
bluff: bluff disguis trick lying liar mimic illusion forge imperson moustache shapeshift
charm: charm friend persua bargain haggl flatter diplom hypnot mesmer cute gossip
command: command order authorit rule leader royal king queen emperor tiara officer obey
perform: sing song music danc perform joke clown stor drum disco juggl
notice: notic detect deduc track sense sees seeing sight vision hear listen smell radio signal torch goggl binocul
lore: know book librar histor scholar languag law scien teach profess map math
tinker: build repair fix machin engin invent gadget robot hack electr weld lock tool
magic: magic spell hex curse ghost spirit summon conjur occult fairy unicorn omen psychic
endure: tough armour armor immun endur proof shield protect surviv swim dive diving warm
care: heal cook bak feed food comfort calm sooth medic doctor nurs herb tea
steer: driv steer pilot sail ride riding vehicle ship boat chauff
beasts: animal beast swarm bee bird horse dog wolf farm shepherd safari
