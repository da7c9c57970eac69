title: Uncollected
opening: >-
  It is an hour to the third midnight. The shop bell rings, though nobody has come in. On the
  counter lies the order book, open at 1961, and something has eaten every name but one.
truth: >-
  The Moth King is spinning his cocoon from hats that were paid for and never collected. One hat
  holds it all together, Mrs Ottery’s wedding hat. If she claims it by midnight, the cocoon comes
  undone. She has stayed away for sixty years, because the wedding was called off.
weakness: Light a lamp, and he can attend to nothing else.
scenes:
  - title: The order book
    text: >-
      The name is Ottery, but the address is on the next page, and the window dummies have just torn
      that out. Now they are standing very still, and one of them has it.
    obstacle: Get the page back.
    foe: The Window Dummies
    difficulty: 8
    suits: [Fedora, Ninja Mask]
    ways:
      Fedora: lean on each dummy until one cracks
      Ninja Mask: keep stiller than they do, and wait
    temptation: The Fedora offers Marisol +2 to snap off a plaster finger or two. She makes a Control Check.
    success: She lives at 9 Thimble Court, across town. The dummy that had the page will hold a lamp for them.
    failure: The dummies post it down the cellar stairs. They just read “9 Thimble Court”, and so does the Moth King.
    hooks:
      - The last entry that Teo Lindqvist can read is for the box marked DO NOT. It goes on, “…give to the moths”.
  - title: Across town
    text: >-
      A fog of moths fills Bobbin Lane from wall to wall. They have eaten the bus’s seats, and are
      starting on the party’s coats.
    obstacle: Reach Thimble Court.
    rank: 3
    suits: [Spaceman Helmet, Beekeeper's Veil, Beanie]
    ways:
      Spaceman Helmet: seal up, and walk the others through
      Beekeeper's Veil: call down the bees as an escort
      Beanie: tow everyone through on skateboards
    temptation: The Veil offers Agnes +2 if she will be their queen for tonight. She makes a Control Check.
    success: They arrive with half an hour in hand. Every moth that passed a street lamp stayed there.
    failure: They arrive in rags, and only because the moths stopped to stare at a street lamp.
  - title: Mrs Ottery
    text: >-
      She is eighty-four, she is in her dressing gown, and she has no wish to see that hat again. She
      looks hard at Barnaby, who was in the shop on the day that she ordered it.
    obstacle: Persuade her to collect it.
    difficulty: 9
    suits: [Chef's Hat, Top Hat]
    ways:
      Chef's Hat: make her the cake that she never had
      Top Hat: promise her the entrance of a lifetime
    success: She gets her coat. “It was a very good hat,” she says. “It was only the man that didn’t suit.”
    failure: She won’t come, but she signs the receipt over to Barnaby. He must claim the hat, and wear it.
    hooks:
      - Barnaby Quill still has his own receipt from that day. Ask why he remembers her so well.
  - title: The third midnight
    text: >-
      Under the stockroom hangs the cocoon, with a cream straw hat at its heart. The Moth King spreads
      himself in front of it. From inside, a familiar voice asks Odile to leave it alone.
    obstacle: Get the hat to its owner.
    foe: The Moth King
    trait: Dusty Crown
    bonus: 2
    notes: Everyone rolls once, at +2 if a lamp is lit. The party needs 2 successes.
    suits: [Pirate Hat, Wizard's Cap]
    ways:
      Pirate Hat: swing across and cut it free
      Wizard's Cap: conjure the brightest lamp in the world
    temptation: Every Hat offers +2 for a night in the cocoon, to see what it would become. Each who agrees makes a Control Check.
    success: The cocoon runs like a stocking. Out fall four hundred hats and Odile’s brother, who is furious.
    failure: The cocoon opens. Odile’s brother has wings now, and the overdue book under one arm.
endings:
  - If they win, there are four hundred hats to deliver, and a brother who won’t say why he went in.
  - If they lose, he flies off toward the lighthouse, with the Moth King close behind.
