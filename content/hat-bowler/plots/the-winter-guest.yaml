title: The Winter Guest
tone: straight
pitch: It is Midsummer Eve, and in one valley it is still snowing.
vary:
  - town: [Harrowdale, Ullen Vale, Skarrow]
  - inn: [the Three Hares, the Drover’s Rest, the Lantern]
  - host: [Tolley, Ingle, Garth]
  - wife: [Linnet, Maud, Isaude]
  - local: [Hob Askew, Jen Fairlie, Sim Rudd]
  - job: [woodcutter, carrier, thatcher]
opening: >-
  It is Midsummer Eve everywhere else, but in $town the snow is up to the eaves. The cold is worst at
  $inn, the village inn, where a tall old woman has had the seat by the fire since December. A guest who
  stays from midwinter to midsummer stays for ever, so she must be gone by sunrise. Half the village has
  found nine pennies to hire you. The other half is in the tithe barn, making torches. You are crossing
  the frozen river, with the last sack of flour, when the wolves come out of the reeds.
truth: >-
  The old woman is **Winter**, and she can’t leave until **$host**, the innkeeper, wishes her a good
  road. Nobody else’s word will do. He was told that his wife **$wife** would not outlive the spring, so
  he has made sure that it doesn’t come. He tells her that it is February. If she knew, she would end
  this.
foes:
  - name: $host
    concept: A kind man, who is starving a valley
    motivation: To keep his wife for one more day, every day.
    weakness: $host wavers when $wife asks for herself, as he has never yet refused her.
    build: sturdy
    traits: [Immovable, Heartsick]
  - name: The wolves
    concept: All ribs and eyes
    build: fierce
    traits: [Starving, Sure-footed]
  - name: The torchbearers
    concept: Neighbours, who have buried too many
    build: sturdy
    traits: [Bitter, Many]
  - name: The white sleep
    concept: It follows Winter, and feels like warmth
    build: slippery
    traits: [Gentle, Patient]
clock:
  - text: The wind rises, and the pass disappears.
    full_only: true
  - text: The passing bell tolls for another villager. There is a roar from the barn.
    harder: The tithe barn
  - text: The sky clears, and the frost sets the snow hard enough to walk on.
    easier: The hermitage
    full_only: true
  - text: Stones split in the cold. It hurts to breathe.
    costs: everyone
  - text: Hammering comes from the inn. $host is boarding up the stairs.
    harder: The axe
  - text: Every fire in the valley goes out but the inn’s. The storm drives them to its door.
    harder: The small hours
complications:
  - text: The cold gets into $who’s $best, and for a moment it is simply gone. Ask what they are without it.
    costs: $who
  - text: $who sees a lit window in the frost, and inside it a home that they lost. Ask who pulls them away.
    costs: $who
  - text: A child asks $who for food, and has obviously stopped expecting any. Ask what they give, or say.
    costs: $who
  - text: A mitten sticks out of a drift, and it moves. Digging out the pedlar ticks the clock, unless someone gives up their cloak to drag him on.
  - text: They find a basket that the innkeeper left for a neighbour. Whoever delivers it shares the soup, and regains 2 HP.
  - text: Frost writes on a blade, “Ask me one thing, but not about myself.” It answers with one clue, from a place that the party picks.
choice:
  text: >-
    **$local**, the $job, brings them a saw. Tonight’s vigil needs a fire, and the valley’s last tree is
    the apple that $wife, the innkeeper’s dying wife, planted at her wedding. She longs to see it
    flower.
  options:
    - name: Apple logs
      text: They fell it. The buds were ready.
      easier: The small hours
    - text: They spare it, and dig for a few wet turves.
      ticks: true
scenes:
  - title: The frozen river
    picture: water
    leads_to: [The parlour, The tithe barn]
    text: The wolves drag at the sledge and at ankles. The ice groans. Ask who has the rope.
    rolls:
      - obstacle: Bring the flour across.
        everyone: true
        rounds: true
        trait: Starving
        ways:
          strength: swing the sledge at them
          constitution: take the bites, and keep hauling
          dexterity: slide in, strike and slide away
          intelligence: draw them on to thin ice
          wisdom: pick out the leader, and face her
          charisma: roar like something bigger
        temptation: The grey one’s pelt would be famous. Leave the sledge.
        success: The pack falls back. The village will eat tomorrow.
        failure: They reach the bank on their knees, and the flour goes under the ice.
    clue: All the snow blows outwards from the inn. **One upstairs window** is covered by a painted canvas, facing in.
  - title: The parlour
    picture: fire
    lead: The old woman sits here, with her bags packed.
    leads_to: [The tithe barn, The sickroom, The pass, The hermitage, The vigil]
    text: Whenever the old woman starts to rise, **$host**, the innkeeper, refills her cup. “It’s February,” he murmurs, “if anyone upstairs asks.” She glances at a sampler on the wall. Give them the handout.
    person: "**Winter** speaks slowly, and her breath freezes the beer. She wants to go home, and answers every question with praise for the house."
    rolls:
      - obstacle: Find a way for her to speak freely.
        ways:
          lore: recall the law of guests
          charm: ask only what she may answer
          notice: watch what she doesn’t praise
          magic: read the frost on her cup
          perform: trade riddles with her
          bluff: send $host out to the stable
          disgraced-noble: greet her as a queen, and be heard
          seventh-child: see how tomorrow might dawn
        temptation: She was there when your worst thing happened. Make her account for it.
        success: She makes herself understood. If she is let go, she will take his wife’s pain away with her.
        gives: {name: Winter’s promise, easier: The farewell}
        failure: She sighs, and the jugs crack.
        answer: Tell her a tale. She must repay it, and hers can be about “another” guest.
        deal: Sit in her cold until $host dozes.
    clue: She is Winter, and **only he can wish her a good road**. She remarks that he never refuses his sick wife, $wife.
    tells_weakness: true
  - title: The tithe barn
    picture: hall
    lead: They mean to burn the inn.
    leads_to: [The hermitage]
    text: The seed corn is eaten, and sixty people are dipping torches. They attack with the names of their dead, and with “Where were you?”
    person: "**Bera**, the smith, counts on her fingers whom she has buried. She was $host’s friend, and wants another way."
    rolls:
      - obstacle: Win one night’s grace.
        everyone: true
        rounds: true
        trait: Bitter
        ways:
          strength: hold the barn door shut
          constitution: give away your furs, and keep talking
          dexterity: douse the torches as they are lit
          intelligence: show what a sudden thaw would drown
          wisdom: let each of them grieve aloud
          charisma: remind them of $host’s kindnesses
        temptation: They are cowards, and someone should say so.
        success: They will wait. Bera will come unarmed, and sit with him.
        gives: {name: An old friend, easier: The axe}
        failure: They are thrown out. Only the storm holds the torches back.
        deal: Help to dig the graves that the frost has refused them.
    clue: $host changed when his wife fell ill. **He can hardly refuse $wife anything**, but nobody is let upstairs.
    tells_weakness: true
  - title: The sickroom
    picture: bed
    lead: Someone is coughing behind a locked door.
    text: The stair is locked, and a grey wolfhound lies across it. Above, the innkeeper’s wife is crossing off February for the fifth time.
    person: "**$wife** makes small jokes between coughs. She has half guessed, and wants someone to stop being kind and tell her."
    rolls:
      - obstacle: Get up there unheard.
        everyone: true
        ways:
          sneak: lift the key as he pours
          climb: cross the icy roof
          tinker: take the lock off
          force: prise a shutter, slowly
          beasts: quiet the hound
          speed: go while he fetches wood
          endure: wait on the ledge until he leaves
          bluff: call $host away to the cellar
          guild-thief: every inn has a back stair
          raised-by-wolves: the hound is half wolf, and yields
        success: They have her to themselves.
        failure: $host comes running, white-faced, but she sends him for tea.
      - obstacle: Tell her what month it is.
        ways:
          care: tell her gently, and ease the pain
          command: give it to her straight
          perform: describe June, over the pass
          notice: ask what she has already guessed
          charm: tell it as proof of how he loves her
        temptation: Tell her how many have died for her. She ought to know.
        success: She is quiet. She needs time, but gives them her wedding shawl, which always softens him.
        gives: {name: The wedding shawl, easier: The axe}
        failure: She understands, and turns to the wall.
        answer: A player tells her the truth, kindly, in their own words.
        deal: Stay, and hear how they met, until she is ready.
    clue: She has been no better and no worse for six months, and it hurts. “**He has never once refused me**,” she says.
    tells_weakness: true
  - title: The pass
    full_only: true
    picture: hill
    lead: There is a green light up there.
    text: The snow stops at a line, and behind it thousands of swallows are waiting. Some have tried to cross, and lie scattered on a slope that is starting to slide.
    person: "**Spring** is a barefoot boy who can’t keep still. He may not enter until Winter leaves, and wants his birds back."
    rolls:
      - obstacle: Gather the swallows before the slope goes.
        everyone: true
        ways:
          speed: run the slope, and scoop them up
          steer: sweep across on the sledge
          climb: go down on a rope
          beasts: call them to you
          care: warm them inside your shirt
          magic: hold the snow still
          fight: keep the ravens off them
          perform: whistle them awake
          elf: run on the crust without marking it
        success: One refuses to leave them. It was hatched under the eaves of the inn.
        gives: {name: The first swallow, easier: The farewell}
        failure: They are dug out by a boy who won’t look at them.
        deal: Carry the birds over the line, a handful at a time.
    clue: Spring can’t save $wife. He can give her **nine good days**, and has been saving them.
  - title: The hermitage
    full_only: true
    picture: church
    lead: The healer has not been seen since December.
    text: The healer has shut himself in to freeze, as a penance. The roof is sagging. He has made an old soldier swear to guard the door.
    person: "**Brother Aldous**, the healer, begins every sentence with “I should have”. He wants to be blamed, and then to be needed."
    rolls:
      - obstacle: Get him out before the roof falls.
        everyone: true
        ways:
          force: shoulder the beam
          fight: disarm the soldier
          command: relieve the soldier of his post
          charm: talk the healer out through the keyhole
          notice: find where the wall is weakest
          sneak: crawl in by the wood hatch
          endure: tunnel through the drift
          steer: drag him out on the sledge
          old-soldier: the soldier owes you, and steps aside
        success: The roof comes down behind them.
        failure: It comes down on them, and he has to set their fingers.
      - obstacle: Put him back to work.
        ways:
          lore: get a recipe wrong in front of him
          bluff: pretend to be dying
          tinker: mend his still
          care: agree that he did harm, and ask for help
          pilgrim: hear his confession
        temptation: He wants blame. Give him all of it.
        success: He brews something that would keep a stone awake.
        gives: {name: Waking bitters, easier: The small hours}
        failure: His hands shake too much.
        deal: Go on his rounds with him.
    clue: He told $host that **$wife would not outlive the spring**. She is beyond any cure.
  - title: The vigil
    picture: house
    lead: Someone must sit up at the inn until sunrise.
    text: $wife has torn a corner of her painted window, and seen the midsummer stars. She is at the stairhead. $host blocks the stair with an axe, talking loudly so as not to hear her. Winter waits by the door. The white sleep attacks with warmth, and dear voices saying, “Rest.” Ask whose.
    rolls:
      - title: The axe
        obstacle: Get $host to let her come down.
        trait: Immovable
        ways:
          force: take the axe without hurting him
          fight: parry until he is spent
          endure: walk up to him, empty-handed
          sneak: bring her round by the back stair
          command: make him be quiet, and listen
          speed: catch her as she sways
          notice: show him her knuckles on the rail
        temptation: You could beat him easily. Show him that.
        success: He drops it, and carries her to the fire himself.
        failure: He keeps it. She sits down on the stairs, in the draught, to outwait him.
      - title: The small hours
        obstacle: Keep the household awake until the sky pales.
        everyone: true
        rounds: true
        trait: Gentle
        ways:
          strength: break up the furniture, and burn it
          constitution: give her your warmth
          dexterity: nurse the flame, splinter by splinter
          intelligence: set riddles, and demand answers
          wisdom: know the false voices from the true
          charisma: start another song
        temptation: Close your eyes, just to hear that voice properly.
        success: $wife talks all night, and once he laughs.
        failure: They wake with frost on their lashes. She has only a whisper left, and there are minutes to go.
      - title: The farewell
        obstacle: Bring $host to the door, to wish Winter a good road.
        trait: Heartsick
        ways:
          care: promise that he won’t be alone
          charm: ask him what she would like
          lore: give him the words, one at a time
          perform: play the tune from their wedding
          force: hold him up, since his legs won’t
          climb: tear down the painted February
          endure: tell him of a loss that you survived
        temptation: Promise him a cure. He would believe you.
        success: “I’d like to see the spring,” says $wife. He nods, and starts to dig the door free.
        failure: He gets as far as “I wish”, and stops. $wife holds out her hand.
threads:
  - at: The frozen river
    plant: Under the ice lies a traveller who also set out to $aim. $who can see a satchel, just out of reach.
    ask: Under the ice lies a traveller, with a satchel. $who knows the face. Ask what they were both looking for.
    payoff: The thaw leaves the satchel on the bank. One page can still be read, and it will help $who to $aim. Ask what it says, and where they bury its owner.
  - at: The parlour
    plant: Winter knows that $who hopes to $aim. She offers to freeze one thing, so that it will wait for them.
    ask: Winter offers to freeze one thing for $who, so that it will wait for them. Ask what they fear to be too late for.
    payoff: Passing them, Winter holds out an icicle. Whatever $who names will not change until they break it. They have seen what that costs. Ask whether they take it.
  - at: The tithe barn
    plant: Bera hears that $who wants to $aim, and demands to know whom they would let starve for it.
    ask: Bera demands to know what $who wants so much that they would let others suffer for it. Ask.
    payoff: Bera hammers $host’s axe into something that will help $who to $aim. She cuts their answer into it. Ask what she has made.
  - at: The sickroom
    plant: $wife coaxes out of $who that they mean to $aim. She borrows a pen, and won’t say why.
    ask: $wife wonders what $who is putting off. Ask. She borrows a pen, and won’t say why.
    payoff: $wife has written to someone who once lodged here, and who can help $who to $aim. The letter calls in a debt. Ask who it is addressed to.
  - at: The pass
    plant: A barefoot boy hears that $who hopes to $aim, and gives them a seed. It will sprout when they are a step nearer.
    ask: A barefoot boy gives $who a seed, which will sprout when they truly begin something. Ask what they have never started.
    payoff: In the morning the seed has split, and its shoot leans one way, however it is turned. Ask $who what they did last night to wake it, and what lies that way.
  - at: The hermitage
    plant: The valley’s healer knows a hard truth about $who’s hope to $aim, but has sworn off telling people such things.
    ask: The valley’s healer has seen a hard truth about $who, but has sworn off telling people such things. Ask what they dread that it is.
    payoff: The healer offers to tell $who, and this time to stay afterwards. It is bad, but there is a way round it. Ask what that is.
endings:
  - "**If they win,** he says it, with her hand in his, as the sun comes up. Spring arrives in an afternoon. $wife has nine days of it, and they are good ones."
  - "**If they lose,** the words come too late, and the village burns the inn. With no house there is no guest, but the thaw is a flood. It takes half the valley, and $host takes $wife north on a sledge, after the snow."
  - "**If the apple tree stands,** it flowers that week, and $wife has a sprig. **If not,** she asks after it, and someone must answer."
handouts:
  - title: A sampler, in blue wool
    at: The parlour
    text: |-
      **The Law of Guests**

      A guest shall not rise from a full cup.
      A guest shall not complain of her host.
      A guest shall repay a tale with a tale, and none may hush her.
      A guest shall not go until she is wished a good road.
      A guest from midwinter to midsummer is a guest no more, but kin.

      *$wife, her work, aged nine*
if_won:
  last_time: You sat up all night at $inn, and saw Winter on her way.
  returning: "**Winter** remembers a kindness. Once tonight, if they wish her a good road, she will freeze any water or put out any fire."
if_lost:
  last_time: The people of $town burned their inn to be rid of Winter, and the thaw took the rest.
  returning: "**$host** the innkeeper is here, alone now, and working for tonight’s villain. He blames them, and wants to be argued out of it."
