title: Put It Back
tone: silly
vary:
  - museum: [the Museum of Civic Pride, the Royal Institute of Objects, the Pargeter Collection]
  - prize: [Jubilee Egg, Porcelain Admiral, Painted Pineapple]
  - chief: [Major Stroud, Commander Voss, Captain Harbottle]
  - cleaner: [Mrs Adeyemi, Old Bernice, Mrs Tuck]
  - guards: [guard geese, retired police dogs, armoured tortoises]
  - barrier: [a web of laser beams, a forest of tripwires hung with bells]
opening: It is midnight, and you are at the bus stop outside $museum, where you spent a dull afternoon. One of you has just looked in your bag, and found what seems to be the priceless $prize. At dawn the Mayor comes to admire it, and your names are the last in the visitors’ book.
truth: Last week $chief, the head of security, broke the real $prize while practising karate. He put a painted plaster copy on show, and today slipped it into the party’s bag. He means to arrest them at dawn and smash it in the struggle. If they guess that it is a fake, all the better, as they would be blamed for the swap.
plan: get $chief correcting them about how it broke
foes:
  - name: $chief
    concept: Head of security, who has never had anyone to arrest
    motivation: To keep his spotless record.
    secret: He broke the real $prize.
    weakness: He has to correct anyone who gets a fact wrong.
    traits: [Unquestioned Authority, Evening-Class Karate]
scenes:
  - title: Breaking in
    text: Police cars are already parked at both ends of the street, oddly early. The only way out of this is to put the thing back. The museum’s lawn is patrolled by $guards.
    obstacle: Get everyone across the lawn and indoors.
    ways:
      beasts: have a quiet word with the $guards
      climb: go over the roof and let down a rope
      speed: lead the $guards twice round the block
      sneak: creep from shrub to shrub and open a window
      magic: put the whole lawn to sleep
    success: No alarm is raised.
    failure: They are chased in, leaving a shoe behind as evidence.
    then: They come in by the staff room. Its rota says “Dawn, arrest thieves”, and it was typed last week.
    temptation: Why stop at the lawn? I could get us into anywhere.
    hook: A police radio is reading this out, as proof of bad character. Ask what the innocent explanation is.
  - title: The cleaner
    text: In the corridor, $cleaner has one hand on her mop and the other on the alarm. They have walked on her floor. She knows everything that goes on here, and nobody has ever asked.
    obstacle: Win her over before she rings.
    ways:
      care: sit her down with something hot
      charm: ask about her day, and mean it
      bluff: pass for the agency’s relief cleaners
      command: order her a better mop, on the spot
    success: She makes them tea, and promises to say that she never saw them.
    failure: She doesn’t ring, but she makes them mop for two hours.
    then: She grumbles that last week she heard “Hi-yah!” and a crash, and $chief has kept his office locked ever since.
    temptation: She would do anything for us. Let me do the talking.
    hook: $cleaner has found a keepsake of this, dropped during the afternoon. Ask what it is.
  - title: The locked office
    text: $chief is out on his rounds. His office has a steel door with a keypad, and it smells strongly of paint. Every notice in the corridor has been corrected in red ink, by him.
    obstacle: Open the office.
    ways:
      tinker: rewire the keypad
      lore: work out the code, the year of a famous arrest
      force: force the door
      notice: spot which keys have paint on them
    success: It opens without a mark.
    failure: It opens with a bang, and they must hide in a cupboard for an hour while $chief prowls.
    then: Inside are a bag of plaster, a few crumbs of the real $prize, and a doctor’s note that he can’t help correcting people.
    temptation: Read all his files while we’re here. Everyone’s.
    hook: $chief has a file on each visitor, and this is underlined. Ask what motive he could make of it.
  - title: The gallery
    text: A few crumbs prove nothing. But if the copy is on its plinth at dawn, $chief can’t find it in their bag. The plinth stands in the middle of $barrier.
    obstacle: Put the fake back.
    ways:
      sneak: ease through an inch at a time
      climb: come down from the skylight on a cord
      perform: dance through the gaps
      tinker: disconnect the alarm
      endure: walk straight through, and muffle the alarm with your body
      fight: bat each alarm aside before it can trip
    success: It is back, and they are well clear of it.
    failure: It is back, with a new dent and somebody’s thumbprint.
    then: Dawn breaks before they can leave. In comes $chief, with the Mayor.
    temptation: Take one small exhibit. We have earned a souvenir.
    hook: An old painting here shows something very like this. Ask what the painter got wrong.
  - title: The Mayor’s visit
    text: The Mayor looks closely, and asks why the $prize is made of plaster. $chief says that the party swapped it, and planted some crumbs in his office. He gets out the handcuffs.
    obstacle: Make $chief give himself away.
    trait: Unquestioned Authority
    ways:
      bluff: confess, with every detail wrong
      perform: act out the breakage, with terrible karate
      notice: hold up the crumbs, and misread them
      fight: show him the wrong kick
      lore: cite the wrong number of pieces
      speed: keep out of the handcuffs while the others talk
      command: order him to confirm their version
      charm: tell the Mayor, warmly, a wrong version
      sneak: alter the exhibit’s label under his nose
      tinker: announce the wrong facts over the loudspeaker
      force: mime how it broke, with the wrong arm
      climb: demonstrate from quite the wrong height
    success: “It was a roundhouse kick,” he snaps, “and it was forty-one pieces.” There is a long silence.
    failure: He bites his tongue until it bleeds, and the handcuffs click.
    temptation: Never mind innocent. I can make you feared.
    hook: $chief recites this to the Mayor, to discredit them. Ask how they retell it wrongly, to needle him.
endings:
  - If they win, $chief is sentenced to glue the real one together, and $cleaner gets his job.
  - If they lose, they spend a day in the cells before the other pieces turn up in his locker. The apology spells their names wrong.
