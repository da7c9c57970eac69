title: Final Demand
tone: silly
kids: true
pitch: Nobody paid the gravity bill, and the town has been cut off.
vary:
  - town: [Lower Downing, Little Plummet, Steeple Ashby]
  - mayor: [Mayor Grout, Mayor Tibbs, Mayor Oddie]
  - folly: [horse, ostrich, dolphin]
  - drifter: [the infants’ class, the bowls team, the brass band]
  - clerk: [Mr Newt, Mr Plumb, Mr Sinker]
  - herd: [pigs, sheep, goats]
  - local: [Nat Oyelaran, Jamie Finch, Toni Bassett]
  - job: [baker, barber, greengrocer]
opening: >-
  You wake on the ceiling. Outside, all of $town that wasn’t nailed down is drifting gently upward. A red
  letter floats past. “Your gravity has been disconnected. Pay by five, or lose it for good. Enquiries to
  our van.” The van is parked on a cloud. Oddly, a line of deep footprints leads to the town hall. Then
  $drifter goes past your window, hand in hand, with nothing above but sky.
truth: >-
  **$mayor** spent six years of gravity money on **a gold statue of himself** riding a gold $folly. The last
  of the gravity is in his chain of office. He will happily let the town float off, since then nobody can
  tell on him. The Gravity Board would take the statue as payment, if it can be pulled away from him.
foes:
  - name: $mayor
    concept: The only man in town with his feet on the ground
    motivation: To keep his statue, and be looked down on by nobody.
    weakness: Show him a ribbon, and he must drop everything to declare it open.
    traits: [Dirty Politics, Nine Tons, A Firm Grip]
clock:
  - text: The loudspeakers say that nothing is up. Every councillor is called in to agree.
  - text: The library’s roof comes off, and sails by with its pages turning.
    harder: The library
    full_only: true
  - text: The wind rises, and blows the town’s cabbages skywards. There is a distant stampede.
    harder: The flying farm
  - text: The Hats realise that nothing is keeping them on. They hover an inch up, and discuss their options.
    costs: everyone
  - text: The ground booms. The mayor has turned his chain up to “Whale”.
    harder: The chain
    full_only: true
  - text: It is five. The van starts up, and $clerk shouts, “Last chance!” They dive for the green, upside down.
    harder: The footing
complications:
  - text: $who’s $best sets off for the moon, saying that it was always meant for higher things. What brings it back?
    costs: $who
  - text: Everything from under everyone’s bed floats by. Each player names one thing of theirs. The Hats name another.
    costs: everyone
  - text: Secrets weigh nothing today, and keep slipping out. Anyone with a Drawback acts it out in slow motion, or has neglected it.
  - text: $who sneezes, and shoots backwards through three hedges. The $best has found some pepper, and wants another go.
    costs: $who
  - text: A wedding drifts across the way, and the bride and groom can’t reach each other. Get them together, or the clock ticks.
  - text: A neighbour sails by in an armchair, and has seen everything. Get a cup of tea to stay in its cup, and she tells one clue, from a place that the party picks.
choice:
  text: >-
    **Great-Gran Ida**, who is ninety-six, is dancing above the rooftops. She hasn’t left her chair in ten
    years. She says that the mayor settles everything by tug of war, and she once coached the county team. She
    will teach them, but it will use up her afternoon of dancing.
  options:
    - name: Ida’s coaching
      text: She takes off her dancing shoes, and lets them float away.
      easier: The heave
    - text: They let her dance. She insists on a long polka with everybody.
      ticks: true
scenes:
  - title: The high street
    picture: church
    leads_to: [The town hall, The library, The van]
    text: People get about by pulling on hedges, or by throwing a shoe the other way. Overhead, $drifter is passing the church spire, which is the last thing left to grab.
    rolls:
      - obstacle: Bring $drifter down.
        everyone: true
        ways:
          climb: kick off with a washing line
          force: reel in the whole string of them
          command: get them swimming in formation
          magic: make them briefly heavy
          speed: get there before the last hand slips
          endure: be the knot round the spire
          beasts: have the pigeons sit on them
          care: pass up some very solid flapjack
          spaceman-helmet: do what you trained for
        temptation: Let go. You and I were never meant for the ground.
        success: They are tied to a railing, like balloons.
        failure: They are safe in an elm. The rescuers need rescuing.
    clue: The rescued all saw **$mayor walking about** quite normally, and locking his gold chain on. Hand over the red letter.
  - title: The town hall
    picture: hall
    lead: Some very deep footprints lead here.
    leads_to: [The library, The green]
    text: The council is meeting on the ceiling, and has just voted that it is the floor. They guard the mayor’s office, where he keeps the key to his chain of gravity.
    person: "**Councillor Mrs Yap** seconds everything, including sneezes. She wants to have an idea of her own."
    rolls:
      - obstacle: Get through the meeting.
        everyone: true
        ways:
          lore: raise a point of order
          bluff: be Any Other Business
          sneak: drift by under a heap of paperwork
          perform: give a speech until they nod off
          fight: bat councillors aside with the mace
          charm: ask Mrs Yap what she thinks
          speed: bounce off three walls
          command: propose lunch
          crown: dissolve the council
        success: The motion is carried, and so is Mrs Yap, by the draught.
        failure: They are elected to the Drains Committee, and must attend.
      - obstacle: Find the chain’s key, which is very heavy, in a blizzard of paperwork.
        ways:
          notice: follow the dents
          tinker: fish with the desk magnet
          force: shake the office until it rattles
          magic: ask everything else to step aside
          deerstalker: try the drawer marked “Not Keys”
        temptation: Sign something. Make a law about us.
        success: It takes both hands, and fits the clasp.
        gives: {name: The clasp key, easier: The chain}
        failure: They find ninety portraits of the mayor.
        answer: Look on the real floor. It is the only thing there.
        deal: Wait for Mrs Yap to have an idea about it.
    clue: A receipt shows that the gravity money went on **a gold statue**. Mrs Yap says that he **can’t pass a ribbon** without declaring it open. Any shoelace or hairband will do.
    tells_weakness: true
  - title: The library
    full_only: true
    picture: books
    lead: Something in here is still on its shelf.
    leads_to: [The green]
    text: The light reading has got out, and is flocking. Only the really heavy books have stayed put. They would make splendid boots.
    person: "**Mr Folio** is tied to his desk by his beard, and says “Shh” to the weather. He wants someone to borrow the dull ones, just once."
    rolls:
      - obstacle: Borrow exactly the right weight of books. Give them the handout.
        ways:
          lore: have read them all
          notice: see how far each shelf sags
          force: try them for size
          endure: read until your eyelids weigh enough
          charm: ask for his personal favourites
          graduation-cap: do the sum in your tassel
        temptation: Shout out how they all end.
        success: They strap them on, and clump about.
        gives: {name: Heavy reading, easier: The footing}
        failure: They go through the floor, into Local History.
        answer: Take Gravel, Manners, Long Division and the joke book. That is 8 + 6 + 4 − 2, or 16 stone.
        deal: Let him read them chapter one of each.
    clue: By town law, any quarrel with the mayor is settled by **tug of war**. The last mayor lost when someone **unpinned his chain**.
  - title: The van
    picture: cloud
    lead: The letter says to enquire here.
    leads_to: [The flying farm, The duck pond]
    text: They are number 88 in a queue of nobody. Behind the hatch is a shelf of free samples. The clerk has kept everything on Earth from falling off for thirty years, and hears only complaints. Play this as a conversation.
    person: "**$clerk** of the Gravity Board sighs between words, over a very flat sandwich. He wants to be thanked, and would never say so."
    rolls:
      - obstacle: Get a free sample.
        ways:
          charm: say how much you enjoy down
          lore: find the clause about samples
          bluff: be opening a new planet
          sneak: reach through the other hatch
          care: bring him a sandwich that isn’t flat
          tinker: fix his ticket machine
        temptation: He has a dial for the whole planet in there. Ask for a go.
        success: It is a jam jar of pure down.
        gives: {name: A jar of gravity, easier: The footing}
        failure: He gives them a leaflet, which floats off.
        answer: Thank him for gravity, and say one thing that it is good for. He has to blow his nose.
        deal: Wait while he calls numbers 1 to 87.
    clue: The town paid $mayor, who bought **a gold statue, which the Board would accept**. The Board once sent a bill tied with **a ribbon**, and he dropped everything to declare it open.
    tells_weakness: true
  - title: The flying farm
    picture: field
    lead: Two hundred strong animals went up this morning.
    leads_to: [The duck pond]
    text: The $herd have found that they can steer by burping. They are flying in formation, and have begun to dive-bomb the tractor.
    person: "**Farmer Bunce** revolves slowly, so that only half of each sentence is heard. She wants her champion, Duchess, to stop showing off."
    rolls:
      - obstacle: Survive the air raid.
        everyone: true
        ways:
          steer: fly the tractor
          fight: joust with a clothes prop
          endure: let them bounce off you
          care: serve lunch, so that they land
          notice: spot the gap in the formation
          climb: leap from back to back
          sneak: hide in a passing haystack
          tinker: build a leaf-blower jet pack
          perform: burp a command to land
          speed: out-loop them
          winged-helmet: show them how it is done
        success: The squadron dips its hooves in salute.
        failure: They are nosed about like beach balls.
      - obstacle: Get a harness on Duchess.
        ways:
          beasts: scratch her in mid-air
          command: promote her to Wing Commander
          care: dangle a cabbage
          magic: make the harness look delicious
          cowboy-hat: rope her, and stay on
        temptation: Race her. Twice round the sun.
        success: Where Duchess pulls, two hundred follow.
        gives: {name: The squadron, easier: The heave}
        failure: She leaves, at one enormous burp.
        deal: Fly as her wingman until she is tired.
    clue: Bunce says, “…dropped the prize marrow, because **the mayor saw her ribbon**…” and, next time round, “…**declared Duchess open**.”
    tells_weakness: true
  - title: The duck pond
    full_only: true
    picture: water
    lead: It has gone up in one piece, with somebody fishing in it.
    text: The pond is a wobbling ball, with ducks all the way round. Those underneath are furious. In the middle, in a bubble, a large pike is reeling in an angler.
    person: "**$local**, the $job, is the angler, measures everything with both arms, and wants a witness."
    rolls:
      - obstacle: Dive in, and win back the angler and the rod.
        everyone: true
        ways:
          force: land the pike
          beasts: explain about throwing small ones back
          steer: pedal the boat straight through
          fight: box the pike
          notice: find which way is out
          bluff: be a bigger pike
          perform: wiggle like a better worm
          magic: turn the pond inside out
          swim-cap: do a lap of the whole ball
        temptation: Pop it. You know that you want to.
        success: The angler lends them the rod, which can hook a chain at forty paces.
        gives: {name: The fishing rod, easier: The chain}
        failure: The pike throws everyone back, angler and all, and keeps the rod.
        deal: Pose for the pike’s photograph, as its catch.
    clue: The angler saw the mayor take off his chain to polish it, and **shoot up like a cork**. It holds the town’s last gravity.
  - title: The green
    picture: statue
    lead: The mayor is here, with something under a sheet. Face him by five.
    text: The sheet floats off a gold mayor on a gold $folly. “That would cover the bill,” calls $clerk of the Gravity Board. $mayor demands a tug of war. By town law, whoever wins two rounds of three owns the statue. He weighs nine tons, and they weigh nothing.
    rolls:
      - title: The footing
        obstacle: In the first round, find an anchor. He has loosened everything on the green.
        trait: Dirty Politics
        ways:
          notice: spot the one honest lamp post
          tinker: screw your boots to the bandstand
          endure: be hammered in like a peg
          magic: take root
          climb: wind the rope round the spire
          lore: think extremely heavy thoughts
        temptation: Use one hand. Wave with the other.
        success: He heaves, and sits down. It leaves a pond.
        failure: He flies them like a kite.
      - title: The heave
        obstacle: In the second, the whole town takes hold. Have the players lean back and shout “Heave!”
        everyone: true
        trait: Nine Tons
        ways:
          force: pull until your ears steam
          command: call the time
          perform: start a sea shanty
          steer: put a floating bus in reverse
          beasts: get every dog to think it’s a game
          charm: win over his own councillors
          speed: run on the air until it grips
          care: pass toffee down the line
          endure: hang on, whatever you are dragged through
          notice: shout when he stops for breath
          magic: make the rope pull too
          viking-helmet: row
        temptation: Let go suddenly. It would be so funny.
        success: He ploughs a furrow across the cricket pitch.
        failure: He twitches the rope, and the town cracks like a whip.
      - title: The chain
        obstacle: In the last, go along the rope, and get his chain off.
        trait: A Firm Grip
        ways:
          sneak: undo the clasp from behind
          climb: swoop down, and hook it
          bluff: say that it is on back to front
          perform: get him to take a very deep bow
          charm: ask to try it on
          fight: duel him for it with a cricket stump
          notice: spot the weakest link
        temptation: That chain would suit you. It would suit us both.
        success: The chain drops. He rises, squeaking a confession.
        failure: He turns the chain up, and sinks to his knees in the turf.
threads:
  - at: The high street
    plant: $who’s old plan to $aim floats out of a drawer and away. They have been worrying about it for years.
    ask: Something that has weighed on $who for years floats off. Ask what it is, and how they feel without it.
    payoff: What floated away from $who drifts back, covered in helpful notes from everyone whom it passed. Ask what the best one says.
  - at: The town hall
    plant: The council has voted that $who may not $aim. Mrs Yap seconded it, and looks ashamed.
    ask: The council has banned the thing that $who most wants to do. Ask what. Mrs Yap seconded it, and looks ashamed.
    payoff: Mrs Yap proposes her very first motion, that $who should jolly well go ahead, with a grant. It needs a seconder. Ask who speaks up, and why that is a surprise.
  - at: The library
    plant: A little book called “How to $aim” perches on $who’s shoulder. It flaps off whenever they try to read it.
    ask: A little book perches on $who, and won’t be opened. Ask what they have always wanted instructions for.
    payoff: Worn out by the excitement, the book falls asleep, open at chapter one. Ask $who what step one is. It is due back in three weeks.
  - at: The van
    plant: The Gravity Board’s scales can weigh anything. $who’s wish to $aim breaks them. $clerk is impressed.
    ask: The Gravity Board’s scales can weigh anything. Ask what matters most to $who. It breaks the scales.
    payoff: Have $who say what broke the scales. It is so weighty that their feet touch the ground. $clerk gives them his card, good for making one thing fall into their lap. Ask what they pick.
  - at: The flying farm
    plant: The runt of the herd daren’t fly. It will be brave if $who will, and knows that they want to $aim. It asks for a promise.
    ask: The runt of the herd daren’t fly. It will try if $who promises to do something scary too. Ask what.
    payoff: The runt loops the loop over the green, and never does come down. It hovers by $who, looking expectant. Ask what they do tomorrow to keep their promise.
  - at: The duck pond
    plant: A wet coin sticks to $who. They threw it down a well long ago, wishing to $aim. It says that it has been busy.
    ask: A coin that $who once threw down a well sticks to them. Ask what they wished. It says that it has been busy.
    payoff: The coin has got them an appointment, on Thursday, with exactly the right person. Ask who, and what they will wear.
endings:
  - "**If they win,** $clerk takes the statue, and turns on the tap. Nearly everything lands where it was."
  - "**If they lose,** the statue stays his, and the van drives off. $town is roped together, and becomes the first flying town. Soup is difficult, but the views are lovely."
  - "**If the chain came off,** $mayor is kept on a long string until the election. **If not,** he sinks to his waist, and is used as a roundabout."
  - "**If Ida coached,** she missed her dance, and they owe her one. **If not,** she hums a polka all winter."
handouts:
  - title: FINAL DEMAND
    at: The high street
    text: |-
      **The Gravity Board: keeping you down since the beginning**

      To the people of $town, for six years of:

      - Staying on the ground: £400,000
      - Rain (delivery only): £52,000
      - Slides, sledges and conkers: £9,000
      - Toast, butter side down: *no charge*

      Despite reminders, **your gravity has been disconnected**. Pay by five, in money or gold. Enquiries to our van. Please do not jump.
  - title: Heavy reading
    at: The library
    text: |-
      Borrow **exactly 16 stone**. Any less, and you float. Any more, and you go through the floor. We have one copy of each.

      - *Drains I Have Known*: 13 stone
      - *The Mayor’s Speeches*: 11 stone
      - *A History of Gravel*: 8 stone
      - *Manners for Boys*: 6 stone
      - *Longer Long Division*: 4 stone
      - *The Bumper Joke Book*: so light that it **takes away** 2 stone
if_won:
  last_time: You beat a nine-ton mayor at tug of war, and brought $town down to earth.
  returning: "**$clerk** is on holiday nearby, with his flask. Once, if he is thanked, he will make something very heavy or very light."
if_lost:
  last_time: You lost a tug of war, and $town floated away.
  returning: "**$town** is passing overhead. Things drop from it at awkward moments, and someone always wants them thrown back."
