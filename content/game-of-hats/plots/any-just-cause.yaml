title: Any Just Cause
tone: silly
pitch: It is day nineteen of the wedding, and somebody has to finish it.
vary:
  - town: [Much Dithering, Long Tarrying, Little Banns]
  - venue: [Larkspur Hall, the Hotel Splendide, Dovecote Manor]
  - bride: [Anjali, Bea, Mei]
    spouse: [Tom, Francesca, Marcus]
  - planner: [Valentine Frill, Araminta Swoon, Lavinia Tulle]
  - groom: [Keith, Colin, Derek]
  - feud: [a borrowed lawnmower, a remark about a trifle, a fence]
  - local: [Alex Dunmow, Chris Adeyemi, Frankie Bell]
  - job: [meter reader, locksmith, parcel courier]
opening: >-
  You are guests at the wedding of $bride and $spouse, at $venue, near $town. It is day nineteen. Every day
  something goes wrong, and it is put off until tomorrow. The couple find you at breakfast, grey with
  canapés. “The licence runs out at three. Get us into that chapel, and keep everything else out. The
  grandmothers are at war, and the planner won’t let anyone near Room 12. You’ve got hats. Please.” A ferret
  runs up the table, and leaves with both rings.
truth: >-
  **$planner**, the wedding planner, arranges every disaster herself. She has never let a wedding finish
  since her own groom, $groom, vanished here twenty-two years ago. (He is lost in the maze.) Her staff are
  paid by the day, and will storm the chapel for her, so the party needs a garrison.
foes:
  - name: $planner
    concept: A wedding planner with a headset and no mercy
    motivation: If she can’t have a happy ending, nobody can.
    weakness: She drops everything to dive for a thrown bouquet. Any bunch of anything will do.
    traits: [Shock Florists, Four Hundred Objections, Total Control of the Day]
clock:
  - text: Waiters go round topping up the grandmothers’ sherry.
  - text: The pipes knock all over the house, as the chocolate is turned up to full.
    harder: The kitchens
    full_only: true
  - text: Two florists march by, carrying an ice swan with handles. They have left their post.
    easier: Room 12
  - text: The loudspeakers announce that hats will be removed for the photographs. The Hats take it badly.
    costs: everyone
  - text: A crane rises over the roof. The cake is getting a ninth tier, and wheels.
    harder: The register
    full_only: true
  - text: Five to three. They run for the chapel, with florists at their heels.
    harder: The rings
complications:
  - text: The photographer wants “just the hats”. $who’s $best insists on its good side, and on several more.
    costs: $who
  - text: The disco starts, and it is the song with the actions. The Hats know the actions.
    costs: everyone
  - text: An aunt asks when it will be their turn. Anyone with a Drawback shows her why not, or makes a Control Check.
  - text: The page boys have gone feral, and hold this path. They want a toll or a new chief, or else the clock ticks.
  - text: $who’s $best has met a fascinator, and this is the real thing. It wants a double wedding.
    costs: $who
  - text: A waiter misses his child, and wants to defect. Disguise him, and he tells one clue, from a place that the party picks.
choice:
  text: >-
    **$bride’s father** rings. He has been sent to move his car, and directed to an overflow car park in the
    next county. He has practised the aisle for nineteen days. “Don’t wait for me, love,” he says. The
    ushers can fetch him or build a barricade, and $bride can’t bear to choose.
  options:
    - name: The barricade
      text: The ushers pile up pews. He says that he quite understands, and blows his nose.
      easier: The rings
    - text: They send for him, and have to give directions. He arrives with the parking ticket.
      ticks: true
scenes:
  - title: The terrace
    picture: tree
    leads_to: [The marquee, Room 12]
    text: The ferret goes through the kedgeree, under forty chairs and up the great cedar. $planner, the planner, is already handing out cards that say “Postponed”. They are engraved. If accused, she vanishes behind waiters.
    rolls:
      - obstacle: Get the rings back.
        everyone: true
        ways:
          climb: follow it to the topmost branch
          speed: reach the tree first
          magic: call the rings home
          force: shake it out of the cedar, and catch it
          beasts: offer it better terms
          fight: fence it into a corner with a fork
          endure: let it run up your trousers
          care: lay a trail of kedgeree
          notice: see which chair is giggling
          cowboy-hat: lasso it with the bunting
        temptation: Those rings would look better on us. Just try one on.
        success: The guests applaud, weakly.
        failure: They get both rings, by way of the ornamental pond.
    clue: The ferret wears a **staff lanyard**. Its job sheet reads, “Steal rings. Upset grandmothers. If couple reach chapel, begin siege.”
  - title: The marquee
    picture: tent
    lead: The two families have dug in.
    leads_to: [The ballroom, The chapel]
    text: Each grandmother is waving a rude note from the other, about $feud. The families are behind upturned tables, and the air is thick with sugared almonds.
    person: "**Nana** says terrible things sweetly, and **Gran** says sweet things terribly. Both want to sit down, but not near Certain People. Give them the seating handout."
    rolls:
      - obstacle: Cross the dance floor under fire, and call a truce.
        everyone: true
        ways:
          endure: walk slowly, under a white napkin
          fight: bat the almonds back
          command: send everyone to their tables
          perform: start a conga that nobody can resist
          sneak: advance beneath a tablecloth
          steer: charge on the sweet trolley
          bluff: shout that the bar is free
          saucepan: let them ping off
        success: Somebody starts a game of football.
        failure: Both sides unite, to pelt the party.
      - obstacle: Seat the top table.
        ways:
          lore: apply the order of precedence
          notice: catch who mutters about whom
          charm: tell each that theirs is the best seat
          force: put them down firmly, chairs and all
          tinker: build a table with five corners
          tea-cosy: pour until they all give in
        temptation: Put us at the head. Let them earn the other seats.
        success: They compare the notes, and reach for their hatpins. No florist will pass.
        gives: {name: The grandmothers, easier: The rings}
        failure: Both go for a lie-down, at each other.
        answer: From the bar, it is Nana, the Ex, the Vicar, Uncle Clive, Gran.
        deal: Hear both sides, from 1974 onwards.
    clue: Both notes are in $planner’s writing. On day four she **went through a window after a thrown bouquet**.
    tells_weakness: true
  - title: The ballroom
    full_only: true
    picture: stage
    lead: The best man’s speech began on Tuesday.
    leads_to: [The kitchens, The chapel]
    text: Sixty guests lie about, each still holding a full glass and longing to raise it. A waiter keeps adding cards to the bottom of the best man’s pile. Talk over the players until they stop you.
    person: "**Gaz**, the best man, croaks “But seriously” and begins again. He has reached the couple’s second date. He wants to stop, but has forgotten how speeches end."
    rolls:
      - obstacle: End the speech.
        ways:
          sneak: steal the rest of his cards
          tinker: unplug the microphone
          perform: top his story, and take a bow
          care: wrap him in a blanket
          fight: tackle him at the next pause
          magic: strike him blessedly dumb
          command: call time
          jesters-cap: supply the missing punchline
        temptation: Take the microphone. We have a few words of our own.
        success: He sobs with relief. If they ever need someone talked over, he is their man.
        gives: {name: Gaz, easier: The vows}
        failure: He loses his place, and starts from the beginning.
        answer: Raise a glass, and say, “To the happy couple!”
        deal: Sit through the stag weekend, and laugh.
    clue: The cards come from $planner. She has banned throwing anything, since Gaz tossed some celery and **she caught it in mid-air**, weeping.
    tells_weakness: true
  - title: The kitchens
    full_only: true
    picture: kitchen
    lead: Something brown is coming under the door.
    leads_to: [The chapel]
    text: The chocolate fountain has been plumbed into the mains. The tide is waist high, and nineteen days’ vol-au-vents are drifting towards the drain. They are as hard as cobbles.
    person: "**$local**, the $job, called on day two and was handed an apron. Now adrift on a tea tray, they keep asking for someone to sign their form."
    rolls:
      - obstacle: Turn off the chocolate.
        ways:
          tinker: find the stopcock by feel
          force: tie a knot in the pipe
          endure: wade to the scalding tap
          magic: make it set
          lore: know what makes chocolate seize
          swim-cap: dive for the valve
        success: It burps, and subsides.
        failure: It stops at last. They set, and have to be cracked out.
      - obstacle: Save the vol-au-vents, for throwing.
        ways:
          steer: trawl for them from a roasting tin
          speed: run across the floating trays
          climb: swing along the pan rack
          beasts: send in the wedding doves
          care: scoop them up with a fish slice
          colander: strain the entire kitchen
        temptation: Throw one. Just to test it. At a person.
        success: They have two thousand rounds of ammunition.
        gives: {name: The vol-au-vents, easier: The register}
        failure: They sink like stones.
        deal: Sign the form, in triplicate, and $local dives for them.
    clue: The staff are **paid by the day**, and several have bought boats. They have been rehearsing a siege.
  - title: Room 12
    picture: bed
    lead: The planner’s headquarters. Staff only.
    leads_to: [The maze]
    text: The corridor is mined with confetti cannons, and the invoice handout is on the door. Inside are a model of the chapel, with little arrows, and a spare headset, muttering on the bed.
    person: "**Sprig**, an enormous trainee florist, has been left inside to dust. He sneezes at flowers. He wants someone to say that he could do something else."
    rolls:
      - obstacle: Get in, and get the headset.
        everyone: true
        ways:
          bluff: arrive as the emergency napkin folders
          sneak: ride up in the dumb waiter
          climb: come in by the wisteria
          tinker: defuse the confetti
          lore: know where the servants’ stair is
          charm: tell Sprig that he has a pianist’s hands
          care: bring Sprig something for his nose
          speed: outrun the cannons
          fight: take on Sprig with a gladiolus
        temptation: Put the headset on. Give an order. Feel them obey.
        success: Now they can misdirect her waiters.
        gives: {name: The spare headset, easier: The register}
        failure: They leave by the window, covered in tiny horseshoes.
        deal: Help Sprig to write his letter of resignation.
    clue: A yellowed invitation is for **$planner and $groom**. Fifty photographs show her **diving helplessly for bouquets**. Outside, smoke rises from the maze.
    tells_weakness: true
  - title: The maze
    picture: field
    lead: Nobody goes in, but somebody hangs out washing.
    leads_to: [The chapel]
    text: The hedges are twelve feet high, and the peacocks have gone bad. In the middle is a hut, thatched with tail feathers.
    person: "**$groom** has a morning suit, and a beard to his knees. He popped out for a buttonhole, and never found one. He checks his watch, and wants to know if she is cross."
    rolls:
      - obstacle: Find the middle, and the way back.
        ways:
          notice: follow the smell of roast peacock
          lore: keep one hand on the left wall
          climb: walk along the top
          force: go in a straight line
          steer: take the ride-on mower
          beasts: turn one peacock informer
          magic: ask the hedge to step aside
          pith-helmet: mount a proper expedition
        success: It is left, left, right. The hut’s owner always tried three lefts.
        failure: They get there, after passing one sundial nine times.
      - obstacle: Persuade $groom to face her.
        ways:
          care: give him a shave and a hug
          command: tell him that he is late
          bluff: say that nobody has noticed yet
          charm: say that the beard suits him
          perform: play the bride, so that he can practise
        temptation: Tell him exactly how cross she is. Do the voice.
        success: He will hide in the vestry, where his cough will put her off.
        gives: {name: $groom, easier: The vows}
        failure: He decides to give her another year to cool off.
        answer: Give him a flower for his buttonhole. He can’t go back without one.
        deal: Help him with his apology, one year at a time.
    clue: $groom **never jilted $planner**. He has been trying to get back for twenty-two years.
  - title: The chapel
    picture: church
    lead: Be here by three, or sooner, and be ready to hold it.
    text: >-
      The registrar says that any two of rings, vows and register make a marriage. Outside, $planner rips
      off her suit to reveal a yellowed wedding dress, and the string quartet beats to arms. $bride grips
      her bouquet. She won’t listen to news of $groom until it is over. Ask where everyone stands.
    rolls:
      - title: The rings
        obstacle: Hold the doors against six florists and an ice swan.
        trait: Shock Florists
        ways:
          force: put your back to the doors
          endure: be the bolt
          tinker: aim the heaters at the swan
          fight: sally out with a candlestick
          magic: wake the swan, and turn it round
          bluff: shout that it says “Pull”
          knight-helmet: hold the gate, as in the old days
        temptation: Open the doors. Let them see who they are dealing with.
        success: The swan shatters, and the rings go on.
        failure: The swan comes up the aisle, and swallows the rings. They get the doors shut behind it.
      - title: The vows
        obstacle: $planner is lowered through the skylight, objecting. Win the couple one quiet minute.
        trait: Four Hundred Objections
        ways:
          lore: overrule each one, with precedents
          perform: drown her out on the organ
          climb: go up, and reel her back
          command: object to her objecting
          care: ask who hurt her
          sneak: swap her list for the hymn sheet
        temptation: Object. Go on. Everyone has always wanted to.
        success: In the hush, two people say, “I do.”
        failure: Nobody hears a word. $spouse may have agreed to a marquee.
      - title: The register
        obstacle: The cake rolls up to the windows, with a waiter on every tier. Repel them while the couple sign.
        everyone: true
        trait: Total Control of the Day
        ways:
          fight: meet the boarders with a cake slice
          force: tip the whole cake over
          sneak: slip out, and chock its wheels
          tinker: build a hassock catapult
          speed: run the pen down the aisle
          steer: counter-charge in the wedding car
          beasts: release the doves, in anger
          endure: block a window, and take the icing
          command: lead the guests in a last stand
          magic: turn the icing to soup
          charm: invite the waiters in as guests
          notice: spot the load-bearing pillar
          pirate-hat: board the cake
        temptation: Sign it ourselves. Big letters. Both boxes.
        success: The cake falls like an empire, and the ink dries.
        failure: The register is somewhere under the marzipan.
threads:
  - at: The terrace
    plant: $spouse whispers that the couple know $who wants to $aim, and have seated them beside just the right person. That is, if there is ever a dinner.
    ask: $spouse whispers that $who is seated beside just the person whom they need, if there is ever a dinner. Ask what they need help with.
    payoff: Married or not, people must eat, and $who finds the place card. Ask whose name is on it, and what they say over the soup.
  - at: The marquee
    plant: The grandmothers hear that $who hopes to $aim. Nana bets Gran five pounds that they never will. Ask how far they have got.
    ask: The grandmothers demand to know $who’s prospects. Ask what they hope for. Nana bets Gran five pounds against it.
    payoff: Gran does not lose bets. She slips $who a mint, and the number of someone who has been afraid of her since 1968. Ask who, and how they can help.
  - at: The ballroom
    plant: A stray cue card says, “Do the one about how $who tried to $aim.” Have $who tell it. A stranger does not laugh, and makes a note.
    ask: A stray cue card says, “Do the one about $who’s big dream.” Ask how the story goes. A stranger does not laugh, and makes a note.
    payoff: The stranger from the speech finds $who afterwards. She once tried the very same thing, and nearly managed it. Ask what she says to do differently.
  - at: The kitchens
    plant: $who finds a wedding present whose label has come off. It is just what they need to $aim. Ask what it is. Nobody is looking.
    ask: $who finds a wedding present whose label has come off. It is just what they have always needed. Ask what it is. Nobody is looking.
    payoff: $bride asks if anyone has seen that present. If $who owns up, it is theirs, as she has three. If not, it is theirs, and plays the wedding march whenever used. Ask what they do first.
  - at: Room 12
    plant: $planner has a binder on $who. It is a flawless plan to $aim, with tabs. She did it in a coffee break, and has kept the last page.
    ask: $planner has a binder on $who, with a flawless plan for their dearest wish. Ask what that is. She has kept the last page.
    payoff: $planner has had the last page shredded for confetti. Days later, $who finds one scrap of it in their Hat. Ask which three words are on it.
  - at: The maze
    plant: A sundial is carved with the words “I shall $aim tomorrow”, in what looks like $who’s writing. Ask what they have been waiting for.
    ask: A sundial is carved with the words “I shall do it tomorrow”, in what looks like $who’s writing. Ask what they keep putting off.
    payoff: The registrar has one vow left on the licence, and hates waste. $who may swear to $aim, before 140 witnesses who will all check. Ask for the words, and the date.
endings:
  - "**If they win,** the couple are married, on a napkin if need be, and 140 guests go home to their dead houseplants."
  - "**If they lose,** the licence runs out, signed or not, and tomorrow’s menus go round. That night the couple climb out of a window, and need a getaway driver."
  - "**If $groom came,** he steps out at last. $planner says, “You’re late,” and takes his arm. **If not,** she moves into christenings."
  - "**If they fetched $bride’s father,** he walked her up the aisle under fire, and it was his finest hour. **If they left him,** he keeps a photograph of the car park."
handouts:
  - title: The top table (draft 61)
    at: The marquee
    text: |-
      Five seats in a row, starting from the bar, for **Gran, Nana, Uncle Clive, the Vicar** and **the Ex**.

      - Keep at least two people between Gran and Nana.
      - Nana must be nearer the bar than Gran.
      - The Ex goes next to Nana, who has a good grip, and not on an end.
      - The Vicar goes next to Clive, who has things to confess.
      - Clive can’t be next to the Ex. That is one of the things.
  - title: Invoice, day 19
    at: Room 12
    text: |-
      - Ferret, with training: £300
      - Unforeseen wasps, booked in March: £85
      - Ice swan, reinforced: £900
      - Sympathy: £40 an hour

      *$planner. A day that you will never get over.*
if_won:
  last_time: You held a chapel against a wedding cake, and $bride and $spouse were married at last.
  returning: "**The ferret** from the wedding has gone freelance, and likes them. It will steal any one small thing, and invoice."
if_lost:
  last_time: You lost the siege of the chapel, and the wedding went into its twentieth day.
  returning: "**$planner**, the wedding planner, is running tonight’s villain’s diary. Everything that they need has been postponed. She still dives for bouquets."
