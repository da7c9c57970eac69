title: Rising
tone: silly
kids: true
pitch: You must win a bake-off with a dough that swells whenever she is upset.
vary:
  - town: [Crumpton, Old Harbury, Bapford]
  - baker: [Nonna Bruna, Mrs Halvorsen, Auntie Bisi]
  - dough: [Edith, Big Susan, Gertrude]
  - tycoon: [Rex Whitloe, Clive Sandwick, Max Pallister]
  - local: [Chris Appleby, Frankie Osei, Lou Garland]
  - job: [bus driver, park keeper, librarian]
opening: >-
  $baker has sprained both wrists, so she pushes the jar to you with her nose. “This is $dough. She is a
  living dough, two hundred years old, and all my bread comes from her. Out-bake $tycoon, the
  sliced-bread king, at four, or he gets my shop. Try the windmill for flour, and the dairy for butter.
  She swells when she’s upset, and sugar makes it worse!” The jar burps. Three vans pull up, full of his
  salesmen, all called Keith, with syrup pistols.
truth: >-
  **$tycoon** has bought up the ingredients, and means to be the only baker in $town. He was $baker’s
  apprentice, and ran away when his first loaf fell flat. **$dough was his only friend**, and one taste of
  her bread would bring it all back.
foes:
  - name: $tycoon
    concept: The sliced-bread king, in a spotless white suit
    motivation: To make every loaf the same, so that none can fail.
    weakness: When he hears “Push and fold, and never grow old”, his hands drop everything and knead the air.
    traits: [Industrial Might, Dirty Tricks, Smooth Patter]
clock:
  - text: Vans race past to the factory, tooting. $dough outgrows her jar, and needs a pram.
  - text: A salesman has tipped sugar round the hives, and the bees are wild. $dough needs a wheelbarrow.
    harder: The beehives
    full_only: true
  - text: An advertising airship starts playing jingles at the cows. $dough is as big as a sofa.
    harder: The dairy
  - text: The loudspeakers announce that all bakers must wear hairnets. The Hats have never been so insulted.
    costs: everyone
  - text: A lorry takes a hamper to the judge. $dough is as big as a bus.
    harder: The tasting
    full_only: true
  - text: Four o’clock. $dough panics, and rolls into the tent with them stuck to her. $tycoon has already started.
    harder: The kneading
complications:
  - text: $dough swallows $who’s $best, which says that it is warm in there and it is staying. Who goes in after it?
    costs: $who
  - text: A salesman wants one hat to appear on every bread bag in the land. Each player must tell their Hat why it can’t be the one.
    costs: everyone
  - text: $dough copies people when she is nervous. Anyone with a Drawback acts it out for her, or has neglected it.
  - text: The $best announces that it is head baker. $who must give everyone an order on its behalf, or argue.
    costs: $who
  - text: A toddler is toddling towards $dough with a lollipop. Unless someone has a better offer, $dough gets it, swells over the bandstand, and the clock ticks.
  - text: $dough wants a story, with bread as the hero. If she gets one, she bubbles out one clue, from a place that the party picks.
choice:
  text: >-
    A blob drops off $dough. This **dumpling** wants to see the sea, and one kind Keith longs to open a
    bakery there. If they let it go with him, he will tell them where his boss’s kneading machine is
    ticklish. But $dough would miss it.
  options:
    - name: The ticklish spot
      text: They wave it off. $dough keeps looking behind her.
      easier: The kneading
    - text: They keep it. It sulks until it is fed, and Keith trudges back to work.
      ticks: true
scenes:
  - title: The bakery
    picture: shop
    leads_to: [The windmill, The dairy]
    text: The Keiths all have the same smile. They take aim at the jar.
    rolls:
      - obstacle: Keep the syrup off $dough.
        everyone: true
        ways:
          fight: lay about you with a stale baguette
          endure: take every squirt yourself
          speed: run the jar round the block
          bluff: hold up a decoy jar of wallpaper paste
          climb: take her up the drainpipe
          steer: reverse their vans into each other
          beasts: point the wasps at them
          magic: turn the syrup round in mid-air
          force: pull down the awning on them
        temptation: Say something clever first. Strike a pose.
        success: The Keiths retreat, stuck together.
        failure: One drop gets through. The lid lands in the next street.
    clue: A Keith drops the rules. The rounds are **the kneading, the oven and the tasting**, and two wins take the shop. $baker sighs that $tycoon **was once her apprentice**.
  - title: The windmill
    picture: tower
    lead: There may be some flour left.
    leads_to: [The old school, The big tent]
    text: The Keiths have taken the brake off, and the mill is trying to fly. One sack of flour is going round on a sail. The rest is in the air.
    person: "**Dusty Meg**, the miller, is always just about to sneeze. She wants her mill to stay in this county."
    rolls:
      - obstacle: Hold the windmill down.
        everyone: true
        ways:
          force: hang on to the doorstep
          tinker: build a new brake
          magic: ask the wind to wait
          steer: fly it round, and land it
          endure: be the tent peg
          command: order the neighbours in, as ballast
          climb: furl the sails
          lore: tie the miller’s own knot
        success: It settles, facing a nicer way.
        failure: It comes down in the car park, and has to be pushed home.
      - obstacle: Fetch the last sack off its sail.
        ways:
          climb: shin out along the sail
          speed: run up as it swings by
          fight: cut it down with one throw
          beasts: have the crows unpick the string
          notice: stand just where it will drop
          command: call out to Meg when to grab
        temptation: Do it with a somersault. Meg is looking.
        success: It is so fine that it almost kneads itself.
        gives: {name: The best flour, easier: The kneading}
        failure: It bursts. There are ghosts everywhere, coughing.
        deal: Grind another sack by hand.
    clue: Meg sang **“Push and fold, and never grow old”** when $tycoon came, and he dropped his chequebook to knead the air.
    tells_weakness: true
  - title: The dairy
    picture: field
    lead: Nobody ever won without butter.
    leads_to: [The beehives, The factory]
    text: The cows are on strike, and sitting on the last butter. Their leader keeps mentioning that the farmer gets a rosette every year, **for their work**. Play this as a conversation.
    person: "**Buttercup**, the leader, chews for a long time before each reply. She can talk, but has never had a complaint until now. She wants some credit."
    rolls:
      - obstacle: Get the butter from the cows.
        ways:
          beasts: scratch exactly the right ear
          charm: compliment Buttercup’s eyelashes
          bluff: say that the goats make better
          force: lift a cow, and look underneath
          sneak: slide it out with a long spoon
          care: warm your hands before milking
          cowboy-hat: move the whole herd along
        temptation: Tell her who is in charge of whom around here.
        success: It is golden, and only slightly sat on.
        gives: {name: The butter, easier: The tasting}
        failure: The cows pass a motion. Everyone steps back.
        answer: Promise to put the cows’ names on the loaf, or make them a rosette.
        deal: Take down all ninety of their demands.
    clue: As a boy, $tycoon sang **“Push and fold, and never grow old”** to $dough, **his only friend**. He still drops everything to knead when he hears it.
    tells_weakness: true
  - title: The old school
    full_only: true
    picture: house
    lead: The judge taught cookery here, and never threw anything away.
    leads_to: [The factory]
    text: The infants are having a cookery lesson, and have seen $dough. They advance with pastry cutters. On the wall is the judge’s secret for a perfect bake. Give them the handout.
    person: "**$local**, the $job, came in to help for ten minutes on Tuesday, speaks only in a sing-song, and wants to sit down."
    rolls:
      - obstacle: Get thirty infants to sit nicely.
        everyone: true
        ways:
          perform: sing the song with the actions
          command: put a finger on your lips
          care: find out who needs a nap
          endure: be the climbing frame
          sneak: collect the cutters unnoticed
          magic: make the carpet fascinating
          bluff: say that sitting is forbidden
          charm: admire thirty paintings
          notice: spot who started it
        success: One of them calls a Hat “Miss”.
        failure: They are decorated with hundreds and thousands until playtime.
      - obstacle: Work out which shelf the loaf goes on.
        ways:
          lore: remember your oven tables
          notice: read the scorch marks
          tinker: test the school oven
          charm: ask the clever one at the front
          chefs-hat: just know
        temptation: Copy someone’s answer, and take the gold star.
        success: It is obvious, once you know.
        gives: {name: The right shelf, easier: The oven}
        failure: Their sums come back marked “See me”.
        answer: Shelf four. From the top, it goes buns, tart, pie, loaf, cake.
        deal: Stay behind, and bake something on every shelf.
    clue: A photograph shows little $tycoon, crying over a flat loaf and hugging $dough’s jar. **He ran away that night.**
  - title: The beehives
    full_only: true
    picture: tree
    lead: The judge is known to love honey.
    leads_to: [The factory]
    text: $dough has smelled sugar, and is oozing towards the hives. The bees have formed a fist.
    person: "**Brother Humbert** talks in a low hum, and never moves quickly. He wants his queen back from the top of the pear tree."
    rolls:
      - obstacle: Head $dough off.
        ways:
          care: rock her until she dozes
          force: roll her up like a carpet
          steer: drive her away like a barge
          perform: distract her with puppets
          fight: fence her in with a rake
        success: She subsides, muttering bubbles.
        failure: She gets one lick, and it takes an age to fetch her out of the greenhouse.
      - obstacle: Meanwhile, bring the queen home.
        ways:
          beasts: dance the directions
          climb: carry her down on your nose
          endure: wear the swarm as a beard
          lore: use her full title
          speed: whisk her down in a teacup
          crown: invite her, as one monarch to another
        temptation: Make her curtsy to us first.
        success: The bees award them a jar, with a very tight lid.
        gives: {name: Royal honey, easier: The tasting}
        failure: The fist points to the gate.
        deal: Hold a proper coronation, with anthem.
    clue: Humbert says that $tycoon **can’t eat his own bread**. He sniffs at $baker’s window daily, in a false beard, but never dares to taste.
  - title: The factory
    picture: machine
    lead: What is the other side baking?
    leads_to: [The big tent]
    text: One endless white loaf slides through the building. $dough takes one look, faints, and flops onto the conveyor belt. Overhead, in a glass case, are the oven gloves that $tycoon stole from $baker.
    person: "**The Oldest Keith** speaks only in slogans, sadly. He wants to taste a crust before he retires."
    rolls:
      - obstacle: Get $dough off the belt before she is bagged.
        everyone: true
        ways:
          speed: outrun the belt
          tinker: put the belt into reverse
          fight: hold off the bagging arms
          steer: scoop her up with the forklift
          notice: find the stop button
          care: bring her round with a sniff of yeast
          perform: start the tea-break song
          lore: recite the safety rules at it
          hard-hat: shut down the line
        success: She comes to, and is embarrassed.
        failure: She is unhurt, but has to be fetched out of two hundred bags.
      - obstacle: Take back the oven gloves.
        ways:
          sneak: tiptoe up in a line of Keiths
          tinker: unscrew the back of the case
          bluff: be the glove inspector
          magic: have them flap down to you
          command: shout “Keith, fetch those down!”
        temptation: Sit in the boss’s chair. Spin round. Give orders.
        success: The gloves slap any hand that meddles with an oven.
        gives: {name: The oven gloves, easier: The oven}
        failure: An alarm sings the company jingle.
        deal: Bake the Oldest Keith one real crust, on the radiator.
    clue: A sign forbids **singing “Push and fold, and never grow old”**, because of what it does to the boss’s hands. On his desk is **one flat old loaf**, marked “Never again”.
    tells_weakness: true
  - title: The big tent
    picture: tent
    lead: The bake-off is at four, or as soon as you tie your aprons.
    text: They have a table, and the tent’s dusty flour if they brought none. $tycoon has a forty-foot machine, and earmuffs against singing, which keep slipping. He is careful not to look at $dough, who lends them an armful of herself. The judge, **Dame Prunella Crumb**, raises one eyebrow, which means “Bake”. Ask what shape their loaf will be.
    rolls:
      - title: The kneading
        obstacle: Knead better than the machine.
        everyone: true
        trait: Industrial Might
        ways:
          force: fold the dough like a mattress
          fight: box three rounds with the dough
          climb: dive on the dough from the tent pole
          speed: run on the spot, in clean socks
          perform: beat time for the whole tent
          care: give the dough a soothing massage
          steer: drive the lawn roller over the dough
          magic: conjure twenty more hands
          endure: keep going when the dough kneads back
          tinker: rig a bicycle to a spoon
        temptation: Toss it in the air. Higher. Let them gasp.
        success: The dough is like silk. The Dame pats it when nobody is looking.
        failure: The Dame’s finger goes in, and takes three people to pull out.
      - title: The oven
        obstacle: See the loaf through the bake, while he meddles with the dial.
        trait: Dirty Tricks
        ways:
          notice: catch his hand every time
          tinker: give him a dial that does nothing
          endure: stand guard in the heat
          fight: fend him off with a baguette
          magic: have a word with the flames
          chefs-hat: bake it by smell alone
        temptation: Turn his oven up. Just a little. All the way.
        success: It comes out crackling, and the front row dribbles.
        failure: It comes out black, but the middle may be all right.
      - title: The tasting
        obstacle: Talk up your loaf so well that even $tycoon tries it.
        trait: Smooth Patter
        ways:
          charm: offer him the crusty end
          lore: tell its two hundred years of history
          notice: spot his mouth watering, and say so
          perform: serve it with a song and dance
          bluff: say that every fault is French
          care: tell him that $dough misses him
          command: demand silence, and snap the crust
        temptation: Say that we did it all. Never mention the others.
        success: The Dame has seconds. $tycoon takes a bite, and cries all down his suit.
        failure: He talks until it is cold. The Dame marks it down, and he has none.
threads:
  - at: The bakery
    plant: $baker tucks a bun into $who’s pocket, and says that anyone who hopes to $aim must not eat it until the judging is over.
    ask: $baker tucks a bun into $who’s pocket, for after the judging. Ask what they are working towards that needs a full stomach.
    payoff: Baked into the bun is the key to $baker’s attic, and a note. “Every big plan needs a headquarters.” Ask $who what they paint on the door.
  - at: The windmill
    plant: Meg, the miller, hears that $who hopes to $aim. That will take a push, so she gives them a bag of north wind.
    ask: Meg, the miller, gives $who a bag of north wind, for when they need a push. Ask what they keep putting off.
    payoff: The bag bursts in the heat of the tent. The wind is now at $who’s back, and will nudge them towards what they want for a year. Ask whose door it blows them to first.
  - at: The dairy
    plant: A calf trails after $who. It has heard that they mean to $aim, and wants to do that too, instead of being a cow.
    ask: A calf trails after $who, wanting to be just like them. It asks what they do all day, and why.
    payoff: After the judging the calf’s mother arrives, hears it out, and signs it over as $who’s apprentice. It is strong, loyal and very keen. Ask what the first lesson is.
  - at: The old school
    plant: A very small child gives $who a picture called “How to $aim”. It is a scribble, and one corner is still wet.
    ask: A very small child gives $who a scribble of their dream come true. Ask what the dream is.
    payoff: Steam from the ovens makes the paint run. Upside down, the scribble is a perfectly good plan, in three steps. The second involves a giraffe. Ask $who for the other two.
  - at: The beehives
    plant: A scout bee circles $who, learns that they want to $aim, salutes, and flies off to look into it.
    ask: A scout bee offers to search the whole county for $who. Ask what, or whom, they most need to find.
    payoff: The bee staggers into the tent with ten thousand friends. They have found just the place to start, and spell out the address in the air. Ask $who what it says.
  - at: The factory
    plant: A Keith slips $who a contract. The company will pay for them to $aim, if they say “I prefer sliced” in the tent.
    ask: A Keith offers $who a fortune to say “I prefer sliced” in the tent. Ask what they would spend it on.
    payoff: The microphone comes to $who. If they say it, they get the money, and their face on every bag. If not, the cheque is sliced, and $baker gives them free buns for life. Ask what they say.
endings:
  - "**If they win,** $baker keeps her shop. $dough sighs, and shrinks to fit her jar."
  - "**If they lose,** the Keiths take the shop for a year. $baker bakes in the party’s kitchen, at four every morning, singing."
  - "**If $tycoon tasted the loaf,** he asks $baker for lessons, and starts on the washing-up. **If not,** he goes off to invent the square egg."
  - "**If the dumpling left,** a postcard comes from a tiny new bakery, and $dough eats it. **If not,** it lives in their airing cupboard, and doubles at bedtime."
handouts:
  - title: Dame Prunella’s Oven Rules
    at: The old school
    text: |-
      An oven has five shelves, and number one is the top. Each takes one thing: **the buns, the cake, the loaf, the pie or the tart**.

      1. The cake is afraid of heights, and goes at the very bottom.
      2. The pie drips, so it goes just above the loaf, which likes gravy.
      3. The buns look down on everyone else.
      4. The cake and the tart have quarrelled, and are never neighbours.

      *Which shelf is the loaf’s? You may help each other.*
if_won:
  last_time: You out-baked the sliced-bread king, with a dough called $dough.
  returning: "**$dough** has posted herself to them in a jar. She will plug, stick or cushion anything once, and still doubles when upset."
if_lost:
  last_time: You lost the bake-off, and all the bread in $town is square now.
  returning: "**$tycoon** is sponsoring tonight’s villain. His Keiths turn up everywhere with free samples, and stand in the way."
