title: The Third Wish
tone: silly
kids: true
pitch: The miller has had two wishes. Whatever happens, he mustn’t have another.
vary:
  - town: [Nether Barley, Cobble End, Thrupenny]
  - miller: [Hob, Wat, Jankin]
    wife: [Marget, Tibby, Alys]
  - food: [porridge, custard, rice pudding]
  - imp: [Mr Literal, Quibble, Master Verbatim]
  - bird: [heron, pelican, turkey]
  - local: [Nan Tuckett, Jory Bunce, Pip Harrow]
  - job: [basket maker, egg seller, chimney sweep]
opening: >-
  $town is built in a ring, round a green. Today the green is a lake of warm $food, and more is pouring
  out of the mill. Overhead, a small, neat imp is flying the miller to the hilltop. “One more wish by
  sunset,” he purrs. “Any little thing.” The miller has both hands over his mouth. His eyes say, “Stop
  me!” A $bird in an apron is screaming on the pond, and a bell is ringing at the abbey. Then the mill
  doors burst.
truth: >-
  **$miller** the miller let an imp, **$imp**, out of a jar. He wished never to run out of $food, and
  then that his wife would stop going on about it, so she is a $bird. His third wish, **even to undo it
  all**, will be twisted, free the imp and last for ever. Other people’s wishes last a minute. **If the
  sun sets first, everything is undone.** But $miller is a chatterbox.
foes:
  - name: $imp
    concept: An imp who gives you exactly what you asked for
    motivation: To get the miller’s third wish.
    weakness: He has to stop and correct a muddled saying, such as “easy as cake”.
    build: sturdy
    traits: [Pedantic, Smug]
  - name: The wave
    concept: Twelve feet high, with lumps
    build: fierce
    traits: [Gloopy, Towering]
  - name: The Wishing Committee
    concept: Forty villagers, and no straight answers
    build: slippery
    traits: [Long-winded, Greedy]
  - name: The Small Print
    concept: The imp’s swarm of tiny, crawling letters
    build: slippery
    traits: [Fiddly, Itchy]
clock:
  - text: The lake goes “glop”, and rises past the windowsills.
    full_only: true
  - text: The air cools. Wherever the $food lies still, it grows a thick skin.
    harder: The well
    full_only: true
  - text: The abbey rings for tea. All over the village, bees turn for home and settle.
    easier: The abbey
  - text: The mill’s roof pops off like a cork, and it rains $food.
    costs: everyone
  - text: A giggle rolls down from the hill. The imp has found the miller’s ticklish feet.
    harder: The tickle
  - text: The sun touches the trees. “I want witnesses,” says a voice, and they are on the hilltop.
    harder: The riddles
complications:
  - text: $imp pops up, and asks what $who would like. Whatever they say, even “nothing”, he grants for one horrible minute.
    costs: $who
  - text: $imp borrows $who’s $best, to check the spelling. It comes back inside out. Ask what that looks like.
    costs: $who
  - text: Someone says that they have ants in their pants, and the imp overhears. Ask $who how they get them out.
    costs: $who
  - text: The Small Print eats the letter S. Each player must say where they are going. If anyone uses an S, the clock ticks.
  - text: A granny drifts past on a door, with a pot of jam and some spoons. Everyone who names their favourite pudding regains 2 HP.
  - text: A toddler on a roof is about to wish for a dragon, and the imp is listening. Unless someone changes the subject, the clock ticks.
choice:
  text: >-
    **$local**, the $job, paddles up in a tin bath full of $food. It is for Thin End, downstream, where
    there has been no supper all week. “I can’t get there alone.” But that bath could shield the
    miller from the imp.
  options:
    - name: The tin bath
      text: They tip it out and borrow it. $local says that it is quite all right, and sniffs.
      easier: The tickle
    - text: They push it all the way, and thirty children cheer.
      ticks: true
scenes:
  - title: The mill
    picture: tower
    leads_to: [The pond, The abbey]
    text: A wave chases them round the yard. It attacks by slopping, sucking off boots and throwing lumps.
    rolls:
      - obstacle: Outrun the wave.
        everyone: true
        rounds: true
        trait: Gloopy
        ways:
          strength: hurl flour sacks in its way
          constitution: eat a path through it
          dexterity: surf on a tea tray
          intelligence: open the right drains
          wisdom: dodge before it slops
          charisma: lure it off, calling “Here, pudding!”
        temptation: It smells wonderful. Stop for one mouthful.
        success: It flops into the ditch, and sulks.
        failure: It sets them down on the pigsty, evenly coated.
    clue: An empty jar rolls by, with a label. **Any third wish will make this last for ever.**
  - title: The pond
    picture: water
    lead: That $bird is wearing a wedding ring.
    leads_to: [The village hall]
    text: Puzzled ducks sit on the $food. A $bird is stamping up and down, miming. To play her, zip your lips, sink one fist like the sun, and cheer.
    person: "**$wife**, the miller’s wife, is the village riddle champion, and can only squawk. She wants someone to listen, for once."
    rolls:
      - obstacle: Understand her.
        ways:
          beasts: speak a little $bird
          perform: mime it back until she nods
          notice: read what her feet have written
          care: calm her down enough to point
          magic: lend her your voice
          lore: know some semaphore
          raised-by-wolves: get a wild duck to translate
        temptation: You know what she means. Finish her sentences.
        success: She marches along with them, ready to mime the answer to any riddle.
        gives: {name: The riddle champion, easier: The riddles}
        failure: She scratches “Keep him quiet until sunset” in the mud, and stays to sulk.
        answer: Keep him quiet until sunset, and we win.
        deal: Hear, in squawks, everything that $miller has done wrong since the wedding.
    clue: She writes with one claw. This morning $miller said “raining cats and frogs”, and **the imp spent an hour correcting him**.
    tells_weakness: true
  - title: The village hall
    picture: hall
    lead: There is a meeting, and it is mostly shouting.
    leads_to: [The hilltop, The school]
    text: The village is voting on what $miller should wish for. Golden cows are winning. The Committee attacks with points of order, and by all talking at once.
    person: "**Lady Plumb**, the Mayor, bangs a ladle after every sentence. She wants to be remembered for something."
    rolls:
      - obstacle: Get past the constable, who has been told “No more ideas”.
        ways:
          bluff: swear that you have never had one
          sneak: go in under the tea urn
          climb: drop through the skylight
          charm: ask what he would wish for
          command: inspect his buttons, and march in
          old-soldier: he was your drummer, and owes you
          disgraced-noble: send your card in to the Mayor
          guild-thief: use the coal door
        temptation: Tell him your idea. It is such a good one.
        success: They get seats at the front.
        failure: He lets them in, once he has spelt their names.
      - obstacle: Argue them out of wishing.
        everyone: true
        rounds: true
        trait: Long-winded
        ways:
          strength: lift hecklers out of the window
          constitution: talk on until they droop
          dexterity: keep swapping the voting cards
          intelligence: show how each wish would go wrong
          wisdom: ask what they really need
          charisma: make a stirring speech
        temptation: They could wish for a statue of you. Mention it.
        success: Everyone signs a paper to say that they want nothing. The imp has nothing to bargain with.
        gives: {name: The petition, easier: The bargain}
        failure: They are put in charge of biscuits.
        deal: Plan a Lady Plumb Day, with a song.
    clue: The imp came to speak. Someone said “the early bird gets the warm”, and **he turned purple and forgot his speech**.
    tells_weakness: true
  - title: The school
    full_only: true
    picture: books
    lead: The desks are floating away, with children on them.
    leads_to: [The well]
    text: Twelve children are playing pirates on twelve desks. The current is carrying them towards the weir, and they don’t want to be rescued.
    person: "**Mr Chalk** stands on the cupboard, taking the register. He wants all twelve to say “Here”."
    rolls:
      - obstacle: Bring in the fleet.
        everyone: true
        ways:
          steer: punt after them on the blackboard
          fight: board them, ruler in hand
          force: tow three desks at once
          speed: leap from lid to lid
          tinker: knot the skipping ropes into a net
          command: be a fiercer pirate
          perform: start a story, and walk backwards
          endure: wade in, and be a harbour wall
          magic: turn the current round
          elf: run across without denting the skin
        success: Mr Chalk gives them a confiscated book, with the answers at the back.
        gives: {name: A Thousand Awful Riddles, easier: The riddles}
        failure: The fleet runs aground by itself, and Mr Chalk has no time for them.
        deal: Walk the plank, with last words.
    clue: The imp looked in, and saw “Look before you sleep” on a slate. **He couldn’t leave until he had marked it.**
    tells_weakness: true
  - title: The well
    full_only: true
    picture: well
    lead: The imp threw something down it.
    leads_to: [The abbey]
    text: The lid of the imp’s jar is at the bottom, under forty feet of $food. A verse is carved round the rim.
    person: "**The well** says everything twice, the second time more faintly. It granted wishes before imps were fashionable, and wants some manners."
    rolls:
      - obstacle: Get the lid.
        ways:
          endure: eat your way down
          tinker: rig the bucket as a dredger
          climb: go down the rope head first
          lore: know the custom of wells
          charm: ask how its day has been
          magic: whistle the lid up
          seventh-child: dream the word that it wants
        temptation: There are a hundred years of pennies down there.
        success: The imp’s own rules are on it, and he can’t argue with those.
        gives: {name: The lid, easier: The bargain}
        failure: They bring up a boot, and the well sniggers twice.
        answer: Say “please”. The verse’s first letters spell it.
        deal: Ask the well what it wishes for, and go and fetch it.
      - obstacle: The well has hiccups. Dodge a century of pennies.
        everyone: true
        ways:
          speed: run between the drops
          fight: bat them back
          notice: count the gaps between hiccups
          care: pat it on the bricks
          bluff: give it a fright
          force: sit on the cover
          sneak: tiptoe off under the bucket
        success: It says “Pardon me”, twice.
        failure: They hide in the trough until it is over.
    clue: The well knows the law. **The imp can’t refuse a riddling match**, and can grant nothing while it lasts.
  - title: The abbey
    picture: church
    lead: The nuns know all about keeping quiet.
    text: The hives have floated off their stands, and the bees blame everybody. Beyond them, a pan of the nuns’ famous toffee is cooling on a sill.
    person: "**Sister Hush** has been silent for thirty years, and holds up little signs. She wants, just once, to be told a good joke."
    rolls:
      - obstacle: Get the hives ashore.
        everyone: true
        ways:
          beasts: apologise to the queen
          steer: herd them with a punt pole
          endure: carry one, and be stung
          care: dry each bee with a hanky
          climb: pass them up into the pear tree
          perform: dance them the way home
          notice: spot the hive that the rest follow
        success: The bees spell out THANK YOU, nearly correctly.
        failure: They wait in the water butt, breathing through straws.
      - obstacle: Earn some toffee, without a word. The player must act it.
        ways:
          charm: look hungry and good
          perform: fall over an invisible dog
          sneak: borrow a piece from behind her
          lore: use the abbey’s own hand signs
          bluff: pass for a very new nun
          pilgrim: kneel by her, and be understood
        temptation: That bell rope is right there. One pull.
        success: One piece glues the jaws shut. That is her secret.
        gives: {name: The silent toffee, easier: The tickle}
        failure: She holds up a sign that says NO, and then a bigger one.
        deal: Tell her jokes until she snorts.
    clue: Her sign says that the abbey bottled this imp once before. **They challenged him to riddles, and he forgot the time.**
  - title: The hilltop
    picture: hill
    lead: The imp has the miller up here. Come by sunset.
    text: "$miller is bursting to speak. $imp can’t resist a riddling match, which may use up the daylight. He attacks with “I have a skin, but no bones” ($food), “I wave all day, and never leave” (the sea) and “Say my name, and I’m gone” (silence). After those, he finds fault with theirs. Let them guess, but the dice decide."
    rolls:
      - title: The bargain
        obstacle: Agree the match’s rules, while the Small Print keeps changing them.
        trait: Fiddly
        ways:
          lore: query every comma
          notice: catch the word “not” sneaking in
          charm: haggle him down over tea
          bluff: say that your lawyer is a dragon
          force: shake hands until he gives way
          speed: sign before the letters get there
          endure: read all ninety pages aloud
        temptation: Ask for a little something for yourself.
        success: It takes ages, and it is fair. The sun slips lower.
        failure: They have somehow agreed that the sun must wait ten minutes.
      - title: The tickle
        obstacle: The Small Print swarms into the miller’s socks. Keep him quiet.
        trait: Itchy
        ways:
          care: breathe with him, slowly
          force: turn him over, and shake
          speed: pick off every letter
          command: order the letters to line up, A to Z
          perform: sing over whatever he says
          lore: spell them into the word “nap”
          endure: let them tickle you instead
        temptation: Tickle the imp back. See how he likes it.
        success: $miller only squeaks. The shadows grow long.
        failure: “Oh, I wish…” he gasps, and bites his tongue just in time. The imp leans closer.
      - title: The riddles
        obstacle: Keep him riddling, so that he doesn’t look at the sky.
        everyone: true
        rounds: true
        trait: Pedantic
        ways:
          strength: ask what is in your fist, and keep it shut
          constitution: say “Why?” to every answer
          dexterity: make him guess which cup hides the pea
          intelligence: ask one with two answers
          wisdom: ask one that only a kind person could get
          charisma: start a very long knock-knock joke
        temptation: Tell him that his last one was for babies.
        success: “Don’t tell me!” he snaps, and paces about with his eyes shut.
        failure: He has the last word, and turns back to the miller, smiling.
threads:
  - at: The mill
    plant: The imp drops a card for $who. It says, “Want to $aim? Why work for it? Just tear here.”
    ask: The imp drops a card for $who. It says, “Why work for it? Just tear here.” Ask what it is a picture of.
    payoff: At sunset the card wriggles. If $who hasn’t torn it, it becomes one honest hint on how to $aim. If they have, they get a cardboard model. Ask what they see.
  - at: The pond
    plant: A duckling decides that $who is its mother. It hears that they mean to $aim, and starts practising too.
    ask: A duckling decides that $who is its mother, and copies them. Ask what it learns first.
    payoff: The duckling marches up to the imp, and does $who’s best trick. Everyone claps. Ask $who what it got right that they had never noticed.
  - at: The village hall
    plant: The Mayor adds “$who wants to $aim” to the list of wishes. It gets one vote, from someone at the back.
    ask: The Mayor makes $who add a wish to the list. Ask what it is. It gets one vote, from someone at the back.
    payoff: The woman who voted for $who’s wish puffs up the hill. She has no magic, but she has a cart and a free week. Ask where she should start.
  - at: The school
    plant: The smallest pirate asks why $who doesn’t just wish to $aim. She wants a proper answer by bedtime.
    ask: The smallest pirate asks what $who wants most, and why they don’t just wish for it. She wants a proper answer by bedtime.
    payoff: The smallest pirate turns up in her nightgown, having seen what wishes do. Ask $who for their answer. She makes them an admiral.
  - at: The well
    plant: A penny lands in $who’s hand. They threw it in long ago, wishing to $aim. “I’m working on it,” says the well.
    ask: A penny lands in $who’s hand. They threw it in when they were small. Ask what they wished. “I’m working on it,” says the well.
    payoff: The penny grows warm, and rolls a little way down one road. Wells are slow, but honest. Ask $who what lies that way.
  - at: The abbey
    plant: Sister Hush gives $who a blank sign. It will show the words that they need to $aim, but not yet.
    ask: Sister Hush gives $who a blank sign. Ask what they have always found hard to say, and to whom.
    payoff: In the last of the light, five words appear on the sign. Ask $who what they are, and who ought to read them.
endings:
  - "**If they win,** the sun sets in the middle of a “furthermore”, and $imp is sucked into his jar. The village is clean. $wife is herself again, and has been saving up some remarks."
  - "**If they lose,** $miller cries, “I wish it was all over!” The $food is now all over the county, an inch deep. $imp strolls off, and $wife, still a $bird, is elected to catch him."
  - "**If they pushed the bath,** Thin End holds a feast for them every year. **If they borrowed it,** they owe Thin End a supper."
handouts:
  - title: The label on the jar
    at: The mill
    text: |-
      **ONE IMP.** Do not open.

      Contains three wishes. Wishes will not set until all three are used. Best before sunset.

      *May contain exactly what you asked for.*
  - title: Carved round the well
    at: The well
    text: |-
      Pennies I have, so put yours away.
      Let down a bucket, and dangle all day.
      Everyone tells me, “I want it! It’s mine!”
      All I would like is one word, and that’s fine.
      Seek it where each of my lines has begun.
      Easy to say, but I’ve never had one.
if_won:
  last_time: You kept an imp talking until sunset, and saved $town from a flood of $food.
  returning: "**$wife**, the miller’s wife, has come to say thank you, and still stands on one leg. She will solve one riddle or puzzle for them, if they let her finish."
if_lost:
  last_time: An imp got his third wish, and left $town an inch deep in $food.
  returning: "**$imp**, the imp, now gives advice to tonight’s villain, and it is followed to the letter. He still has to stop and correct a muddled saying."
