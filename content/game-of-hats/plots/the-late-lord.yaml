title: The Late Lord
tone: silly
pitch: Your host has been murdered, and would like a word.
vary:
  - town: [Nether Motive, Herring Magna, Little Alibi]
  - lord: [Lord Ancaster, Lord Mulch, Lord Fennimore]
    house: [Ancaster Towers, Mulch Abbey, Fennimore Grange]
  - sleuth: [Inspector Lacroix, Count Orsini, Monsieur Pomfret]
  - cook: [Mrs Dunnock, Mrs Obi, Mrs Garrity]
  - weapon: [a stuffed pike, a bust of Plato, a frozen leg of lamb]
  - local: [Ash Pickering, Jo Mensah, Billie Thorne]
  - job: [plumber, roofer, tree surgeon]
opening: >-
  You are snowed in at $house, which is odd for June. Your host, $lord, lies dead on the landing beside
  $weapon. The great detective $sleuth, who happened to be staying, will name the killer at midnight, and
  keeps smiling at you. Then the corpse opens one eye. “Psst,” it says. “He paid me to play dead, but now I
  can’t move. I think he means it. Show him up. Ask Cook. Search his tower.” It tries to point, tips over,
  and sets off down the stairs like a toboggan.
truth: >-
  **$sleuth** has never solved a case. He pays hard-up hosts to play dead, blames a guest, and ships the
  victim abroad. His hundredth has been drugged stiff, and will get **a flask of poison** during the speech,
  to save the fare. Nobody believes a suspect, so he must be shown up in public. Under the moustache he is
  **Barry**, from Kettering.
foes:
  - name: $sleuth
    concept: The world’s greatest detective, whose accent comes and goes
    motivation: A hundredth triumph, with the party as the culprits.
    weakness: He can’t improvise. Ask him something wholly irrelevant, and he blurts out a truth (“I’ve never been abroad!”).
    traits: [Sleight of Hand, Dazzling Accusation, Theatrical Glue]
clock:
  - text: The lights go out, there is a scream, and they come on again. “Once more, please,” calls $sleuth.
  - text: A distant engine changes gear, and the snow doubles.
    harder: The drive
    full_only: true
  - text: Scales and tongue-twisters ring through the house. $sleuth is in the bath, and has left his room.
    easier: The tower
  - text: The constable labels every Hat as an exhibit. They dispute who is Exhibit A.
    costs: everyone
  - text: A reek of hot glue drifts down the stairs. $sleuth is giving his moustache a second coat.
    harder: The moustache
    full_only: true
  - text: Midnight strikes. The constable marches them in, and seats them under a lamp.
    harder: The alibis
complications:
  - text: $who’s $best has confessed. It didn’t do it, but it likes the attention.
    costs: $who
  - text: The constable asks them to act naturally. Anyone with a Drawback acts it out, or has neglected it.
  - text: Their pockets are full of planted clues, and the constable is coming. Ask what each finds, and where it goes. If they dither, the clock ticks.
  - text: Lightning flashes, and the Hats all insist on looking sinister for it.
    costs: everyone
  - text: $who’s $best has solved the case, wrongly, and wants to accuse the next person or animal that it sees.
    costs: $who
  - text: Footmen wheel the corpse by on a tea trolley. If someone sobs loudly, he whispers one clue, from a place that the party picks.
choice:
  text: >-
    **Hobbs**, the butler, coughs. He would be honoured to have done it. His father did it, and his
    grandfather did it twice. A confession would muddle the case against them nicely, but he will get six
    months for it, true or not. He is eighty-one, and has packed.
  options:
    - name: The butler did it
      text: They accept. He asks who will feed his budgerigar.
      easier: The alibis
    - text: They refuse. Deeply hurt, he shows them to the next room at his very slowest.
      ticks: true
scenes:
  - title: The staircase
    picture: stairs
    leads_to: [The kitchen, The tower]
    text: $lord, stiff as a plank, is taking the bends well. Below are a suit of armour, a dinner gong and a priceless vase. The village constable, who writes everything down, is due back from the lavatory.
    rolls:
      - obstacle: Catch the corpse, and get him back inside his chalk outline.
        everyone: true
        ways:
          speed: beat him to the bottom
          steer: jump aboard, and steer by the ears
          force: carry him up under one arm
          endure: get between him and the gong
          climb: slide down the banister after him
          fight: hold off the toppling armour
          magic: make him fall upstairs
          bluff: tell the constable that it is occupied
          perform: redraw the outline where he stops
        temptation: A title, going spare. Try on his signet ring.
        success: He is back in place, give or take a leg.
        failure: The constable finds them holding an ankle each, and underlines their names.
    clue: “He has it all **typed out**,” breathes $lord. “There’s a bit with a flask.” Then he is out cold.
  - title: The kitchen
    picture: kitchen
    lead: Cook knows something, and is armed.
    leads_to: [The billiard room, The ice house]
    text: Forty dinners are boiling over, because all the maids are busy having secrets. In one small pan, a spoon is dissolving.
    person: "**$cook**, the cook, ends every sentence by throwing a ladle. The flask in her apron is the twin of $sleuth’s. She wants just one dinner eaten hot."
    rolls:
      - obstacle: Save the dinner, under fire.
        everyone: true
        ways:
          care: rescue the hollandaise
          fight: parry the ladles
          endure: take things out without oven gloves
          speed: stir nine pans at once
          command: recall the maids
          tinker: fix the range
          beasts: talk the lobsters back into the pot
          magic: unburn the pudding
          chefs-hat: take over the pass
        success: She runs out of ladles, and sits down.
        failure: They are set to peeling, and the pile never shrinks.
      - obstacle: Get her flask, to swap for the poisoned one.
        ways:
          charm: praise her pastry
          notice: tell her what he cooked in her pan
          sneak: lift it from her apron
          bluff: say that he called her gravy thin
          lore: name her secret ingredient
        temptation: Taste the small pan. A connoisseur would.
        success: It is full of harmless gravy.
        gives: {name: A flask of gravy, easier: The flask}
        failure: She finds one more ladle.
        answer: Sit down, and eat her dinner while it is hot.
        deal: Scour the small pan, or what is left of it.
    clue: $sleuth brewed something “for the corpse”. When she **unexpectedly offered him an egg**, he panicked and said, “I’m a fraud.”
    tells_weakness: true
  - title: The tower
    picture: tower
    lead: The detective types up here all day.
    leads_to: [The billiard room, The drive]
    text: Nine spaniels are asleep on the stairs, and the ivy is frozen. At the top is a despatch box with a five-letter lock. Give them the handout that is pasted to its lid.
    person: "**Captain Tuffnell**, the detective’s faithful friend, says “Good Lord!” to everything. He longs to work something out first, and will help if allowed to."
    rolls:
      - obstacle: Get up there quietly.
        ways:
          climb: go up the ivy
          sneak: tiptoe between the spaniels
          beasts: have the spaniels move over
          lore: know which candlestick to pull
          command: say “Stay” as if you mean it
          santa-hat: use the chimney
        success: Only the Captain sees them, and he is merely astonished.
        failure: They get there, after two avalanches of spaniels.
      - obstacle: Open the despatch box.
        ways:
          tinker: pick the lock
          force: open it from the hinge side
          notice: listen for the tumblers
          magic: ask the box nicely
          charm: let the Captain guess, and avoid that
          deerstalker: eliminate the impossible
        temptation: Use his typewriter. Anyone we like could be guilty.
        success: Inside is a bus pass for Barry, of Kettering. It shows the detective, clean-shaven.
        gives: {name: Barry’s bus pass, easier: The moustache}
        failure: It stays shut. “Good Lord,” says the Captain.
        answer: BARRY, from the titles’ first letters, oldest first.
        deal: Wait while the Captain tries every word that he knows.
    clue: On the desk is tonight’s speech, typed last month. A note says, “LEARN THIS. **You blab when they go off the script.**”
    tells_weakness: true
  - title: The billiard room
    picture: hall
    lead: The other suspects are in here, being suspicious.
    leads_to: [The library]
    text: A colonel, a vamp and a curate are eating sandwiches and discussing their agent. Seeing the party, they exchange guilty looks. Play this as a conversation, in which they keep slipping out of character.
    person: "**The Colonel** is an actor called Lionel, who has been a red herring sixty times. He projects. His only line is “Preposterous!”, and he wants a proper part."
    rolls:
      - obstacle: Get the suspects to change sides.
        ways:
          perform: show them some real acting
          charm: say that you saw his Lear
          command: speak for the actors’ union
          bluff: be a producer
          notice: point out the price tag on his medals
          care: ask when they last had a hot meal
          beret: direct them
        temptation: They call that suspicious? Show them how to lurk.
        success: They will swear to any alibi, with gestures.
        gives: {name: Three hams, easier: The alibis}
        failure: “Preposterous!” he says, beautifully.
        answer: Write Lionel a speech, and perform its first line.
        deal: Watch his one-man show.
    clue: They are all hired. They are **fined for ad-libbing**, because it makes $sleuth forget his accent and confess things.
    tells_weakness: true
  - title: The ice house
    full_only: true
    picture: cave
    lead: The doctor who signed the certificate is down by the lake.
    leads_to: [The library]
    text: The doctor has set up his surgery on a block of ice, and it has started to slide. He is heading for the lake with his desk, his bag and a decanter.
    person: "**Dr Sallow** pronounces things dead, including the party, a glove and the conversation. He wants to save just one patient, to see what it is like."
    rolls:
      - obstacle: Save the doctor, and above all his bag.
        ways:
          steer: give chase on a sledge
          speed: skate round in front
          force: stop the block with one shoulder
          endure: go into the lake first
          fight: spear the desk with a boathook
          beasts: have the swans tow him in
          climb: snatch him from an overhanging bough
          firefighter-helmet: do it by the book, with a ladder
        temptation: Let him get a little further. It will look better.
        success: He gives them a tonic that will let $lord clamp his mouth shut.
        gives: {name: The tonic, easier: The flask}
        failure: He wades out, and pronounces the bag dead.
        deal: Be his patient, and make a slow, grateful recovery.
    clue: He has certified ninety-nine victims, and gets **postcards from all of them**. This time, nobody has booked a ticket.
  - title: The drive
    full_only: true
    picture: road
    lead: The snow seems to stop at the gate.
    text: Beyond the gate, the villagers of $town are playing cricket. On this side, an aeroplane engine on a trailer is blowing soap flakes at the house. Its throttle has stuck.
    person: "**$local**, the $job, was hired to run the weather, shouts even when it is quiet, and wants somebody to say that it looks real."
    rolls:
      - obstacle: Advance into the blizzard.
        everyone: true
        ways:
          endure: lean into it, foaming
          force: plough a path
          sneak: tunnel under the drifts
          climb: go from tree to tree
          beasts: harness the peacocks
          magic: part the suds
          notice: find the gaps between gusts
          lore: recall how it was done at the Pole
          shower-cap: feel entirely at home
        success: They arrive very clean.
        failure: They arrive on the third attempt.
      - obstacle: Tame the wind machine, and take it with them.
        ways:
          tinker: free the throttle
          steer: taxi it up to the house
          fight: wrestle the propeller
          charm: praise the snow until you are lent it
          perform: sing to it until it idles
          force: tow it by the tail
        temptation: Stand in front of it, and billow.
        success: It is parked at the library window. No false hair could withstand it.
        gives: {name: The wind machine, easier: The moustache}
        failure: It takes off, and stops play.
        deal: Mind the weather while $local has supper.
    clue: $sleuth booked the snow in March. He never comes near, since the wind **lifted one end of his moustache**.
  - title: The library
    picture: books
    lead: He will gather everyone here at midnight, or when you walk in.
    text: >-
      “You may wonder why I have gathered you,” says $sleuth, straightening his moustache, all of it at
      once. $lord is laid out on the piano, under the chandelier. The constable will arrest whoever comes
      off worse.
    rolls:
      - title: The flask
        obstacle: He strolls towards the corpse, “to test a small theory”. Keep the poison out.
        trait: Sleight of Hand
        ways:
          sneak: pick his pocket in mid-stroll
          speed: get a vase under it
          steer: keep wheeling the piano away
          endure: shield him, and lose a waistcoat
          notice: spot which hand really has it
          force: lift the corpse out of reach
          magic: turn it into custard
          fight: knock it aside with the poker
          top-hat: make it vanish
        temptation: Wait until the very last drop. Timing is everything.
        success: Not a drop goes in. The corpse distinctly says, “Phew.”
        failure: One drop goes in before the flask spills. $lord will live, but looks deader than ever.
      - title: The alibis
        obstacle: He gives each player an absurd motive (the marmalade, a secret twin). Each must give an alibi.
        everyone: true
        trait: Dazzling Accusation
        ways:
          bluff: confess to a different murder
          perform: re-enact your evening, with songs
          lore: cite the railway timetable
          notice: find the hole in his timings
          charm: get a bishop to vouch for you
          beasts: call a spaniel as a witness
          force: show that you would need no weapon
          climb: prove that you were on the roof
          care: produce the cake that you were icing
          tinker: show that the clock was wrong
          command: ask if he knows who you are
          endure: say nothing, for ages
        temptation: Say that we could have done it, and far better.
        success: The constable starts rubbing things out.
        failure: The constable sends for a second notebook.
      - title: The moustache
        obstacle: Take the floor, accuse him, and get that moustache off.
        trait: Theatrical Glue
        ways:
          force: take an end, and walk away
          climb: snatch it from the chandelier
          fight: shave him with one stroke
          care: steam it off with a hot towel
          notice: point to the label
          command: order it to come quietly
          deerstalker: show the room how it is really done
        temptation: Pace first. Explain everything. Take twenty minutes.
        success: It comes away like a plaster. “Oh, flipping heck,” says Barry.
        failure: It stretches a yard, and snaps back.
threads:
  - at: The staircase
    plant: Just before he passes out, the corpse mutters that he too has tried to $aim, like $who. “The trick of it is,” he says, and snores.
    ask: Ask what $who most wants to do. The corpse once tried that too. “The trick of it is,” he mutters, and goes rigid.
    payoff: Whenever $lord next sits up, his first words are the rest of that sentence. Ask $who what they are.
  - at: The kitchen
    plant: The servants are running a book on whether $who will ever $aim. The odds are 200 to 1. Only the boot boy has backed them, with his savings.
    ask: The servants are running a book on $who’s great ambition, at 200 to 1. Ask what it is. The boot boy has bet his savings on them.
    payoff: The boot boy turns up with a suitcase, to protect his investment. He has drawn up a training plan. Ask $who what happens at six tomorrow.
  - at: The tower
    plant: $sleuth’s file on $who says, “Motive, to $aim. Would stop at nothing.” Ask what they would, in fact, stop at.
    ask: $sleuth’s file on $who gives their dearest wish, and adds, “Would stop at nothing.” Ask what the wish is, and what they would stop at.
    payoff: $sleuth explains just how $who planned to $aim. He made it up, but it is a much better plan than theirs. Ask which part they write down.
  - at: The billiard room
    plant: The curate is $who’s understudy. He has studied their longing to $aim, and does it for them, with the walk. He asks for notes.
    ask: The curate is $who’s understudy, and does the walk. He asks what his motivation is. Let them tell him.
    payoff: The understudy offers to be $who for a week, at work and with relatives, so that they are free. Ask what they do with it, and who prefers him.
  - at: The ice house
    plant: $who is handed their own death certificate, filled in early. Under “Regrets” it says, “Never got to $aim.” The date is blank.
    ask: $who is handed their own death certificate, filled in early. Ask what it says under “Regrets”. The date is blank.
    payoff: The certificate proves to be valid. $who is legally dead until Tuesday, and free of every debt and appointment. Ask how they make a start on that regret.
  - at: The drive
    plant: A postman wades up with a letter for $who, from someone who could help them to $aim. The constable seizes it, unopened, as evidence.
    ask: A postman wades up with a reply that $who has long waited for. Ask who it is from. The constable seizes it, unopened.
    payoff: The constable reads the letter to the whole library, slowly, with his finger. It offers help, on one condition. Ask $who what that is.
endings:
  - "**If they win,** $sleuth is arrested, and $lord wakes up hungry. Ninety-nine culprits go free, and their victims come home tanned."
  - "**If they lose,** the constable arrests them, since he has already filled in the form. They are held until $lord sits up at his own funeral. By then $sleuth has fled."
  - "**If the moustache came off,** it is in every newspaper, and Barry’s mother wants a word. **If not,** nobody ever learns who he really is."
  - "**If Hobbs confessed,** he serves six months, and also the governor’s tea. They get the budgerigar. **If not,** he never warms their plates again."
handouts:
  - title: Also by $sleuth
    at: The tower
    text: |-
      - *Requiem for a Rotarian* (1929)
      - *Yes, It Was the Nanny* (1934)
      - *Arsenic for Auntie* (1924)
      - *Rector in the Rockery* (1931)
      - *Body in the Bidet* (1921)

      “He seemed to know who had done it almost before it happened.” (*The $town Gazette*)

      In pencil: **If you forget the lock again, start at the beginning, and take just the beginnings. Love, Mum.**
if_won:
  last_time: You solved the murder of $lord, who thanked you personally.
  returning: "**$lord**, whom they saved, has missed being a corpse. He will lie down and be found dead wherever they need a diversion."
if_lost:
  last_time: You were arrested for murdering $lord, and let out when he got better.
  returning: "**$sleuth**, the fake detective, happens to be staying nearby. He has already typed out how they did it, and still can’t cope with an ad-lib."
