title: The Inspector Calls Down for Towels
plot: five-stars
played: false
opening: Great-Aunt Zita has asked you to mind the Hotel Nocturne for one quiet night. Her note is on the desk. “The guests are all monsters, but lovely. The hotel inspector comes tonight, and mustn’t find out. One more bad report and we close.” A small woman with a notebook rings the bell.
truth: The guest in Room 4 is Brent Sleek, a human who owns a chain of hotels, in a rubber monster suit. He takes everything here for costumes and puppets, and is causing tonight’s disasters so that he can buy the place cheaply. The inspector, Ms Oyelaran, is secretly a banshee, and longs for a hotel where she could be herself.
weakness: He thinks the others are in costume too, and is terrified of monsters.
scenes:
  - title: Checking in
    text: Ms Oyelaran, the inspector, is signing the book when the lift opens. Someone has pressed every button, and it is full of skeletons in bathrobes. She is about to turn round.
    temptation: The Hat whispers to Anouk Castellan or Ida Lockhart, “You could run this place. Why give it back?”
    obstacle: Get her to her room without her seeing.
    difficulty: 7
    suits:
      - Nightcap
      - Wig
    ways:
      Nightcap: make them look like hat stands (dreams)
      Wig: explain that it is a medical conference (passing as someone else)
    success: Ms Oyelaran ticks a box.
    failure: Ms Oyelaran glimpses a femur, and writes something down.
    then: She goes up for a bath. The skeletons say that the Thing in Room 4 told them there was a fire drill.
  - title: The bath
    text: The pipes begin to knock. Someone has joined the inspector’s taps to the basement pool, and is sucking its guest, a very large mermaid, up the plumbing. Upstairs, Ms Oyelaran turns on the hot tap.
    hooks:
      - 'Ida Lockhart: “Has sworn to protect Anouk Castellan, who did not ask.” The guest hears everything said near water, including this. Ask what else it must have overheard.'
    temptation: The Hat whispers to Barnaby Nakamura or Anouk Castellan, “Guests are the whole problem. Flush the lot.”
    obstacle: Keep the guest out of her bath.
    rank: 1
    suits:
      - Reindeer Antlers
      - Santa Hat
    ways:
      Reindeer Antlers: pull the guest back by the tail (hauling any load)
      Santa Hat: go up the drainpipe to the stopcock (rooftops)
    success: The guest slides back into the pool.
    failure: The guest surfaces behind Ms Oyelaran, who doesn’t turn round, but writes “Plumbing”.
    then: By the valve lies a rubber claw. Ms Oyelaran starts to sing in the bath, and every window cracks, as it would for a banshee.
  - title: Dinner
    text: At dinner the meat has been locked away, and a coach party of werewolves has been served salad. They are starting to look at the inspector. The Thing in Room 4 is filming it all.
    hooks:
      - Have Zoë Quill name something from their past. One diner has been through just the same, and wants to compare notes. Ask what advice they swap.
    temptation: The Hat whispers to Ida Lockhart or Barnaby Nakamura, “Let them have her. No inspector, no report.”
    obstacle: Get through dinner with nobody eaten.
    difficulty: 7
    suits:
      - Knight Helmet
      - Tea Cosy
    ways:
      Knight Helmet: hold them off with the dessert trolley (swordplay)
      Tea Cosy: make a feast out of nothing (warmth and comfort)
    success: The diners are purring.
    failure: The diners eat the piano instead, and the Thing gets it on film.
    then: The Thing, who is missing a claw, says, “Great costumes, guys. Real ones would scare me to death.” It has a zip.
  - title: Room 4
    text: The Thing has gone to find the inspector, leaving “Do Not Disturb” on its door. In this hotel the sign is a curse, and the door bites.
    hooks:
      - 'Barnaby Nakamura: “Is sure that Anouk Castellan is not eating properly.” Brent Sleek has this in his notes, under “Bribes”. Ask what he could possibly offer.'
    temptation: The Hat whispers to Zoë Quill, “Look at his plans. With me, you could own a chain.”
    obstacle: Search Room 4.
    difficulty: 10
    suits:
      - Fez
    ways:
      Fez: find the exception for housekeeping (a traveller’s learning)
    success: The door never knows.
    failure: The door lets them in, but keeps somebody’s trousers.
    then: The Thing is Brent Sleek, and here is his offer to buy the hotel once it is closed. The lobby bell rings.
  - title: The complaint
    text: In the lobby, Brent Sleek has taken off his rubber head, to complain as a respectable human. “Cheap costumes,” he sneers at the guests on the stairs. He has never been near enough to touch one.
    hooks:
      - 'Anouk Castellan: “Met Ida Lockhart in a dream, years before they met awake.” Ms Oyelaran asks, off the record, if it is better to hide things. Ask what this has taught them.'
    temptation: Every Hat whispers, “Show him what a real monster is. Let me.”
    obstacle: Get the complaint withdrawn.
    foe: Brent Sleek
    trait: Devastating Complaint
    bonus: 2
    notes: The plan is to make Brent Sleek touch a monster, and find that it has no zip; hint if they are stuck. Each player rolls once against the foe. Anyone who says how they use the weakness rolls at +2, the second figure. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Chef's Hat
      - Wig
      - Captain's Hat
      - Old Beret
    ways:
      Chef's Hat: have a werewolf lick his sore finger
      Wig: dare him to pull off another guest’s mask
      Captain's Hat: line the guests up to shake his hand
      Old Beret: start a dance, and partner him with a mummy
    success: Brent Sleek feels a real pulse, or the lack of one. He drops his complaint, and leaves through the wall. Ms Oyelaran screams for joy.
    failure: She signs the closure order, with real regret. Brent Sleek gets out his chequebook.
foes:
  - name: Brent Sleek
    concept: A hotel tycoon, booked in as “the Thing in Room 4”
    motivation: To get the hotel closed, and buy it.
    secret: He is the only human guest, in a rubber suit.
    traits:
      - name: Devastating Complaint
        rank: 4
      - name: Sabotage
        rank: 3
endings:
  - If they win, the hotel gets five stars and a permanent guest. Great-Aunt Zita comes home and asks if it was quiet.
  - If they lose, Brent Sleek buys it with the guests still in it. He rings at three in the morning, begging to sell.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. A Hat that fits as well as those listed rolls with no modifier, and others at −1 to −3. Whoever fails makes a Control Check. Giving in to a whisper is +2, and costs a Control Check. Answering a hook is +1 on that player’s next roll. Bonuses stop at +3.
