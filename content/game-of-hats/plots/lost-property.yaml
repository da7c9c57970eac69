title: Lost Property
tone: silly
kids: true
pitch: Everything lost is going to one cellar, and you are going to burgle it.
vary:
  - town: [Gallowgate, St Audrey’s, Much Missing]
  - keeper: [Mr Mislay, Mr Oddment, Mr Remnant]
  - child: [Kwame, Anil, Freddie]
  - local: [Sam Okoro, Pat Lindley, Alex Fairweather]
  - job: [window cleaner, postie, flower seller]
  - beast: [odd socks, single gloves, old shoelaces]
opening: >-
  All week, things in $town have been vanishing with a pop. Now, at the station, so does a boy called
  $child. A label flutters down. “Apply at the counter. Everyone else will be collected at six, by the
  machine in the basement.” The tea lady hisses, “Somebody should burgle that machine. Come and see me.”
  Then every grating in the floor breathes in, and your Hats begin to lift.
truth: >-
  **$keeper**, who runs Lost Property, was left on a train as a baby and never claimed, because nobody
  has looked at the address under his basket. His machine gives a home to anything mislaid. At six it
  will take **everyone who has ever felt a bit lost**, which is everyone. The party can stop it by
  stealing its workings.
foes:
  - name: $keeper
    concept: A gentle man in a brown coat, with a label on his wrist
    motivation: To see that nobody is ever left behind.
    weakness: If you describe anything truly and say “That’s mine”, he must stop and fill in a form.
    traits: [Knows Every Shelf, Finders Keepers]
  - name: The Tangle
    concept: A lonely serpent made of $beast
    traits: [Clinging Coils]
clock:
  - text: Pop. The signposts are collected, and so are the arrows on the stairs.
  - text: Pop. All the town’s lost time arrives, and the station clock starts whizzing.
    harder: The clock tower
    full_only: true
  - text: Pop. Everybody’s manners are collected, and the tearoom queue starts shoving.
    harder: The tearoom
  - text: The loudspeaker announces a lovely shelf for hats, with no heads to carry about. The Hats go very quiet.
    costs: everyone
  - text: The floor heaves. Something woolly in the basement has swallowed the launderette.
    harder: The key
    full_only: true
  - text: Six o’clock. Pop. They are collected first, and land in the machine room with labels on.
    harder: The parts
complications:
  - text: $who looks away for a moment, and the $best slides off towards a grating. It shouts that it feels neglected. How is it won back?
    costs: $who
  - text: They lose their way, and start to fade. Each player must say where they feel most at home. The Hats have other suggestions.
    costs: everyone
  - text: A porter is listing everybody’s distinguishing marks. Anyone with a Drawback must act it for him, or make a Control Check.
  - text: A stranger claims $who’s $best, and describes it so flatteringly that it wants to go. Can $who do better?
    costs: $who
  - text: The stationmaster has lost the ends of his sentences, and blocks the way. Finish three for him, or the clock ticks.
  - text: A lost voice is crying in a drainpipe. Whoever lends it a mouth, and speaks in it, hears one clue, from a place that the party picks.
choice:
  text: >-
    A growling crate bumps past, holding **the town’s lost tempers**. Without them nobody can shout, and the
    children love it. But nobody stands up to bullies, either. They could open it, or send it away by train.
  options:
    - name: The uproar
      text: They open it. The din will cover any burglar, but every child is told off.
      easier: The parts
    - text: They drag it to the train. Nobody here will be cross again, even when they should be.
      ticks: true
scenes:
  - title: The concourse
    picture: hall
    leads_to: [The counter, The tearoom, Platform thirteen, The clock tower]
    text: The machine is having a practice. Suitcases, pigeons and a small vicar skid towards the gratings. Ask what each player grabs, and hand over the label.
    rolls:
      - obstacle: Save what you can from the suction.
        everyone: true
        ways:
          force: anchor a chain of passengers
          speed: overtake the vicar
          endure: sit on the biggest grating
          tinker: screw the vents shut
          climb: field luggage from the rafters
          beasts: call the pigeons to your arm
          steer: scoop people up in the mail cart
          magic: give the gratings hiccups
          command: tell everyone to hold hands
        temptation: Nobody would miss that nice suitcase.
        success: The wind drops. The vicar blesses everybody, upside down.
        failure: The wind drops, and so does all the luggage, on them.
    clue: A blueprint blows by. The machine needs **its parts, its key and a basket**. It can spare one, but not two. A serpent, **the Tangle**, guards the key.
  - title: The counter
    picture: shop
    lead: The label says to apply here.
    leads_to: [The toy shelves, The tearoom]
    text: Staff coats hang behind the clerk. She turns away everyone who wants something, and sighs that in thirty years nobody has ever **handed anything in**. Play this as a conversation.
    person: "**Mrs Docket** stamps the desk at every full stop. She longs to use her other stamp, which says RECEIVED."
    rolls:
      - obstacle: Get hold of the brown coats.
        ways:
          bluff: be the new staff, and late
          lore: ask for them on the proper form
          sneak: fish for them with a walking stick
          charm: admire her stamping action
          magic: have the coats walk out alone
          notice: spot that they are labelled “Lost”
          care: offer to take them to be mended
          police-helmet: take them away as evidence
        temptation: Ring the bell. Keep ringing it. We are important.
        success: In these coats, they look just like the staff.
        gives: {name: The brown coats, easier: The parts}
        failure: Their foreheads now say REFUSED.
        answer: Hand something in, even each other. She weeps, and offers anything as a reward.
        deal: Mind the counter while she has her first ever lunch.
    clue: Rule One hangs on the wall. Told **“That’s mine”, with a true description**, $keeper must stop and fill in a form.
    tells_weakness: true
  - title: The tearoom
    picture: kitchen
    lead: The tea lady has something to tell you.
    text: The teaspoons have been collected, then the cups. Two hundred passengers are advancing on the urn with their hands cupped. The stale buns are being thrown.
    person: "**Dot**, the tea lady, calls everybody “my duck”. Fifty years ago she found a baby on the 8.05, and handed him in. She wants him claimed."
    rolls:
      - obstacle: Serve two hundred teas without cups.
        everyone: true
        ways:
          care: serve it in hollowed-out buns
          tinker: lay on tea through the hosepipe
          fight: bat back the buns
          perform: juggle it into their mouths
          command: line them up, heads back
          charm: make waiting seem a treat
          endure: stand firm between crowd and urn
          notice: find two hundred clean flowerpots
          speed: deliver it before it drips
          tea-cosy: keep every drop warm
        success: There is one enormous “Aah”.
        failure: They mop until the floor comes back.
      - obstacle: Find the baby’s rattle, which Dot put somewhere in the pantry.
        ways:
          notice: spot the one tin without dust
          force: lift out the oldest rock cake
          climb: try behind the top shelf
          care: let her tell it from the start
          beasts: follow the tearoom cat
        temptation: Taste everything. It might be in a cake.
        success: One shake, and $keeper will reach for it with both hands.
        gives: {name: The rattle, easier: The basket}
        failure: They find fifty years of sandwiches.
        deal: Empty the pantry, and put it all back tidily.
    clue: The baby is now **$keeper**, who built the machine. Dot glimpsed **writing under his basket**, but he lets nobody turn it over.
  - title: Platform thirteen
    full_only: true
    picture: train
    lead: The umbrellas are roosting here.
    leads_to: [The toy shelves]
    text: Wild umbrellas hang from the roof like bats. One has carried off a passenger. Another is nesting on a woolly tail, labelled “The Tangle’s other half”.
    person: "**$local**, the $job, dangles overhead, making polite small talk, and would quite like to come down."
    rolls:
      - obstacle: Bring $local down.
        ways:
          steer: ride a golf umbrella alongside
          beasts: whistle the umbrella to your wrist
          magic: make the umbrella too drowsy to flap
          fight: fence with the umbrella
          firefighter-helmet: run up a ladder
        success: It is a perfect landing.
        failure: Both come down in the next station, and walk back.
      - obstacle: Meanwhile, rob the nest.
        ways:
          sneak: creep up under a newspaper
          perform: do an umbrella’s courting dance
          endure: reach in, and be poked
          bluff: shout that the sun is out
          lore: know that they sleep when dry
        temptation: Take an egg too. I have always wanted a parasol.
        success: The Tangle would drop anything to be a pair again.
        gives: {name: The other half, easier: The key}
        failure: It opens in their face.
        deal: Sit on the eggs until they hatch into cocktail umbrellas.
    clue: $local once told $keeper, **“That’s mine, with the bent spoke.”** He dropped everything to write it down.
    tells_weakness: true
  - title: The clock tower
    full_only: true
    picture: tower
    lead: The man who winds everything lives up here.
    leads_to: [The machine room]
    text: The only way up is through the works, between cogs as big as roundabouts. At the top is a safe. Give them the handout.
    person: "**Old Tock** says everything twice, says everything twice. He bolted the basket into the machine, and is sorry. His spanner is in the safe."
    rolls:
      - obstacle: Get up through the clockwork.
        everyone: true
        ways:
          climb: ride the minute hand
          speed: dash between tick and tock
          force: hold the pendulum still
          notice: count the missing teeth
          tinker: slip a cog out of gear
          magic: borrow a spare second
          steer: go up on the weights
          fight: see off the cuckoo
        success: They arrive on the dot.
        failure: They come out with the cuckoo, several times.
      - obstacle: Open the safe.
        ways:
          notice: listen to the tumblers
          lore: know the maker’s usual number
          care: make Tock a drink, so that he can think
          force: peel it like an orange
          sneak: pick it with a watch spring
          charm: coax Tock’s memory along
        temptation: Blow the door off. Real burglars would.
        success: The spanner is inside, with his teeth. It fits the basket’s bolts.
        gives: {name: The long spanner, easier: The basket}
        failure: The safe strikes thirteen, and sulks.
        answer: The number is 653. Let them work at it before anyone rolls.
        deal: Try every number, starting at 100.
    clue: Tock says that the machine runs on **fifty years of waiting**, all stored in one baby’s basket.
  - title: The toy shelves
    picture: books
    lead: A trail of sweet wrappers goes downstairs.
    leads_to: [The machine room]
    text: $child sits among every lost toy in the world, guarded by a regiment of one-eyed bears. He has been told that people who lose you don’t deserve you.
    person: "**$child**, who is six, answers everything with “Why?” He wants to be sure that his dad is looking for him."
    rolls:
      - obstacle: Persuade $child that he is missed.
        ways:
          care: find out what the matter really is
          perform: be more fun than all the toys
          command: tell him firmly that he is wanted
          notice: find his dad’s lost voice, calling
          santa-hat: mention that you have a list
        temptation: Say ‘Because I said so.’ It feels wonderful.
        success: He will wait here for his dad. He shows them a crawlway that comes out behind the Tangle.
        gives: {name: $child’s crawlway, easier: The key}
        failure: He builds a fort of jigsaws, and sulks in it.
        deal: Answer every “Why?” until he runs out.
      - obstacle: Get out past the bears, who want a cuddle.
        everyone: true
        ways:
          endure: be hugged by four hundred bears
          fight: win the pillow fight
          sneak: keep to their blind side
          notice: spot the gap in the ranks
          steer: escape in a pedal car
          beasts: convince them that it is winter
          bluff: announce a picnic in the woods
          lore: greet each one by name
          charm: promise to write
        success: The bears wave them off.
        failure: They are tucked in, and read a very long story.
    clue: $child said **“That’s mine, it’s red”**, about $keeper’s own apple, and the man had to do a whole form. It works on anything.
    tells_weakness: true
  - title: The machine room
    picture: machine
    lead: The collection is at six. Break in whenever you are ready.
    text: The machine is a cathedral of vacuum cleaners. **$keeper** patrols it with claim forms, the Tangle dozes round its key, and his baby basket glows in the middle. Any two thefts will stop it. Ask for the plan, since all three thefts happen at once.
    rolls:
      - title: The parts
        obstacle: Each burglar steals a different part from under his nose.
        everyone: true
        trait: Knows Every Shelf
        ways:
          sneak: unscrew a nozzle as he passes
          notice: spot the one screw that matters
          bluff: sign for the fan belt
          force: stroll off with the boiler
          tinker: swap the fuse for a toffee
          climb: take the funnel from above
          magic: make the dial mislay itself
          speed: grab a bolt each time he blinks
          steer: drive the dust bag away
          charm: get him to hold the door for you
          perform: dance out with the hose as a partner
        temptation: Leave a calling card. They must know who did this.
        success: Something inside goes clonk, and keeps going clonk.
        failure: He collects each piece, says “Thank you”, and puts it back.
      - title: The key
        obstacle: Get the winding key out of the Tangle.
        trait: Clinging Coils
        ways:
          notice: find the loose end, and pull
          endure: offer yourself to hug instead
          beasts: tickle it until it uncurls
          fight: wrestle it into a reef knot
          care: sort it gently into pairs
          speed: run rings until it unravels
        temptation: Wear it. It would make a magnificent scarf.
        success: The key slides out, and the great spring sags.
        failure: The Tangle swallows the key, and rolls the thief into a ball.
      - title: The basket
        obstacle: Take the basket, which $keeper has thrown his arms round.
        trait: Finders Keepers
        ways:
          care: say that you have come for him
          lore: put in a claim for Item One
          sneak: swap it for a bag of equal weight
          climb: snatch it, hanging by your heels
          force: lift it, with him attached
          command: tell him that he has waited enough
        temptation: Finders keepers, is it? Then shout that we found it.
        success: It tips over. Underneath is written, “Ours. Much loved. Please return to Little Halt.”
        failure: He hugs it tight, the right way up, as he always has.
threads:
  - at: The concourse
    plant: A ticket blows into $who’s hand. It is for “one lost chance to $aim”, which is being kept in the machine room.
    ask: A ticket blows into $who’s hand, for “one lost chance”, kept in the machine room. Ask what chance they once missed.
    payoff: A jar rolls out of the machine, with the ticket’s number on it. The chance is inside, as good as new. Ask $who where they will open it, and who should be there.
  - at: The counter
    plant: Mrs Docket gives $who a parcel. It holds the nerve that somebody lost while trying to $aim. It shivers, and needs carrying.
    ask: Mrs Docket gives $who somebody’s lost nerve, which shivers. Ask what they would do with twice as much as they have.
    payoff: The nerve’s owner is a retired lion tamer, who turns up afterwards and says to keep it. It has grown fierce in $who’s pocket. Ask what they dare to do first.
  - at: The tearoom
    plant: Dot, the tea lady, reads $who’s tea leaves in a saucer. They show a plan to $aim, and a helper who is too soggy to make out.
    ask: Dot, the tea lady, reads $who’s tea leaves in a saucer. They show a great plan, and a soggy helper. Ask what the plan is.
    payoff: The leaves dry out. The helper is Dot, who has her coat on and sandwiches for a month. Ask $who where the two of them start.
  - at: Platform thirteen
    plant: An umbrella hooks itself on $who’s arm. Its last owner set out to $aim, and it keeps tugging that way.
    ask: An umbrella hooks itself on $who’s arm, and offers to fly them anywhere, once. Ask where they have always needed to go.
    payoff: The draught fills the umbrella, and it strains for the skylight. $who may fly off now, with no time to pack, or free it and walk there some day. Ask which, and what they shout.
  - at: The clock tower
    plant: A ticking tin rolls up to $who. It holds every lost minute in which they meant to $aim. The lid is stuck.
    ask: A ticking tin rolls up to $who, holding all the time that they have lost. Ask what they wish they had spent it on.
    payoff: In all the commotion, the tin pops open. The world stands still for three weeks, for $who alone. Ask what they have done when everyone blinks.
  - at: The toy shelves
    plant: $who’s own lost toy trots after them. It remembers their promise to $aim, and asks how that is going.
    ask: $who’s own lost toy trots after them. Ask what it is, and what they promised it that they would be.
    payoff: The toy climbs on the machine and makes a speech about how well $who has turned out. It has saved up eleven pounds to help, and is coming home. Ask what they say to it.
endings:
  - "**If they win,** the machine breathes out. It rains keys, and $child is puffed up the stairs into his dad’s arms."
  - "**If they lose,** all $town is shelved alphabetically, with cocoa. $child is next to his dad. After a week, people think of claiming each other."
  - "**If they took the basket,** $keeper is claimed at last, by two very old people who have been asking at the wrong station, and have kept his tea warm. **If not,** Dot takes him a bun, and asks to dust underneath it."
  - "**If the tempers were freed,** there is a splendid row. **If not,** the town is peaceful, and is overcharged for everything."
handouts:
  - title: A note on the safe
    at: The clock tower
    text: |-
      **Dear me, dear me,**

      You will forget the number, so here is how to find it.

      - It has three figures, like a cricket score on a good day.
      - They add up to fourteen.
      - The first is twice the last.
      - Only one of them is even.

      Your glasses are on your head.

      *Yours, yours, Tock*
  - title: A luggage label
    at: The concourse
    text: |-
      **$town Lost Property**

      **Item 9,000,412:** one boy, small, sticky. Answers to $child.

      Apply at the counter. Everyone else will be collected at six, by the machine in the basement. There is no need to pack.

      *You will never be left behind again.*

      $keeper (Item 1)
if_won:
  last_time: You burgled the Lost Property office at $town, and it rained keys.
  returning: "**$child** has run away to be a burglar like them, with his dad’s permission. He asks “Why?” until somebody tells him something useful."
if_lost:
  last_time: You spent a week on a shelf in Lost Property, filed under H for hats.
  returning: "**$keeper** has a portable machine now. He follows them at a respectful distance, and collects whatever they put down."
