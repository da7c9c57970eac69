title: Exact Change
pitch: The toll has gone up, and the toll-house shuts for lunch.
opening: >-
  A card on the ninth gate says that the toll is now one happy memory each, and that all unclaimed
  goods will be sold at noon. Beyond it, a drum is beating the retreat, and Dunstan knows the
  drummer. One goblin hisses, “Try the well, or the chapel.” The rest come at you with a jar.
truth: >-
  The Toll-Keeper holds Dunstan’s drummer against a debt of one penny, which with interest now comes
  to everything. But he once gave a bent penny as change, and he must accept it for any debt. He had
  it thrown down the goblins’ wishing well, and he sells the drummer at noon.
weakness: He can’t bear a sum that is wrong, and will stop anything to check it.

foes: # The Toll-Keeper is in foes.yaml.
  - name: Nib’s Squad
    concept: Six Turnstile Goblins and a jar
    hp: 12
    ac: 4
    modifier: +4
    adjectives: [Officious, Numerous!]

clock:
  - A bell rings, and every price under the hill goes up by a penny.
  - text: Pipes gurgle. The Keeper is having the well topped up.
    harder: The wishing well
  - text: The drum stops. A voice calls, “Lot forty, one drummer,” and the bidders crowd in.
    harder: The queue
  - Noon strikes. The road rolls itself up, and tips them out at the toll-house.

complications:
  - text: A gate has been put up since they last looked. It takes a deep breath as its toll.
    costs: whoever goes first
  - text: The roof has been repossessed, and bits of the hill are falling in.
    costs: whoever goes last
  - An inspector asks for their receipts. Each player must say what they paid at the last gate.
  - A happy memory has escaped from its jar, and follows them. Ask whose it is.
  - text: The bridge sends word that Dunstan promised to repair it. It has told everyone.
    harder: The queue
  - text: A traveller who has sold his reason for travelling gives them his place in the queue.
    easier: The queue

choice:
  tick: 2
  text: Ysolde’s shadow slides up the wall. It will cook the Keeper’s books, if she swears never to ask for it back.
  options:
    - name: She swears
      text: It is no longer hers.
      easier: The Keeper
    - name: She refuses
      text: It goes back to work, and warns him.
      harder: The counter

scenes:
  - title: The ninth gate
    picture: door
    lead: The goblins have a jar ready for your memories.
    leads_to: [The wishing well, The chapel]
    text: For once, the Turnstile Goblins come all together. They are not sure that the new toll is legal.
    person: Corporal Nib stamps whatever she is holding. She wants a note to say that they tried.
    clue: The Keeper fears a bent penny. He once ignored a riot, to count his till again.
    obstacle: Get through without paying.
    foe: Nib’s Squad # A foe with no level is a Contest.
    ways: # With a trait here for every player, the whole party’s chance prints too.
      Strength: turn the turnstile with the goblins still in it
      Dead Eye: shoot the card off the gate, so that the old toll stands
      Haggle: beat them down to a fairly pleasant Tuesday
      Smash: break the jar
      Old Soldier: find that Nib once carried his kit # An Aspect is a Usurp, and takes no roll.
    temptation: Stop to tell them what you think of their queue.
    deal: Fill in the form for a refund, in triplicate.
    success: The goblins surrender in order, and hand over the staff pass.
    failure: They get through, and each player names a memory that is now in the jar.
    gives: {name: The staff pass, text: It admits the bearer and friends., easier: The queue}

  - title: The wishing well
    picture: well
    lead: The goblins’ wishes are still down there, and they bite.
    leads_to: [Lost property]
    text: It is ninety feet deep, and holds three centuries of coins. Something is chewing the rope.
    person: The oldest wish whispers, and never finishes a sentence. It wants to be granted a pony.
    clue: The Keeper must take his own bent penny for any debt. A miscount makes him start again.
    obstacle: Find the bent penny.
    level: 4
    ways:
      Dexterity: go down the rope head first
      Strength: haul up the whole heap in a tablecloth
      Elf: run down the wall and up again
    answer: Roll the coins down the road. Only one of them goes round in a circle.
    success: Here it is, with tooth marks.
    failure: They find only a straight one, and must bend it themselves.
    ticks: true
    gives: {name: The bent penny, text: It jumps toward his till., easier: The counter, by: 2}

  - title: The chapel
    picture: church
    lead: Confessions are heard here, at a penny a sin.
    leads_to: [Lost property, The toll-house]
    text: The Keeper’s old ledgers are stacked in the pews, and a nun is guarding them with a ruler.
    person: Sister Audit counts on her fingers as you talk. She wants to hear one true thing.
    clue: The drummer owes one penny, and the rest is interest. A wrong sum makes the Keeper ill.
    obstacle: Get a look at the drummer’s account.
    level: 3
    ways:
      Pilgrim: ask for a fair hearing
      Silver Tongue: offer her a really interesting sin
      Wisdom: see which ledger she never looks at
    temptation: Confess to something that one of your friends did.
    deal: Sit through the whole service.
    success: On page ninety, the Keeper forgot to carry a one.
    failure: The ruler comes down, and they are shown out.
    gives: {name: Page ninety, text: It has his only mistake on it., easier: The Keeper}

  - title: Lost property
    picture: crate
    lead: Everything that was ever paid is shelved here.
    leads_to: [The toll-house]
    text: Names, nights’ sleep and ways home stand in jars. The shelves roll together to crush browsers.
    person: Old Ladler, the storeman, sighs before each word. He wants something to serve soup with.
    clue: The Keeper had one coin thrown down the well, and has not slept since.
    obstacle: Fetch out the drummer’s sticks.
    everyone: true
    level: 3
    ways:
      Shadow Step: slip from one dark shelf to the next
      Constitution: stand between two shelves, and stay there
      Light Fingers: pick the lock of the winding gear
      Blitz: be out before they close
    success: They come out with the sticks, and only slightly thinner.
    failure: They are filed under Miscellaneous, and it takes a while to be claimed.
    ticks: true
    gives: {name: The drumsticks, text: The drummer can beat the charge., easier: The Keeper}

  - title: The toll-house
    finale: true
    picture: hall
    lead: The sale is at noon.
    text: >-
      The drummer sits on a shelf, with a price tag. The Toll-Keeper sees the party, and starts to
      shut his window for lunch. His clerk has Ysolde’s outline.
    rolls:
      - title: The queue
        obstacle: Get to the front, past two hundred bidders.
        everyone: true
        level: 4
        ways:
          Silver Tongue: be expected
          Constitution: outwait them all
          Dead Eye: shoot down the sign that says “Queue here”
          Wisdom: join the line that is really moving
        success: The crowd parts, and takes their side.
        failure: They get there over the crowd’s heads, and are booed.
      - title: The counter
        obstacle: Get a penny onto the counter.
        level: 4
        ways:
          Blitz: dive under the closing window
          Light Fingers: slip it into his own till
        success: The till rings, all by itself.
        failure: The window comes down, and the penny rolls away.
      - title: The Keeper
        obstacle: Make him close the account.
        foe: The Toll-Keeper
        ways:
          Haggle: dispute the interest, year by year
          Strength: lean on the counter until it creaks
          Dexterity: flick the beads of his abacus
        temptation: Tell him the one thing that you would never sell.
        success: He writes “Paid”, weeping.
        failure: He adds a charge for his time.

threads:
  - who: Dunstan Pike
    at: The ninth gate
    plant: The gate’s book shows forty soldiers, and thirty-nine pennies. He did the counting that day.
    payoff: The drummer asks if the war is over. Ask what Dunstan tells him.
  - who: Ysolde Marrow
    at: The wishing well
    plant: One wish has her own voice. Her shadow made it, and it wishes to be asked how its day was.
    payoff: The shadow lingers at the window. Ask what she says to it.
  - who: Tobit Farthing
    at: The chapel
    plant: One of his eleven keys fits the poor box, and he knows how he came by it.
    payoff: Another fits the Keeper’s till. Ask whether that goes on the list.
  - who: Ilvane of the Late Leaves
    at: Lost property
    plant: Old Ladler’s family has eaten soup with forks ever since they lent something to an elf.
    payoff: He turns up with a bowl, and says nothing. Ask whether Ilvane is ready to part with the ladle.

handouts:
  - title: Notice of sale
    at: The ninth gate
    text: |
      TO BE SOLD AT NOON, by order of the Keeper: Lot 40, one drummer, with drum. Sticks in Lost Property.

      The debtor may be redeemed until then. Exact change only. The Keeper stands by every coin that he has ever given.

endings:
  - If they win, Dunstan has his fortieth soldier, who drums them to the last gate.
  - If they lose, the shadow buys the drummer, and slides a list of its terms under the door.
  - If Ysolde swore, her shadow is promoted, and sends her a card every winter.
if_won:
  last_time: You bought back a drummer for a penny.
  returning: The drummer tags along, and can wake anyone within a mile.
if_lost:
  last_time: The drummer was sold at noon, to a shadow.
  returning: Corporal Nib catches them up, with a bill for the turnstile.
