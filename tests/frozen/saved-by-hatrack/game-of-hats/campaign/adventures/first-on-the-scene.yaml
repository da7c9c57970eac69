title: First on the Scene
plot: the-hero-of-the-hour
played: false
opening: This is the seventh fire in the Old Docks since spring. Nobody has died, because Captain Mulvey is always there in time. Tonight it is the bakery, across the road from you, and for once the engines haven’t come. There is a face at the upstairs window.
truth: Captain Mulvey sets the fires. Her station was to be closed, and her helmet showed her how to be needed. She picks empty buildings, but it keeps asking for closer calls. She will let a homeless boy, Tariq, take the blame. Tonight’s second fire is at the shut-down mill, where she doesn’t know that people are sleeping.
weakness: A real call for help. She has never refused one.
scenes:
  - title: The face at the window
    text: The stairs are alight. The face is a teenager’s, Tariq, who has been sleeping in the storeroom. The party has perhaps two minutes.
    hooks:
      - 'Anouk Castellan: “Met Ida Lockhart in a dream, years before they met awake.” Tariq must be kept talking, and away from the stairs. Ask how they shout this up to him.'
    temptation: The Hat whispers to Anouk Castellan or Barnaby Nakamura, “Feel that? This is what we are for. Go in deeper.”
    obstacle: Get him out.
    rank: 3
    suits:
      - Captain's Hat
      - Chef's Hat
    ways:
      Captain's Hat: back a van under the window (steering anything)
      Chef's Hat: get the street holding a blanket (running a kitchen)
    success: They bring Tariq out unhurt.
    failure: The floor gives way, and Captain Mulvey has to pull them all out.
    then: Captain Mulvey was in the alley all along, in full kit, with no engine. Tariq is clutching a kitchen timer with wires on it.
  - title: Someone to blame
    text: The neighbours see the timer, and close in on Tariq. Someone has a length of pipe. Captain Mulvey could stop it with a word, and she is looking at the ground.
    hooks:
      - 'Barnaby Nakamura: “Is sure that Anouk Castellan is not eating properly.” Someone in the crowd shouts this out, to shut them up. Ask what they shout back.'
    temptation: The Hat whispers to Ida Lockhart or Zoë Quill, “Look at them. They need to be afraid of someone.”
    obstacle: Get the boy away from the crowd.
    foe: The Neighbours
    trait: Out for Blood
    suits:
      - Knight Helmet
      - Old Beret
    ways:
      Knight Helmet: take the pipe, and stand over him (swordplay)
      Old Beret: shame them, by name (mime)
    success: Tariq is safe, and the crowd breaks up.
    failure: They get Tariq away, with a broken arm.
    then: Tariq says that he only found the timer. It has a stores tag from the fire station.
  - title: The station
    text: Only the dispatcher is in, the captain’s daughter, Annie. A closure notice on the wall is stamped “Deferred”. She has noticed that her mother leaves before the calls come.
    hooks:
      - 'Ida Lockhart: “Has sworn to protect Anouk Castellan, who did not ask.” Annie asks if you can love someone and still turn them in. Ask what this has taught them.'
    temptation: The Hat whispers to Zoë Quill or Barnaby Nakamura, “The girl will break if you push. So push.”
    obstacle: Find out where the next fire is.
    difficulty: 9
    suits:
      - Fez
      - Bowler Hat
    ways:
      Fez: ask her to help you save her mother (bargaining)
      Bowler Hat: compare the call log with the door log (paperwork)
    success: Annie stops covering for her mother.
    failure: Annie radios a warning to her mother, and they hear the reply.
    then: The next fire is at the shut-down mill, and Tariq says that people sleep there. “She never refuses a call for help,” says Annie.
  - title: The second fire
    text: The timers have already gone off in the shut-down mill. Twenty homeless people are asleep inside, and the only door that they know of is chained. Captain Mulvey is on the roof, waiting for her moment, and doesn’t know.
    hooks:
      - Have Zoë Quill name something from their past. One of the sleepers remembers this, from better days. Ask who it is.
    temptation: The Hat whispers to Barnaby Nakamura or Ida Lockhart, “She gets the medals. Tonight it could be you.”
    obstacle: Get the sleepers out.
    difficulty: 7
    suits:
      - Chef's Hat
      - Knight Helmet
    ways:
      Chef's Hat: talk them calmly to a window (looking after people)
      Knight Helmet: go in through the flames, and lead them back (armour)
    success: The sleepers come out in good time.
    failure: The sleepers come out, but one of the party is badly burnt.
    then: That makes nineteen. An old man is trapped on the top floor, in smoke that only Captain Mulvey’s breathing gear could get through.
  - title: The roof
    text: The fire escape brings them to the roof, and face to face with her. They know what she did, and the helmet is telling her that fires have accidents. It drowns out everything else.
    temptation: Every Hat whispers, “She is near the edge. Fires do have accidents.”
    obstacle: Turn her from them to the rescue.
    foe: Captain Mulvey
    trait: At Home in the Flames
    bonus: 2
    notes: The plan is to make her hear a real call for help; hint if they are stuck. Each player rolls once against the foe. Anyone who says how they use the weakness rolls at +2, the second figure. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Captain's Hat
      - Chef's Hat
      - Wig
      - Old Beret
    ways:
      Captain's Hat: report a person trapped, as a dispatcher would
      Chef's Hat: tell her that Annie is asking for her help
      Wig: tell her that Annie has gone in
      Old Beret: tell her that Annie has gone in, alongside Ida Lockhart
    success: She hears him. She drops the helmet, goes in, and brings the old man out. Then she sits on the kerb and waits for the police.
    failure: She leaves them to the smoke, and at the last moment saves the old man alone, for the cameras. Nobody will believe a word against her.
foes:
  - name: Captain Mulvey
    concept: The district’s hero, and its fire chief
    motivation: To keep her station open, and to be needed.
    secret: She lights the fires that she puts out.
    traits:
      - name: At Home in the Flames
        rank: 4
      - name: Everyone’s Hero
        rank: 3
  - name: The Neighbours
    concept: Frightened people with someone to blame
    traits:
      - name: Out for Blood
        rank: 1
endings:
  - If they win, Tariq is cleared and the station closes. The nearest engine is now nineteen minutes away.
  - If they lose, Tariq is charged. A week later Annie comes to them with the door log, and asks what to do.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. A Hat that fits as well as those listed rolls with no modifier, and others at −1 to −3. Whoever fails makes a Control Check. Giving in to a whisper is +2, and costs a Control Check. Answering a hook is +1 on that player’s next roll. Bonuses stop at +3.
