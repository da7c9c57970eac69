title: The Siege of $Shop
tone: silly
vary:
  - shop: [Bloom’s Garden Centre, Sofa Kingdom, Dobson’s Pet Superstore]
    ammo: [garden gnomes, scatter cushions, squeaky toys]
  - baron: [Keith, Nigel, Graham]
    job: [dentist, driving instructor, tax adviser]
  - manager: [Sunita, Denise, Bolaji]
  - engine: [a catapult made from a caravan, a giant crossbow made of stepladders]
opening: It is ten minutes to closing at $shop when an arrow thuds into the till. Three hundred historical re-enactors have surrounded the car park. Their herald says that Baron $baron will have his castle back by dawn. The manager, $manager, looks at your hats. “Are you management?”
truth: $baron, a $job, bought a real baron’s helmet at a sale, and it remembers that its castle stood here. It wants the treasure under the café floor, and will knock down the shop to get it. His army thinks that this is a booked event. The party must hold out through the night.
plan: hold the helmet to a contest of their own choosing
foes:
  - name: Baron $baron
    concept: A mild $job inside a furious helmet
    motivation: To dig up his treasure, whatever is standing on it.
    secret: The event isn’t booked, and his army isn’t insured.
    weakness: The helmet must obey the rules of chivalry, however silly.
    traits: [Six Centuries of Spite, Bellowed Orders]
  - name: The Re-enactors
    concept: Keen, well drilled, and back at work on Monday
    traits: [Authentic Pikes]
scenes:
  - title: The first assault
    text: Forty pikemen advance on the automatic doors, which keep opening for them. Inside are $manager, eleven customers and a great many $ammo.
    obstacle: Hold the doors.
    trait: Authentic Pikes
    ways:
      fight: meet them in the doorway
      force: build a wall of trolleys
      tinker: set the doors to snap
      command: drill the customers to throw $ammo
      endure: stand there and be poked until they tire
    success: The pikemen fall back, shouting “Good one!”
    failure: The front of the shop falls, and everyone retreats to the café.
    then: One pikeman, Colin, is left behind as a prisoner.
    temptation: A real battle at last. Don’t you dare hold back.
    hook: One pikeman is a neighbour, and lifts his visor to ask about this. Ask for the short answer.
  - title: The prisoner
    text: Colin is loving this, and gives only his name, his rank and a long account of his boots. He is cold, he is hungry, and he has a rolled-up map down his tunic.
    obstacle: Get some sense out of Colin.
    ways:
      care: wrap him up and feed him a scone
      lore: point out that his buttons are the wrong century
      charm: take a real interest in the boots
      notice: get a look at the map as he gestures
      magic: give him a glimpse of the real Middle Ages
    success: Colin changes sides, and makes himself useful with the kettle.
    failure: Colin escapes with all the biscuits, dropping his map.
    then: The map has an X on the café, and marks the Baron’s tent. A note on it says, “$baron has been odd since he got that helmet.”
    temptation: There are older ways to question a prisoner.
    hook: On watch, $manager asks for a story to keep her awake. Ask how this one began.
  - title: A sortie by night
    text: The enemy camp fills the car park, with sentries at every trolley bay. In the biggest tent, $baron sleeps in the helmet, which stays awake and mutters.
    obstacle: Search the Baron’s tent.
    ways:
      sneak: crawl under the parked cars
      bluff: walk in as a camp follower
      perform: be the evening’s minstrel
      beasts: stampede the army’s one pony
    success: They are back in the shop before anyone stirs.
    failure: They are caught, but they beg for mercy, and the helmet is obliged to let them go.
    then: They have overheard the helmet fretting. By the rules of chivalry, a challenger may name any contest, and it must accept.
    temptation: That helmet knows how to run a head. I could learn.
    hook: The helmet softly offers them forty pikemen to deal with this. Ask what they would do with them.
  - title: The engine of war
    text: At first light the army rolls out $engine, loaded with concrete bollards and aimed at the café. The crew think that the bollards are foam.
    obstacle: Put it out of action.
    dynamic: true
    ways:
      steer: ram it with the forklift
      climb: drop onto it from the roof
      tinker: remove the one bolt that matters
      speed: run off with the firing rope
    success: It misfires, and a bollard flattens the Baron’s own car.
    failure: It takes the roof off the café, though nobody is hurt.
    then: The army sees that the bollards are real, and refuses to go on. The Baron will have to do it himself.
    temptation: Don’t break it. Turn it round.
    hook: A bollard is about to land on their one souvenir of this. Ask what it is.
  - title: The challenge
    text: The Baron strides out with a real sword, and the army forms a ring. He will take on each of them in turn. He expects a sword fight, at which he is terrifying.
    obstacle: Defeat the Baron before his army.
    trait: Six Centuries of Spite
    ways:
      fight: duel him with pool noodles
      steer: joust with him on trolleys
      lore: challenge him to a quiz on the last 600 years
      care: challenge him to make a pot of tea
      perform: challenge him to a ballad
      sneak: challenge him to hide-and-seek
      speed: challenge him to a race round the car park
      tinker: challenge him to assemble a wardrobe
      charm: challenge him to deal with a customer
      force: challenge him to carry compost
      notice: challenge him to I Spy
      climb: challenge him to fetch stock from the top shelf
    success: He yields, and the helmet drops off. $baron blinks, and asks whether anyone has fed his cat.
    failure: The shop is his. The helmet digs up the café floor and, its work done, falls silent.
    temptation: Win, and the army is ours. There are other shops.
    hook: The herald must announce each champion by a title. Ask what title they take from this.
endings:
  - If they win, $manager lifts one café tile and finds the treasure, six groats. The siege becomes an annual event.
  - If they lose, the treasure proves to be six groats. A mortified $baron asks the party to help explain to the police.
