title: The Dragon Is Not at Home
tone: silly
pitch: You came to slay a dragon, but the bank has got there first.
vary:
  - town: [Tallow, Guilder’s Rest, Pennyhithe]
  - dragon: [Vermithorn, Old Scald, Ashmantle]
  - banker: [Master Quillon, Provost Gelt, Alderman Tare]
  - kobold: [Snick, Dob, Grit]
  - local: [Nan Farthing, Jory Peck, Sal Tupper]
  - job: [well digger, mushroom grower, rat catcher]
opening: >-
  $banker, the banker of $town, has hired you to slay the dragon $dragon. At the cave, a kobold called
  $kobold explains that there is no need. The dragon guards the bank’s vault, the vault is empty, and at
  four he will be auctioned for handbags. He is inside, crying. The auditor is in town, counting.
  “Somebody should find that gold,” says $kobold. “The bank says that you helped to take it.” A bailiff
  sticks a label on your forehead. You are Lot Ten.
truth: >-
  **$banker**, the banker, drugs $dragon and carts the gold out by a back tunnel. With an audit due, he
  needs a dragon who can’t talk and some adventurers to blame. He trusts no bank, so **the gold is sewn
  into his coat**. At the sale, they must talk the dragon’s price down, outbid a duchess and burst the
  coat.
foes:
  - name: $banker
    concept: A banker with warm hands, who leaves footprints in flagstones
    motivation: To walk, very slowly, on to Friday’s ship.
    weakness: $banker has to bow at any mention of the Queen. Each bow splits a seam, and flusters him.
    build: sturdy
    traits: [Plausible, Respectable]
  - name: The bailiffs
    concept: Large men with a small pot of glue
    build: sturdy
    traits: [Thorough, Adhesive]
  - name: The junior clerks
    concept: They would do anything for a desk near the fire
    build: fierce
    traits: [Reckless, Inky]
  - name: The Duchess
    concept: She owns a handbag of everything else
    build: slippery
    traits: [Loaded, Withering]
clock:
  - text: A crier announces that the traps must all go, and have been oiled.
    full_only: true
  - text: A distant ping. One of $banker’s buttons lands at their feet. His tailor will be glad to have it back.
    easier: The tailor’s
    full_only: true
  - text: The ground shakes, as the bank’s clerks take the brakes off their carts.
    harder: The back tunnel
  - text: The catalogue comes out. Lot Ten is “adventurers, assorted, some wear. No reserve.”
    costs: everyone
  - text: Two hundred tins of dragon polish go by on a barrow.
    harder: The valuation
  - text: Four o’clock strikes. Porters wheel them into the saleroom, and their seats are behind a pillar.
    harder: The bidding
complications:
  - text: A valuer prods $who’s $best, and says “Reproduction.” Ask how they prove that it is genuine.
    costs: $who
  - text: A bailiff repossesses one of $who’s Adjectives. It comes back, dented, when they have acted out its opposite.
    costs: $who
  - text: A couple are thinking of buying $who for the garden, and would like to see the teeth. Ask what puts them off.
    costs: $who
  - text: A knight arrives to slay the dragon, having booked a year ago. Unless someone finds him another quest, he asks for the manager, and the clock ticks.
  - text: A princess, whom $dragon once kidnapped from a dreadful wedding, has brought sandwiches. Whoever says something kind about him regains 2 HP.
  - text: $banker’s sedan chair passes, with sixteen weeping bearers. If someone takes a pole, a bearer gasps out one clue, from a place that the party picks.
choice:
  text: >-
    $kobold catches them up, holding a scorched notebook. It is $dragon’s poetry. One verse, read out at
    the sale, would halve his price. But nobody would ever fear him again, and he has nothing else left.
  options:
    - name: The poems
      text: They keep it. Give them the poem, which someone must perform at the sale.
      easier: The valuation
    - text: They bury it deep, and remove their hats.
      ticks: true
scenes:
  - title: The doorstep
    picture: door
    leads_to: [The vault, The security, The counting house]
    text: The bailiffs attack by labelling things and carrying them off, starting with boots. Ask each player what is taken, and how insultingly it is priced.
    rolls:
      - obstacle: Avoid being crated.
        everyone: true
        rounds: true
        trait: Thorough
        ways:
          strength: put a bailiff in the crate
          constitution: be too heavy to lift
          dexterity: stick the labels back on them
          intelligence: find misprints in the warrant
          wisdom: ask after their bad backs
          charisma: claim to be on loan from a museum
        temptation: Fourpence? For you? Demand a second opinion.
        success: The bailiffs repossess one another, and leave.
        failure: They are crated. $kobold lets them out, and points out that they were upside down.
    clue: The warrant blames them for the theft. **$banker signed it before he hired them.**
  - title: The vault
    picture: cave
    lead: The dragon is in here. So are eleven coins.
    leads_to: [The security, The back tunnel]
    text: A thin dragon is trying to lie on eleven coins. He has decided to die fighting, and takes a deep, wheezy breath. Once calm, he sighs that a sicker dragon would be cheap enough for friends to buy.
    person: "**$dragon** apologises after every roar. He thinks that he eats the gold in his sleep, and wants to be told that he doesn’t."
    rolls:
      - obstacle: Talk him down, or sit on him.
        everyone: true
        ways:
          fight: pin him until he listens
          force: hold his jaws shut
          command: tell him to pull himself together
          beasts: scratch behind the horns
          endure: be breathed on, and look impressed
          climb: sit on his nose
          magic: put out his pilot light
          charm: admire his hoard
          speed: dodge until he is out of puff
          raised-by-wolves: show him your throat, politely
        success: He subsides, and offers them a coin to sit on.
        failure: He singes their eyebrows, and bursts into tears.
        answer: Point out that nobody who had eaten all that gold could be so thin.
      - obstacle: Teach him to look unsaleable.
        ways:
          perform: demonstrate a death rattle
          care: describe some symptoms
          lore: recall the signs of scale rot
          bluff: convince him that he has it
          tinker: make one wing fall off on a string
        temptation: He is doing it wrong. Show him the whole death scene.
        success: It is revolting. He is so proud.
        gives: {name: A horrible cough, easier: The valuation}
        failure: The exercise brings a glow to his cheeks.
        deal: Hear about each of the eleven coins, by name.
    clue: He sleeps like a log after the tonic that $banker sends down the air shaft. **Cart tracks lead to a wall of painted canvas.**
  - title: The security
    full_only: true
    picture: machine
    lead: The traps are on view before the sale.
    text: The swinging axes are sold, and the pit is under offer. Forty kobolds, who work it all by pedal, haven’t been told, and can’t hear over the noise.
    person: "**Sergeant Mump**, the bank’s guard, says “Mind the axe” just too late. He wants one person to get through, so that he can stamp something."
    rolls:
      - obstacle: Reach the kobolds.
        everyone: true
        ways:
          speed: run it
          climb: go along the ceiling
          tinker: take the chain off
          endure: set it all off, and get up again
          notice: find the staff entrance
          fight: parry the axes
          steer: ride the rolling boulder
          command: order a tea break
          sneak: crawl under the tripwires
          elf: stroll across on the darts
          old-soldier: Mump owes you, and knows the timing
        success: The kobolds, unpaid for a year, agree to attend the sale in one long coat, and bid.
        gives: {name: A very tall gentleman, easier: The bidding}
        failure: They arrive back at the start, at speed.
        deal: Take a shift on the pedals, so that the kobolds can have lunch.
    clue: No gold ever left this way. Mump once said “God save the Queen”, and **$banker bowed, and something ripped**.
    tells_weakness: true
  - title: The back tunnel
    picture: train
    lead: Something rumbles under the hill at night.
    leads_to: [The counting house, The tailor’s]
    text: The bank’s clerks are racing the last cart of the dragon’s own savings downhill. An empty cart stands on the next track. They attack by switching points and throwing ledgers.
    person: "**$local**, the $job, dug in here by mistake, ducks in the middle of every sentence, and wants a lift."
    rolls:
      - obstacle: Catch the cart.
        everyone: true
        rounds: true
        trait: Reckless
        ways:
          strength: pump the handle
          constitution: be the bridge between the carts
          dexterity: leap across, and pull out pins
          intelligence: shout sums, which they must answer
          wisdom: call “Duck!” only for your side
          charisma: tell them what other banks pay
        temptation: That gap in the rails looks jumpable. Faster.
        success: The clerks shoot up a siding, and resign.
        gives: {name: A cart of gold, easier: The bidding}
        failure: They finish in an underground lake, and are sent a bill for the cart.
        deal: Help the clerks with their overdue filing, and be lent it.
    clue: The rails end under the bank. The $job saw $banker drop a coin with the Queen’s head on it, **bow to it, and burst a seam**.
    tells_weakness: true
  - title: The counting house
    picture: books
    lead: The auditor is here, and she has taken vows.
    leads_to: [The tailor’s, The saleroom]
    text: The books balance perfectly, and the auditor has never been so suspicious. Give them the bank’s expenses.
    person: "**Sister Prudence**, of the Order of Double Entry, says everything twice. She wants one provable lie. One provable lie."
    rolls:
      - obstacle: Prove that $banker knew of the theft too soon.
        ways:
          lore: go through the accounts
          notice: see which ink is still wet
          sneak: borrow his diary
          charm: get the cashier gossiping
          magic: make the figures own up
          command: send for the other set of books
          pilgrim: join her in the Long Division
          disgraced-noble: be received by the board, and ask
        temptation: Look up your own file first. Read it out.
        success: She closes her eyes in bliss. She will have him bend down and read her scales.
        gives: {name: The auditor’s scales, easier: The coat}
        failure: They prove that they owe the bank ninepence.
        answer: He paid for the “Empty Vault” posters on the 6th, but the vault wasn’t opened until the 9th.
        deal: Add up the whole century, twice.
    clue: $banker has gained forty stone, none of it in the face. **He begs her not to mention the Queen.**
    tells_weakness: true
  - title: The tailor’s
    full_only: true
    picture: shop
    lead: The banker’s tailor has ordered a crane.
    leads_to: [The saleroom]
    text: The banker’s spare coat has gone through the floor, and the shop is tilting in after it. Giant moths are loose, and the crane has no driver.
    person: "**Mr Gusset** talks through a mouthful of pins. He wants to make something light, in yellow."
    rolls:
      - obstacle: Save the shop.
        everyone: true
        ways:
          force: hold up the floor
          beasts: lead the moths out with a lamp
          steer: work the crane
          speed: catch the sliding dummies
          care: stop Mr Gusset swallowing the pins
          perform: sing a shanty, so that all heave together
        success: It settles at a fashionable angle.
        failure: It is now a basement shop.
      - obstacle: Learn which thread holds the coat together.
        ways:
          charm: order something in yellow
          bluff: say that a rival’s seams are better
          sneak: pocket the pattern
          guild-thief: his back room sells all his patterns
          seventh-child: foresee where it will rip
        temptation: That cloak in the window was made for you. Try it on.
        success: It is the red one, under the left arm.
        gives: {name: The loose thread, easier: The coat}
        failure: They pull the one that holds Mr Gusset’s trousers.
        deal: Stand still for a whole yellow suit, and wear it.
    clue: The coat has **nine thousand pockets**, and will not take another coin.
  - title: The saleroom
    picture: stage
    lead: The dragon is Lot Nine. The sale is at four.
    text: $dragon sits on a small plinth. $banker has the gavel, and the rostrum is sinking. The auditor watches. In front, **the Duchess** is measuring the tail. She attacks by bidding, with one eyebrow. Players may bid anything that they can describe.
    rolls:
      - title: The valuation
        obstacle: Talk the dragon’s price down, while $banker talks it up.
        trait: Plausible
        ways:
          lore: identify him as a large newt
          charm: ask loudly whether it is catching
          notice: point out the woodworm
          force: kick his legs, and tut
          sneak: alter the catalogue
          endure: be bitten, and feel nothing
          care: take his pulse, and sigh
        temptation: Mention that you could have slain him. Give details.
        success: He is relisted as “draught excluder, as seen”.
        failure: He is relisted as “the Terror of the North”, and can’t help preening.
      - title: The bidding
        obstacle: Outbid the Duchess.
        everyone: true
        rounds: true
        trait: Loaded
        ways:
          strength: bid with a bench, held overhead
          constitution: keep your arm up, whatever she says
          dexterity: bid from several seats
          intelligence: bid in currencies that need looking up
          wisdom: wait until “going twice”
          charisma: take up a collection
        temptation: Someone has just bid a fortune. It was you. Beat it.
        success: Her eyebrow cramps. Sold, to Lot Ten!
        failure: Sold, to the Duchess. They find that they have bought a wardrobe.
      - title: The coat
        obstacle: Make $banker bend, before the auditor signs the sale.
        trait: Respectable
        ways:
          command: propose a toast
          charm: ask him to dance
          force: clap him heartily on the back
          speed: snatch his hat, so that he runs
          tinker: loosen the rostrum
          notice: point out his bootlace
          endure: shake his hand until something gives
        temptation: Stand underneath, with your pockets open.
        success: The coat goes. The coins take four minutes to stop rolling.
        failure: He inclines his head by a quarter of an inch.
threads:
  - at: The doorstep
    plant: The bailiffs list $who’s plan to $aim as Lot Eleven, and leave a receipt.
    ask: The bailiffs list $who’s dearest ambition as Lot Eleven. Ask what the label says.
    payoff: Lot Eleven comes up, and $who must describe it to the room. A veiled stranger buys it, hands it back, and says, “I shall expect progress.” Ask who that was.
  - at: The vault
    plant: $dragon hears that $who means to $aim, and gives them a coin, as an investment. Its name is Margaret.
    ask: $dragon wishes to invest one of his coins in $who. Its name is Margaret. Ask what the venture is.
    payoff: Margaret turns out to be a misprint, and a collector offers enough to launch the venture. $dragon says bravely that he doesn’t mind. Ask whether $who sells her.
  - at: The security
    plant: A bank guard hands $who a form, which asks for “Purpose of life”. They put “to $aim”, and he stamps it APPROVED.
    ask: A bank guard’s visitors’ book asks $who for “Purpose of life”. Ask what they put. He stamps it APPROVED.
    payoff: The auditor sees the guard’s stamp, and goes pale. It is legally binding. Any one official must now help $who to $aim. Ask which unlucky official it will be.
  - at: The back tunnel
    plant: One small clerk falls into $who’s lap, and begs for a job with prospects, such as helping someone to $aim.
    ask: One small clerk falls into $who’s lap, and begs for a job. He wonders where they see themselves in five years. Ask.
    payoff: After the sale, the clerk presents a plan to $aim, in ninety steps. He has already done the first. Ask $who what it was, and who is furious.
  - at: The counting house
    plant: The bank once refused $who a loan to $aim. The file says “Ha ha”, in $banker’s writing.
    ask: The bank once refused $who a loan. The file says “Ha ha”, in $banker’s writing. Ask what it was for.
    payoff: Sister Prudence rules that “Ha ha”, being said twice, is a binding yes. The loan is granted, granted. Ask $who what they buy first.
  - at: The tailor’s
    plant: The banker’s tailor measures $who, and announces that these are the shoulders of someone who will $aim. He starts cutting.
    ask: The banker’s tailor measures $who, and wants to know what great day they are hoping to dress for. Ask. He starts cutting.
    payoff: A parcel arrives, holding the perfect outfit in which to $aim. It is yellow. Ask $who what the one hidden pocket is for.
endings:
  - "**If they win,** the auditor does a long sum, and finds that $dragon belongs to himself. He is made head of the bank, and nobody is ever late with a payment."
  - "**If they lose,** the Duchess gets him, by bid or by small print. Her scissors break, so he is now her boiler. Lot Ten goes unsold."
  - "**If the coat burst,** $banker is arrested, and the gold is locked up as evidence. **If not,** he boards Friday’s ship, which sinks at the quay."
  - "**If the poems were read,** children pat $dragon in the street, and he stops writing. **If not,** he sends them a new one every week."
handouts:
  - title: The bank’s expenses for May
    at: The counting house
    text: |-
      - Adventurers, assorted (12th): *payable afterwards*
      - Cart grease (2nd): 3 crowns
      - Locksmith, to open the vault for the first time in a century (9th): 8 crowns
      - New chair (1st, 4th, 7th and 11th): 20 crowns
      - Posters, “Empty Vault! Dragon Must Go!” (6th): 5 crowns
      - Smelling salts, for my complete surprise (9th): 1 crown
      - Tonic, a gift (3rd): 2 crowns

      *All true. $banker*
  - title: From a scorched notebook
    text: |-
      **Lines to a Sheep**, by $dragon

      O sheep! I did not eat you, for
      you looked at me. I shut the door.
      They think I roar because I’m tough.
      I roar because I miss your fluff.
if_won:
  last_time: You went to an auction in $town, and saved a dragon from becoming handbags.
  returning: "**$dragon** the dragon now runs a bank, and calls them his best customers. He will fly in once, apologise, and loom behind them during any negotiation."
if_lost:
  last_time: You saw $dragon the dragon sold at auction, and nobody bid for you.
  returning: "**The bailiffs** of $town still have them down as Lot Ten, and turn up at the worst moments with a crate."
