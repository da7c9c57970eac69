title: Safe Conduct
tone: straight
vary:
  - city: [Marrowgate, Port Sallow, Kessel]
  - witness: [Ilse Brandt, Nora Quist, Teresa Vidal]
    first: [Ilse, Nora, Teresa]
  - cop: [Inspector Rourke, Inspector Maddox, Inspector Sayer]
  - firm: [the dock company, the Corvin brothers, a building firm]
  - transit: [night market, tram depot, fish market]
opening: It is two in the morning in $city, and a bookkeeper named $witness is bleeding on your doorstep. At nine she is to testify against $firm. Her safe house has just been raided. “Only the police knew where I was,” she says. “I have one friend there. I’ll ring him.”
truth: Her friend, $cop, is the leak. He took one bribe to pay for his wife’s care, and her ledger lists it under a code name, Heron. She doesn’t know that. He doesn’t want her dead, only late, but the men he reports to are less particular. She tells him where she is whenever she can.
foes:
  - name: $cop
    concept: A decorated detective in a grey fedora
    motivation: To keep $first and her ledger out of court until ten.
    secret: He is Heron, in the ledger.
    weakness: He can’t bear to be seen doing wrong by Constable Reed, whom he trained.
    traits: [Twenty Years of Authority, Knows the Streets]
  - name: The Collectors
    concept: Four quiet men in a dark car
    traits: [Patient Violence]
scenes:
  - title: The doorstep
    text: $first has rung $cop before anyone can argue. Six minutes later a dark car draws up, and it isn’t the police. Two men go to the front door, and two to the back.
    obstacle: Get her out of the house.
    trait: Patient Violence
    ways:
      fight: hold the stairs while the others go
      climb: take her over the roofs
      steer: get to a car, and lose them
      bluff: answer the door as a baffled neighbour
      force: go through the wall into next door
    success: They are away with her and her ledger. She insists that the call was a coincidence, and then her knees give way.
    failure: They get her out with the ledger, but the men have seen their faces, and her wound has opened.
    temptation: These men understand one thing. Let me say it.
    hook: $first came to this door because of $who. Ask how she knows them, through $hook
  - title: The all-night laundry
    text: They shelter among the dryers. $first needs stitching, and needs to be kept awake. She talks about the ledger, where every bribe has a bird’s name. She never worked out who Heron was.
    obstacle: Get her fit to walk, and go through the ledger.
    ways:
      care: close the wound while she reads aloud
      lore: break the code while she rests
      notice: match the dates to what she has told you
      charm: keep her talking about her friend
    success: Heron was paid once, on the day that $cop’s wife went into a clinic. $first goes white, and hands over her phone.
    failure: They see it too late. Heron was paid the day $cop’s wife went into a clinic, and $first has just texted him again.
    temptation: That ledger is worth a fortune. Copy a page or two.
    hook: One entry in the ledger means something to $who. Ask what new light it throws on $hook
  - title: The $transit
    text: By six, $cop has put out their descriptions as kidnappers. The only way to the court is through the $transit, and he is there himself, directing honest officers.
    obstacle: Get through the search.
    trait: Knows the Streets
    ways:
      sneak: take her through under a load of crates
      perform: start a scene that draws every eye
      speed: run as a decoy, in her coat
      tinker: put out the lights
      endure: let yourself be caught, and say nothing
    success: All meet again beyond it, where a young officer, Constable Reed, steps out of a doorway alone.
    failure: They scatter, and the ledger’s cover is torn off in the scuffle. As they regroup, young Constable Reed corners them alone.
    temptation: Leave the others. You and I could just walk away.
    hook: The police bulletin makes $who sound dangerous, by twisting $hook
  - title: Constable Reed
    text: Reed has one hand on her radio. $cop trained her, and gave the speech at her passing-out. She has been wondering all night why he told her not to log any of this.
    obstacle: Stop her calling it in.
    ways:
      command: tell her what her duty is
      lore: take her through the ledger, line by line
      charm: ask her what has been bothering her
      speed: have the radio before she can press it
    success: She will walk with them. “He couldn’t do it with me watching,” she says. “He couldn’t stand it.”
    failure: She calls him, and hears him hesitate. She follows at a distance. “He’d never do wrong in front of me,” she says.
    temptation: She wants someone to believe in. Make it us.
    hook: Reed wants one reason to trust $who, and will know a lie. She asks about $hook
  - title: The court steps
    text: It is five to nine. $cop waits on the steps with a warrant for $first’s “protection”, and the dark car is at the kerb. He holds out his hand. “One hour,” he says. “Nobody gets hurt.”
    obstacle: Get her through the doors.
    trait: Twenty Years of Authority
    ways:
      command: call him Heron, where Reed can hear
      care: ask what his wife would want
      lore: show that the warrant is unsigned
      fight: keep the men from the car off her
      sneak: take her in by the side while he talks
    success: He looks at Reed, and takes off his hat. Then he turns and stands in front of the car until $first is inside.
    failure: The clock strikes with $first in his custody, and the case is dismissed. He does keep her alive.
    temptation: He was good once, and look. Be strong instead.
    hook: $cop has read $who’s file. He can make one problem vanish today, and names $hook
endings:
  - If they win, $first is asked on oath who Heron is. She looks at the party before she answers.
  - If they lose, they still have the ledger, and a newspaper would print it. That would put their own names in the open.
