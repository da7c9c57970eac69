title: High Water
plot: high-water
played: false
opening: It has rained for nine days, and the Arle will peak at four in the morning. You are volunteers, filling sandbags in the Tanneries. The radio says that this district has been evacuated and is empty. From where you stand, you can count sixty lit windows.
truth: Judith Amory, the city’s engineer, signed for repairs to the uptown flood wall that were never done, and spent the money keeping the pumps alive. To spare that wall she will open the sluice at three and drown the Tanneries. She ordered buses, but none came, and she has chosen not to check. An old canal could take the water instead.
weakness: She can drown a number, but not a person whose name she knows.
scenes:
  - title: Sixty windows
    text: The ground floor of the night shelter is already under water, and twenty people are on the stairs. The night nurse says that buses were promised at six. The street is a fast brown river.
    hooks:
      - 'Ida Lockhart: “Has sworn to protect Anouk Castellan, who did not ask.” A frightened old woman needs talking to, about anything. Ask how they tell her this.'
    temptation: The Hat whispers to Anouk Castellan or Barnaby Nakamura, “You are too slow as yourself. Leave this to me.”
    obstacle: Get them across to the church tower.
    rank: 3
    suits:
      - Captain's Hat
      - Chef's Hat
    ways:
      Captain's Hat: ferry them over in a builder’s skiff (steering anything)
      Chef's Hat: keep the frailest warm and moving (looking after people)
    success: All twenty cross safely.
    failure: All cross, but one old man is barely breathing.
    then: The nurse gives them a list of everyone on the street, and says that Danny Marsh, at the pump house, will know what is going on.
  - title: The pump house
    text: Danny Marsh, the foreman, is drunk and packing his van. He has worked for Judith Amory for twenty years, and she has told him to be gone by three. His work logs are burning in a bin.
    hooks:
      - Have Zoë Quill name something from their past. Danny Marsh asks who they have to go home to. Ask who would miss them, out of all this.
    temptation: The Hat whispers to Zoë Quill, “He is weak. Lean on him until something gives.”
    obstacle: Find out what happens at three.
    difficulty: 10
    suits:
      - Fez
    ways:
      Fez: let him say what he is ashamed of (bargaining)
    success: He sobers up, and lends them his tools.
    failure: He shouts the truth from the window of his van, and is gone.
    then: She will flood them, to spare a wall that she never repaired. The old canal could take it. “She only sees figures. She can’t face names.”
  - title: The canal gate
    text: The old canal runs out to empty marsh. Its gate has been rusted shut for fifty years, and the winding gear is at the bottom of a flooded pit. It is two o’clock.
    hooks:
      - 'Anouk Castellan: “Met Ida Lockhart in a dream, years before they met awake.” Waiting in the dark, they find themselves thinking of this. Ask why it seems precious now.'
    temptation: The Hat whispers to Barnaby Nakamura, “I don’t feel pain. For ten minutes, nor need you.”
    obstacle: Open the gate.
    difficulty: 9
    suits:
      - Bowler Hat
    ways:
      Bowler Hat: recall how gates of that age were released (paperwork)
    success: It opens fully.
    failure: It opens at last, but costs someone a broken hand, and twenty minutes.
    then: The canal is ready. Only Amory can send the flood down it, from the control room over the bridge.
  - title: The bridge
    text: Police hold the only bridge to the control room. They have been told that the Tanneries is empty, so anyone who comes out of it is a looter. Their sergeant has not looked behind him.
    hooks:
      - 'Barnaby Nakamura: “Is sure that Anouk Castellan is not eating properly.” Waiting for their moment, someone brings this up to steady their nerves. Ask what they reply.'
    temptation: The Hat whispers to Ida Lockhart or Zoë Quill, “They are only in the way. Stop seeing their faces.”
    obstacle: Get across.
    foe: The Cordon
    trait: Nobody Crosses
    suits:
      - Ninja Mask
      - Old Beret
    ways:
      Ninja Mask: cross underneath, by the service walk (silence)
      Old Beret: read out the list of names, loudly (mime)
    success: They are over, and nobody follows.
    failure: They are arrested. But the sergeant reads their list, goes grey, and drives them to the control room himself.
    then: They reach the control room at five to three, with the list.
  - title: Three o’clock
    text: Amory has her hand on the sluice control. The canal is untested, she says, and if it fails the wall goes, and everyone learns why. Her figures say that the Tanneries is empty.
    temptation: Every Hat whispers, “She has lost her nerve. Take the city. You’d do better.”
    obstacle: Send the water down the canal.
    foe: Judith Amory
    trait: Cold Arithmetic
    bonus: 2
    notes: The plan is to make Amory hear who is in the Tanneries, by name; hint if they are stuck. Each player rolls once against the foe. Anyone who says how they use the weakness rolls at +2, the second figure. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Chef's Hat
      - Wig
      - Captain's Hat
      - Old Beret
    ways:
      Chef's Hat: tell her about the people in the tower
      Wig: say that the names are already with the press
      Captain's Hat: make her staff read the list aloud
      Old Beret: make each name a person
    success: She gets as far as the ninth name, and opens the canal. The marsh floods, and the wall holds by inches.
    failure: She opens the sluice. The party has twenty minutes to ring the church bell and get people onto the roofs.
foes:
  - name: Judith Amory
    concept: The city’s engineer, who hasn’t had her hard hat off in nine days
    motivation: To save the city without anyone looking at her wall.
    secret: She signed for repairs that were never made.
    traits:
      - name: Cold Arithmetic
        rank: 4
      - name: Emergency Powers
        rank: 3
  - name: The Cordon
    concept: Tired police with clear orders
    traits:
      - name: Nobody Crosses
        rank: 2
endings:
  - If they win, she confesses. Ask each player whether they speak for her at the inquiry, or against.
  - If they lose, the Tanneries is gone, though those in the tower live. The report will say that it was empty, unless they talk.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. A Hat that fits as well as those listed rolls with no modifier, and others at −1 to −3. Whoever fails makes a Control Check. Giving in to a whisper is +2, and costs a Control Check. Answering a hook is +1 on that player’s next roll. Bonuses stop at +3.
