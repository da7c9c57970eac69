title: Any Just Cause
tone: silly
vary:
  - venue: [Larkspur Hall, the Hotel Splendide, Dovecote Manor]
  - couple: [Anjali and Tom, Bea and Francesca, Marcus and Jun]
  - planner: [Valentine Frill, Araminta Swoon, Lavinia Tulle]
  - thief: [a magpie, a squirrel, a trained ferret]
  - feud: [a borrowed lawnmower, the seating plan, a remark about a trifle]
  - doom: [chocolate fountain, champagne tower, foam machine]
opening: You are guests at the wedding of $couple at $venue. It is day nineteen. Every morning something goes wrong, and it is put off until tomorrow. The couple find you at breakfast, grey with tiredness. “The licence runs out at three. You’ve got hats. Please.”
truth: $planner, the wedding planner, is paid by the day and arranges every disaster herself. She has never let a wedding finish, because her own groom ran off before the vows. Today she has three disasters booked, and if those fail she will object in person.
foes:
  - name: $planner
    concept: A wedding planner with a headset and no mercy
    motivation: To keep the wedding going for ever.
    secret: She was jilted here, and still wears the dress under her suit.
    weakness: She drops everything to catch a thrown bouquet.
    traits: [Total Control of the Day, Clipboard]
scenes:
  - title: The rings
    text: As the couple speak, $thief seizes both rings and makes off up the great cedar on the lawn. $planner, the planner, is already handing out cards that say “Postponed”. They are printed.
    obstacle: Get the rings back.
    ways:
      climb: follow it to the topmost branch
      beasts: offer it better terms
      speed: cut it off before the trunk
      magic: call the rings home
      force: shake the tree
    success: It wears a tiny staff lanyard. Its job sheet reads “10, rings. 12, grandmothers. 2, $doom.”
    failure: The rings are gone, so they must improvise some. It drops a job sheet. “10, rings. 12, grandmothers. 2, $doom.”
    temptation: They would look better on us, those rings.
    hook: The couple invited $who for a reason. Ask how they helped with $hook
  - title: The grandmothers
    text: At noon, each family’s grandmother gets a rude note from the other about $feud. They are now facing off in the marquee with cake forks, and both families are packing to leave.
    obstacle: Make peace.
    ways:
      notice: show that both notes are in the same writing
      care: get them both sitting down with a cup of tea
      fight: offer to duel on behalf of each, against yourself
      command: send them both to their tables
      charm: find someone whom they both dislike more
    success: They unite, and recognise the writing. It is the planner’s. She was a bride here once, they say, in Room 12.
    failure: Both now hate the party instead, and stay to glare. “Worst wedding since that planner’s own,” says one. “Room 12.”
    temptation: Let them fight, and we shall rule what is left.
    hook: Both grandmothers have heard all about $who, and have loud, opposite advice on $hook
  - title: Room 12
    text: The old bridal suite is $planner’s headquarters. Two enormous florists guard the door, and let in nobody but staff.
    obstacle: Get a look inside.
    ways:
      bluff: arrive as the emergency napkin folder
      sneak: ride up in the dumb waiter
      perform: stage a scene on the landing
      lore: find the servants’ stair on an old plan
    success: Cobwebs, an uncut cake, and photos of her jilting. Fifty more show her diving for bouquets. She can’t help it.
    failure: The florists tie them up in ribbon inside, among photos of her jilting, and of her diving helplessly for fifty bouquets.
    temptation: Go on, try her headset. Feel all those people obey.
    hook: Tomorrow’s disaster is pinned to the wall. It uses $who, and a surprise guest connected with $hook
  - title: The flood
    text: At two, a rumble shakes the house. The $doom has been connected to the mains, and a sweet, sticky wave is rolling down the corridor toward the registrar, who can’t swim.
    obstacle: Get the registrar to the ceremony.
    dynamic: true
    ways:
      steer: ride the wave to her on a table
      tinker: find the valve and shut it
      endure: wade in and carry her out
      force: dam the corridor with the piano
      speed: get to her before it does
    success: She is spotless, and so grateful that she will skip the readings. It is ten to three.
    failure: She is fished out, coated, and needs someone to hold her up and read for her. It is two minutes to three.
    temptation: Leave her. We could do the ceremony so much better.
    hook: The wave carries off $who’s bag. Ask what they dive in to save, and how it bears on $hook
  - title: Speak now
    text: The registrar asks if anyone objects. $planner rips off her suit to reveal a yellowed wedding dress, and starts on a list of 400 objections. The couple need just one quiet minute.
    obstacle: Keep her busy until the vows are done.
    trait: Total Control of the Day
    ways:
      speed: grab the bouquet and throw it a very long way
      lore: overrule her objections as fast as they come
      care: tell her that it wasn’t her fault
      fight: hold the aisle against her and her staff
      perform: drown her out with the first hymn
    success: “I do,” twice, on the stroke of three. $planner, to her own surprise, bursts into happy tears.
    failure: The clock strikes at objection 300, and the licence expires. She hands round tomorrow’s menus.
    temptation: Everyone is looking the wrong way. It should be our day.
    hook: Objection 9 is that $who is no fit witness, on account of $hook
endings:
  - If they win, 140 guests go home at last. The bill is cancelled, and $planner asks one of the party to dinner.
  - If they lose, the couple climb out of a window that night. They need a getaway driver and two witnesses.
