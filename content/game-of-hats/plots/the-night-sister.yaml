title: The Night Sister
tone: straight
pitch: You are snowed in at a hospital, where one ward never lets a patient go.
vary:
  - town: [Coldharbour, Harrow Fell, Inverlair]
  - sister: [Sister Aldous, Sister Okafor, Sister Keane]
  - junior: [Tomasz, Femi, Callum]
  - patient: [Mr Avery, Mr Lindo, Mr Szabo]
  - lost: [Edith Lacey, Nancy Orr, Vera Quill]
  - local: [Morgan Reece, Dee Halloran, Ali Rahman]
  - job: [roofer, music teacher, taxi driver]
opening: >-
  Snow has closed the roads round $town, and you are stranded at the hospital, where you came to visit
  your friend $patient. At midnight he is sitting up with you in the lounge. “Nobody leaves my
  ward,” he whispers. “$sister is wonderful. But I have never seen her go off duty, and she has put me
  down for something new at six.” Sister stands in the doorway, quite still, with her eyes open. By
  the window, a woman on a drip stops breathing.
truth: >-
  A patient, **$lost**, died on $sister’s one night off. Sister put on her cap, and **has not slept for
  forty days**. The cap keeps her going, and it needs patients, so she alters charts to keep them in.
  Now she is making mistakes. **The dose that she will give $patient at six would kill him.** She stops
  only if someone takes over the ward.
foes:
  - name: $sister
    concept: The best nurse in the building, who never raises her voice
    motivation: Never to lose another patient.
    weakness: She can’t ignore the proper words. Say, “I am here to relieve you,” and she falters, though the cap fights on.
    traits: [Misses Nothing, Her Own Ward, Absolute Certainty, The Cap’s Devotion]
  - name: The porters
    concept: Two big men whose lives she once saved
    traits: [Loyal to the End]
clock:
  - text: The loudspeaker calmly asks all staff to watch for confused visitors.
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
  - text: The lights fail. In the dark, $who hears their $best breathing.
    costs: $who
  - text: The chaplain asks, kindly, about the hats. Anyone with a Drawback lets it show, or has neglected it.
  - text: A cleaner sees everything, and is never asked. If someone takes a turn with the mop, she tells them one clue, from a place that the party picks.
choice:
  text: >-
    **$local**, the $job in bed two, is quite well, and has crept out to find them. “I make Sister’s
    tea. I could put my sleeping pill in it.” That would slow her hands. But three of her patients are
    really ill, and have nobody else.
  options:
    - name: The drugged tea
      text: They agree. Later, a call bell rings and rings.
      easier: The needle
    - text: They refuse, and must smuggle $local back to bed.
      ticks: true
scenes:
  - title: The lounge
    picture: bed
    leads_to: [The stairwell, The pharmacy, The chapel]
    text: The woman is **Mrs Pell**. The student nurse, **$junior**, has frozen. Sister blinks, and calmly blames him, and he runs. While the party is getting its breath back, her porters wheel both patients up to the ward. She bolts it, and will hear of no mistake.
    rolls:
      - obstacle: Keep Mrs Pell alive.
        everyone: true
        ways:
          care: warm her, and keep her airway clear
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
    text: $junior sits on the bottom step in his coat, writing his resignation. He means to walk home through the blizzard. Play this as a conversation.
    person: "**$junior** says “sorry” in every sentence. He worships Sister, and has covered for her for weeks. He thinks that Mrs Pell died, and by his mistake."
    rolls:
      - obstacle: Bring him back to work.
        ways:
          care: sit down beside him
          charm: say what he did right
          command: give him one small order
          bluff: say that Sister is asking for him
          perform: make him laugh, once
          graduation-cap: examine him, and pass him
        temptation: He is soft. I know exactly where to press.
        success: He gives them his notes on every patient.
        gives: {name: $junior’s notes, easier: The handover}
        failure: He locks himself in the linen room until morning.
        answer: Tell him that she is alive, and that the writing was Sister’s.
        deal: Go through his whole night with him, step by step.
    clue: Sister has not slept for forty days. She longs for the proper words, **“I am here to relieve you”**, but nobody dares to say them.
    tells_weakness: true
  - title: The pharmacy
    picture: shop
    lead: The six o’clock doses are made up here.
    leads_to: [The porters’ lodge]
    text: The hatch is down, and Sister keeps coming back for supplies. Inside is an antidote to the six o’clock dose, but four bottles have lost their labels. The telephone on the counter is ringing.
    person: "**Mrs Anand**, the pharmacist, is ringing from a snowdrift, through chattering teeth. She wants to know that her cat is fed, and then dictates the handout."
    rolls:
      - obstacle: Get inside without Sister seeing.
        everyone: true
        trait: Misses Nothing
        ways:
          sneak: move when the trolley squeaks
          climb: go over the ceiling tiles
          force: lift the hatch
          tinker: open the keypad
          perform: be a patient, wandering
          beasts: send the pharmacy cat to distract her
          steer: ride in on the linen cart
          bluff: ask her the way to the lavatory
        temptation: Forty days. I could give you a hundred.
        success: She goes by without turning her head.
        failure: She walks them back to the lounge. They get in much later.
      - obstacle: Pick out the antidote.
        ways:
          lore: know it by its smell
          notice: match the scraps of label
          magic: ask the bottles
          endure: test a drop of each on your wrist
          nurses-cap: reach for it without thinking
          chefs-hat: tell them apart with one sniff
        success: One bottle could undo the dose.
        gives: {name: The antidote, easier: The needle}
        failure: They can’t be sure, and daren’t guess.
        answer: It is the short blue bottle. Let them work it out from the handout.
        deal: Test all four, as Mrs Anand tells them.
    clue: Sister has twelve patients, and **nine of them aren’t ill**. She alters their charts.
  - title: The chapel
    full_only: true
    picture: church
    lead: A man has sat here every night for forty nights.
    leads_to: [The closed wing]
    text: An old man has lit every candle in the box, and fallen asleep. The altar cloth has caught. An envelope addressed to Sister is sticking out of his pocket.
    person: "**Arthur** folds everything into quarters. His wife, $lost, died on Sister’s night off. He wants to deliver her last letter, but Sister avoids him."
    rolls:
      - obstacle: Put out the fire without waking the hospital.
        everyone: true
        ways:
          care: lead him clear of the smoke
          tinker: silence the smoke alarm
          notice: spot each stray spark
          speed: whip the cloth away
          force: tip the font over it
          endure: beat it out by hand
          magic: put the candles to sleep
          fight: cut the burning curtain down
          firefighter-helmet: smother it in seconds
        temptation: Let the alarm ring. I want to see them all run.
        success: There is only a scorch mark.
        failure: The sprinklers start, and there are forms to fill in.
      - obstacle: Get the letter, to take to Sister.
        ways:
          charm: ask how they met
          care: notice that he hasn’t eaten
          perform: sing what she used to sing
          command: give him your word
          sneak: borrow it while he prays
        success: It is what Sister needs to hear. Give them the handout.
        gives: {name: The letter, easier: The handover}
        failure: He puts it back in his pocket.
        deal: Stay, and hear the story of their marriage.
    clue: That night, Sister went home **without a handover**, for the only time in her life. **She has been waiting ever since for someone to relieve her.**
    tells_weakness: true
  - title: The closed wing
    full_only: true
    picture: door
    lead: Somebody carries files in here at night.
    leads_to: [The ward]
    text: The roof has given way, and snow lies on the beds. The true charts are stacked at the far end, across a floor that groans. A fox has made her den on them.
    person: "**Dr Lyle**, the only doctor in tonight, hides here to sleep, and talks with his eyes shut. He is afraid of Sister, and won’t overrule her without the true charts."
    rolls:
      - obstacle: Fetch the true charts.
        everyone: true
        ways:
          climb: go along the curtain rails
          beasts: ask the fox to move
          force: hold up the beam
          notice: tell by the creaks where to tread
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
    clue: Dr Lyle says that Sister ends every report with the same words. **“Awaiting relief.”**
    tells_weakness: true
  - title: The porters’ lodge
    picture: crate
    lead: The porters have the keys to everything.
    leads_to: [The ward]
    text: Two porters are arm-wrestling beside the key board. Sister has told them that the visitors are unwell, and must be put to bed, gently.
    person: "**Big Declan** does the talking, and **Moss** nods. They have seen her pour tea into a drawer. They keep saying that she is “just tired”, and want to be contradicted."
    rolls:
      - obstacle: Get the ward keys.
        trait: Loyal to the End
        ways:
          force: carry off the whole key board
          fight: put both men in the laundry cage
          sneak: swap them for the boiler keys
          charm: ask what she did for them
          bluff: be the inspector of hospitals
          command: tell them what loyalty means
        temptation: Hurt them. It is a hospital, after all.
        success: They have the keys, and neither porter gives chase.
        gives: {name: The ward keys, easier: The doors}
        failure: They are tucked firmly into beds, and wriggle out with no keys.
        answer: Say aloud that Sister is ill, and needs their help.
        deal: Do the porters’ round, so that they can say they were out.
    clue: The porters once saw her try to unpin the cap. **Her other hand stopped her.**
  - title: The ward
    picture: hall
    lead: The six o’clock round starts here.
    text: If they come early, so does the round. Through the glass of the bolted doors, they see Sister draw the curtains round $patient. “If I sit down, somebody dies,” she calls. “Who else knows my ward?”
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
        failure: By the time they are in, the syringe is full.
      - title: The handover
        obstacle: Show that her ward would be safe with them. Each player describes one patient, and what that person needs.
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
        obstacle: The cap moves her hand for her. Stop the dose, or undo it.
        trait: The Cap’s Devotion
        ways:
          speed: get to the syringe first
          fight: knock the syringe away
          sneak: unpin the cap from behind
          endure: put your own arm in the way
          magic: turn the dose to water
          care: have a remedy ready
          nurses-cap: ask her to check it with you
        temptation: Take the cap. Think what we could do with it.
        success: $patient comes to no harm, and the syringe rolls under the bed.
        failure: The dose goes in. He is fighting for his life when she sees the number at last.
threads:
  - at: The lounge
    plant: Mrs Pell whispers that she was somewhere else just now. Someone there knew that $who hopes to $aim, and sent a message. Then she sleeps.
    ask: Mrs Pell whispers that she was somewhere else just now, and was given a message for $who. Then she sleeps. Ask who they hope it is from.
    payoff: At dawn Mrs Pell remembers the message. Ask what it is, and why $who believes it.
  - at: The stairwell
    plant: $junior asks how $who keeps going, when they have tried so long to $aim. He writes the answer on his glove.
    ask: $junior asks $who about the worst mistake that they ever made, and how they went on. He writes the answer on his glove.
    payoff: Afterwards $junior reads his glove aloud to Sister, who asks who said that. Ask whether $who still believes it, and what they will do this week to prove it.
  - at: The pharmacy
    plant: $who finds a bag of pills with their name on it, from Sister. The note says, “Hopes to $aim. Keep in until this passes.”
    ask: $who finds a bag of pills with their name on it. Sister has listed their dearest hope as a symptom. Ask what it is.
    payoff: Sister offers $who a bed, where they need never try or fail again. Let them answer. Later she signs their discharge. Ask what advice she adds.
  - at: The chapel
    plant: Arthur has two rail tickets, good for anywhere, that he will never use. He hears that $who wants to $aim, and asks who might know how.
    ask: Arthur has two rail tickets that he will never use. Ask $who where they have always needed to go, and why.
    payoff: In the morning, Arthur’s tickets are in $who’s coat, folded in quarters. Ask where they go, and with whom.
  - at: The closed wing
    plant: $who comes across an old file, for somebody who could help them to $aim. The last page, with the address, is in Sister’s pocket.
    ask: $who comes across an old file, for somebody whom they lost touch with. Ask who. The last page, with the address, is in Sister’s pocket.
    payoff: Sister never forgets a patient. At the last, she gives $who the missing page. Ask what else she remembers.
  - at: The porters’ lodge
    plant: Moss, the silent porter, speaks. He gave up everything to repay a debt. He asks whether $who would still try to $aim, if they owed someone their life.
    ask: Moss, the silent porter, speaks. He gave up everything to repay a debt. Ask whom $who owes, and how much.
    payoff: In the morning Moss hands in his badge, and asks to come along with $who. Ask what they need a strong man for.
endings:
  - "**If they win,** she sees $patient out of danger, unpins the cap, says, “Bed four likes the window open,” and sleeps. At dawn $junior is looking at the cap. Ask what they do."
  - "**If they lose,** at dawn the cap walks her out into the snow, to find another ward. If the dose went in, $patient lives, but will not walk again. Ask who stays with her patients."
  - "**If they drugged her tea,** the man in bed seven rang for an hour, and died alone. Ask who tells his family. **If they refused,** he goes home in spring."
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
  last_time: $sister vanished into the snow, still in her cap.
  returning: "**$sister**, who has still not slept, is nursing tonight’s villain. She thinks that the party looks unwell, and should be kept in."
