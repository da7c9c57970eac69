title: The Train That Would Not Stop
tone: silly
kids: true
pitch: The driver has decided not to arrive, and the line ends on a pier.
vary:
  - town: [Brinemouth, Port Ellery, Saltby Sands]
  - driver: [Wilf Ogden, Stan Pocock, Alf Duckett]
    wife: [Doreen, Gloria, Peg]
  - guard: [Ms Frobisher, Ms Achebe, Ms Strick]
  - mob: [bishops, wrestlers, head teachers]
  - cargo: [elephant, hippo, rhinoceros]
  - local: [Kit Mensah, Lee Pargeter, Ash Dunmore]
  - job: [dog walker, sign painter, dentist]
opening: >-
  You are on the 9.14 to $town, which has just gone through a station at ninety miles an hour. The speaker
  crackles. “This is your driver. We won’t be arriving today.” But the line ends in forty minutes, on a
  pier. The guard has shut herself in her van. In the buffet, someone is shouting, “That’s my husband!”
  There is a polite knock on the roof. Then you hit a bend, and here comes the tea trolley.
truth: >-
  This is **$driver’s** last run, and **his cap** has persuaded him that if he never arrives, he need never
  retire. He means to circle the old loop line for ever, but it was taken up last year. He will uncouple
  the engine when anyone gets near, so they must chase it down.
foes:
  - name: $driver
    concept: Forty years a driver, and now mostly cap
    motivation: Never to find out what he would do tomorrow.
    weakness: Show him anything red and shout “Signal!”, and he brakes until the cap talks him round.
    traits: [A Head Start, Full Steam, Deaf to Reason]
  - name: $guard
    concept: The guard, who is loyal to the timetable
    traits: [Conditions of Carriage]
clock:
  - text: Whoosh goes Great Dawdling. “The buffet is down to half a sandwich,” says the speaker.
  - text: Whoosh goes Little Dawdling. The whistle plays a lullaby, and something huge starts dancing.
    harder: The luggage van
    full_only: true
  - text: The train overtakes yesterday’s train. Outside, the wind is plucking the pigeons.
    harder: The roof
  - text: “This is the driver’s cap,” says the speaker. “Hats! Why should we ever be hung up?” There is muffled cheering.
    costs: everyone
  - text: The smoke smells of bacon. The driver is burning his breakfast, and then the shovel.
    harder: The chase
    full_only: true
  - text: The sea! The engine uncouples with a jerk, and they shoot out of the front door.
    harder: The points
complications:
  - text: $who’s $best sticks itself out of the window like a dog, and won’t come in. How is it fetched?
    costs: $who
  - text: A tunnel! In the dark, the Hats swap heads. Each player borrows another Hat’s habits until it ends.
    costs: everyone
  - text: A toddler stares over a seat, and demands to see what their Hats do. Anyone with a Drawback demonstrates, or has neglected it.
  - text: The $best has always wanted to be a train. $who must go “chuff” when moving, or talk it down.
    costs: $who
  - text: A man is stuck in the talking lavatory, whose door blocks the corridor. Give it three compliments, or the clock ticks.
  - text: An announcement says, “Fnarr wibble mumf.” Whoever answers in the same language is told, clearly, one clue, from a place that the party picks.
choice:
  text: >-
    A tiny station is coming, and the train’s mail net has time for one scoop. There is a crate of rockets
    on the platform. There is also **Mr Abara**, with a birthday present for his granddaughter and his arm
    out. No train has stopped for him since she was two. She is nine.
  options:
    - name: The rockets
      text: They scoop the crate. He lowers his arm, and sits down again.
      easier: The chase
    - text: They scoop him. He takes ages to untangle, and says that it is a marvellous service.
      ticks: true
scenes:
  - title: Coach B
    picture: train
    leads_to: [The guard’s van, The buffet car, The roof]
    text: The trolley thunders down the aisle, firing scones. A baby is riding on it, delighted. Ask each player what they catch.
    rolls:
      - obstacle: Survive the refreshments.
        everyone: true
        ways:
          force: stop it with one finger
          speed: catch the tea before it lands
          steer: jump on, and take the corner
          endure: be the buffers
          fight: return every scone
          climb: swing from the rack for the baby
          magic: turn the aisle uphill
          command: order everyone’s feet up
          baseball-cap: field the baby
        temptation: Ride it. Ride it all the way, and yodel.
        success: The baby is returned, and says “Again”.
        failure: The baby is fine. Everyone else is buttered.
    clue: A card falls off the trolley, so hand it over. **The driver retires today**, and must give back his cap.
  - title: The guard’s van
    picture: crate
    lead: The guard has shut herself in here.
    text: $guard sits on a pump trolley, the kind with a see-saw handle. She won’t lend it, because there is no emergency. The train is early, and she has never had one of those. Play this as a conversation.
    person: "**$guard** clips whatever she is handed, including hands. She wants to be exactly on time, and keeps saying so."
    rolls:
      - obstacle: Borrow the pump trolley.
        trait: Conditions of Carriage
        ways:
          lore: quote the by-law that overrules her
          bluff: be from head office
          sneak: slide a suitcase under her instead
          notice: find the emergency in her own rule book
          magic: have the trolley ask to go
          charm: ask to see her best clipping
          command: declare an emergency, in capitals
          police-helmet: commandeer it
        temptation: Take her whistle. It should always have been ours.
        success: The trolley is theirs. She insists that it has a ticket.
        gives: {name: The pump trolley, easier: The chase}
        failure: She tells them off for travelling too fast.
        answer: Point out that early is not on time. She gasps, and begs them to take it.
        deal: Fill in a Runaway Train Form, in best handwriting.
    clue: $driver wants the old loop line, which is gone. But he has **never passed a red signal**. He once waited an hour at a tomato.
    tells_weakness: true
  - title: The buffet car
    picture: kitchen
    lead: The driver’s wife is shouting in here.
    leads_to: [The quiet coach]
    text: This was to be the retirement party. Forty $mob are rioting over the last sandwich, and have begun to notice the cake.
    person: "**$wife**, the driver’s wife, bumps people with her handbag and then says “Sorry, pet”. She wants him home for tea, just once."
    rolls:
      - obstacle: Quell the $mob.
        everyone: true
        ways:
          care: make one sandwich feed forty
          perform: start a song that they all know
          fight: clear the aisle with a baguette
          charm: negotiate over the crusts
          command: ask what their mothers would say
          bluff: say that you licked it
          endure: eat the sandwich, which is ancient
          sneak: tie their laces together
          chefs-hat: make a banquet from sauce sachets
        success: They shuffle their feet, and say who started it.
        failure: The riot goes on over them until it is tired.
      - obstacle: Meanwhile, save the cake as the train corners.
        ways:
          speed: be wherever it is about to land
          tinker: hang it from the coat hooks
          magic: persuade it to hover
          notice: lean before each bend
          party-hat: no cake falls at your party
        temptation: One slice. He’ll never miss the funnel.
        success: It is an engine, iced with “COME HOME, YOU DAFT LUMP”.
        gives: {name: The cake, easier: The cap}
        failure: It is now a tunnel.
        deal: Build another from scones, while $wife criticises.
    clue: $wife says that his cap has been whispering at night. She **can’t wear her red coat**, because if anyone shouts “Signal!” he stops dead, even on the stairs.
    tells_weakness: true
  - title: The quiet coach
    full_only: true
    picture: bed
    lead: An old signalman always sits here.
    leads_to: [The luggage van]
    text: Everyone here is panicking in total silence. One lady holds up a card that says “AAARGH”. The players must whisper or mime, or be tutted at hard enough to knock them over.
    person: "**Mr Semaphore** speaks only with his arms. He wants someone to enjoy the puzzle that he left in his signal box. Give them the handout."
    rolls:
      - obstacle: Cross a floor covered in spilt crisps.
        everyone: true
        ways:
          sneak: tiptoe between the crumbs
          climb: go along the luggage racks
          magic: put the crunch in your pocket
          perform: mime a bridge, and use it
          notice: step only when the wheels clack
          lore: know which flavours go soggy
          beasts: send a guide dog to eat a path
          endure: stub your toe, and say nothing
        success: There is a silent round of applause.
        failure: Crunch. Sixty people write them a stiff letter, and they must read each one.
      - obstacle: Find which lever sends a train uphill.
        ways:
          lore: remember your signalling
          notice: watch his elbows
          charm: get him to act out a hint
          tinker: build the signal box from pencils
        temptation: Shout. Just once. Think how good it would feel.
        success: He says “Yes!” aloud, and is asked to leave.
        gives: {name: The right lever, easier: The points}
        failure: They seem to have ordered a coffee.
        answer: It is the sticky lever. Only the iron one tells the truth.
        deal: Learn his whole alphabet, and ask him.
    clue: He mimes that the cap is doing the driving, and that **it is terrified of the hatstand**.
  - title: The luggage van
    full_only: true
    picture: cell
    lead: Something in here is snoring.
    leads_to: [The roof, The last mile]
    text: A sleepwalking $cargo is dreaming that she is a ballerina. Stuck to her bottom is a letter, addressed to $driver.
    person: "**Nigel**, her keeper, is rather flat, and speaks in a wheeze. He wants her back in bed without being woken."
    rolls:
      - obstacle: Get the letter, without being sat on.
        ways:
          beasts: murmur her back to her crate
          perform: partner her, and attempt the lift
          force: pick her up, and look underneath
          steer: waltz her on to a luggage barrow
          care: tuck her in with a mailbag
          nightcap: step into her dream, and ask
        temptation: She is hogging the stage. Do a solo.
        success: It offers the driver a job on the miniature railway, which goes round and round for ever.
        gives: {name: The job offer, easier: The cap}
        failure: She curtsies, and sits. They see why Nigel is that shape.
        answer: Clap, and throw flowers. The ballet is over, so she bows and goes to bed.
        deal: Sit through all four acts.
    clue: Nigel says that $driver is **afraid of having nothing to drive**.
  - title: The roof
    picture: bridge
    lead: Somebody up there is knocking.
    leads_to: [The last mile]
    text: The wind is ferocious, and low bridges keep coming. Shout “Duck!” now and then. The third time, it is a duck.
    person: "**$local**, the $job, is a trainspotter who leaned too far off a footbridge, bellows every word, and only wants this train’s number."
    rolls:
      - obstacle: Catch the trainspotter’s notebook, which is flapping away.
        ways:
          climb: hang off the side by your toes
          speed: run backwards at ninety
          beasts: send the duck after it
          magic: ask the wind to bring it back
          winged-helmet: simply fly alongside
        temptation: Stand up. Arms out. I won’t let you fall.
        success: It shows a short cut to the signal box, through the crazy golf.
        gives: {name: The short cut, easier: The points}
        failure: A cow gets it, and starts reading.
        deal: Find out the train’s number, and hear the whole notebook recited.
      - obstacle: Get through Long Bottom Tunnel.
        everyone: true
        ways:
          endure: go first, as a windbreak
          steer: surf under it on a tea tray
          tinker: unbolt a hatch in time
          force: press a dent, and lie in it
          fight: fend off the bats
          lore: know where the ceiling is highest
          care: tuck everybody’s heads in
          magic: persuade the tunnel to breathe in
          hard-hat: let the tunnel do the ducking
        success: They come out looking rather fine.
        failure: They come out sooty, with bats in their sleeves.
    clue: A **red sock** blows past the cab. The trainspotter yells “Signal!”, and the train brakes for five whole seconds.
    tells_weakness: true
  - title: The last mile
    picture: water
    lead: The pier is forty minutes off. Go for the engine when you are ready.
    text: Clunk. The carriages roll to a halt, but the engine tears on through the funfair, with $driver aboard. There are dodgems, donkeys and a swan pedalo on wheels. Ask what each player rides. Any two wins will stop it short of the sea.
    rolls:
      - title: The points
        obstacle: Beat him to the signal box, and send him uphill.
        trait: A Head Start
        ways:
          speed: sprint through the ghost train
          climb: be flung from the big wheel
          beasts: promise a donkey the Derby
          notice: hit the lever with a coconut
          magic: have the rails change their minds
          cowboy-hat: lasso the lever at a gallop
        temptation: Pull all the levers. One of them must be right.
        success: The engine wheezes up the roller coaster, and loses half its speed.
        failure: The engine goes through the candyfloss stall, and comes out pink and faster.
      - title: The chase
        obstacle: Catch the engine on the promenade, and slow it down.
        everyone: true
        trait: Full Steam
        ways:
          steer: head it off in a dodgem
          force: grab a buffer, and dig in
          endure: be the anchor
          tinker: make a deckchair parachute
          command: get the whole beach pulling
          fight: hook it with a hook-a-duck pole
          care: pour ice cream on the fire
          magic: turn the rails to toffee
          perform: stage a level crossing
          bluff: pass for leaves on the line
          sneak: steal the coal, lump by lump
        temptation: Overtake it. Never mind stopping it. We could win.
        success: Sparks fly, and a jogger overtakes them.
        failure: They catch hold, and stream out behind like washing.
      - title: The cap
        obstacle: Here is the pier. Leap for the cab, and get the cap off him.
        trait: Deaf to Reason
        ways:
          care: tell him that tomorrow will be nice
          charm: ask him to teach you to drive
          lore: remind him that caps come off indoors
          sneak: swap it for a sandcastle bucket
          force: unscrew it
          captains-hat: outrank it
        temptation: He has the right idea. Why should we ever stop?
        success: Pop. “Is that the sea?” says $driver, and starts looking for the brake.
        failure: The cap pulls itself down to his chin, and toots.
threads:
  - at: Coach B
    plant: A lady in the next seat has heard that $who wants to $aim. “The whole secret,” she says, “is…” and the whistle blows. This keeps happening.
    ask: Ask $who what they most need advice about. A lady in the next seat knows the secret, but the whistle drowns it every time.
    payoff: At last it is quiet. The lady from the next seat leans over, and says five words. Ask $who what they are.
  - at: The guard’s van
    plant: $guard asks the purpose of $who’s journey, writes “To $aim”, and says that this is running years late.
    ask: $guard must record the purpose of $who’s life. Ask what it is. She says that it is running years late.
    payoff: The railway apologises for the delay to $who’s plans, and provides a replacement bus. It has a driver, and is theirs for a year. Ask what it says on the front.
  - at: The buffet car
    plant: $wife gives $who a candle from the cake, for their wish to $aim. It must stay alight to the end of the line.
    ask: $wife gives $who a candle, which must stay alight to the end of the line. Ask what they will wish.
    payoff: The candle is still alight. $who may give the wish to $driver, or blow it out and have one lucky day. Ask which, and what comes of it.
  - at: The quiet coach
    plant: A silent stranger passes $who a note. “I too wish to $aim. Race you.”
    ask: A silent stranger passes $who a note. “I want what you want. Race you.” Ask what that is.
    payoff: The silent stranger is upside down in the hoopla, and has dropped a very good plan. $who may run off with it, or pull the stranger out and gain a partner. Ask which.
  - at: The luggage van
    plant: A small trunk hops after $who. Its label says, “For someone who means to $aim. Do not open until arrival.” It rattles.
    ask: A small trunk hops after $who, labelled “Do not open until arrival”. Ask what they have always lacked.
    payoff: The trunk springs open. It holds just what they need, in the wrong size, and a note from their older self. Ask what the note warns them about.
  - at: The roof
    plant: Ask $who to shout why they want to $aim. The wind whips the words away before anyone hears.
    ask: Ask $who to shout what they want most in the world. The wind whips the words away.
    payoff: The train outran the words, which now arrive, very loudly, in front of everyone. One person calls back, “I can help with that!” Ask who it is.
endings:
  - "**If they win,** the engine runs out of puff with its nose over the water. A seagull gets on."
  - "**If they lose,** it is too late for brakes. The engine takes them off the pier, and along the sea bed from force of habit. They reach France, damp but unhurt. $guard charges the difference."
  - "**If the cap came off,** $driver finds work on a miniature railway, in a tiny cap with no opinions. **If not,** he goes round and round his kitchen, and $wife hands him tea as he passes."
  - "**If they scooped Mr Abara,** his granddaughter loves her rattle anyway. **If not,** she comes to fetch him, on her bicycle."
handouts:
  - title: A very large card
    at: Coach B
    text: |-
      **HAPPY RETIREMENT, $driver!**

      *Forty years, and never once got lost.*

      Think of all that lovely sitting still! **From the lads**

      Uniform to be handed in on arrival, including cap. **The Management**

      This card is not valid for travel. **$guard**

      I have made a list of jobs. It is in two volumes. **Your $wife**

      DON’T LISTEN TO THEM. *(This is written in fluff.)*
  - title: The levers in the signal box
    at: The quiet coach
    text: |-
      One lever sends a train uphill. The others work the kettle. Each has a label, but I was bored, so **only one label is true**.

      - **The brass lever:** “It’s the iron one.”
      - **The iron lever:** “It isn’t me.”
      - **The wooden lever:** “It’s brass or iron.”
      - **The sticky lever:** “It isn’t me.”

      *Please think quietly.*
if_won:
  last_time: You chased a runaway engine through $town, and caught it.
  returning: "**$driver** turns up on a knee-high engine, laying track as he goes. He will give them one lift, anywhere, slowly."
if_lost:
  last_time: You went to France by train, along the bottom of the sea.
  returning: "**$guard** has followed them about the fare to France. She appears at the worst moments, and asks to see their tickets."
