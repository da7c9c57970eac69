title: The Inspector Calls Down for Towels
tone: silly
vary:
  - hotel: [the Hotel Nocturne, the Bellevue Arms, the Last Resort]
  - owner: [Aunt Morwenna, Great-Aunt Zita, Cousin Ottoline]
  - rival: [Brent Sleek, Carlton Veneer, Miles Lustre]
  - inspector: [Miss Pym, Mrs Dace, Ms Oyelaran]
  - bather: [a kraken, a sea serpent, a very large mermaid]
  - diners: [werewolves, ogres, trolls]
opening: $owner has asked you to mind $hotel for one quiet night. Her note is on the desk. “The guests are all monsters, but lovely. The hotel inspector comes tonight, and mustn’t find out. One more bad report and we close.” A small woman with a notebook rings the bell.
truth: The guest in Room 4 is $rival, a human who owns a chain of hotels, in a rubber monster suit. He takes everything here for costumes and puppets, and is causing tonight’s disasters so that he can buy the place cheaply. The inspector, $inspector, is secretly a banshee, and longs for a hotel where she could be herself.
plan: make $rival touch a monster, and find that it has no zip
foes:
  - name: $rival
    concept: A hotel tycoon, booked in as “the Thing in Room 4”
    motivation: To get the hotel closed, and buy it.
    secret: He is the only human guest, in a rubber suit.
    weakness: He thinks the others are in costume too, and is terrified of monsters.
    traits: [Devastating Complaint, Sabotage]
scenes:
  - title: Checking in
    text: $inspector, the inspector, is signing the book when the lift opens. Someone has pressed every button, and it is full of skeletons in bathrobes. She is about to turn round.
    obstacle: Get her to her room without her seeing.
    ways:
      charm: hold her eye all the way upstairs
      bluff: explain that it is a medical conference
      speed: tidy the skeletons away in four seconds
      perform: launch into the hotel’s welcome dance
      magic: make them look like hat stands
    success: $inspector ticks a box.
    failure: $inspector glimpses a femur, and writes something down.
    then: She goes up for a bath. The skeletons say that the Thing in Room 4 told them there was a fire drill.
    temptation: You could run this place. Why give it back?
    hook: One skeleton has heard about this, and has nothing to do but listen. Ask for the latest.
  - title: The bath
    text: The pipes begin to knock. Someone has joined the inspector’s taps to the basement pool, and is sucking its guest, $bather, up the plumbing. Upstairs, $inspector turns on the hot tap.
    obstacle: Keep the guest out of her bath.
    dynamic: true
    ways:
      tinker: reroute the pipes
      force: pull the guest back by the tail
      beasts: coax the poor thing into reverse
      endure: plug the pipe with yourself
      climb: go up the drainpipe to the stopcock
    success: The guest slides back into the pool.
    failure: The guest surfaces behind $inspector, who doesn’t turn round, but writes “Plumbing”.
    then: By the valve lies a rubber claw. $inspector starts to sing in the bath, and every window cracks, as it would for a banshee.
    temptation: Guests are the whole problem. Flush the lot.
    hook: The guest hears everything said near water, including this. Ask what else it must have overheard.
  - title: Dinner
    text: At dinner the meat has been locked away, and a coach party of $diners has been served salad. They are starting to look at the inspector. The Thing in Room 4 is filming it all.
    obstacle: Get through dinner with nobody eaten.
    ways:
      care: make a feast out of nothing
      command: tell them to sit, and stay
      fight: hold them off with the dessert trolley
      steer: race the hotel’s hearse to the chip shop
    success: The diners are purring.
    failure: The diners eat the piano instead, and the Thing gets it on film.
    then: The Thing, who is missing a claw, says, “Great costumes, guys. Real ones would scare me to death.” It has a zip.
    temptation: Let them have her. No inspector, no report.
    hook: One diner has been through just the same, and wants to compare notes. Ask what advice they swap.
  - title: Room 4
    text: The Thing has gone to find the inspector, leaving “Do Not Disturb” on its door. In this hotel the sign is a curse, and the door bites.
    obstacle: Search Room 4.
    ways:
      sneak: get in without disturbing anything
      lore: find the exception for housekeeping
      notice: learn all you need from its breakfast tray
      climb: go round by the window ledge
    success: The door never knows.
    failure: The door lets them in, but keeps somebody’s trousers.
    then: The Thing is $rival, and here is his offer to buy the hotel once it is closed. The lobby bell rings.
    temptation: Look at his plans. With me, you could own a chain.
    hook: $rival has this in his notes, under “Bribes”. Ask what he could possibly offer.
  - title: The complaint
    text: In the lobby, $rival has taken off his rubber head, to complain as a respectable human. “Cheap costumes,” he sneers at the guests on the stairs. He has never been near enough to touch one.
    obstacle: Get the complaint withdrawn.
    trait: Devastating Complaint
    ways:
      bluff: dare him to pull off another guest’s mask
      notice: offer him a prize for finding one zip
      command: line the guests up to shake his hand
      lore: insist that a complainant must inspect the goods
      force: lift a skeleton into his arms
      sneak: steer a ghost right through him
      perform: start a dance, and partner him with a mummy
      speed: cut off his retreat
      tinker: send the lift down to him, full
      care: have a werewolf lick his sore finger
      fight: back him into the crowd
    success: $rival feels a real pulse, or the lack of one. He drops his complaint, and leaves through the wall. $inspector screams for joy.
    failure: She signs the closure order, with real regret. $rival gets out his chequebook.
    temptation: Show him what a real monster is. Let me.
    hook: $inspector asks, off the record, if it is better to hide things. Ask what this has taught them.
endings:
  - If they win, the hotel gets five stars and a permanent guest. $owner comes home and asks if it was quiet.
  - If they lose, $rival buys it with the guests still in it. He rings at three in the morning, begging to sell.
