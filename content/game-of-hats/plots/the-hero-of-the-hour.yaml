title: First on the Scene
tone: straight
vary:
  - district: [Canal Street, Weavers’ Row, the Old Docks]
  - captain: [Captain Dray, Captain Mulvey, Captain Ruiz]
  - boy: [Lewis, Tariq, Mickey]
  - first: [bakery, bookshop, launderette]
  - target: [the old Regal cinema, the Albion warehouse, the shut-down mill]
  - daughter: [Annie, Carys, Lucia]
opening: This is the seventh fire in $district since spring. Nobody has died, because $captain is always there in time. Tonight it is the $first, across the road from you, and for once the engines haven’t come. There is a face at the upstairs window.
truth: $captain sets the fires. Her station was to be closed, and her helmet showed her how to be needed. She picks empty buildings, but it keeps asking for closer calls. She will let a homeless boy, $boy, take the blame. Tonight’s second fire is at $target, where she doesn’t know that people are sleeping.
plan: make her hear a real call for help
foes:
  - name: $captain
    concept: The district’s hero, and its fire chief
    motivation: To keep her station open, and to be needed.
    secret: She lights the fires that she puts out.
    weakness: A real call for help. She has never refused one.
    traits: [At Home in the Flames, Everyone’s Hero]
  - name: The Neighbours
    concept: Frightened people with someone to blame
    traits: [Out for Blood]
scenes:
  - title: The face at the window
    text: The stairs are alight. The face is a teenager’s, $boy, who has been sleeping in the storeroom. The party has perhaps two minutes.
    obstacle: Get him out.
    dynamic: true
    ways:
      climb: go up the drainpipe
      endure: take the stairs anyway
      force: break through from next door
      steer: back a van under the window
      command: get the street holding a blanket
    success: They bring $boy out unhurt.
    failure: The floor gives way, and $captain has to pull them all out.
    then: $captain was in the alley all along, in full kit, with no engine. $boy is clutching a kitchen timer with wires on it.
    temptation: Feel that? This is what we are for. Go in deeper.
    hook: $boy must be kept talking, and away from the stairs. Ask how they shout this up to him.
  - title: Someone to blame
    text: The neighbours see the timer, and close in on $boy. Someone has a length of pipe. $captain could stop it with a word, and she is looking at the ground.
    obstacle: Get the boy away from the crowd.
    trait: Out for Blood
    ways:
      perform: shame them, by name
      fight: take the pipe, and stand over him
      bluff: arrest him yourself
      speed: grab him and run
      sneak: swap his jacket, and walk him out
    success: $boy is safe, and the crowd breaks up.
    failure: They get $boy away, with a broken arm.
    then: $boy says that he only found the timer. It has a stores tag from the fire station.
    temptation: Look at them. They need to be afraid of someone.
    hook: Someone in the crowd shouts this out, to shut them up. Ask what they shout back.
  - title: The station
    text: Only the dispatcher is in, the captain’s daughter, $daughter. A closure notice on the wall is stamped “Deferred”. She has noticed that her mother leaves before the calls come.
    obstacle: Find out where the next fire is.
    ways:
      care: let her say it aloud at last
      notice: find the pattern in the pins on the map
      lore: compare the call log with the door log
      tinker: open the captain’s locker
      charm: ask her to help you save her mother
    success: $daughter stops covering for her mother.
    failure: $daughter radios a warning to her mother, and they hear the reply.
    then: The next fire is at $target, and $boy says that people sleep there. “She never refuses a call for help,” says $daughter.
    temptation: The girl will break if you push. So push.
    hook: $daughter asks if you can love someone and still turn them in. Ask what this has taught them.
  - title: The second fire
    text: The timers have already gone off in $target. Twenty homeless people are asleep inside, and the only door that they know of is chained. $captain is on the roof, waiting for her moment, and doesn’t know.
    obstacle: Get the sleepers out.
    ways:
      force: break the chain
      tinker: pick the padlock
      notice: find another way out
      endure: go in through the flames, and lead them back
      care: talk them calmly to a window
    success: The sleepers come out in good time.
    failure: The sleepers come out, but one of the party is badly burnt.
    then: That makes nineteen. An old man is trapped on the top floor, in smoke that only $captain’s breathing gear could get through.
    temptation: She gets the medals. Tonight it could be you.
    hook: One of the sleepers remembers this, from better days. Ask who it is.
  - title: The roof
    text: The fire escape brings them to the roof, and face to face with her. They know what she did, and the helmet is telling her that fires have accidents. It drowns out everything else.
    obstacle: Turn her from them to the rescue.
    trait: At Home in the Flames
    ways:
      command: report a person trapped, as a dispatcher would
      care: tell her that $daughter is asking for her help
      fight: knock the helmet off, so that she can hear
      climb: start down to him yourself, and call for help
      charm: ask her why she joined
      notice: pick out the old man’s voice for her
      force: tear open the skylight, to let his cries out
      tinker: put his cries through her radio
      endure: stand your ground in the smoke, and keep asking
      speed: get to the skylight and point him out
      bluff: tell her that $daughter has gone in
    success: She hears him. She drops the helmet, goes in, and brings the old man out. Then she sits on the kerb and waits for the police.
    failure: She leaves them to the smoke, and at the last moment saves the old man alone, for the cameras. Nobody will believe a word against her.
    temptation: She is near the edge. Fires do have accidents.
    hook: $captain knows everyone here, and asks about this, to put off the moment. Ask what they say.
endings:
  - If they win, $boy is cleared and the station closes. The nearest engine is now nineteen minutes away.
  - If they lose, $boy is charged. A week later $daughter comes to them with the door log, and asks what to do.
