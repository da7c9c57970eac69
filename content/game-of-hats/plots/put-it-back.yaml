title: Put It Back
tone: silly
vary:
  - museum: [the Museum of Civic Pride, the Royal Institute of Objects, the Pargeter Collection]
  - prize: [Jubilee Egg, Porcelain Admiral, Great Glass Pineapple]
  - chief: [Major Stroud, Commander Voss, Captain Harbottle]
  - cleaner: [Mrs Adeyemi, Old Bernice, Mrs Tuck]
  - guards: [guard geese, retired police dogs, armoured tortoises]
  - barrier: [a web of laser beams, a forest of tripwires hung with bells]
opening: It is midnight, and you are at the bus stop outside $museum, where you spent a dull afternoon. One of you has just looked in your bag. The priceless $prize is in it. At dawn the Mayor comes to admire it, and your names are the last in the visitors’ book.
truth: $chief, the head of security, broke the real $prize while practising karate. He made a copy out of papier-mâché and slipped it into the party’s bag. He means to arrest them at dawn and smash the copy in the struggle, so that they take the blame.
foes:
  - name: $chief
    concept: Head of security, who has never had anyone to arrest
    motivation: To keep his spotless record.
    secret: He broke the real $prize.
    weakness: He has to correct anyone who gets a fact wrong.
    traits: [Unquestioned Authority, Evening-Class Karate]
scenes:
  - title: Breaking in
    text: The bus isn’t coming, and police cars are already parked at both ends of the street, oddly early. The only way to go is back. The museum’s lawn is patrolled by $guards.
    obstacle: Get everyone across the lawn and indoors.
    ways:
      beasts: have a quiet word with the $guards
      climb: go over the roof and let down a rope
      speed: lead the $guards twice round the block
      sneak: creep from shrub to shrub and open a window
      magic: put the whole lawn to sleep
    success: They get in by the staff room, where the rota says “Dawn, arrest thieves”. It was typed last week.
    failure: They are chased in through the staff room, minus a shoe. Its rota, typed last week, says “Dawn, arrest thieves”.
    temptation: Why stop at the lawn? I could get us into anywhere.
    hook: A police radio is reading out a description of $who. Ask what it has got wrong about $hook
  - title: The cleaner
    text: In the corridor, $cleaner has one hand on her mop and the other on the alarm. They have walked on her floor. She knows everything that goes on here, and nobody has ever asked.
    obstacle: Win her over before she rings.
    ways:
      care: sit her down with something hot
      charm: ask about her day, and mean it
      bluff: pass for the agency’s relief cleaners
      command: promise her a better mop, with authority
    success: Last week she heard “Hi-yah!” and a crash from the gallery. $chief has kept his office locked ever since.
    failure: She makes them mop for an hour, grumbling about last week’s “Hi-yah!”, the crash, and $chief’s locked office.
    temptation: She would do anything for us. Let me do the talking.
    hook: $cleaner keeps all the lost property. She has something of $who’s, which is proof of $hook
  - title: The locked office
    text: $chief is out on his rounds. His office has a steel door with a keypad, and it smells strongly of glue. Every notice in the corridor has been corrected in red ink, by him.
    obstacle: Open the office.
    ways:
      tinker: rewire the keypad
      notice: spot which keys have glue on them
      lore: work out the code, the year of a famous arrest
      force: take the door off its hinges
    success: Here are the shards of the real $prize, a tub of paste, and a doctor’s note saying that he can’t help correcting people.
    failure: He comes back and locks them in, with the real shards and the paste. He corrects their grammar. They leave by the vent.
    temptation: Read all his files while we’re here. Everyone’s.
    hook: The desk has a file on each visitor, to make the charge stick. The one on $who makes a motive out of $hook
  - title: The gallery
    text: So theirs is a fake. Still, if it is on its plinth at dawn, there has been no theft to arrest them for. The plinth stands in the middle of $barrier, and a steel shutter hangs over the door.
    obstacle: Put the fake back.
    ways:
      sneak: ease through an inch at a time
      climb: come down from the skylight on a cord
      perform: dance through the gaps
      tinker: disconnect the alarm
      fight: deliver it on the tip of an exhibit’s lance
      endure: hold up the security shutter as it falls
    success: It is back. At dawn $chief bursts in to seize their bag, and finds only sandwiches. The Mayor is right behind him.
    failure: It is back, but dented, and the shutter traps them beside it until dawn. Their next rolls are at −1.
    temptation: Take one small exhibit. We have earned a souvenir.
    hook: An old painting here shows someone very like $who. Ask how it explains $hook
  - title: The Mayor’s visit
    text: The Mayor peers at the plinth and asks why the $prize has a crossword on it. $chief says that the party swapped it, and gets out the handcuffs. The Mayor believes him so far.
    obstacle: Make $chief give himself away.
    trait: Unquestioned Authority
    ways:
      bluff: confess, with every detail wrong
      perform: act out the breakage, with terrible karate
      notice: point out the paste on his cuffs
      fight: provoke him into the very same kick
      command: demand that he turn out his office
    success: “It was a roundhouse kick,” he snaps, “and it was forty-one pieces.” There is a long silence.
    failure: The handcuffs click. But $cleaner has left the office door open, and the Mayor is walking that way.
    temptation: Never mind innocent. I can make you feared.
    hook: $chief offers $who a deal. Testify against the others, and he will use his contacts to settle $hook
endings:
  - If they win, $chief is sentenced to glue the real one together, and $cleaner gets his job.
  - If they lose, they spend a day in the cells before the shards are found. The apology spells their names wrong.
