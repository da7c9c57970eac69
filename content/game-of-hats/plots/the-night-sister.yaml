title: The Night Sister
tone: straight
pitch: You are snowed in at a hospital, on a ward that nobody leaves.
vary:
  - town: [Coldharbour, Harrow Fell, Inverlair]
  - sister: [Sister Aldous, Sister Okafor, Sister Keane]
  - junior: [Tomasz, Femi, Callum]
  - patient: [Mr Avery, Mr Lindo, Mr Szabo]
  - lost: [Edith Lacey, Nancy Orr, Vera Quill]
  - local: [Morgan Reece, Dee Halloran, Ali Rahman]
  - job: [roofer, music teacher, taxi driver]
opening: >-
  Snow has closed the roads round $town, and you are spending the night at the hospital, where you came
  to visit your friend $patient. He should have gone home a week ago. He grips your sleeve. “Nobody
  leaves this ward,” he says. “$sister is wonderful. But I have never seen her go off duty, and she has
  put me down for something new at six.” It is midnight. Sister stands at the far end, quite still,
  with her eyes open. In bed nine, a woman stops breathing.
truth: >-
  A patient, **$lost**, died on $sister’s one night off. Sister put on her cap, and **has not slept for
  forty days**. The cap keeps her going, and it needs patients, so she alters charts to keep them in.
  Now she is making mistakes. **The dose that she will give $patient at six would kill him.** She stops
  only if someone takes over the ward.
foes:
  - name: $sister
    concept: The best nurse in the building, who never raises her voice
    motivation: Never to lose another patient.
    weakness: She must listen to a proper handover. Say, “I am here to relieve you, Sister.”
    traits: [Misses Nothing, Her Own Ward, Absolute Certainty, The Cap’s Devotion]
  - name: The porters
    concept: Two big men whose lives she once saved
    traits: [Loyal to the End]
clock:
  - text: The loudspeaker calmly asks all staff to watch for confused visitors.
    harder: The pharmacy
  - text: Something heavy slides off the roof of the closed wing.
    harder: The closed wing
    full_only: true
  - text: Sister has the heating turned up. The porters take off their jackets, and yawn.
    easier: The porters’ lodge
  - text: It is four, the lowest hour. Each Hat offers to stay awake for its wearer.
    costs: everyone
  - text: A bell rings. Sister has declared an infection, and sealed the ward.
    harder: The doors
    full_only: true
  - text: It is six o’clock. They hear her trolley, and run.
    harder: The needle
complications:
  - text: Sister is suddenly beside $who, taking their pulse. She thinks that they should be admitted. Their $best would love the attention.
    costs: $who
  - text: The lift stops between floors. Unless someone has a good way out, the clock ticks.
  - text: A dying man mistakes $who for his child. Their $best knows just what he wants to hear.
    costs: $who
  - text: The lights fail. In the dark, each player hears their Hat breathing.
    costs: everyone
  - text: A psychiatrist on call asks, kindly, about the hats. Anyone with a Drawback lets it show, or has neglected it.
  - text: A cleaner sees everything, and is never asked. If someone takes a turn with the mop, she tells them the clue from any one place.
choice:
  text: >-
    **$local**, the $job in bed two, has been well for a month, and has saved up sleeping pills. They
    could go in Sister’s tea. It would slow her hands. But for the rest of the night, eleven other
    patients would have nobody who was fit to help them.
  options:
    - name: The drugged tea
      text: They do it. Sister thanks them for being so thoughtful.
      easier: The needle
    - text: They take the pills away, and sit with $local until the crying stops.
      ticks: true
scenes:
  - title: Bed nine
    picture: bed
    leads_to: [The stairwell, The pharmacy, The chapel]
    text: The alarm has been switched off. The student nurse, **$junior**, has frozen. Afterwards, Sister wakes, and calmly blames him. He runs, and she sends the visitors out.
    rolls:
      - obstacle: Keep the woman alive.
        everyone: true
        ways:
          care: breathe for her
          endure: keep pressing, and don’t tire
          speed: fetch the crash trolley
          notice: see that the drip is racing
          tinker: get the oxygen running
          command: snap $junior out of it
          lore: know the antidote
          magic: call her back
          nurses-cap: run the whole drill
        temptation: See how good we are together? Keep me on tonight.
        success: She breathes, and squeezes someone’s hand.
        failure: She lives, but only because Sister takes over.
    clue: The drip was set at **ten times the dose**, in Sister’s own writing. The same slip is on $patient’s chart for six o’clock.
  - title: The stairwell
    picture: stairs
    lead: The student nurse ran this way.
    leads_to: [The closed wing, The porters’ lodge]
    text: A window is open on the sixth landing, and snow is blowing in. A resignation letter lies on the step, with a lanyard on top. Play this as a conversation.
    person: "**$junior** says “sorry” in every sentence. He worships Sister, and has covered for her for weeks. He wants to know if bed nine is alive."
    rolls:
      - obstacle: Bring him back to work.
        ways:
          care: sit down beside him
          charm: say what he did right
          command: tell him that he is on duty
          bluff: say that Sister is asking for him
          perform: make him laugh, once
          graduation-cap: examine him, and pass him
        temptation: He is soft. I know exactly where to press.
        success: He gives them his notes on every patient.
        gives: {name: $junior’s notes, easier: The handover}
        failure: He goes to sit in the car park.
        answer: Tell him that she is alive, and that the writing was Sister’s.
        deal: Go through his whole night with him, step by step.
    clue: Sister has not slept for forty days. **She would stop for a proper handover**, but nobody dares to offer one.
    tells_weakness: true
  - title: The pharmacy
    picture: shop
    lead: The six o’clock doses are made up here.
    leads_to: [The porters’ lodge]
    text: The hatch is down, and the pharmacist is stuck in a snowdrift a mile away. Sister passes every ten minutes. Inside, four bottles have lost their labels in a leak.
    person: "**Mrs Anand**, the pharmacist, is a crackling voice on the wall telephone. She wants someone to feed the ward cat, and she dictates the handout."
    rolls:
      - obstacle: Get inside between Sister’s rounds.
        everyone: true
        trait: Misses Nothing
        ways:
          sneak: move when the trolley squeaks
          climb: go over the ceiling tiles
          force: lift the hatch
          tinker: open the keypad
          perform: be a patient, wandering
          beasts: send the cat to distract her
          steer: ride in on the linen cart
          bluff: ask her the way to the lavatory
        temptation: Forty days. I could give you a hundred.
        success: She goes by without turning her head.
        failure: She walks them back to the waiting room, and they start again.
      - obstacle: Pick out the antidote.
        ways:
          lore: know it by its smell
          notice: match the scraps of label
          magic: ask the bottles
          endure: taste each one
          nurses-cap: reach for it without thinking
        success: One bottle could undo the dose.
        gives: {name: The antidote, easier: The needle}
        failure: They can’t be sure, and daren’t guess.
        answer: It is the short blue bottle. Let them work it out from the handout.
        deal: Test all four, as Mrs Anand tells them.
    clue: Sister has drawn drugs for **twelve patients who aren’t ill**.
  - title: The chapel
    full_only: true
    picture: church
    lead: A man has sat here every night for forty nights.
    leads_to: [The closed wing]
    text: He has lit every candle in the box, and fallen asleep. The altar cloth has caught. When it is out, he shows them an envelope addressed to Sister.
    person: "**Arthur** is $lost’s widower, and folds everything into quarters. He wants to deliver her last letter, but Sister walks away whenever she sees him."
    rolls:
      - obstacle: Put out the fire without waking the hospital.
        ways:
          speed: whip the cloth away
          force: tip the font over it
          endure: beat it out by hand
          magic: put the candles to sleep
          fight: cut the burning curtain down
          firefighter-helmet: smother it in seconds
        temptation: Let the alarm ring. I want to see them all run.
        success: There is only a scorch mark.
        failure: The sprinklers start, and there are forms to fill in.
      - obstacle: Be trusted with the letter.
        ways:
          charm: ask how they met
          care: notice that he hasn’t eaten
          perform: sing what she used to sing
          command: give him your word
          sneak: borrow it while he prays
        success: Give them the handout.
        gives: {name: The letter, easier: The handover}
        failure: He puts it back in his pocket.
        deal: Stay, and hear all forty years.
    clue: That night, Sister went home **without a handover**, for the only time in her life. **She has been waiting for one since.**
    tells_weakness: true
  - title: The closed wing
    full_only: true
    picture: door
    lead: Somebody carries files in here at night.
    leads_to: [The ward]
    text: The roof has given way, and snow lies on the beds. The true charts are stacked at the far end, across a floor that groans. A fox has made her den on them.
    person: "**Dr Lyle**, the only doctor in tonight, hides here to sleep, and talks with his eyes shut. He signs whatever Sister brings, and wants not to be struck off."
    rolls:
      - obstacle: Fetch the true charts.
        everyone: true
        ways:
          climb: go along the curtain rails
          beasts: ask the fox to move
          force: hold up the beam
          notice: pick out the sound boards
          steer: sledge across on a bed
          tinker: rig a hoist
          speed: be across before it gives
          fight: fend off the falling slates
          hard-hat: shore up the floor
        temptation: Leave the others. They are only weight.
        success: Dr Lyle reads them, and signs an order to open the ward.
        gives: {name: The doctor’s order, easier: The doors}
        failure: The charts go through the floor.
        deal: Help Dr Lyle to write them out again from memory.
    clue: Every chart ends with the same line, in smaller and smaller writing. **“Awaiting relief.”**
    tells_weakness: true
  - title: The porters’ lodge
    picture: crate
    lead: The porters have the keys to everything.
    leads_to: [The ward]
    text: Two porters are arm-wrestling beside the key board. Sister has told them that the visitors are unwell, and must be put to bed, gently.
    person: "**Big Declan** does the talking, and **Moss** nods. They have seen her pour tea into a drawer. They want someone else to say it first."
    rolls:
      - obstacle: Get the ward keys.
        trait: Loyal to the End
        ways:
          force: win them at arm-wrestling
          fight: put both men in the laundry cage
          sneak: swap them for the boiler keys
          charm: ask what she did for them
          bluff: be the inspector of hospitals
          command: tell them what loyalty means
        temptation: Hurt them. It is a hospital, after all.
        success: Declan looks at the wall while they take them.
        gives: {name: The ward keys, easier: The doors}
        failure: They are tucked firmly into beds, and have to wriggle out.
        deal: Do the porters’ round, so that they can say they were out.
    clue: The porters once saw her try to unpin the cap. **Her other hand stopped her.**
  - title: The ward
    picture: hall
    lead: The six o’clock round starts here.
    text: The doors are bolted, and the curtains are drawn round $patient. If they come early, so does the round. “If I sit down, somebody dies,” says Sister. “Which of you knows my ward?”
    rolls:
      - title: The doors
        obstacle: Get in before she has filled the syringe.
        trait: Her Own Ward
        ways:
          force: take the doors off
          tinker: draw the bolts from outside
          steer: ram them with a bed
          climb: come in along the window ledge
          bluff: wheel in an emergency
          sneak: use the laundry chute
        temptation: Never mind quietly. Wake them all.
        success: They reach the bed with time to speak.
        failure: They get in as she is finding the vein.
      - title: The handover
        obstacle: Each player makes up one patient, and tells her what that person needs.
        everyone: true
        trait: Absolute Certainty
        ways:
          care: say what frightens them
          notice: mention what she has missed
          lore: give it in her own language
          command: report like a ward sister
          charm: say how they speak of her
          perform: be as calm as she is
          endure: hold her gaze
          magic: let her feel them sleeping
          speed: answer before she asks
        temptation: Somebody has to take the ward. We would never tire.
        success: She nods at each, and her hand starts to shake.
        failure: She corrects them, gently, and turns back.
      - title: The needle
        obstacle: The cap moves her hand for her. Stop the dose.
        trait: The Cap’s Devotion
        ways:
          speed: catch her wrist
          fight: knock the syringe away
          sneak: unpin the cap from behind
          endure: put your own arm in the way
          magic: turn the dose to water
          nurses-cap: ask her to check it with you
        temptation: Take the cap. Think what we could do with it.
        success: The syringe rolls under the bed.
        failure: The needle goes in, and she sees the number at last.
threads:
  - at: Bed nine
    plant: The woman whispers that she was somewhere else just now, and was given a message for $who. It is about how to $aim. Then she sleeps.
    ask: The woman whispers that she was somewhere else just now, and was given a message for $who. Then she sleeps. Ask who they hope it is from.
    payoff: At dawn she wakes, and remembers it. Ask what the message is, and why $who believes it.
  - at: The stairwell
    plant: $junior asks how $who keeps going, when they have tried so long to $aim. He writes the answer on his glove.
    ask: $junior asks $who about the worst mistake that they ever made, and how they went on. He writes the answer on his glove.
    payoff: Sister reads the glove aloud, and asks who said that. Ask whether $who still believes it, and what they will do this week to prove it.
  - at: The pharmacy
    plant: There is a bag here with $who’s name on it, from Sister. The note says, “Hopes to $aim. Keep in until this passes.”
    ask: There is a bag here with $who’s name on it. Sister has listed their dearest hope as a symptom. Ask what it is.
    payoff: Sister offers $who a bed, where they need never try or fail again. Let them answer. Later she signs their discharge. Ask what advice she adds.
  - at: The chapel
    plant: Arthur has two tickets that he will never use. He hears that $who wants to $aim, and asks whether a journey would help.
    ask: Arthur has two tickets that he will never use. Ask $who where they have always needed to go, and why.
    payoff: In the morning, the tickets are in $who’s coat, folded in quarters. Ask who gets the second one.
  - at: The closed wing
    plant: Among the old files is one for somebody who could have helped $who to $aim. The last page, with the address, is in Sister’s pocket.
    ask: Among the old files is one for somebody whom $who lost touch with. Ask who. The last page, with the address, is in Sister’s pocket.
    payoff: Sister never forgets a patient. Before she sleeps, she gives $who the page. Ask what else she remembers.
  - at: The porters’ lodge
    plant: Moss speaks for the first time. He gave up everything to repay a debt. He asks whether $who would still try to $aim, if they owed someone their life.
    ask: Moss speaks for the first time. He gave up everything to repay a debt. Ask whom $who owes, and how much.
    payoff: Moss carries Sister to bed, hands in his badge, and asks to come along with $who. Ask what they need a strong man for.
endings:
  - "**If they win,** she unpins the cap, says, “Bed four likes the window open,” and sleeps. $patient recovers from whatever he was given. The cap lies on the desk, and $junior is looking at it. Ask what they do."
  - "**If they lose,** she gives him a dose, then fights for an hour to save him. He lives, but will not walk again. She goes out into the snow, still in her cap."
  - "**If they drugged her tea,** bed seven rang for an hour, and nobody came. Ask who tells his family."
handouts:
  - title: What Mrs Anand remembers
    at: The pharmacy
    text: |-
      There are four bottles: a **tall brown**, a **short brown**, a **tall blue** and a **short blue**.

      “One is the antidote, one is poison, one is cough mixture, and one is only salt water. The poison is in a tall one. The cough mixture is the same colour as the poison. The salt water is tall, and it isn’t brown. Do be careful.”
  - title: A letter, folded in quarters
    at: The chapel
    text: |-
      Dear Sister,

      I think it will be tonight, and I am glad that it is your night off. I have been hanging on all week so as not to disappoint you, and I am very tired.

      It was nobody’s fault. Have a lie-in.

      *$lost*
if_won:
  last_time: You took over the night ward, and $sister slept at last.
  returning: "**$sister**, rested and bareheaded, is here on her day off. She notices everything, and will patch up anyone once."
if_lost:
  last_time: $patient will not walk again, and $sister vanished into the snow.
  returning: "**$sister**, who has still not slept, is nursing tonight’s villain. She thinks that the party looks unwell, and should be kept in."
