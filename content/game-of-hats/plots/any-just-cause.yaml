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
plan: have the bride throw her bouquet right out of the room, so that $planner chases it
foes:
  - name: $planner
    concept: A wedding planner with a headset and no mercy
    motivation: To keep the wedding going for ever.
    secret: She was jilted here, and still wears the dress under her suit.
    weakness: She drops everything to catch a thrown bouquet.
    traits: [Total Control of the Day, Clipboard]
scenes:
  - title: The rings
    text: As the couple speak, $thief seizes both rings and races for the great cedar on the lawn. $planner, the planner, is already handing out cards that say “Postponed”. They are printed.
    obstacle: Get the rings back.
    ways:
      climb: follow the thief to the topmost branch
      speed: reach the tree first
      magic: call the rings home
      force: shake the tree
      beasts: call the thief down, as you would any animal
    success: They get both rings back, and the guests applaud.
    failure: They get both rings back at last, by way of the ornamental pond.
    then: The thief wears a tiny staff lanyard. Its job sheet reads “10, rings. 12, grandmothers.” The last line is chewed off.
    temptation: They would look better on us, those rings.
    hook: The couple know all about this, and that is why they asked. Ask how the couple came into it.
  - title: The grandmothers
    text: At noon, each family’s grandmother gets a rude note from the other about $feud. They are now facing off in the marquee with cake forks, and both families are packing to leave.
    obstacle: Make peace.
    ways:
      care: get them both sitting down with a cup of tea
      fight: offer to duel on behalf of each, against yourself
      command: send them both to their tables
      charm: find someone whom they both dislike more
      notice: spot that the two notes are forgeries
    success: The grandmothers link arms, and the families unpack.
    failure: Both now hate the party instead, and stay in order to glare.
    then: They agree that it is the worst wedding since the planner’s own. She was jilted here, and still keeps Room 12.
    temptation: Let them fight, and we shall rule what is left.
    hook: Both grandmothers have heard about this, and take opposite sides. Ask which one is right.
  - title: Room 12
    text: The old bridal suite is $planner’s headquarters. Two enormous florists guard the door, and let in nobody but staff.
    obstacle: Get a look inside.
    ways:
      bluff: arrive as the emergency napkin folder
      sneak: ride up in the dumb waiter
      perform: stage a scene on the landing
      lore: find the servants’ stair on an old plan
    success: They have a good look round, and leave no trace.
    failure: The florists march them through the room and out of its window, into a rose bed.
    then: They see her bills for each disaster, and fifty photos of her diving helplessly for bouquets. Then the floor starts to shake.
    temptation: Go on, try her headset. Feel all those people obey.
    hook: A plan on the wall uses this for tomorrow’s disaster. Ask how it could ruin a wedding.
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
    success: The registrar is spotless, and so grateful that she will skip the readings.
    failure: The registrar is fished out, coated, and can only speak very slowly.
    then: The ceremony starts at five to three.
    temptation: Leave her. We could do the ceremony so much better.
    hook: The wave carries off their one memento of this. Ask what it is, and whether they dive for it.
  - title: Speak now
    text: The registrar asks if anyone objects. $planner rips off her suit to reveal a yellowed wedding dress, and starts on 400 objections. The couple need one quiet minute. The bride is holding a bouquet.
    obstacle: Get her out of the way until the vows are done.
    trait: Total Control of the Day
    ways:
      speed: run the bouquet on further when it lands
      force: lift the bride high, for a longer throw
      lore: overrule objections while the bride takes aim
      care: tell $planner that it is her turn to catch one
      fight: clear the aisle of florists
      perform: strike up a drum roll for the throw
      sneak: get the big doors open unnoticed
      tinker: turn the wind machine toward the door
      command: call all unmarried guests to the lawn
      notice: pick the moment when she draws breath
      climb: prop open the skylight, for the bouquet to fly through
    success: The bouquet flies, and off she goes across the lawn, arms out. “I do,” twice, on the stroke of three.
    failure: The clock strikes at objection 300, and the licence expires. She hands round tomorrow’s menus.
    temptation: Everyone is looking the wrong way. It should be our day.
    hook: This is objection number 9. Ask why it is no bar to being a witness.
endings:
  - If they win, 140 guests go home at last. The bill is cancelled, and $planner asks one of the party to dinner.
  - If they lose, the couple climb out of a window that night. They need a getaway driver and two witnesses.
