title: The Crown Against the $Animal
tone: silly
vary:
  - town: [Market Snoring, Chipping Sorrel, Upper Tansy]
  - animal: [goose, goat, swan]
    pet: [Gerald, Bishop, Mr Pickles]
  - lawyer: [Sir Ambrose Crake, Sir Lucian Pell, Sir Hugo Mandrake]
  - witness: [Dennis the caretaker, Norris the night porter]
  - scheme: [a car park, a golf course, a gravel pit]
  - hazard: [a giant shredder, a roaring furnace]
opening: The town charter of $town has vanished, and $pet, the $animal who lives on the common, is charged with eating it. The trial is at two. By ancient custom the defence is whoever was standing nearest, wearing a hat. The usher hands you a lead. Your client bites you.
truth: The charter leaves the common to “the $animal and his heirs for ever”. $lawyer, the prosecutor, has promised that land to a builder, for $scheme. He stole the charter and paid a witness to blame $pet. A conviction means exile, and an empty common.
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
    success: It is a strip of a barrister’s gown, marked “$lawyer”. $pet tore it off someone at the town hall.
    failure: He stops by himself, after £300 of damage, by the town hall. He spits out a strip of gown marked “$lawyer”.
    temptation: He is only small. Show him who is in charge.
    hook: A stallholder will pay for any damage if $who tells her the whole story behind $hook
  - title: The eyewitness
    text: At the town hall, $witness swears that he saw $pet unlock the charter’s case and eat it with a knife and fork. He is reading this off his hand, and he has a new gold watch.
    obstacle: Break his story.
    ways:
      notice: ask how the $animal held the fork
      command: order him to show you the other hand
      charm: admire the watch until he boasts
      bluff: say that his employer has already confessed
      magic: make the writing on his hand tell the truth
    success: $lawyer paid him. He saw the great man flee from $pet that night, screaming, with a scroll.
    failure: He runs off to warn $lawyer, calling, “Keep that thing away from him! One touch and he goes to pieces!”
    temptation: Frighten him properly. It would be so much quicker.
    hook: $witness has a second story written on his arm, to discredit $who. It is a wild version of $hook
  - title: The records office
    text: Why steal a charter? The only copy is in the town hall’s cellar, where $lawyer has ordered a clear-out. A conveyor belt is feeding eight centuries of paper into $hazard.
    obstacle: Rescue the copy.
    ways:
      lore: know just where a clerk would have filed it
      tinker: throw the belt into reverse
      force: hold the rollers apart
      climb: swing over the belt and snatch it
    success: It says that $pet owns the common. But a copy proves nothing in court, so they need the original.
    failure: They save one corner, which says that $pet owns the common. For the court they will need the original.
    temptation: Add a line with your name in it. Who would know?
    hook: A file with $who’s name on it goes by on the belt. Ask whether they save it. It is the official record of $hook
  - title: The robing room
    text: The original must be among $lawyer’s things. He is at lunch in the court’s robing room, behind two ushers. His wig sits very high, and he has not taken it off for a week.
    obstacle: Get close enough to search him.
    ways:
      sneak: go in under the sweet trolley
      bluff: be the waiter, or the wig inspector
      perform: draw everyone to the window with a spectacle
      steer: drive the sweet trolley in at speed
    success: His bag holds only plans for $scheme. But his wig crackles, and a wax seal is dangling behind his ear.
    failure: They are thrown out, and the judge hears of it. But as he nods them goodbye, a wax seal swings from under his wig.
    temptation: Look at that wig. I would make a far better judge.
    hook: One usher owes $who a favour, and looks away (+1 to this roll). Ask how that came out of $hook
  - title: The trial
    text: $lawyer is magnificent, and the jury is weeping. The judge rules that nobody may touch a barrister’s wig. She says nothing about what a defendant may do.
    obstacle: Get the charter out in front of the jury.
    trait: Crushing Eloquence
    ways:
      lore: cite the accused’s right to face his accuser
      perform: give a speech that backs him up to the dock
      sneak: unlatch the dock
      beasts: give $pet the nod
      command: call the prosecutor as a witness
    success: $lawyer goes up the curtains, the wig comes down, and the charter unrolls at the judge’s feet.
    failure: Guilty. $pet is exiled from $town, in the custody of his lawyers.
    temptation: The jury loves us. Why stop at an acquittal?
    hook: To rattle the defence, $lawyer puts $who under oath and asks about $hook
endings:
  - If they win, $pet is confirmed as the town’s largest landowner. He pays their fee in bites.
  - If they lose, work starts on $scheme. They have thirty days to appeal, and a $animal in the bath.
