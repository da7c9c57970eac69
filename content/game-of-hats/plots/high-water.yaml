title: High Water
tone: straight
vary:
  - river: [Arle, Tamber, Wend]
  - quarter: [the Tanneries, Eel Island, Low Wharf]
  - engineer: [Helen Rusk, Judith Amory, Carol Deakin]
    surname: [Rusk, Amory, Deakin]
  - foreman: [Petrie, Old Costa, Danny Marsh]
  - refuge: [care home, night shelter, children’s ward]
opening: It has rained for nine days, and the $river will peak at four in the morning. You are volunteers, filling sandbags in $quarter. The radio says that this district has been evacuated and is empty. From where you stand, you can count sixty lit windows.
truth: $engineer, the city’s engineer, signed for repairs to the uptown flood wall that were never done, and spent the money keeping the pumps alive. To spare that wall she will open the sluice at three and drown $quarter. She ordered buses, but none came, and she has chosen not to check. An old canal could take the water instead.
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
    success: All are across. The nurse gives them her list of names, and says that $foreman at the pump house has a working phone.
    failure: All cross, but one old man is barely breathing. The nurse hands over her list of names. “Tell $foreman, at the pump house.”
    temptation: You are too slow as yourself. Leave this to me.
    hook: One of those on the stairs knows $who, and won’t move until they have spoken about $hook
  - title: The pump house
    text: $foreman, the foreman, is drunk and packing his van. The phone is dead. He has been told to be gone by three, and not why, but he has guessed. His work logs are burning in a bin.
    obstacle: Find out what happens at three.
    ways:
      charm: let him say what he is ashamed of
      command: order him to make his report
      notice: read the story in the half-burnt logs
      speed: get the logs out of the fire
      bluff: say that the inquiry has already begun
    success: $engineer will flood them to spare a wall that she never repaired. He says the old canal could take it, if its gate would open.
    failure: He drives off. A scorched page shows the unrepaired wall, $engineer’s order to flood them, and a pencilled “Old canal gate?”
    temptation: He is weak. Lean on him until something gives.
    hook: $foreman says that everyone has looked away from something. He asks $who about $hook
  - title: The canal gate
    text: The old canal runs out to empty marsh. Its gate has been rusted shut for fifty years, and the winding gear is at the bottom of a flooded pit. It is two o’clock.
    obstacle: Open the gate.
    ways:
      tinker: free the gear and rig a winch
      force: turn the wheel by main strength
      lore: recall how gates of that age were released
      endure: dive for the locking pin
    success: It opens. The canal can take the flood, if $surname, at the control room over the bridge, sends it this way.
    failure: It opens halfway, and breaks someone’s hand. It may be enough, if $surname, over the bridge, sends the flood this way.
    temptation: I don’t feel pain. For ten minutes, nor need you.
    hook: $who’s phone finds a signal, with enough battery for one message. Ask who gets it, given $hook
  - title: The bridge
    text: Police hold the only bridge to the control room. They have been told that $quarter is empty, so anyone who comes out of it is a looter. Their sergeant’s mother lives there.
    obstacle: Get across.
    trait: Nobody Crosses
    ways:
      sneak: cross underneath, by the service walk
      perform: read out the list of names, loudly
      command: make the sergeant look at the windows
      fight: break the line for long enough
      climb: go over the top of the arch
    success: The sergeant catches up, and lets them go on. “Give her names,” he says. “She can’t do it to anyone with a name.”
    failure: They are marched to $surname in handcuffs. “Give her names,” mutters the sergeant. “She can’t stand names.”
    temptation: They are only in the way. Stop seeing their faces.
    hook: One officer has dealt with $who before. Ask whether that helps or harms, since it was over $hook
  - title: Three o’clock
    text: $surname has her hand on the sluice control. The canal is untested, she says, and if it fails the wall goes, and everyone learns why. Her figures say that $quarter is empty.
    obstacle: Send the water down the canal.
    trait: Cold Arithmetic
    ways:
      care: tell her who is in the church tower
      lore: go through her figures and prove the canal
      command: relieve her of duty before her staff
      tinker: take over the sluices from the next desk
      charm: promise to stand by her at the inquiry
    success: The marsh floods, and the wall holds by inches. She takes off her hard hat, and asks for a pen and paper.
    failure: She opens the sluice. The party has twenty minutes to ring the church bell and get people onto the roofs.
    temptation: She has lost her nerve. Take the city. You’d do better.
    hook: $surname asks whether $who has never done a wrong thing for a good reason. She knows about $hook
endings:
  - If they win, she confesses. Ask each player whether they speak for her at the inquiry, or against.
  - If they lose, $quarter is gone, though those in the tower live. The report will say that it was empty, unless they talk.
