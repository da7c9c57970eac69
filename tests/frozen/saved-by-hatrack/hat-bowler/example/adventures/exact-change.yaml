title: Exact Change
opening: >-
  The ninth gate is shut, and a card on it says that the toll has gone up. It is now one happy
  memory each. Somewhere beyond it, faintly, a drum is beating the retreat.
truth: >-
  The Toll-Keeper holds Dunstan’s drummer against a debt of one penny, which with interest now comes
  to everything. But he once gave a bent penny as change, and he must accept it for any debt. It is
  at the bottom of the goblins’ wishing well.
weakness: The bent penny settles any account with him.
scenes:
  - title: The ninth gate
    text: >-
      The goblins at the turnstile have a jar ready for the memories. They are not sure that the new
      toll is legal, and one of them is muttering about a bent penny.
    obstacle: Get through without paying.
    level: 3
    suits: [Haggle, Dead Eye]
    ways:
      Haggle: beat them down to a fairly pleasant Tuesday
      Dead Eye: shoot the card off the gate, so that the old toll stands
    success: They confide that the boss fears a bent penny, and had it thrown down their well.
    failure: Each player names a memory, and loses it. The goblins, ashamed, tell them about the penny and the well.
  - title: The wishing well
    text: >-
      It is ninety feet deep, and holds three centuries of coins. The goblins’ wishes are still down
      there, and they bite.
    obstacle: Find the bent penny.
    level: 4
    suits: [Dexterity, Strength]
    ways:
      Dexterity: go down the rope head first
      Strength: haul up the whole heap in a tablecloth
    temptation: With a level to spare, they also find a goblin’s unused wish.
    success: Here it is, and under it a ladle that Ilvane knows.
    failure: They find it, but the noise brings the goblins, who have to be seen to do something.
  - title: The goblins object
    text: If the well was noisy, the goblins line up to stop the party, one at a time. Otherwise they only wave.
    obstacle: Get to the toll-house.
    foe: Turnstile Goblins
    suits: [Smash, Bodyguard]
    success: The goblins ask for a note to say that they tried.
    failure: The party is arrested, and taken to the toll-house anyway.
  - title: The toll-house
    text: >-
      The drummer sits on a shelf, with a price tag. The Toll-Keeper sees the penny, and tries to shut
      his window for lunch. His clerk has Ysolde’s outline.
    obstacle: Get the penny onto the counter.
    foe: The Toll-Keeper
    level: 4
    notes: Everyone rolls once. The party needs 2 successes, or else must win a Contest.
    suits: [Light Fingers, Blitz]
    ways:
      Light Fingers: slip it into his own till
      Blitz: dive under the closing window
    success: He rings it up, weeping. The drummer climbs down, and asks if the war is over.
    failure: The window shuts. From inside, Ysolde’s shadow slides a key under the door, and a list of its terms.
endings:
  - If they win, Dunstan has his fortieth soldier, and everyone has 3 XP.
  - If they lose, the shadow will help tonight, so long as Ysolde never asks for it back.
