title: The Count Is Wrong
tone: straight
vary:
  - mine: [Blackrigg Colliery, the Carn Du tin mine, the Hallow Slate Quarry]
  - manager: [Owen Garrick, Martin Sayle, Douglas Thorne]
    surname: [Garrick, Sayle, Thorne]
  - woman: [Mirela, Samira, Oksana]
  - lampman: [Ifor, Old Tench, Harry Bell]
  - danger: [bad air, rising water, smoke]
opening: The roof came down at $mine at six this evening, and you came with the rest of the town to help. Now the manager climbs on a crate. Thirty went down, he says, and thirty are up. The shaft will be sealed at midnight. Everyone cheers, except one woman at the fence.
truth: $manager, the manager, has kept the mine open by working a condemned level with five migrants who are not on the books. They are alive down there. He has told himself that they must be dead, since a rescue would mean prison. The town needs the mine, and will believe nothing without proof.
plan: make $surname hear the miners’ knock
foes:
  - name: $manager
    concept: The manager, who was a miner first
    motivation: To seal the shaft, and keep the mine and the town alive.
    secret: Five men who aren’t on the books are still below.
    weakness: He was trapped himself once, and can’t ignore the miners’ knock.
    traits: [The Town Believes Him, Company Guards]
scenes:
  - title: The woman at the fence
    text: Her name is $woman, and she is holding a packed supper. She has little English and no papers, and is terrified of anyone official. Two company guards are walking toward her.
    obstacle: Get to her first, and earn her trust.
    ways:
      care: wrap her in a coat, and wait
      lore: find a language that you share
      bluff: greet her loudly as your cousin
      fight: stand between her and the guards
      speed: get her away into the crowd
    success: She trusts them, and the guards lose interest.
    failure: She talks, but the guards throw her off the site and take the party’s names.
    then: Her brother and four others work nights here, for cash. They get their lamps from a man called $lampman.
    temptation: She would trust me more than you. Step back.
    hook: $woman shows them a photo of her brother, and waits for something in return. Ask how they tell her this.
  - title: The lamp room
    text: $lampman has handed out the lamps for forty years, and says that all thirty are back. He has hung his coat over the end of the rack. His pension depends on the company.
    obstacle: Get the truth from him.
    ways:
      notice: move the coat, and count the empty hooks
      charm: remind him what he would once have done
      command: ask him for the count, as a rescue captain
      sneak: find his second book while he talks
      perform: start the old song for men lost below
    success: $lampman gives them five lamps, and his own.
    failure: $lampman tells them, and then, terrified, rings the office.
    then: The five are on Level Six, by the old air shaft. He shows them the miners’ knock, which once saved $surname’s life.
    temptation: Tell him you will ruin him. I’ll make it sound true.
    hook: $lampman asks who should be told, if they don’t come up. Ask what message they leave about this.
  - title: The air shaft
    text: It is a brick throat on the hillside, three hundred feet deep, with a rusted ladder and a dead winch. The concrete lorries are already turning in at the main gate.
    obstacle: Get everyone down.
    ways:
      climb: go first and fix the ropes
      tinker: bring the winch back to life
      force: lower the others hand over hand
      steer: back a truck up to it and use the tow cable
    success: Everyone lands unhurt.
    failure: The last thirty feet are a fall, and someone’s ribs crack.
    then: The old brickwork caves in behind them. The only way out now is the main shaft. Somebody is knocking on a pipe.
    temptation: You are afraid of the dark. I am not. Change places.
    hook: In the dark, it is easier to say things. Ask what they have never said about this.
  - title: Level Six
    text: The five are behind twenty feet of fallen rock, with $danger creeping in. The props are groaning, and one man has a broken leg.
    obstacle: Dig them out.
    dynamic: true
    ways:
      force: move the big slab
      endure: work on at the face when nobody else can
      notice: read the roof, and pick the safe line
      tinker: shore up a crawlway with rails
      care: talk them through it, and splint the leg
    success: All five come out.
    failure: Four come out. The fifth pushed the others ahead of him.
    then: They reach the foot of the main shaft at ten to midnight.
    temptation: Your body will give out. Lend it to me, and it won’t.
    hook: One trapped man begs them to keep talking. Ask which part of this they tell him.
  - title: Midnight
    text: The cage is at the top, and the concrete is about to be poured. There is a telephone here, and a steel pipe that runs up to the yard. $surname answers. He says, very low, “There is nobody down there.”
    obstacle: Make him send down the cage.
    trait: The Town Believes Him
    ways:
      perform: beat the knock on the pipe
      charm: ask him who came for him, that time
      command: give him the count, and tell him to listen
      climb: go up the cable, and knock on the cage
      tinker: patch the telephone into the yard’s loudspeaker
      force: hammer the pipe until the yard rings
      care: help the injured man to knock for himself
      notice: find the spot where the pipe rings loudest
      endure: keep knocking as the concrete falls
      lore: spell out the men’s names in knocks
      bluff: tell him that the whole yard can already hear
    success: The concrete stops. The cage comes down, and $surname is in it, with a stretcher.
    failure: The pour begins. They dig for two days, and break out through the hillside. The injured man doesn’t survive it.
    temptation: When we get out, give him to me.
    hook: They may die down here, and this comes into their head. Ask what they will do about it if they live.
endings:
  - If they win, $surname goes to prison and the mine closes. Half the town will never speak to them again.
  - If they lose, the count stays at thirty. The survivors will testify only if the party can keep them safe.
