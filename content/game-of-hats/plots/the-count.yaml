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
truth: $manager, the manager, has kept the mine open by working a condemned level with five migrants who are not on the books. They are alive down there. He has told himself that they must be dead, since a rescue would mean prison, and the end of the town’s only work.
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
    success: Her brother and four others work nights here, for cash. They get their lamps from a man called $lampman.
    failure: The guards take her to the gatehouse. She holds up five fingers, points at the ground, and cries, “Ask $lampman! Lamps!”
    temptation: She would trust me more than you. Step back.
    hook: $woman asks why $who would help a stranger. Ask for the real answer, which lies in $hook
  - title: The lamp room
    text: $lampman has handed out the lamps for forty years, and says that all thirty are back. He has hung his coat over the end of the rack. His pension depends on the company.
    obstacle: Get the truth from him.
    ways:
      notice: move the coat, and count the empty hooks
      charm: remind him what he would once have done
      command: ask him for the count, as a rescue captain
      sneak: find his second book while he talks
      perform: start the old song for men lost below
    success: Five, on Level Six, by the old air shaft. He teaches them the miners’ knock. It saved $surname once, and he still dreams of it.
    failure: He rings the office, then weeps. “Level Six, by the air shaft. Give the miners’ knock. It’s how we found $surname, once.”
    temptation: Tell him you will ruin him. I’ll make it sound true.
    hook: $lampman knows every family here. He tells $who something that he has long kept back about $hook
  - title: The air shaft
    text: It is a brick throat on the hillside, three hundred feet deep, with a rusted ladder and a dead winch. The concrete lorries are already turning in at the main gate.
    obstacle: Get everyone down.
    ways:
      climb: go first and fix the ropes
      tinker: bring the winch back to life
      force: lower the others hand over hand
      steer: back a truck up to it and use the tow cable
    success: They land safely, with a way back up for one at a time. Someone is knocking on a pipe, three and then two.
    failure: The ladder tears away behind them. The only way out now is the main shaft. Someone is knocking on a pipe, three and then two.
    temptation: You are afraid of the dark. I am not. Change places.
    hook: In the dark, it is easier to say things. Ask what $who tells the others about $hook
  - title: Level Six
    text: The five are behind twenty feet of fallen rock, with $danger creeping in. The props are groaning. One man has a broken leg, and could never be got up the air shaft.
    obstacle: Dig them out.
    dynamic: true
    ways:
      force: move the big slab
      endure: work on at the face when nobody else can
      notice: read the roof, and pick the safe line
      tinker: shore up a crawlway with rails
      care: talk them through it, and splint the leg
    success: All five come out, and are carried to the foot of the main shaft. It is ten to midnight.
    failure: Four come out. The fifth pushed the others ahead of him. They reach the main shaft as the first wet concrete falls.
    temptation: Your body will give out. Lend it to me, and it won’t.
    hook: One man gives $who a letter, in case. Ask what $who would put in such a letter about $hook
  - title: Midnight
    text: The cage is at the top, and the pour is starting. There is a telephone here, and a steel pipe that runs up to the yard. $surname answers. He says, very low, “There is nobody down there.”
    obstacle: Make him send down the cage.
    trait: The Town Believes Him
    ways:
      perform: beat the knock on the pipe for the whole town
      charm: ask him who came for him, that time
      command: give him the count, and the order
      climb: go up the cable and face him
      tinker: patch the telephone into the yard’s loudspeaker
    success: The concrete stops. The cage comes down, and $surname is in it, with a stretcher.
    failure: The pour goes on, and drives them back. $lampman and $woman haul them up the air shaft at dawn, all but the injured man.
    temptation: When we get out, give him to me.
    hook: $surname offers $who a price for coming up alone and saying nothing. He can put right $hook
endings:
  - If they win, $surname goes to prison and the mine closes. Half the town will never speak to them again.
  - If they lose, the count stays at thirty. The survivors will testify only if the party can keep them safe.
