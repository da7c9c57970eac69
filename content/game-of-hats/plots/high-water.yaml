title: High Water
tone: straight
vary:
  - river: [Arle, Tamber, Wend]
  - quarter: [the Tanneries, Eel Island, Low Wharf]
  - engineer: [Helen Rusk, Judith Amory, Carol Deakin]
    surname: [Rusk, Amory, Deakin]
  - foreman: [Petrie, Old Costa, Danny Marsh]
  - refuge: [care home, night shelter, almshouse]
opening: It has rained for nine days, and the $river will peak at four in the morning. You are volunteers, filling sandbags in $quarter. The radio says that this district has been evacuated and is empty. From where you stand, you can count sixty lit windows.
truth: $engineer, the city’s engineer, signed for repairs to the uptown flood wall that were never done, and spent the money keeping the pumps alive. To spare that wall she will open the sluice at three and drown $quarter. She ordered buses, but none came, and she has chosen not to check. An old canal could take the water instead.
plan: make $surname hear who is in $quarter, by name
foes:
  - name: $engineer
    concept: The city’s engineer, who hasn’t had her hard hat off in nine days
    motivation: To save the city without anyone looking at her wall.
    secret: She signed for repairs that were never made.
    weakness: She can drown a number, but not a person whose name she knows.
    traits: [Cold Arithmetic, Emergency Powers]
  - name: The Cordon
    concept: Tired police with clear orders
    traits: [Nobody Crosses]
scenes:
  - title: Sixty windows
    text: The ground floor of the $refuge is already under water, and twenty people are on the stairs. The night nurse says that buses were promised at six. The street is a fast brown river.
    obstacle: Get them across to the church tower.
    dynamic: true
    ways:
      steer: ferry them over in a builder’s skiff
      force: carry them, two at a time
      endure: stand in the current as the rope’s anchor
      care: keep the frailest warm and moving
      climb: rig a line from roof to roof
    success: All twenty cross safely.
    failure: All cross, but one old man is barely breathing.
    then: The nurse gives them a list of everyone on the street, and says that $foreman, at the pump house, will know what is going on.
    temptation: You are too slow as yourself. Leave this to me.
    hook: A frightened old woman needs talking to, about anything. Ask how they tell her this.
  - title: The pump house
    text: $foreman, the foreman, is drunk and packing his van. He has worked for $engineer for twenty years, and she has told him to be gone by three. His work logs are burning in a bin.
    obstacle: Find out what happens at three.
    ways:
      charm: let him say what he is ashamed of
      command: order him to make his report
      notice: read the story in the half-burnt logs
      speed: get the logs out of the fire
      bluff: say that the inquiry has already begun
    success: He sobers up, and lends them his tools.
    failure: He shouts the truth from the window of his van, and is gone.
    then: She will flood them, to spare a wall that she never repaired. The old canal could take it. “She only sees figures. She can’t face names.”
    temptation: He is weak. Lean on him until something gives.
    hook: $foreman asks who they have to go home to. Ask who would miss them, out of all this.
  - title: The canal gate
    text: The old canal runs out to empty marsh. Its gate has been rusted shut for fifty years, and the winding gear is at the bottom of a flooded pit. It is two o’clock.
    obstacle: Open the gate.
    ways:
      tinker: free the gear and rig a winch
      force: turn the wheel by main strength
      lore: recall how gates of that age were released
      endure: work on in the freezing pit until the pin comes out
    success: It opens fully.
    failure: It opens at last, but costs someone a broken hand, and twenty minutes.
    then: The canal is ready. Only $surname can send the flood down it, from the control room over the bridge.
    temptation: I don’t feel pain. For ten minutes, nor need you.
    hook: Waiting in the dark, they find themselves thinking of this. Ask why it seems precious now.
  - title: The bridge
    text: Police hold the only bridge to the control room. They have been told that $quarter is empty, so anyone who comes out of it is a looter. Their sergeant has not looked behind him.
    obstacle: Get across.
    trait: Nobody Crosses
    ways:
      sneak: cross underneath, by the service walk
      perform: read out the list of names, loudly
      command: make the sergeant look at the windows
      fight: break the line for long enough
      climb: go over the top of the arch
    success: They are over, and nobody follows.
    failure: They are arrested. But the sergeant reads their list, goes grey, and drives them to the control room himself.
    then: They reach the control room at five to three, with the list.
    temptation: They are only in the way. Stop seeing their faces.
    hook: Waiting for their moment, someone brings this up to steady their nerves. Ask what they reply.
  - title: Three o’clock
    text: $surname has her hand on the sluice control. The canal is untested, she says, and if it fails the wall goes, and everyone learns why. Her figures say that $quarter is empty.
    obstacle: Send the water down the canal.
    trait: Cold Arithmetic
    ways:
      care: tell her about the people in the tower
      lore: put a name to each of her figures
      command: make her staff read the list aloud
      tinker: patch the tower through to her radio
      charm: promise to stand by her at the inquiry
      force: hold the control still while she listens
      speed: get the list into her hand
      notice: show her the lit windows through her own binoculars
      perform: make each name a person
      sneak: lay the list over her figures
      bluff: say that the names are already with the press
      climb: bring a child’s drawing in by the window
    success: She gets as far as the ninth name, and opens the canal. The marsh floods, and the wall holds by inches.
    failure: She opens the sluice. The party has twenty minutes to ring the church bell and get people onto the roofs.
    temptation: She has lost her nerve. Take the city. You’d do better.
    hook: $surname asks who they are, and means it. Ask how they tell her this, so that she sees one real person.
endings:
  - If they win, she confesses. Ask each player whether they speak for her at the inquiry, or against.
  - If they lose, $quarter is gone, though those in the tower live. The report will say that it was empty, unless they talk.
