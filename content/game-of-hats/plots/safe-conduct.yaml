title: Safe Conduct
tone: straight
pitch: A witness is bleeding on your doorstep, and she is due in court at nine.
vary:
  - town: [Marrowgate, Port Sallow, Kessel]
  - witness: [Ilse Brandt, Nora Quist, Teresa Vidal]
    first: [Ilse, Nora, Teresa]
  - cop: [Inspector Rourke, Inspector Maddox, Inspector Sayer]
  - firm: [Corvin Brothers, Meridian Docks, Harker Freight]
  - local: [Jude Farrow, Nico Bell, Ash Delaney]
  - job: [night porter, cab driver, florist]
opening: >-
  It is two in the morning in $town, and a bookkeeper named $witness is bleeding on your doorstep. At
  nine she is to give evidence against $firm, which has bought half the city. Someone gave away her safe
  house. “I need stitches,” she says, “and my ledger would tell us who. It’s at the station. Only my
  sister, my lawyer and my old friend $cop knew. I’ve rung all three, so help is coming.” A dark car
  draws up. It isn’t help.
truth: >-
  Her friend **$cop is the leak**. He took one bribe, to pay for his wife’s care, and his fedora says
  that it is too late to stop. The ledger calls him **Heron**. He wants $first late, but the firm’s
  collectors want her dead. She stays with the party, and must be in court at nine, with or without
  the ledger.
foes:
  - name: $cop
    concept: A decorated detective in a grey fedora, always courteous
    motivation: To keep $first out of court until ten.
    weakness: He falters in front of Constable Reed, whom he trained. Point her out to him.
    traits: [A Thorough Search, Knows the Streets, Twenty Years of Authority]
  - name: The collectors
    concept: Four quiet men in a dark car
    traits: [Patient Violence, No Witnesses, Hit and Run]
clock:
  - text: The radio gives out their descriptions, and calls them kidnappers.
  - text: A fog comes up from the river, and hides everything.
    easier: The ferry
    full_only: true
  - text: $first’s bandage is soaked through, and she has started to shiver.
    harder: The laundry
  - text: A text offers each of them a year’s pay to walk away. Their Hats have views on how to spend it.
    costs: everyone
  - text: It is dawn. A second dark car joins the first.
    harder: The car
    full_only: true
  - text: It is ten to nine. Roadblocks are going up, and they must run for it.
    harder: The streets
complications:
  - text: $first wants to ring her sister, and won’t be told. $who’s $best knows how to frighten her out of it.
    costs: $who
  - text: The dark car slides past the end of the street. They lie in the gutter, while each Hat begs to be let at it.
    costs: everyone
  - text: $first sits down, and says that she can’t do it. Unless someone gives her a reason, the clock ticks.
  - text: A collector is alone, lighting a cigarette, with his back to $who. Their $best says that nobody would ever know.
    costs: $who
  - text: $first asks why she should trust people in hats. Anyone with a Drawback shows it now, or has neglected it.
  - text: A newspaper seller lost a son at the docks. If they tell him who she is, he tells them one clue, from a place that the party picks.
choice:
  text: >-
    **$local**, a passing $job, is just $first’s height, and offers to put on her coat and draw the dark
    car off, now and again at the court. “I’ll be home before my children wake.” $first knows what those
    men do when they are cheated, and says nothing.
  options:
    - name: The decoy
      text: They hand over the coat, and watch it go round the corner.
      easier: The car
    - text: They say no, and must shake off the car in the storm drains.
      ticks: true
scenes:
  - title: The doorstep
    picture: house
    leads_to: [The laundry, The station]
    text: Two men walk to the front door, and two to the back. They knock politely. Ask whose home this is, and what gets broken.
    rolls:
      - obstacle: Get her out of the house.
        everyone: true
        trait: Patient Violence
        ways:
          fight: hold the hall
          force: put the dresser across the door
          climb: take her over the roofs
          sneak: slip her out, and leave no trace
          bluff: answer the door, yawning
          steer: bring a car round the back
          tinker: put the street’s lights out
          magic: hide the door
          beasts: wake every dog in the road
        temptation: These men understand one thing. Let me say it.
        success: They get away clean.
        failure: They get away, by a long and painful route.
    clue: The men carry a **police radio**. $first says that anyone can buy one, and won’t hear a word against $cop.
  - title: The laundry
    picture: shop
    lead: A doctor who was struck off works nights here.
    leads_to: [The nursing home, The tea stall]
    text: The dryers turn in an empty shop. $first lies on the folding table. The doctor’s hands shake too much, so somebody else must sew.
    person: "**Doc Imbert** gives orders with his back turned. “Nobody has called me Doctor for years,” he says."
    rolls:
      - obstacle: Stitch her up, and keep her awake.
        everyone: true
        ways:
          care: clean the wound, and close it neatly
          endure: let her crush your hand
          perform: tell her a long story
          charm: call him “Doctor”, to steady his nerve
          lore: find the right drug in his bag
          force: hold her still
          speed: run to the all-night chemist
          magic: draw the fever out
          nurses-cap: close the wound in eight stitches
        temptation: She is helpless. Ask her where the money is.
        success: She stands up, and finds that she could run.
        gives: {name: A witness who can run, easier: The streets}
        failure: She can walk, if someone takes her arm.
        deal: Let her sleep for an hour.
    clue: The doctor once saw $cop about to burn some evidence. His pupil, **Constable Reed**, walked in, and his hands shook. **He falters when she is watching.**
    tells_weakness: true
  - title: The station
    picture: train
    lead: Her ledger is in the left luggage.
    leads_to: [The ferry, The tea stall]
    text: Officers are searching the hall with a dog. Beyond them, locker 40 holds $first’s diary and the ledger, which lists bribes under birds’ names. She has never dared to compare them. Once it is open, give them both handouts.
    person: "**Mrs Obi**, at the luggage desk, knits without looking. She wants the police gone, and leaves the cleaners’ overalls where they can be borrowed."
    rolls:
      - obstacle: Get to the locker.
        everyone: true
        trait: A Thorough Search
        ways:
          sneak: go in with the mail sacks
          beasts: make friends with the dog
          bluff: be the cleaning shift
          perform: start a scene at the barrier
          steer: drive the luggage train
          notice: time the patrols
          command: redirect the search
          police-helmet: join the search
        temptation: Leave the others. You and I could just catch a train.
        success: Nobody looks twice.
        failure: They get it, and then hide for ages in a goods van.
      - obstacle: Prove to $first that someone she trusts is in the ledger.
        ways:
          lore: follow the money
          notice: compare the dates
          care: help her to face it
          magic: make the ink confess
          deerstalker: rule out the other birds
        success: Heron is $cop. She says, “Oh, no,” and folds the page into her sleeve.
        gives: {name: The proof, easier: The warrant}
        failure: She calls it coincidence, and shuts the book.
        answer: $cop is Heron, who got £9,000 the day before he paid the home that sum.
        deal: Go through the whole ledger with her.
    clue: Mrs Obi heard **$cop** order the search, and tell the officers to write nothing down.
  - title: The nursing home
    full_only: true
    picture: bed
    lead: $first’s friend Marian, the inspector’s wife, will take you in at any hour.
    leads_to: [The court]
    text: One lamp is lit, and the French window is open. A woman sits with her bag packed. “It was my husband who sold you,” she tells $first. Play this as a conversation.
    person: "**Marian** can move one hand, and chooses each word. She has guessed that a bribe pays for her room. She wants him stopped, but fears where she will go."
    rolls:
      - obstacle: Ask Marian to help to stop him.
        ways:
          care: ask what she wants
          charm: admire the man that he was
          command: say what will happen to $first
          notice: hear what she is leaving unsaid
          perform: help her to find the words
          fedora: tell her how this story ends
        temptation: She can’t call for help. We could take her with us.
        success: She gives them her wedding ring, to show him.
        gives: {name: Marian’s ring, easier: The warrant}
        failure: She turns out the lamp.
        answer: Promise her somewhere to live.
        deal: Sit with her until she is ready.
    clue: He still polishes his shoes for work, because **his pupil, Constable Reed, thinks that he is honest**. He dreads her seeing otherwise.
    tells_weakness: true
  - title: The ferry
    full_only: true
    picture: ship
    lead: There can be no roadblocks on the river.
    leads_to: [The court]
    text: The collectors are here first. They are pouring petrol over the ferry, with its skipper tied to the wheel. One has a lighter.
    person: "**Skipper Yates** swears in a whisper. She paid $firm for ten years, and wants to see them in the dock."
    rolls:
      - obstacle: Get the lighter away from them.
        trait: No Witnesses
        ways:
          fight: go straight down the gangplank
          speed: snatch it as it falls
          climb: drop from the crane
          force: rock the boat
          endure: close your fist round the flame
          pirate-hat: board her
        temptation: They brought the petrol. Let them wear it.
        success: Two go in the river, and two drive off.
        failure: The fire is put out, but it takes everyone.
      - obstacle: Get the old engine going.
        ways:
          tinker: clear the fuel line
          steer: start her on the current
          magic: wake it with a word
          lore: remember the trick with this model
          captains-hat: take the wheel
        success: She will fetch them when they call, and land them behind the roadblocks.
        gives: {name: The ferry ride, easier: The streets}
        failure: It has made its last trip.
        deal: Strip it down with the skipper.
    clue: The skipper overheard the collectors’ orders. If $first reaches the court steps, **they are to run her down**.
  - title: The tea stall
    picture: kitchen
    lead: One young constable has been asking who gave away the safe house.
    leads_to: [The court]
    text: Behind the police garage, a constable sits alone, with their descriptions in front of her. She looks up, and puts a hand on her radio.
    person: "**Constable Reed** writes everything down. $cop trained her, and she wants there to be a good reason for tonight."
    rolls:
      - obstacle: Stop her calling it in, and win her help.
        ways:
          charm: sit down, and order tea
          command: tell her to hear the witness first
          lore: quote the rules for guarding a witness
          bluff: claim to be from head office
          tinker: jam the radio
          fight: disarm her, and hand it back
          police-helmet: speak as a fellow officer
        temptation: She wants someone to believe in. Make it us.
        success: She will park her van across the foot of the court steps.
        gives: {name: Reed’s van, easier: The car}
        failure: She gives them a minute’s start.
        deal: Make a full statement, and sign every page.
    clue: Reed will be at the court, to see for herself. “**The inspector can hardly tell a white lie with me looking at him.**”
    tells_weakness: true
  - title: The court
    picture: castle
    lead: The doors open at ten to nine, and she must be inside by nine.
    text: If they are early, they lie low until ten to nine. $cop waits on the steps, with a warrant for $first’s “protection”. His pupil, Constable Reed, stands behind a pillar, and he hasn’t seen her. The dark car idles at the corner.
    rolls:
      - title: The streets
        obstacle: Each player gets her through one stretch of the last half mile.
        everyone: true
        trait: Knows the Streets
        ways:
          sneak: go through the kitchens
          speed: draw the patrol off
          steer: take a tram, and don’t stop
          climb: cross by the scaffolding
          bluff: walk her through as a prisoner
          perform: lose her in a procession
          force: open a way through the fence
          notice: spot the plain-clothes men
          beasts: let the market’s animals out
        temptation: Enough hiding. Walk down the middle of the road.
        success: They reach the square with minutes in hand.
        failure: They reach it with the police at their heels.
      - title: The car
        obstacle: The dark car mounts the pavement. Save her.
        trait: Hit and Run
        ways:
          force: meet it head on
          speed: snatch her out of its path
          endure: take the blow for her
          fight: go through the driver’s window
          tinker: raise the bollards
          magic: lift her over it
        temptation: When it stops, don’t you stop.
        success: It ends up in the fountain, in front of everybody.
        failure: It clips her. She reaches the steps on someone’s arm.
      - title: The warrant
        obstacle: Get $cop to stand aside.
        trait: Twenty Years of Authority
        ways:
          command: tell him to read it aloud
          charm: ask him as her friend
          lore: find the flaw in it
          care: offer him a way back
          notice: see that it was signed before the raid
          bluff: say that the judge knows everything
        temptation: He was good once, and look. Be strong instead.
        success: He takes off his hat, and steps aside.
        failure: He reads it out to the end, and reaches for her arm.
threads:
  - at: The doorstep
    plant: $who’s bag holds all that they have gathered in trying to $aim. There is time to snatch one thing from it. Ask what.
    ask: $who has to leave behind everything that they brought tonight. They have time to snatch one thing. Ask what, and why it matters.
    payoff: The thing that $who snatched is broken on the court steps, shielding $first. Weeks later she sends something better. Ask what.
  - at: The laundry
    plant: Half asleep, $first asks what $who wants. She hears that it is to $aim, and murmurs that she has seen something about that in the books.
    ask: Half asleep, $first asks what $who has always wanted to find out. She murmurs that she has seen something about that in the books.
    payoff: On the court steps, $first writes a page number on $who’s hand. Ask what is on that page.
  - at: The station
    plant: Mrs Obi gives $who an unclaimed ticket, good until nine, to the home of someone who could help them to $aim. Ask who, and why they stay.
    ask: Mrs Obi has a ticket that nobody claimed, good until nine. Ask where $who would go, if they could drop everything.
    payoff: Nine strikes, and $who’s ticket is worthless. Later Mrs Obi sends another, with no date on it. Ask what her note says.
  - at: The nursing home
    plant: Marian asks what $who would sell, in order to $aim. “He thought that it would be just once,” she says.
    ask: Marian asks $who whom they would take a bribe for. “He thought that it would be just once,” she says.
    payoff: Afterwards $cop asks $who what they would have done. Let them answer. He leaves them his notebook of contacts. Ask whose name they look for.
  - at: The ferry
    plant: One collector, Lomax, knows $who from long ago. “Still trying to $aim? Give her up, and the firm will help.”
    ask: One collector, Lomax, knows $who from long ago. Ask how, and what he still owes them.
    payoff: Lomax is at the wheel of the dark car, and meets $who’s eye. Afterwards he rings, wanting to give evidence. Ask what $who wants from him first.
  - at: The tea stall
    plant: Reed asks $who for something true that no kidnapper would invent. She writes down that they hope to $aim.
    ask: Reed asks $who for something true that no kidnapper would invent. She writes it down.
    payoff: Reed’s report is printed in every paper, with $who’s words in it. A stranger writes, offering help. Ask what kind.
endings:
  - "**If they win,** she gets inside, with Reed’s help if $cop still bars the way. She is asked on oath who betrayed her, and looks at the party before she answers."
  - "**If they lose,** the delay lets other bought officers reach her, even if $cop stood aside. Nine strikes with her in a cell. The case is dismissed. A newspaper would print her story, with their names on it. Ask whether they agree."
  - "**If there was a decoy,** $local is in hospital for a month. Ask who visits, and what they tell the children. **If they refused,** $first thanks them for it."
handouts:
  - title: The ledger, page 88
    at: The station
    text: |-
      | Paid to | When | Sum |
      |---|---|---|
      | Magpie | monthly | £400 |
      | Heron | 11 March | £9,000 |
      | Wren | 2 April | £9,000 |
      | Gannet | 10 March | £650 |
  - title: From her pocket diary
    at: The station
    text: |-
      **9 March.** Supper with the inspector. He has sold his car, and it still isn’t enough.

      **12 March.** Helped him to move his wife into the nursing home. They wanted a whole quarter in advance, at £3,000 a month. He paid in cash. An aunt, he says. I am so glad.
if_won:
  last_time: You got $witness into court, and $firm is finished.
  returning: "**Constable Reed**, who saw them do right, is a sergeant now. She will believe them when nobody else does, if they let her write it down."
if_lost:
  last_time: Nine o’clock struck with $witness in a cell, and $firm walked free.
  returning: "**$cop**, the detective who was bought, now sells his help to tonight’s villain. He is always a step ahead, and always sorry."
