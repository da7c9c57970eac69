title: First on the Scene
tone: straight
pitch: Seven fires since spring, and the same hero at every one.
vary:
  - town: [Canal Side, Weavers’ Cross, Old Docks]
  - captain: [Captain Dray, Captain Mulvey, Captain Ruiz]
  - boy: [Lewis, Tariq, Mickey]
  - target: [Regal cinema, Albion warehouse, Phoenix mill]
  - daughter: [Annie, Carys, Lucia]
  - local: [Pat Szabo, Chris Nwosu, Alex Brannock]
  - job: [shopkeeper, bus driver, caretaker]
opening: >-
  There have been six fires in $town since spring. Nobody has died, because $captain of the fire
  brigade is always there in time. Lately they have come in pairs, with the second one just before
  dawn. Tonight you are walking home when the bakery’s windows blow out. For once, there are no sirens.
  The neighbours are coming out in their dressing gowns, and someone shouts that it must be that
  homeless boy. Then you see him, at the upstairs window, beating on the glass.
truth: >-
  **$captain lights the fires.** Her station was to be closed, and her helmet showed her how to be
  needed. She picks empty buildings, and will let the boy, **$boy**, take the blame. Tonight’s second
  fire is set for four o’clock at **the old $target**. She doesn’t know that twenty people sleep there.
foes:
  - name: $captain
    concept: The district’s hero, who knows everyone’s name
    motivation: To keep her station open, and to be needed.
    weakness: She has never refused a real call for help. Ask her, and mean it.
    traits: [Careful Work, At Home in the Flames, Everyone’s Hero]
  - name: The neighbours
    concept: Frightened people with someone to blame
    traits: [Out for Blood]
clock:
  - text: Every phone buzzes with a picture of $boy, and the word “arsonist”.
    harder: The square
  - text: A night bus goes by. The insurers are sending a crew to clear the last ruin.
    harder: The last ruin
    full_only: true
  - text: Both engines race off to a false alarm, and leave the station almost empty.
    easier: The fire station
  - text: Ash begins to fall like snow. Each Hat says how well it would look on the front page.
    costs: everyone
  - text: The wind rises, and turns towards the old $target.
    harder: The sleepers
    full_only: true
  - text: It is four o’clock, and the sky over the old $target turns orange. They arrive at a run.
    harder: The fire
complications:
  - text: $captain pulls up, and thanks $who warmly. She asks what they have found. Their $best longs to impress her.
    costs: $who
  - text: Men with torches are stopping everyone, and looking for $boy. Unless someone talks them round, the clock ticks.
  - text: A bin is alight, and a crowd is watching. $who’s $best suggests letting it grow a little first.
    costs: $who
  - text: $boy asks whether their Hats ever make them do things. Anyone with a Drawback shows him, or has neglected it.
  - text: A siren passes, and every Hat strains after it like a dog on a lead.
    costs: everyone
  - text: A woman who can’t sleep has watched the street all year. For ten minutes’ company, she tells them the clue from any one place.
choice:
  text: >-
    **$local**, the $job, lost everything in the third fire, and has a key to the old $target. The price
    is $boy, handed to the police tonight. $boy says quietly that he will go, if it helps. He has been in
    a cell before, and he is shaking.
  options:
    - name: The side door key
      text: They let him go. He doesn’t look back.
      easier: The sleepers
    - text: They keep him, and must take the back streets from now on.
      ticks: true
scenes:
  - title: The bakery
    picture: fire
    leads_to: [The square, The fire station]
    text: The stairs are alight, and flour dust is going off in flashes. $boy, who is fifteen, sleeps in the storeroom. Once he is out, he stays close to them.
    rolls:
      - obstacle: Get him out.
        everyone: true
        ways:
          endure: go up the burning stairs
          climb: reach the window from the gutter
          force: break the yard door down
          speed: be in and out between flashes
          care: talk him on to the sill
          tinker: shut off the gas
          magic: bend the flames aside
          steer: back the van under the window
          command: get a blanket held out
          firefighter-helmet: do it properly
        temptation: Feel that? This is what we are for. Go in deeper.
        success: He is unhurt, and holding something.
        failure: The floor gives way, and $captain pulls them all out.
    clue: $boy found a **kitchen timer with wires on it**. $captain was in the alley all along, in full kit, with no engine.
  - title: The square
    picture: statue
    lead: The neighbours are holding a meeting, and it is getting loud.
    leads_to: [The last ruin, The soup van]
    text: Eighty people stand round the war memorial, and one has a length of pipe. Somebody sees $boy. The crowd turns, all at once.
    person: "**Mrs Kowal**, the baker, is still holding her oven gloves. She wants someone to be sorry."
    rolls:
      - obstacle: Keep them off the boy.
        everyone: true
        trait: Out for Blood
        ways:
          fight: take the pipe away
          endure: stand in front of him
          command: call each one by name
          sneak: pass him back through the crowd
          bluff: shout that he went the other way
          perform: get up on the memorial
          police-helmet: read them the law
        temptation: Look at them. They need to be afraid of someone.
        success: The pipe is put down, and nobody admits to it.
        failure: They get him out with a broken arm, which must be set.
      - obstacle: Turn the mob into a bucket chain.
        ways:
          charm: ask Mrs Kowal to lead it
          command: give each street a job
          lore: show that the boy couldn’t have
          care: let them grieve first
          perform: tell them what they could be
        success: They will come when they are called.
        gives: {name: The bucket chain, easier: The fire}
        failure: They go home, and lock their doors.
        deal: Hear everyone out, one at a time.
    clue: The fires began in the week that the council voted **to close the fire station**.
  - title: The fire station
    picture: hall
    lead: Why did no engine come tonight?
    leads_to: [The hardware shop, The soup van]
    text: A closure notice on the wall is stamped “Deferred”. The dispatcher sits alone. The door log hangs by her hatch, so give them the handout. Play this as a conversation.
    person: "**$daughter**, the dispatcher, is the captain’s daughter, and answers a moment too fast. She wants her mother to be helped, and not just caught."
    rolls:
      - obstacle: Get her to stop covering up.
        ways:
          care: ask how long she has been afraid
          notice: see what she has rubbed out
          charm: talk about her mother’s good years
          bluff: say that you know already
          magic: let her hear the helmet whisper
          firefighter-helmet: tell her what helmets ask for
        temptation: The girl will break if you push. So push.
        success: She gives them a radio, and will speak when they ask.
        gives: {name: $daughter’s voice, easier: The roof}
        failure: She pulls the shutter down.
        answer: Point out that her mother left before three of the alarms, and promise to bring her home.
        deal: Mind the switchboard while she cries.
    clue: The captain has borrowed the plans of **the old $target**. “She has **never once refused a call for help**,” says $daughter.
    tells_weakness: true
  - title: The last ruin
    full_only: true
    picture: house
    lead: Last week’s fire has not been cleared away.
    leads_to: [The old $target]
    text: The launderette is a black shell, with half a floor hanging over its cellar. A guard dog has been left on a chain. Something down there is ticking.
    person: "**Mr Finch**, the insurers’ man, works by torchlight, and sniffs everything. He wants a second opinion, because he hates his own."
    rolls:
      - obstacle: Fetch what is ticking.
        ways:
          climb: go down the wall
          beasts: get the dog to bring it
          force: hold the floor up
          sneak: tread where it will bear you
          notice: trace the sound to a drum
          hard-hat: prop the place, and walk in
        temptation: Be careless. A near miss would feel wonderful.
        success: It is a timer that failed. Now they know which wire to pull.
        gives: {name: The dud timer, easier: The fire}
        failure: The floor comes down on it.
        deal: Dig it out with Mr Finch, brick by brick.
    clue: Whoever did it **let the cat out first**. It was crying, and they went back in for it. **They can’t ignore a cry for help.**
    tells_weakness: true
  - title: The hardware shop
    full_only: true
    picture: shop
    lead: Somebody has been buying kitchen timers.
    text: The owner has seen them coming. He goes out of the back on a moped, with his order book under his arm, and leaves a shelf of paint toppling.
    person: "**Gus Arkle** wheezes from old smoke. The captain carried him out of a fire once, and he wants to pay her back."
    rolls:
      - obstacle: Catch him.
        everyone: true
        ways:
          speed: cut through the yards
          steer: borrow the delivery bike
          fight: sweep him off with a broom
          beasts: set the street’s dogs barking
          tinker: drop the crossing barrier
          magic: stall the engine
          lore: know where that alley comes out
          bike-helmet: ride him down
        success: He stops, and can’t get his breath.
        failure: They find him much later, sitting by the canal.
      - obstacle: Get the order book.
        ways:
          charm: say that stopping her repays her
          command: tell him who is being blamed
          sneak: take it while he coughs
          care: get him breathing again
        temptation: He ran from us. He should learn not to.
        success: She signed for twelve timers.
        gives: {name: The order book, easier: The roof}
        failure: He drops it in the canal.
        deal: Walk him home, and hear the whole story.
    clue: She came to the shop in her helmet, **arguing with it**, and losing.
  - title: The soup van
    picture: kitchen
    lead: The homeless know which buildings are really empty.
    leads_to: [The old $target]
    text: The van has been turned on its side by people looking for $boy. Its cook is underneath, and the gas bottle is hissing.
    person: "**Brother Col**, the cook, makes jokes through his teeth. He wants his regulars kept safe, and never says where they sleep."
    rolls:
      - obstacle: Get him out, and win his trust.
        everyone: true
        ways:
          force: lift the van
          tinker: make the gas safe
          care: splint his leg
          endure: hold the hot urn off him
          beasts: quieten his terrified dog
          steer: tow the van upright
          charm: laugh at his jokes
          fight: see off the last of the vandals
          chefs-hat: get the soup going again
        temptation: Find out who did this. I want their names.
        success: He draws them a plan of who sleeps where.
        gives: {name: Col’s plan, easier: The sleepers}
        failure: He faints before he can draw anything.
        deal: Serve his round for him.
    clue: "**Twenty people sleep in the old $target.** Col once shouted for help with an overdose, and $captain **left her own medal ceremony** to come."
    tells_weakness: true
  - title: The old $target
    picture: tower
    lead: It has been boarded up for years.
    text: Timers go off on three floors, early if she has seen them coming. The front doors are chained. $captain stands on the roof, waiting for her moment. Then somebody inside starts to cough.
    rolls:
      - title: The fire
        obstacle: Keep the fire off the staircase.
        trait: Careful Work
        ways:
          tinker: wake the old sprinklers
          speed: beat the last timer to it
          magic: starve it of air
          lore: know which doors to shut
          force: bring the water tank down
          firefighter-helmet: read the smoke, and cut it off
        temptation: Let it grow. It will be a better rescue.
        success: The stairs hold.
        failure: The stairs go. Everyone must leave by the windows.
      - title: The sleepers
        obstacle: Each player goes into the smoke, and says whom they find.
        everyone: true
        trait: At Home in the Flames
        ways:
          endure: hold your breath, and go on
          notice: listen for coughing
          force: carry whoever can’t walk
          command: be the voice that they follow
          climb: lower them from the gallery
          care: wake them without a panic
          beasts: follow a sleeper’s dog
          sneak: crawl under the smoke
          perform: sing, so that they find the door
        temptation: She gets the medals. Tonight it could be you.
        success: Nineteen come out. One old man is still on the top floor.
        failure: Nineteen come out, some badly burnt. One old man is still upstairs.
      - title: The roof
        obstacle: Only her breathing gear can reach him. Part her from the helmet’s story.
        trait: Everyone’s Hero
        ways:
          command: give her the order
          care: tell her that she can stop
          charm: remind her who she was
          fight: knock the helmet off
          bluff: say that the cameras saw it all
          notice: answer the helmet, and not her
        temptation: She is near the edge. Fires do have accidents.
        success: She drops the helmet, goes in, and brings him out.
        failure: She waits for the cameras, and then brings him out.
threads:
  - at: The bakery
    plant: $boy has heard that $who means to $aim, and asks if people like him get to want things. He gives them his only photograph to keep dry.
    ask: $boy asks $who what they want from life, and whether people like him get to want things. He gives them his only photograph to keep dry.
    payoff: When $who returns the photograph, $boy says who is in it. It is someone who could help them to $aim. Ask who.
  - at: The square
    plant: A heckler tells the whole square that $who hopes to $aim, and gets a laugh. One old woman doesn’t laugh.
    ask: A heckler tells the whole square something true about $who, and gets a laugh. Ask what. One old woman doesn’t laugh.
    payoff: She is waiting outside the fire, with a blanket for $who. She once wanted the same. Ask what she has kept all these years, and gives them.
  - at: The fire station
    plant: $daughter asks whether $who would give up the chance to $aim, if it kept someone that they loved out of prison.
    ask: $daughter asks $who whether you can love someone and still turn them in. Ask who they are thinking of.
    payoff: On the roof, $captain asks what her daughter said. Only $who can tell her. Afterwards $daughter writes to them. Ask what she has decided, and offers.
  - at: The last ruin
    plant: In the ashes is a letter to $who, never delivered. It is from someone who offers to help them to $aim. The signature is burnt off.
    ask: In the ashes is a letter to $who, never delivered, with the signature burnt off. Ask what they have been hoping to hear.
    payoff: One of the sleepers, carried out past $who, says, “You never answered.” Ask who it is, and how they came to this.
  - at: The hardware shop
    plant: Gus says that the captain only wanted one thing, just as $who wants to $aim. He asks what they wouldn’t do for it.
    ask: Gus says that the captain only wanted one thing. Ask what $who wants that badly, and what they wouldn’t do for it.
    payoff: The helmet offers $who a sure way to $aim, if they will pick it up. It needs just the thing that they wouldn’t do. Ask what they answer.
  - at: The soup van
    plant: Col knows a man called Deacon who could tell $who how to $aim. He sleeps on the top floor of the old $target.
    ask: Col knows a man called Deacon who knows everything. Ask what $who would ask him. He sleeps on the top floor of the old $target.
    payoff: The last man out is Deacon. In the ambulance he has breath for five words, and they are for $who. Ask what they are.
endings:
  - "**If they win,** the truth is plain to everyone, and $captain sits on the kerb to wait for the police. The station closes. The nearest engine is now nineteen minutes away. Ask what they do about that."
  - "**If they lose,** she gets another medal, and $boy is charged. A week later $daughter brings them the door log, and asks what to do."
  - "**If they handed $boy over,** he never quite trusts them again. **If not,** he puts them down as his next of kin."
handouts:
  - title: Fire station door log
    at: The fire station
    text: |-
      | Night | Alarm | Crew out | Captain out |
      |---|---|---|---|
      | 4 April, chip pan | 21:10 | 21:12 | 21:12 |
      | 19 May, boatyard | 01:40 | 01:43 | 01:05 |
      | 2 June, car crash | 23:31 | 23:33 | 23:33 |
      | 30 July, chapel | 03:15 | 03:17 | 02:50 |
      | Last week, launderette | 02:20 | 02:22 | 01:45 |
if_won:
  last_time: You brought twenty sleepers out of the old $target, and $captain gave herself up.
  returning: "**$boy**, the boy whom they cleared of arson, has a bicycle and a job now. He knows every back way, and turns up wanting to help."
if_lost:
  last_time: The old $target burned, and $captain was given a medal for it.
  returning: "**$captain**, the fire chief who lights her own fires, is first on the scene again. Everybody trusts her, and she wants them out of the way."
