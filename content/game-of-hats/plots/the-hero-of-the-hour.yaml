title: First on the Scene
tone: straight
pitch: There have been seven fires since spring, and the eighth is promised for four o’clock.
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
  brigade is always there in time. A note to the newspaper has promised two more tonight, the last at
  four. At midnight you are walking home when the bakery’s windows blow out. No engine comes. The
  neighbours gather in their dressing gowns, and someone shouts that it must be that homeless boy.
  Then you see him, at the upstairs window, beating on the glass.
truth: >-
  **$captain lights the fires.** Her station was to be closed, and her helmet showed her how to be
  needed. She will let the boy, **$boy**, take the blame. Her next target is **the old $target**, where
  twenty people sleep. Tonight she chained it shut, for her helmet swears that it is empty. She
  meets any warning with “I checked it myself”, and the police take her word.
foes:
  - name: $captain
    concept: The district’s hero, who knows everyone’s name
    motivation: To keep her station open, and to be needed.
    weakness: She wavers at a cry for help, though her helmet talks on. Don’t accuse her, but beg her by name.
    traits: [Careful Work, Every Exit Chained, Everyone’s Hero]
  - name: The neighbours
    concept: Frightened people with someone to blame
    traits: [Out for Blood]
clock:
  - text: Every phone buzzes with a picture of $boy, and the word “arsonist”.
  - text: Thunder rolls, and a short, hard rain soaks into last week’s ruin.
    harder: The last ruin
    full_only: true
  - text: Both engines race off to a false alarm, and leave the station almost empty.
    easier: The fire station
  - text: Ash begins to fall like snow. Each Hat says how well it would look on the front page.
    costs: everyone
  - text: The wind rises, and turns towards the old $target.
    harder: The sleepers
    full_only: true
  - text: It is four o’clock. They run for the old $target, where the first timer has gone off.
    harder: The fire
complications:
  - text: $captain pulls up, and thanks $who warmly. She asks what they have found. $who’s $best longs to impress her.
    costs: $who
  - text: Men with torches are stopping everyone, and looking for $boy. Unless someone has a good story (no roll), the clock ticks.
  - text: A bin is alight, and a crowd is watching. $who’s $best suggests letting it grow a little first.
    costs: $who
  - text: $boy asks whether their Hats ever make them do things. Anyone with a Drawback shows him, or has neglected it.
  - text: A siren passes, and $who’s $best strains after it like a dog on a lead.
    costs: $who
  - text: A woman who can’t sleep has watched the street all year. For a little company, she tells them one clue, from a place that the party picks.
choice:
  text: >-
    **$local**, the $job, lost everything in the third fire, and the insurers won’t pay until someone
    confesses. $local once worked at the old $target, and will trade its side door key only for $boy’s
    signature on a false confession. “I’ll sign, if it helps,” says $boy, shaking.
  options:
    - name: The side door key
      text: He signs, and follows them in silence.
      easier: The sleepers
    - text: They refuse, so $local calls the mob, and they must hide.
      ticks: true
scenes:
  - title: The bakery
    picture: fire
    leads_to: [The square, The fire station]
    text: The stairs are alight, and flour dust is going off in flashes. $boy, who is fifteen, sleeps in the storeroom. Once he is out, he stays close to them.
    rolls:
      - obstacle: Get $boy out.
        everyone: true
        ways:
          endure: go up the burning stairs
          climb: reach the window from the gutter
          force: break the yard door down
          speed: be in and out between flashes
          care: talk him on to the sill
          tinker: shut off the gas
          magic: bend the flames aside
          steer: back a van under the window
          command: get a blanket held out
          firefighter-helmet: do it properly
        temptation: Feel that? This is what we are for. Go in deeper.
        success: He is unhurt. $captain, here before her engine, shakes their hands.
        failure: The floor gives way. $captain, here before her engine, pulls them all out.
    clue: $boy saw someone in heavy boots leave a **kitchen timer with wires on it**. The stranger dropped a plan of **the old $target**, marked “4 a.m.” When $boy shows it, the captain pockets it, and says that the place is empty.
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
        failure: They get him away, but his arm is broken, and must be set.
      - obstacle: Turn the mob into a bucket chain.
        ways:
          charm: ask Mrs Kowal to lead it
          command: give each street a job
          lore: show that the boy couldn’t have
          care: let them grieve first
          bucket: show them how it is done
          perform: tell them what they could be
        success: They will come when they are called.
        gives: {name: The bucket chain, easier: The fire}
        failure: They go home, and lock their doors.
        deal: Hear everyone out, one at a time.
    clue: Mrs Kowal says that the fires began in the week that the council voted **to close the fire station**.
  - title: The fire station
    picture: hall
    lead: Why did no engine come tonight?
    leads_to: [The hardware shop, The soup van]
    text: A closure notice on the wall is stamped “Deferred”. The dispatcher sits alone. The door log hangs by her hatch, so give them the handout. Play this as a conversation.
    person: "**$daughter**, the dispatcher, is the captain’s grown daughter, and answers too fast. She asks what would happen to the fire-raiser, “if they were ill”."
    rolls:
      - obstacle: Persuade $daughter to speak out.
        ways:
          care: ask how long she has been afraid
          notice: catch the shake in her voice
          charm: talk about her mother’s good years
          bluff: say that you know already
          magic: let her hear the helmet whisper
          firefighter-helmet: tell her what helmets ask for
        temptation: She will break if you push. So push.
        success: She gives them a radio, and will plead with her mother over it.
        gives: {name: $daughter’s voice, easier: The roof}
        failure: She pulls the shutter down.
        answer: The log shows the captain leaving before four alarms. Say so, kindly.
        deal: Mind the switchboard while she cries.
    clue: The captain sent tonight’s engine to the wrong street. “But she has **never once refused a call for help**,” says $daughter.
    tells_weakness: true
  - title: The last ruin
    full_only: true
    picture: house
    lead: Last week’s fire has not been cleared away.
    leads_to: [The old $target]
    text: The launderette is a black shell, with half a floor hanging over its cellar. Down there, a stray dog is nosing at something with wires on it.
    person: "**Mr Finch**, the insurers’ man, works by torchlight, and sniffs everything. He suspects a firefighter, and wants to be wrong."
    rolls:
      - obstacle: Fetch the thing with the wires.
        ways:
          climb: go down the wall
          beasts: get the dog to bring it
          force: hold the floor up
          sneak: tread where it will bear you
          notice: find the one sound joist
          hard-hat: prop the place, and walk in
        temptation: Be careless. A near miss would feel wonderful.
        success: It is a timer that failed. Now they know which wire to pull.
        gives: {name: The dud timer, easier: The fire}
        failure: The floor comes down on it.
        deal: Dig it out with Mr Finch, brick by brick.
    clue: Mr Finch says that a cat was heard crying inside. The boot prints show that whoever lit the fire went back for it. **The fire-raiser can’t ignore a cry for help.**
    tells_weakness: true
  - title: The hardware shop
    full_only: true
    picture: shop
    lead: Somebody has been buying kitchen timers.
    text: The owner has seen them coming. He goes out of the back on a moped, with his order book under his arm, and leaves a shelf of paint toppling.
    person: "**Mr Arkle**, the owner, wheezes from old smoke. The captain carried him out of a fire once, so he is hiding what she bought."
    rolls:
      - obstacle: Catch Mr Arkle.
        everyone: true
        ways:
          speed: cut through the yards
          steer: borrow the delivery bike
          fight: sweep him off with a broom
          beasts: set the street’s dogs barking
          tinker: drop the crossing barrier
          magic: stall the engine
          force: grab the moped’s rack, and hold on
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
        success: The captain signed for twelve timers, and can’t deny it.
        gives: {name: The order book, easier: The roof}
        failure: He drops it in the canal.
        deal: Walk him home, and hear the whole story.
    clue: The captain came to the shop in her helmet, **arguing with it**, and losing.
  - title: The soup van
    picture: kitchen
    lead: The homeless know which buildings are really empty.
    leads_to: [The old $target]
    text: The van has been turned on its side by people looking for $boy. Its cook is underneath, and the gas bottle is hissing.
    person: "**Brother Col**, the cook, makes jokes through his teeth. He wants his regulars kept safe, and trusts nobody with their names."
    rolls:
      - obstacle: Get Col out, and win his trust.
        everyone: true
        ways:
          force: lift the van
          tinker: make the gas safe
          care: splint his leg
          endure: crawl in through the scalding soup
          beasts: quieten his terrified dog
          steer: tow the van upright
          charm: laugh at his jokes
          fight: see off the last of the vandals
          chefs-hat: get the soup going again
        temptation: Find out who did this. I want their names.
        success: He draws them a plan of who sleeps where.
        gives: {name: Col’s plan, easier: The sleepers}
        failure: He is dragged out, too badly hurt to draw them a plan.
        deal: Fetch a jack, then serve his round for him.
    clue: "**Twenty people sleep in the old $target.** Col once shouted for help with an overdose, and $captain **left her own medal ceremony** to come."
    tells_weakness: true
  - title: The old $target
    picture: tower
    lead: It is huge, and boarded up. You would need help to save it.
    text: $captain is on the roof, ready to be first on the scene. If they come early, she sees them and starts the fire at once. It breaks out on three floors, and the main doors are chained. Then somebody inside coughs, and her helmet tells her that it was the wind.
    rolls:
      - title: The fire
        obstacle: Keep the fire off the staircase.
        trait: Careful Work
        ways:
          tinker: wake the old sprinklers
          speed: beat the last timer to it
          magic: charm the flames to sleep
          lore: know which doors to shut
          force: bring the water tank down
          endure: stand in the doorway, and beat it back
          firefighter-helmet: read the smoke, and cut it off
        temptation: Let it grow. It will be a better rescue.
        success: The stairs hold.
        failure: The stairs go. Everyone must leave by the windows.
      - title: The sleepers
        obstacle: Each player goes into the smoke, and says whom they find.
        everyone: true
        trait: Every Exit Chained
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
        obstacle: Only she has breathing gear, and her helmet says to wait for the cameras. Make her go in now.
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
        failure: She waits for the cameras before she goes in. He lives, but only just.
threads:
  - at: The bakery
    plant: $boy learns that $who hopes to $aim. He asks if people like him get to want things, and gives them his only photograph to look after.
    ask: $boy asks $who what they want from life, and whether people like him get to want things. He gives them his only photograph to look after.
    payoff: When $who returns the photograph, $boy says who is in it. It is someone who could help them to $aim. Ask who.
  - at: The square
    plant: A heckler tells the whole square that $who hopes to $aim, and gets a laugh. One old woman doesn’t laugh.
    ask: A heckler tells the whole square something true about $who, and gets a laugh. Ask what. One old woman doesn’t laugh.
    payoff: The old woman who didn’t laugh brings $who a blanket. She once wanted the same thing. Ask what keepsake she gives them.
  - at: The fire station
    plant: $daughter asks whether $who would give up the chance to $aim, if it kept someone that they loved out of prison.
    ask: $daughter asks $who whether you can love someone and still turn them in. Ask who they are thinking of.
    payoff: Afterwards $captain asks $who what her daughter said. Let them answer. Later $daughter writes, offering a favour. Ask what they need.
  - at: The last ruin
    plant: The wind brings a scorched letter to $who, never delivered. It is from someone who offers to help them to $aim. The signature is burnt off.
    ask: The wind brings a scorched letter to $who, never delivered, with the signature burnt off. Ask what they have been hoping to hear.
    payoff: One of the sleepers, carried out past $who, says, “You never answered.” Ask who it is, and how they came to this.
  - at: The hardware shop
    plant: Mr Arkle says that the captain only wanted one thing, just as $who wants to $aim. He asks where they would draw the line.
    ask: Mr Arkle says that the captain only wanted one thing. Ask what $who wants that badly, and where they would draw the line.
    payoff: Afterwards the captain’s helmet whispers to $who of a sure way to $aim. They need only cross the line that they drew. Ask what they answer.
  - at: The soup van
    plant: Brother Col has heard that $who hopes to $aim. “Ask Deacon. He knows everything.” Deacon sleeps on the top floor of the old $target.
    ask: Brother Col knows a man called Deacon who knows everything. Ask what $who would ask him. He sleeps on the top floor of the old $target.
    payoff: The last man out is Deacon. In the ambulance he has breath for five words, and they are for $who. Ask what they are.
endings:
  - "**If they win,** $captain sees whom she nearly killed, and confesses on the kerb, which clears $boy. The station closes. The nearest engine is now nineteen minutes away. Ask what they do about that."
  - "**If they lose,** the cameras see only the captain carrying a man out of the ruin. By morning her helmet has talked her round, nobody will look at their proof, and $boy is charged. A week later her daughter comes to them, ready to talk. Ask what they do."
  - "**If $boy signed,** he never quite trusts them again. **If they refused,** he puts them down as his next of kin."
handouts:
  - title: From the fire station’s door log
    at: The fire station
    text: |-
      | Night | Alarm | Crew out | Captain out |
      |---|---|---|---|
      | 4 April, chip pan | 21:10 | 21:12 | 21:12 |
      | 19 May, boatyard | 01:40 | 01:43 | 01:05 |
      | 2 June, car crash | 23:31 | 23:33 | 23:33 |
      | 30 July, chapel | 03:15 | 03:17 | 02:50 |
      | Last week, launderette | 02:20 | 02:22 | 01:45 |
      | Tonight, bakery | 00:01 | 00:03 | 23:30 |
if_won:
  last_time: You got the sleepers out of the old $target, and $captain gave herself up.
  returning: "**$boy**, the boy whom they cleared of arson, has a bicycle and a job now. He knows every back way, and turns up wanting to help."
if_lost:
  last_time: The old $target burned, and $captain was given a medal for it.
  returning: "**$captain**, the fire chief who lights her own fires, is first on the scene again. Everybody trusts her, and she wants them out of the way."
