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
truth: The guest in Room 4 is $rival, a human who owns a chain of hotels, in a rubber monster suit. He takes it for a fancy-dress hotel, and is causing tonight’s disasters so that he can buy the place cheaply. The inspector, $inspector, is secretly a banshee, and would love nothing more than a hotel where she could be herself.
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
    success: She ticks a box, and asks for a bath. The skeletons say that the Thing in Room 4 told them there was a fire drill.
    failure: She writes something down, and asks for a bath. The skeletons say that the Thing in Room 4 sent them, for a fire drill.
    temptation: You could run this place. Why give it back?
    hook: The skeletons remember $who’s family well, and one has a theory about $hook
  - title: The bath
    text: The pipes begin to knock. Someone has joined the inspector’s taps to the basement pool, and its guest, $bather, is being sucked up the plumbing. She is running the water now.
    obstacle: Keep the guest out of her bath.
    dynamic: true
    ways:
      tinker: reroute the pipes
      force: pull the guest back by the tail
      beasts: coax the poor thing into reverse
      endure: plug the pipe with yourself
      climb: go up the drainpipe to the stopcock
    success: By the valve is a spanner, and a rubber claw. Upstairs the inspector sings in the bath, and every window cracks.
    failure: It surfaces behind her, holding the soap and a rubber claw that it found. She is singing, and every window cracks.
    temptation: Guests are the whole problem. Flush the lot.
    hook: The guest in the pipes hears everything said near water, and passes on some news to $who about $hook
  - title: Dinner
    text: The meat has been locked away, and a coach party of $diners has been served salad. They are starting to look at the inspector. The Thing in Room 4 is filming, and eating through its neck.
    obstacle: Get through dinner with nobody eaten.
    ways:
      care: make a feast out of nothing
      command: tell them to sit, and stay
      fight: hold them off with the dessert trolley
      steer: race the hotel’s hearse to the chip shop
    success: Peace. The Thing says, “Great costumes, guys. Real ones would scare me to death,” and goes upstairs. It has a zip.
    failure: They eat the piano. The Thing says, “Great costumes, guys. Real ones would scare me to death,” and goes up. It has a zip.
    temptation: Let them have her. No inspector, no report.
    hook: One diner has the same trouble as $who, only with more teeth, and wants to compare notes on $hook
  - title: Room 4
    text: The Thing has gone to find the inspector, leaving “Do Not Disturb” on its door. In this hotel the sign is a curse, and the door bites.
    obstacle: Search Room 4.
    ways:
      sneak: get in without disturbing anything
      lore: find the exception for housekeeping
      notice: learn all you need from its breakfast tray
      climb: go round by the window ledge
    success: They find $rival’s business cards, an offer for the hotel, and a speech that begins “This place is full of fakes.”
    failure: The door keeps someone’s trousers, but coughs up $rival’s business card and his offer to buy the hotel once it fails.
    temptation: Look at his plans. With me, you could own a chain.
    hook: $rival has a job offer drawn up for $who. The perks include an end to $hook
  - title: The complaint
    text: In the lobby, $rival pulls off his rubber head and lists every disaster to the inspector. She uncaps her red pen, with a sad little wail that shatters a vase. The guests watch from the stairs.
    obstacle: Save the hotel’s rating.
    trait: Devastating Complaint
    ways:
      bluff: invite him to pull off another guest’s mask
      notice: tell the inspector that you know what she is
      command: call all the guests down, as they really are
      lore: lay out the proof of his sabotage
      fight: show him the door
    success: $rival leaves through the wall. $inspector lets down her hair and screams for joy, for the first time in years.
    failure: She signs the closure order, with real regret. $rival gets out his chequebook.
    temptation: Show him what a real monster is. Let me.
    hook: The inspector asks $who, off the record, whether it is better to hide things. She has heard about $hook
endings:
  - If they win, the hotel gets five stars and a permanent guest. $owner comes home and asks if it was quiet.
  - If they lose, $rival buys it with the guests still in it. He rings at three in the morning, begging to sell.
