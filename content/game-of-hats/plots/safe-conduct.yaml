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
plan: make $cop act where Constable Reed can see him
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
    success: They get away clean.
    failure: They get away, but the men have seen their faces.
    then: $first still has her ledger. She says that the call was a coincidence, and then her knees give way.
    temptation: These men understand one thing. Let me say it.
    hook: $first, in shock, begs them to talk about anything ordinary. Ask how they tell her this.
  - title: The all-night laundry
    text: They shelter among the dryers. $first needs stitching, and needs to be kept awake. She talks about the ledger, where every bribe has a bird’s name. She never worked out who Heron was.
    obstacle: Get her fit to walk, and go through the ledger.
    ways:
      lore: break the code while she rests
      notice: match the dates to what she has told you
      charm: keep her talking about her friend
      care: patch her up while she reads aloud
    success: $first is steady again, and hands over her phone.
    failure: $first can walk, but she is feverish and slow.
    then: Heron was paid just once. $first knows the date, for she drove $cop’s wife to a clinic that day. She can’t deny it any longer.
    temptation: That ledger is worth a fortune. Copy a page or two.
    hook: $first needs to hear about something other than bribes. Ask how they tell her this.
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
    success: $first is never seen, and everyone meets up beyond the search.
    failure: They get through at a run, and every officer in $city now knows where they are.
    then: In the alley beyond, a young officer, Constable Reed, steps out of a doorway alone.
    temptation: Leave the others. You and I could just walk away.
    hook: The police bulletin twists this to make them sound dangerous. Ask how.
  - title: Constable Reed
    text: Reed has one hand on her radio. $cop trained her, and gave the speech at her passing-out. She has been wondering all night why he told her not to log any of this.
    obstacle: Stop her calling it in.
    ways:
      command: tell her what her duty is
      lore: take her through the ledger, line by line
      charm: ask her what has been bothering her
      speed: catch her hand, and ask for one minute
    success: Reed believes them.
    failure: Reed doesn’t believe them, and calls it in. But she hears $cop hesitate.
    then: She will come to the court and see for herself. “He has never done a wrong thing in front of me,” she says.
    temptation: She wants someone to believe in. Make it us.
    hook: Reed tests them by asking for something true that no kidnapper would invent. Ask how they put this.
  - title: The court steps
    text: It is five to nine. $cop waits on the steps with a warrant for $first’s “protection”, and the dark car is at the kerb. Reed hangs back behind a pillar, and he hasn’t seen her.
    obstacle: Get her through the doors.
    trait: Twenty Years of Authority
    ways:
      command: call Reed forward
      care: ask what he would want Reed to learn from this
      lore: have Reed check the warrant
      fight: keep the men from the car off $first
      sneak: edge $first toward the doors as he talks
      bluff: draw him into naming his price aloud
      speed: rush $first up the steps past Reed
      notice: point out the dark car to Reed
      charm: get him talking about the old days
      climb: signal to Reed from the portico
      tinker: open his radio, so that Reed hears him
    success: He looks at Reed, and takes off his hat. Then he turns and stands in front of the car until $first is inside.
    failure: The clock strikes with $first in his custody, and the case is dismissed. He does keep her alive.
    temptation: He was good once, and look. Be strong instead.
    hook: $cop has this in his notebook, and reads it out to show how much he knows. Ask what they say back.
endings:
  - If they win, $first is asked on oath who Heron is. She looks at the party before she answers.
  - If they lose, they still have the ledger, and a newspaper would print it. That would put their own names in the open.
