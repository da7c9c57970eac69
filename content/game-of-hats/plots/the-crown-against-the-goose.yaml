title: The Crown Against the Goose
tone: silly
kids: true
pitch: A goose is on trial at two o’clock, and you are the defence.
vary:
  - town: [Market Snoring, Chipping Sorrel, Upper Tansy]
  - pet: [Gerald, Bishop, Mr Pickles]
  - lawyer: [Sir Ambrose, Sir Lucian, Sir Hugo]
  - witness: [Dennis, Norris, Wilbur]
  - local: [Bea Tolliver, Robin Marsh, Jo Pennywhistle]
  - job: [piano tuner, lollipop patroller, beekeeper]
  - scheme: [a car park, a golf course, a gravel pit]
opening: >-
  The town charter of $town has vanished, and $pet, the goose who lives on the common, is charged with
  eating it. The caretaker at the town hall says that he saw it all. The prosecutor, $lawyer, is so sure of
  winning that he has gone to lunch, and there are already diggers on the common. The trial is at two. By
  ancient custom, the defence is whoever was standing nearest in a hat. The usher hands you a lead. Your
  client bites you, and runs.
truth: >-
  The charter leaves the common to “the goose and his heirs for ever”. **$lawyer**, the prosecutor, has
  sold that land for $scheme. He stole the charter, **hid it under his wig**, and paid the caretaker to
  blame $pet. A guilty goose is banished with all his family, and loses the common.
foes:
  - name: $lawyer
    concept: A prosecutor who has never lost, and purrs
    motivation: To be paid for the common by teatime.
    weakness: He is so afraid of geese that one honk, even a fake, makes him lose his thread.
    traits: [Crushing Eloquence, A Nasty Look, Slippery Dignity]
  - name: The head waiter
    concept: Sees everything, and approves of none of it
    traits: [Icy Politeness]
clock:
  - text: $lawyer sends the caretaker a second gold watch.
  - text: The lights dim, as the shredder in the cellar goes to full speed.
    harder: The records cellar
    full_only: true
  - text: Posters go up, showing $pet with fangs. Terrified shopkeepers will do anything that he wants.
    easier: The wig shop
  - text: The jury sits down, and is handed a leaflet on why hats can’t be trusted. The Hats hear of it.
    costs: everyone
  - text: A quarter to two. $lawyer takes the caretaker aside for a little chat.
    harder: The witness
    full_only: true
  - text: Two o’clock strikes. The ushers march them into court, late. The jury tuts.
    harder: The jury
complications:
  - text: $pet snatches $who’s $best and parades off in it. The Hat prefers him, and says so. Ask how they coax it back.
    costs: $who
  - text: A reporter wants one sentence for the front page. Every Hat tries to answer first.
    costs: everyone
  - text: The judge walks by, and asks to be introduced. Anyone with a Drawback acts it out now, or has neglected it.
  - text: $pet has eaten something papery, and looks guilty. A constable wants to know what. Unless someone has a good story, he takes statements, and the clock ticks.
  - text: A man in the stocks begs $who to take his case too. The $best has already said yes.
    costs: $who
  - text: The town band is marching their way, and will hide a goose in the tuba for anyone who sings. If someone does, the tuba player tells them one clue, from a place that the party picks.
choice:
  text: >-
    **Posy**, who is eight, crept out at dawn to feed $pet, and saw $lawyer put something under his wig.
    She begs to be allowed to say so in court. But then her parents will know, and will ban her from the
    common for a year.
  options:
    - name: Posy’s evidence
      text: She will speak, so the judge will call $lawyer up beside the dock. She practises saying goodbye to $pet.
      easier: The wig
    - text: They walk her home. She says that if he is banished, it will be their fault.
      ticks: true
scenes:
  - title: The market
    picture: market
    leads_to: [The town hall, The common, The Gavel Inn]
    text: $pet goes through the stalls like a feathered bowling ball, with something black in his beak. Fruit topples, and cheeses roll.
    rolls:
      - obstacle: Catch the accused, and save the market.
        everyone: true
        ways:
          beasts: talk goose to him
          speed: head him off at the cheese stall
          care: lure him with a warm bun
          endure: be bitten, and hold on
          force: catch the toppling fruit barrow
          climb: drop on him from an awning
          command: order the crowd into a wall
          magic: turn the cobbles to glue
          steer: give chase on a sack trolley
          police-helmet: arrest him again
        temptation: Everyone is watching. Show them what I can do.
        success: $pet decides that they will do, and walks to heel.
        failure: $pet stops when he is ready. There is a great deal to sweep up.
    clue: He spits out a strip of black gown, with a name tape that reads “$lawyer”.
  - title: The town hall
    picture: hall
    lead: The only witness works here.
    leads_to: [The records cellar, The wig shop]
    text: The charter’s glass case is empty, and has been neatly unlocked. The Friends of the Charter fill the stairs, shouting for roast goose.
    person: "**$witness**, the caretaker, reads his evidence off his hand and wears a new gold watch. He wants someone to say that he isn’t a bad man."
    rolls:
      - obstacle: Get $pet past the mob.
        everyone: true
        ways:
          sneak: smuggle him by as a cushion
          bluff: swear that this is a duck
          perform: lead the mob off in a song
          command: make them form a queue
          fight: parry the umbrellas
          climb: go up the outside of the banisters
          endure: walk in front, and take the cabbages
          charm: shake every hand
        success: They arrive with all their feathers.
        failure: They spend an age in a broom cupboard.
      - obstacle: Break $witness’s story.
        ways:
          notice: ask how a goose held the key
          charm: admire the watch until he boasts
          bluff: say that his employer has confessed
          care: make him tea, and wait
          magic: make his hand tell the truth
          deerstalker: deduce who bought the watch
        temptation: Frighten him properly. It would be so much quicker.
        success: He sobs, and promises to try to be brave.
        gives: {name: $witness’s promise, easier: The witness}
        failure: He locks himself in the boiler room, wailing.
        deal: Go with him to return the watch, and hold his hand.
    clue: $witness lets slip that $lawyer was here that night, and **ran away when a goose honked**.
    tells_weakness: true
  - title: The records cellar
    full_only: true
    picture: books
    lead: There may be a copy of the charter.
    text: $lawyer has ordered a clear-out. A conveyor belt is feeding eight centuries of paper to a shredder the size of a bus, and the off switch has been shredded.
    person: "**Miss Vellum**, the archivist, whispers even when she screams. She wants her life’s work saved."
    rolls:
      - obstacle: Stop the shredder.
        ways:
          tinker: throw the belt into reverse
          force: hold the rollers apart
          magic: put the machine to sleep
          endure: sit in the gears
          steer: ram it with the book trolley
          fight: duel its grabbing arm
          hard-hat: condemn it, and take it apart
        temptation: Don’t just stop it. Teach it a lesson.
        success: It coughs, bursts, and snows paper.
        failure: It chokes on the 1400s, and they have to dig themselves out.
      - obstacle: Find the copy in the drifts of paper.
        everyone: true
        ways:
          lore: know where a monk would file it
          notice: spot a corner with a goose on it
          climb: search the topmost shelves
          beasts: ask the mice
          speed: read everything, very fast
          endure: dive in, paper cuts and all
          magic: call it by its name
          care: calm Miss Vellum until she remembers
          colander: sift the whole heap
        success: It is whole. Give them the handout.
        gives: {name: The charter’s copy, easier: The jury}
        failure: They find it in forty strips.
        deal: Stay and paste the strips together with Miss Vellum.
    clue: Miss Vellum remembers that the charter says **$pet owns the common**. $lawyer came to read it last week.
  - title: The common
    full_only: true
    picture: water
    lead: Why are there diggers here already?
    leads_to: [The wig shop]
    text: Diggers are closing in on the pond, where $pet’s wife sits on six eggs. **$local**, the $job, is lying in front of them and would like some help.
    person: "**Big Maureen**, the forewoman, eats a sandwich throughout. She wants to be paid, and hasn’t been."
    rolls:
      - obstacle: Save the nest.
        ways:
          steer: take over a digger
          tinker: pull out something important
          force: push a digger backwards
          beasts: call out every duck in the county
          lore: declare the newts protected
          perform: start a protest song
          swim-cap: tow the nest across the pond
        success: The engines stop. One egg says “peep”.
        failure: The nest is safe, but its rescuer has to be winched out of the pond.
      - obstacle: Meanwhile, get the contract from Maureen’s cab.
        ways:
          sneak: slip in while she chews
          command: demand to see her papers
          charm: agree with her about lawyers
          fight: beat her at arm-wrestling
          hard-hat: stroll in as the site inspector
        temptation: Take the digger too. We deserve a digger.
        success: It names the caretaker as $lawyer’s paid helper. He can hardly deny that in court.
        gives: {name: The contract, easier: The witness}
        failure: She sits on it.
        deal: Write out her bill for her, with every extra.
    clue: $lawyer sold the common. He came to look at it once, **saw $pet, and climbed a tree**.
    tells_weakness: true
  - title: The Gavel Inn
    picture: kitchen
    lead: The prosecutor is having lunch here.
    leads_to: [The courtroom]
    text: $lawyer is on his fifth course, rehearsing to the gravy boat. His speech lies by the salt. He snaps his fingers, and calls the head waiter “you there”. Play this as a conversation at the dining-room door.
    person: "**The head waiter** glides, and never blinks. His badge says Aubrey. He wants anyone, just once, to use his name."
    rolls:
      - obstacle: Get $lawyer’s speech, despite the head waiter.
        trait: Icy Politeness
        ways:
          sneak: swap it for the menu
          perform: draw every eye to the window
          charm: be asked to join the table
          magic: float it over the soup
          speed: whisk it away between two blinks
          care: send in a soufflé, and clear the table
          top-hat: palm it, as a gentleman would
        temptation: Sit down. Order the lobster. We belong here.
        success: Now they know every trick that he will try.
        gives: {name: His speech, easier: The jury}
        failure: They are shown the door, then the pavement.
        answer: Call him Aubrey, and ask nicely. He brings it under a silver lid.
        deal: Do the washing-up, and read it as it comes out with the plates.
    clue: One distant honk sends $lawyer **under the table**, holding his wig on with both hands. It crackles.
    tells_weakness: true
  - title: The wig shop
    picture: shop
    lead: The prosecutor was seen leaving here at dawn.
    leads_to: [The courtroom]
    text: Wigs are very nearly hats, and these have been shut in too long. At the smell of real Hats, two hundred of them slide off their stands and come hunting for heads.
    person: "**Monsieur Toupet** is on top of a cupboard, waving a receipt. He wants his work admired, and nobody ever looks up. Give them the handout once the wigs are dealt with."
    rolls:
      - obstacle: Round up the wigs.
        everyone: true
        ways:
          beasts: herd them like sheep
          fight: hold the stairs with curling tongs
          magic: unsay whatever woke them
          command: call them to order
          tinker: rig the hairdryer to suck
          notice: pick out the ringleader
          care: brush them until they purr
          charm: tell each that it is the loveliest
          wig: speak to them as one of their own
        success: They slink back to their stands.
        failure: Everyone is a judge for twenty minutes, and adjourns.
      - obstacle: Work out from the receipt how $lawyer’s wig comes off.
        ways:
          lore: read the pattern book
          tinker: take a spare one apart
          bluff: order one just like it
          force: tug a spare one’s ribbons until it gives
          perform: model a spare, and get him talking
        temptation: Those wigs looked at me. Make an example of one.
        success: Four ribbons undo it. $pet practises with his beak.
        gives: {name: The order of the ribbons, easier: The wig}
        failure: They learn only how to curl it.
        answer: Green, gold, pink, black. Let them puzzle over it before anyone rolls.
        deal: Sit for a fitting, and praise every curl.
    clue: $lawyer has had a **secret pocket** sewn into his wig, just the size of a charter.
  - title: The courtroom
    picture: castle
    lead: The trial is at two, or as soon as you are ready.
    text: $lawyer is magnificent, and his wig crackles as he bows. He keeps well away from the dock. The judge rules that no person may touch a barrister’s wig. She says nothing about geese.
    rolls:
      - title: The jury
        obstacle: Give the jury a reason to love $pet.
        everyone: true
        trait: Crushing Eloquence
        ways:
          perform: act out his tragic gosling years
          charm: remember every juror’s birthday
          lore: cite the Great Duck Case of 1604
          beasts: get him to look sweet
          command: object, thunderously
          care: show them the family photographs
          endure: be bitten, and smile
          force: carry him along the jury box, looking noble
          magic: give him a small halo
          speed: fetch forty character witnesses
        temptation: The jury loves us. Let me do the talking.
        success: The foreman is knitting $pet a scarf.
        failure: The foreman is looking up recipes.
      - title: The witness
        obstacle: Get the truth from $witness, the caretaker, while $lawyer glares at him.
        trait: A Nasty Look
        ways:
          notice: catch what he mutters, and repeat it
          bluff: pretend to have a photograph
          care: tell him that he is safe now
          command: remind him of his oath
          fight: stand between him and the glare
        temptation: Point at someone. Shout ‘Aha!’ Anyone will do.
        success: “I never saw him eat it!” he howls.
        failure: He says that $pet used a knife and fork.
      - title: The wig
        obstacle: Get $pet within reach of $lawyer.
        trait: Slippery Dignity
        ways:
          sneak: unlatch the dock
          force: slide the dock across the room
          tinker: take the hinges off the dock
          climb: lower him from the chandelier
          steer: launch him on the evidence trolley
          beasts: give him the nod
        temptation: That wig thinks it is better than me. Get it.
        success: The beak strikes. $lawyer goes up the curtains, and the charter unrolls from his wig.
        failure: $lawyer skips behind the judge, with his wig on tight.
threads:
  - at: The town hall
    plant: Like $who, $witness used to want to $aim, but he gave up. He asks $who whether it is too late for him.
    ask: $witness gave up his one great ambition. Ask $who what theirs is, because it was his too. He asks whether it is too late.
    payoff: In the witness box, $witness repeats $who’s answer, word for word. Later he hands over ten years of notes on how to $aim. Ask what he found out.
  - at: The Gavel Inn
    plant: A note comes from $lawyer. He knows that $who wants to $aim, and he can arrange it, if they will just say nothing in court. Ask what they write back.
    ask: A note comes from $lawyer, offering $who what they want most if they will say nothing in court. Ask what it offers.
    payoff: $lawyer never keeps a bargain. After the verdict he tears up an envelope that says how to $aim. $pet eats all but one word. Ask $who which.
  - at: The records cellar
    plant: A folder with $who’s name on it is marked “Application to $aim”. It was never sent upstairs. It only needs a judge’s stamp.
    ask: A folder holds a request that $who sent in years ago, and that was never read. Ask what they asked for. It only needs a judge’s stamp.
    payoff: The judge will stamp the form if $who tells the whole town why it matters. Let them. She stamps it twice. Ask what happens on Monday.
  - at: The common
    plant: $local has heard that $who hopes to $aim. “I’d lie down in the mud for that too. Just shout.”
    ask: $local asks what $who would lie down in the mud for. Let them answer. “Then I’ll lie down for that too. Just shout.”
    payoff: $lawyer sneers that $who will never $aim. If they shout, $local lies down in the aisle, then half the gallery. Ask what forty volunteers get done.
  - at: The wig shop
    plant: One small, shy wig follows $who out. It whispers that it knows how to $aim, and will tell if it is taken to see a real trial.
    ask: One small, shy wig follows $who out. It will answer any one question after it has seen a real trial. Ask what they have always wanted to know.
    payoff: After the verdict the small wig sighs happily, and keeps its word. Only $who can hear it. Ask what it says, and how their Hats take the news.
  - at: The market
    plant: $pet drops a bottle top at $who’s feet. It is his entire fortune, and it is to help them to $aim. He bites anyone who laughs.
    ask: $pet drops a bottle top at $who’s feet. It is his entire fortune, and he wants them to have it. Ask what they are saving up for.
    payoff: The judge gasps at the bottle top, which is the town’s lost Great Seal. The reward is any one favour. Ask $who how it helps them to $aim.
endings:
  - "**If they win,** $pet is not guilty, and the diggers go home. He pays their fee in bites."
  - "**If they lose,** the jury finds $pet guilty of something, if only biting. He and his family are banished for a year, to the party’s bath."
  - "**If the wig came off,** $lawyer is arrested, and the charter keeps the common safe for the geese, whatever the verdict. **If not,** he strolls off with it, and his diggers will be back."
  - "**If Posy spoke,** she is banned from the common, so $pet is brought to tea on Sundays. **If not,** she forgives them only if they won."
handouts:
  - title: The Charter of $town (a copy)
    at: The records cellar
    text: |-
      Be it known that on the night of the Great Raid, when the watch was asleep and the mayor under the bed, one goose did raise the alarm.

      We therefore give the Common, with its pond and all its worms, **to that Goose and his heirs for ever**, so long as one of them shall live there.

      *Signed by the Mayor, and bitten by the Goose.*
  - title: Toupet & Daughters, wigmakers
    at: The wig shop
    text: |-
      Sold to **$lawyer**, in a hurry, at five in the morning:

      - One secret pocket, charter size: £40
      - A lock of four ribbons: £12
      - Making it beak-proof: *cannot be done*

      **To unlock,** pull the black, gold, green and pink ribbons in the right order. Gold is not next to black. Green and gold both come before black. Pink is neither first nor last. Green is not next to pink.
if_won:
  last_time: You stood up in court for $pet the goose, and he walked free.
  returning: "**$pet the goose** has decided that he is their lawyer now. He follows them about, and bites whoever is wasting their time."
if_lost:
  last_time: You lost the case of $pet the goose, and he was banished to your bath.
  returning: "**$lawyer**, the prosecutor, has wriggled out of everything, and is advising tonight’s villain. He hands them a writ wherever they go, and is still terrified of geese."
