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
plan: give her a handover, in which each player describes one patient
foes:
  - name: $sister
    concept: The best nurse in the building, forty days awake
    motivation: Never to lose another patient, or let one out of her sight.
    secret: She falsifies charts to keep well people in bed.
    weakness: A proper handover. She will give up the ward to anyone who knows its patients.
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
      force: keep up compressions for as long as it takes
    success: The woman breathes, and squeezes someone’s hand.
    failure: The woman lives, but only because Sister wakes and takes over.
    then: The drip was set wrongly, in Sister’s writing. Sister calmly blames $junior, who runs from the ward.
    temptation: See how good we are together? Keep me on tonight.
    hook: The woman needs a voice to hold on to. Ask how they tell her this, to make her smile.
  - title: The student
    text: $junior is in the stairwell, writing his resignation. He worships Sister, and would rather be struck off than say a word against her. He has been covering for her for weeks.
    obstacle: Get him to tell the truth.
    ways:
      charm: show him that this is how to help her
      lore: explain what sleeplessness does to a brain
      bluff: say that you have seen the rota already
      perform: tell him a story that he sees himself in
    success: $junior tears up his letter.
    failure: $junior tells them, hates himself, and goes to confess to Sister.
    then: She has not slept since a death forty days ago. She would stop only for a proper handover. The true charts are in $store.
    temptation: He is soft. I know exactly where to press.
    hook: $junior asks how you stand by someone who is in the wrong. Ask what this has taught them.
  - title: The true charts
    text: The way to $store is through a closed wing, where the ceiling has come down. Sister has padlocked the door, and she passes it on her rounds every ten minutes.
    obstacle: Get the charts.
    trait: Misses Nothing
    ways:
      sneak: go in and out between her rounds
      tinker: pick the padlock
      climb: cross the roof to the skylight
      force: shift the fallen beams from the other door
    success: She never knows that they were there.
    failure: She sees their torch, and says nothing, yet.
    then: They read every chart. Twelve patients are well, and the dose written up for $patient at six would kill him.
    temptation: Forty days. I could give you a hundred.
    hook: Sister has begun a chart for them too, and noted this as a symptom. Ask what she thinks it is a symptom of.
  - title: Locked down
    text: By half past five Sister has declared an infection and sealed the ward, with the party outside it. Two porters hold the doors. She once saved the life of each.
    obstacle: Get back onto the ward.
    ways:
      fight: get the porters out of the way unhurt
      command: overrule the order
      bluff: come as the infection team
      steer: take a trolley through the doors at a run
      notice: find the linen lift that she forgot
    success: They are in, and nobody is hurt.
    failure: They get in, bruised, with a porter hanging on.
    then: It is six o’clock, and Sister is drawing the curtains round $patient.
    temptation: Hurt them. It is a hospital, after all.
    hook: One porter has heard about this, and asks if it is true. Ask what they tell him.
  - title: The six o’clock round
    text: She stands over $patient with the syringe, perfectly steady. “If I sit down, somebody dies,” she says. “Which of you knows my ward?” Let the players make up the patients. She nods at each.
    obstacle: Get her to stand down.
    trait: Absolute Certainty
    ways:
      lore: recite a patient’s chart from memory
      care: say what bed nine is afraid of
      notice: show her the slip in $patient’s dose
      command: take the ward from her, as a matron would
      speed: catch her wrist, and make her listen
      charm: tell her who is waiting at home for bed two
      sneak: move the syringe out of reach as she listens
      bluff: report as the day shift
      force: hold the bed away from her until she listens
      tinker: sound the bell for the change of shift
      perform: tell one patient’s story so that she sees it
      endure: stand between her and the bed
    success: She unpins the cap, says, “Bed four likes the window open,” and is asleep before she reaches the chair.
    failure: The needle goes in. She sees her mistake at once, and fights for him for an hour. He lives, but will not walk again.
    temptation: Somebody has to take the ward. We would never tire.
    hook: Sister has overheard this, and asks about it, as she would with any patient. Ask what they say.
endings:
  - If they win, twelve people go home. The cap lies on the desk, and $junior is looking at it. Ask what they do.
  - If they lose, she hands herself in. Ask each player which Hat they are now afraid to put on.
