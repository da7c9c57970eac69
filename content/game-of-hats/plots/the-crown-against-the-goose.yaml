title: The Crown Against the $Animal
tone: silly
vary:
  - town: [Market Snoring, Chipping Sorrel, Upper Tansy]
  - animal: [goose, goat, swan]
    pet: [Gerald, Bishop, Mr Pickles]
  - lawyer: [Sir Ambrose Crake, Sir Lucian Pell, Sir Hugo Mandrake]
  - witness: [Dennis, Norris, Wilbur]
  - scheme: [a car park, a golf course, a gravel pit]
  - hazard: [a giant shredder, a roaring furnace]
opening: The town charter of $town has vanished, and $pet, the $animal who lives on the common, is charged with eating it. The trial is at two. By ancient custom the defence is whoever was standing nearest, wearing a hat. The usher hands you a lead. Your client bites you.
truth: The charter leaves the common to “the $animal and his heirs for ever”. $lawyer, the prosecutor, has promised that land to a builder, for $scheme. He stole the charter and paid a witness to blame $pet. A conviction means exile, and an empty common.
plan: get $pet within reach of $lawyer
foes:
  - name: $lawyer
    concept: A prosecutor who has never lost
    motivation: To sell the common for $scheme.
    secret: He carries the charter under his wig.
    weakness: He is terrified of $pet, and bolts if touched.
    traits: [Crushing Eloquence, Friends on the Council]
  - name: $pet
    concept: The accused, innocent of this one thing
    traits: [Unprovoked Violence]
scenes:
  - title: Meeting the client
    text: $pet slips his lead and rampages through the market with something black in his mouth. If he isn’t in the dock at two, he is guilty by default.
    obstacle: Catch the accused.
    trait: Unprovoked Violence
    ways:
      beasts: show him that you are on his side
      speed: run him down among the stalls
      care: lure him with something delicious
      endure: let him bite you, and walk back with him on
      fight: beat him fairly, which he respects
    success: $pet decides that they will do, and stops biting them.
    failure: $pet stops when he is ready, after £300 of damage, which the jury will hear about.
    then: He spits out a strip of gown marked “$lawyer”, and tugs them toward the town hall.
    temptation: He is only small. Show him who is in charge.
    hook: A stallholder has heard a rumour of this, and will block an alley in return for the details. Ask for them.
  - title: The eyewitness
    text: At the town hall the caretaker, $witness, swears that he saw $pet unlock the charter’s case and eat it with a knife and fork. He is reading this off his hand, and he has a new gold watch.
    obstacle: Break his story.
    ways:
      notice: ask how the $animal held the fork
      command: order him to show you the other hand
      charm: admire the watch until he boasts
      bluff: say that his employer has already confessed
      magic: make the writing on his hand tell the truth
    success: $witness bursts into tears, and hands over the watch.
    failure: $witness blurts it all out, and then runs to warn his employer.
    then: $lawyer took the charter, and fled from $pet that night, screaming. But $witness is too scared to say so in court.
    temptation: Frighten him properly. It would be so much quicker.
    hook: $witness has this written on his other hand, to use against the defence. Ask what he has misspelt.
  - title: The records office
    text: Why steal a charter? The only copy is in the town hall’s cellar, where $lawyer has ordered a clear-out. A conveyor belt is feeding eight centuries of paper into $hazard.
    obstacle: Rescue the copy.
    ways:
      lore: know just where a clerk would have filed it
      tinker: throw the belt into reverse
      force: hold the rollers apart
      climb: swing over the belt and snatch it
    success: They save it whole.
    failure: They save one corner, and lose a sleeve.
    then: It says that $pet owns the common. But a copy proves nothing in court, so they need the original.
    temptation: Add a line with your name in it. Who would know?
    hook: The official record of this goes by on the belt. Ask whether they save it, and why.
  - title: The robing room
    text: The original must be among $lawyer’s things. He is at lunch in the robing room, behind two ushers, and $pet is now in the cells. His wig sits very high, and he has not taken it off for a week.
    obstacle: Get close enough to search him.
    ways:
      sneak: go in under the sweet trolley
      bluff: be the waiter, or the wig inspector
      perform: draw everyone to the window with a spectacle
      steer: drive the sweet trolley in at speed
    success: They get a good look at him and his bag, and he even tips them.
    failure: They get one close look before they are thrown out, and the judge hears of it.
    then: His wig crackles, and a wax seal dangles behind his ear. Before they can grab it the bell rings, and he sweeps into court.
    temptation: Look at that wig. I would make a far better judge.
    hook: One usher has heard about this, and is dying to know more. Ask how long they can spin it out.
  - title: The trial
    text: $lawyer is magnificent, and the jury is weeping. The judge rules that nobody may touch a barrister’s wig. She says nothing about the defendant, who is glaring from the dock.
    obstacle: Get the charter out in front of the jury.
    trait: Crushing Eloquence
    ways:
      lore: cite the accused’s right to face his accuser
      perform: give a speech that backs him up to the dock
      sneak: unlatch the dock
      beasts: give $pet the nod
      command: call the prosecutor to identify the accused
      force: slide the whole dock across the room
      speed: cut off his way to the door
      bluff: ask him to show the jury how harmless $pet is
      charm: get the judge to allow $pet a short walk
      tinker: take the hinges off the dock
      notice: point out the seal, so that he backs toward the dock
    success: $pet gets one nip in. $lawyer goes up the curtains, the wig comes down, and the charter unrolls.
    failure: Guilty. $pet is exiled from $town, in the custody of his lawyers.
    temptation: The jury loves us. Why stop at an acquittal?
    hook: $lawyer raises this in open court, to rattle the defence. Ask how they turn it to their advantage.
endings:
  - If they win, $pet is confirmed as the town’s largest landowner. He pays their fee in bites.
  - If they lose, work starts on $scheme. They have thirty days to appeal, and a $animal in the bath.
