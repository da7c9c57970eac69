title: Uncollected
pitch: One hat has waited sixty years for its owner, and the shop shuts at midnight.
opening: >-
  It is an hour to the third midnight. The order book lies open at 1961, and something has eaten
  every name but one: “Mrs Ottery, 9 Thimble Court. Must be collected.” The attic is humming.
  Under the floor, something very large turns over. Then a window dummy rips the ticket out of the
  book, and runs.
truth: >-
  Odile’s brother is in a cocoon, which the Moth King has spun from hats that were never
  collected. Mrs Ottery’s wedding hat holds it together. If anyone claims that hat by midnight, the
  cocoon comes undone. She has stayed away because the wedding was called off.
weakness: Light a lamp, and he can attend to nothing else.

clock:
  - A quarter past eleven strikes. Every moth in town sets off for the shop.
  - text: Half past strikes. Bedroom lights go out all over town, and Mrs Ottery’s is one.
    harder: Thimble Court
  - text: A quarter to twelve strikes. The moths put out the street lamps, and go below.
    harder: The wings
  - Midnight begins to strike. Every door that they open leads under the stockroom.

complications:
  - text: Moths settle on a Hat, and offer it a place in the cocoon. It is interested.
    costs: whoever has the highest Rank
  - text: A constable wants to know why they are out so late, dressed like that.
    costs: anyone who answers without showing a Drawback
  - text: They pass a mirror, in which their Hats are wearing other people.
    costs: whoever looks first
  - Moths eat all their buttons. Everyone holds something up until the next place.
  - The shop’s owner telephones, wherever they are, to ask Teo whether all is well.
  - text: A stray bowler hops after them, lost. If they are kind, it shows them a gap in the swarm.
    easier: The wings

choice:
  tick: 2
  text: >-
    A moth brings a note from Odile’s brother. He will listen to them, but only if she lets him
    keep the one volume that must never leave the library.
  options:
    - name: Let him keep it
      text: Odile must write off a book, for the first time in her life.
      easier: The brother
    - name: Refuse
      text: The book is still owed, and he sulks.
      harder: The brother

scenes:
  - title: The shop window
    picture: shop
    lead: The dummy ran in here with the ticket.
    leads_to: [The attic, Thimble Court]
    text: Nine dummies stand very still, with their hands behind their backs. One has the ticket.
    person: Madame, the oldest dummy, speaks only while nobody looks. She wants to face the street again.
    clue: Whoever claims the wedding hat undoes the cocoon. The dummies were told to keep the lamps off.
    rolls:
      - obstacle: Find out which dummy has it.
        difficulty: 9
        ways:
          Fedora: lean on each dummy until one cracks
          Ninja Mask: keep stiller than they do, and wait
          Bunny Ears: listen for the rustle
        modifiers: {Fedora: 1, Ninja Mask: 1, Bunny Ears: 3}
        answer: They only move when nobody is shopping. Announce that the shop is shut.
        success: It is the one in the tennis dress.
        failure: They search all nine, and it is the ninth.
        ticks: true
      - obstacle: Get the ticket out of its fist.
        foe: The Window Dummies
        trait: Plaster Fists
        ways:
          Hard Hat: condemn the arm, and take it down
          Cowboy Hat: draw first
        temptation: “Snap off a finger or two. It has plenty.”
        success: The ticket comes free, with the hand still on it.
        failure: The dummy lets them read the ticket, and then eats it.
        gives: {name: The ticket, text: It proves that the hat is paid for., easier: The claim}

  - title: The attic
    picture: stairs
    lead: It hums, and tonight it hums in two voices.
    leads_to: [Under the stockroom]
    text: Agnes’s bees and six moths sit round a boater, about to sign a treaty. The moths get the wool.
    person: The Queen talks in small dances, which you must do. She wants somewhere quiet to sleep.
    clue: The moths asked to meet in the dark, because their King can’t look away from a lamp.
    obstacle: Win the bees back.
    rank: 4
    ways:
      Beekeeper's Veil: dance a better offer
      Witch's Hat: make the small print crawl into view
      Vampire Fangs and Cape: explain what it is to work nights for ever
    modifiers: {Beekeeper's Veil: 2, Witch's Hat: 1, Vampire Fangs and Cape: 2}
    temptation: “Why bargain with a queen? Depose her.”
    deal: Carry the whole hive somewhere quieter.
    success: The Queen stings the treaty.
    failure: The bees sign, and look ashamed.
    gives: {name: The swarm, text: It flies ahead of them., easier: The wings}

  - title: Thimble Court
    picture: house
    lead: Mrs Ottery lives at number 9.
    leads_to: [The harbour light]
    text: A cake tin, never used, props open the door. She has no wish to see that hat again.
    person: Mrs Ottery is eighty-four, and says “Well, there it is.” She wants the day that she missed.
    clue: A huge moth comes nightly to see that she stays at home. Her porch lamp holds him till dawn.
    obstacle: Persuade her to collect it.
    difficulty: 10
    ways:
      Chef's Hat: make her the cake that she never had
      Top Hat: promise her the entrance of a lifetime
      Santa Hat: know exactly what she wanted in 1961
    modifiers: {Chef's Hat: 2, Top Hat: 1, Santa Hat: 3}
    temptation: “Tell her what she should have done with her life.”
    deal: Hear the whole story, with photographs.
    success: She gets her coat. “It was a very good hat. It was only the man that didn’t suit.”
    failure: She shuts the door. One of them must claim the hat, and wear it.
    gives: {name: Mrs Ottery, text: She comes in person., easier: The claim}

  - title: The harbour light
    picture: tower
    lead: Something has smothered it, and a ferry is due.
    leads_to: [Under the stockroom]
    text: Moths coat the lamp a foot deep. Out in the dark, the last ferry is hooting.
    person: Pell, the keeper, shouts everything twice. He wants his ferry in.
    clue: The Moth King had the lamp smothered, because he couldn’t stop looking at it.
    obstacle: Bring the ferry in.
    difficulty: 10
    ways:
      Captain's Hat: talk her in by ear
      Spaceman Helmet: seal up, and scrape the lamp clean
      Beanie: spin up a draught
      Viking Helmet: wade out and tow her
    modifiers: {Spaceman Helmet: 1, Beanie: 1, Viking Helmet: 3}
    success: She docks. Pell hands over something that Odile’s brother left with him.
    failure: She docks in the fish market, and there are forms to fill in.
    ticks: true
    gives: {name: A bookmark, text: He never finished the last chapter., easier: The brother, by: 2}

  - title: Under the stockroom
    finale: true
    picture: cave
    lead: The back stairs go down to it, and so does a sea cave.
    text: >-
      The cocoon is as big as a bus, with a cream straw hat at its heart. The Moth King spreads
      himself in front of it. From inside, a familiar voice asks Odile to go away.
    rolls:
      - title: The wings
        obstacle: Cross the cellar through the storm of moths.
        everyone: true
        rank: 5
        ways: # With a Hat here for every player, the whole party’s chance prints too.
          Pirate Hat: swing across on a hatband
          Knight Helmet: lower the visor and charge
          Beekeeper's Veil: stroll
          Spaceman Helmet: treat it as an asteroid belt
          Ninja Mask: go between the moths
          Top Hat: vanish, and reappear on the far side
        modifiers: {Knight Helmet: 2, Beekeeper's Veil: 1, Ninja Mask: 1}
        temptation: “Spend one minute in the cocoon. See what we would become.”
        success: They reach the cocoon with their Hats whole.
        failure: They reach it in rags.
      - title: The brother
        obstacle: Talk Odile’s brother out.
        rank: 5
        ways:
          Wizard's Cap: show him his life as a moth, all nine days of it
          Uncle's Fez: haggle over the fine
        modifiers: {Wizard's Cap: 1, Uncle's Fez: 3}
        success: He climbs out, furious, with fluff in his hair.
        failure: He stays in, and grows wings.
      - title: The claim
        obstacle: Face the Moth King, and claim the hat.
        foe: The Moth King
        trait: Dusty Crown
        ways:
          Fedora: serve him with the paperwork
          Pirate Hat: demand it as plunder
        modifiers: {Fedora: 1}
        success: The hat comes away, trailing one long thread.
        failure: He keeps hold of the brim, and it begins to tear.

threads:
  - who: Odile Fenwick
    at: Thimble Court
    plant: Her brother called here last week, and left his library card. On it he has written “Renew me”.
    payoff: He asks for three more weeks. Ask whether she stamps him.
  - who: Marisol Okonkwo
    at: The shop window
    plant: The shop’s three claims for moth damage are pinned to a dummy, each with her refusal.
    payoff: It really was moths. Ask whether that counts as an ordinary explanation.
  - who: Teo Lindqvist
    at: The shop window
    plant: He finds the rest of the label from the box that he opened. It says “…FEED THE MOTHS”.
    payoff: The box is in the cellar, and there is time to put one thing back in it. Ask what.
  - who: Agnes Zielińska
    at: The attic
    plant: The bees have been meeting the moths for weeks, and only to ask them to keep the noise down.
    payoff: At last the shop is quiet. Ask what she tells the bees at bedtime.
  - who: Kit Sandoval
    at: Thimble Court
    plant: Mrs Ottery’s window looks into Kit’s kitchen. The soufflé is still up, and trembling.
    payoff: The last stroke of midnight shakes the street. Ask what Kit does to save it.
  - who: Barnaby Quill
    at: The harbour light
    plant: The log for 1961 shows a pilot who missed a wedding, because his new hat wouldn’t leave the bridge.
    payoff: The Captain’s Hat loosens, for one minute. Ask what he does bareheaded.

handouts:
  - title: The ticket
    at: The shop window
    text: |
      CRUMB & DAUGHTERS, Bobbin Lane. No. 400, 3 June 1961.

      One wedding hat, cream straw, with cherries. Paid in full.

      Goods remain the customer’s for ever, and must be given up to anyone who asks for them by number.

endings:
  - If they win, the cocoon runs like a stocking, and there are four hundred hats to deliver.
  - If they lose, the Moth King carries the cocoon off over the harbour, and the shop is very bare.
  - If the brother stayed in, he comes home with wings, and keeps bumping into the porch light.
  - If Odile let him keep the book, the other books have heard, and are restless.
if_won:
  last_time: You undid the Moth King’s cocoon, and are still delivering the hats.
  returning: Mrs Ottery turns up in a cream straw hat, and will vouch for them to anyone.
if_lost:
  last_time: The Moth King got away with four hundred hats.
  returning: A moth in a very small bowler follows them, and reports to the King.
