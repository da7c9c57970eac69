title: The Night Sister
tone: straight
vary:
  - hospital: [St Brannock’s, the Royal Infirmary, Coldharbour General]
  - sister: [Sister Aldous, Sister Okafor, Sister Keane]
  - junior: [Tomasz, Femi, Callum]
  - patient: [Mr Avery, Mr Lindo, Mr Szabo]
  - cutoff: [Snow has closed the roads, A storm has brought down the bridge]
  - store: [the old laundry, the disused chapel]
opening: $cutoff, and you are spending the night at $hospital, where you came to visit your friend $patient. He should have gone home a week ago. He grips your sleeve. “Nobody leaves this ward,” he says. “She’s wonderful. And I have never once seen her go off duty.”
truth: A patient died on $sister’s one night off. She put on her nurse’s cap, and has not removed it or slept for forty days. It keeps her going, and it needs patients, so she alters charts to keep them in. Now she is making mistakes. The dose that she has drawn up for $patient at six will kill him.
foes:
  - name: $sister
    concept: The best nurse in the building, forty days awake
    motivation: Never to lose another patient, or let one out of her sight.
    secret: She falsifies charts to keep well people in bed.
    weakness: A proper handover. She will yield to someone who knows every patient.
    traits: [Absolute Certainty, Misses Nothing]
scenes:
  - title: Bed nine
    text: At midnight the woman in bed nine stops breathing. $sister is at the far end of the ward, standing quite still with her eyes open. The student nurse, $junior, has frozen.
    obstacle: Keep the woman alive.
    ways:
      care: clear her airway and breathe for her
      notice: see that her drip is running ten times too fast
      speed: fetch the crash trolley from two floors down
      command: snap $junior back into his training
      endure: keep up compressions for as long as it takes
    success: She lives. The drip was set wrongly, in Sister’s writing. Sister wakes, and calmly blames $junior.
    failure: She lives, just, when Sister wakes and takes over. Sister quietly resets the drip, and blames $junior and the party.
    temptation: See how good we are together? Keep me on tonight.
    hook: The woman, half conscious, takes $who for someone else, and says just what they needed to hear about $hook
  - title: The student
    text: $junior is in the stairwell, writing his resignation. He worships Sister, and would rather be struck off than say a word against her. He has been covering for her for weeks.
    obstacle: Get him to tell the truth.
    ways:
      charm: show him that this is how to help her
      lore: explain what sleeplessness does to a brain
      bluff: say that you have seen the rota already
      perform: tell him a story that he sees himself in
    success: Forty days, he says, since a death on her night off. She’d stop only for a proper handover. The true charts are in $store.
    failure: He runs to warn her, shouting, “Who could she hand over to? You don’t know the patients! The real charts are in $store!”
    temptation: He is soft. I know exactly where to press.
    hook: $junior asks if $who has ever covered for someone. Ask for the answer, which touches on $hook
  - title: The true charts
    text: The way to $store is through a closed wing, where the ceiling has come down. Sister has padlocked the door, and she passes it on her rounds every ten minutes.
    obstacle: Get the charts.
    trait: Misses Nothing
    ways:
      sneak: go in and out between her rounds
      tinker: pick the padlock
      climb: cross the roof to the skylight
      force: shift the fallen beams from the other door
    success: Twelve patients are well. Her figures have gone wild, and $patient’s six o’clock dose is fatal. There is time to learn every case.
    failure: She has them thrown out into the night, with the charts under a coat. Twelve are well. $patient’s six o’clock dose is fatal.
    temptation: Forty days. I could give you a hundred.
    hook: There is a chart here for $who, with a bed already chosen. Under “cause of strain” she has noted $hook
  - title: Locked down
    text: By half past five Sister has declared an infection and sealed the ward, with the party outside it. Two porters hold the doors. She once saved the life of each.
    obstacle: Get back onto the ward.
    ways:
      fight: get the porters out of the way unhurt
      command: overrule the order
      bluff: come as the infection team
      steer: take a trolley through the doors at a run
      notice: find the linen lift that she forgot
    success: They are in with five minutes to spare, and the porters follow, troubled.
    failure: They get in only as the clock strikes, with a porter hanging on. The cap is already off the needle.
    temptation: Hurt them. It is a hospital, after all.
    hook: A porter asks what gives $who the right to judge anyone. He has heard about $hook
  - title: The six o’clock round
    text: She stands over $patient with the syringe, perfectly steady. “If I sit down, somebody dies,” she says. “It has happened. Now, which of you thinks that you can take my ward?”
    obstacle: Get her to stand down.
    trait: Absolute Certainty
    ways:
      lore: give the handover, bed by bed
      care: tell her that the death was not her fault
      notice: make her check her own arithmetic
      command: say, as a matron would, that she is relieved
      speed: take the syringe before she can move
    success: She unpins the cap, says, “Bed four likes the window open,” and is asleep before she reaches the chair.
    failure: The needle goes in. She sees her mistake at once, and fights for him for an hour. He lives, but will not walk again.
    temptation: Somebody has to take the ward. We would never tire.
    hook: She tells $who, gently, that there is a bed free, and no need to go home to $hook
endings:
  - If they win, twelve people go home. The cap lies on the desk, and $junior is looking at it. Ask what they do.
  - If they lose, she hands herself in. Ask each player which Hat they are now afraid to put on.
