title: Vote for Nobody
tone: silly
pitch: It is election day, and there is nothing to the favourite at all.
vary:
  - town: [Great Hustings, Pollington, Swingate]
  - hat: [bowler, silk topper, homburg]
    name: [Mr Brim, Mr Felt, Mr Lining]
    wife: [Mrs Brim, Mrs Felt, Mrs Lining]
  - rival: [Doreen Platt, Winnie Osei, Maud Higgs]
  - hatter: [Mr Isaacs, Old Fenn, Mr Baptiste]
  - local: [Pat Ormerod, Sam Okafor, Lesley Crumb]
  - job: [driving instructor, chiropodist, window cleaner]
opening: >-
  $town elects a mayor tonight, and it is going to be $name. He listens, and has never said
  anything but “Quite so”. His opponent, $rival, who goes on about the drains, pulls you into a doorway. “I
  just shook his hand,” she says, and holds up a glove. “There’s nobody in there. Help me win the debate at
  eight. Try his hatter, or his wife.” Round the corner come twelve canvassers in paper hats, smiling in
  step. They have brought one for her.
truth: >-
  **$name is a $hat on an empty overcoat.** It took over its wearer’s life so well that he left it to get
  on with things. Its free paper hats make people agreeable, and its first law will be that no hat may ever
  be taken off. The town votes straight after the debate.
foes:
  - name: $name
    concept: A $hat on an overcoat, forty points ahead
    motivation: Never to be hung on a peg again.
    weakness: At a funeral or the anthem, the hat must lift and the coat sags. It lasts a moment, and the voters, heads bowed, miss it.
    traits: [Statesmanlike Silence, Quite So, Nothing to Get Hold Of]
clock:
  - text: A van tours the town, playing $name listening. The mill puts on an extra shift.
  - text: It rains. Every manhole cover hums a low, worrying note.
    harder: The drains
    full_only: true
  - text: A leaflet drops into every Hat, promising it a job in government. They all go very quiet.
    costs: everyone
  - text: A new poll puts $rival third, behind a misprint. Shopkeepers take pity on her helpers.
    easier: The hatter’s
  - text: The fire brigade goes by in paper hats, on its way to pack the front rows.
    harder: The speech
    full_only: true
  - text: Eight strikes. A crowd sweeps them into the hall, right at the back.
    harder: The questions
complications:
  - text: A limousine window slides down, and a glove offers $who’s $best the Ministry of Heads. It asks about the pension.
    costs: $who
  - text: A pollster asks who is in charge, the wearer or the Hat. Each player answers, and their Hat corrects them.
    costs: everyone
  - text: A television crew wants some ordinary voters. Anyone with a Drawback acts it out, live, or has neglected it.
  - text: $rival has seen a blocked gutter, and is rolling up her sleeve. Lure her away, or the clock ticks.
  - text: Posters say that $who is standing too. The $best handed in the forms, and has promised things. Ask what.
    costs: $who
  - text: A candidate dressed as a fish finger is conceding to a bus shelter. For one vote, he tells one clue, from a place that the party picks.
choice:
  text: >-
    $rival holds out her speech on the drains, which took eleven years. “I could
    drop it,” she says, “and promise them a monorail. There isn’t the money for both. I’ve never told a fib,
    but I’ll do whatever you say.”
  options:
    - name: The monorail
      text: She bins the speech, and practises a smile. It is horrible, and it works.
      easier: The speech
    - text: She keeps the drains. Overjoyed, she reads them the whole thing.
      ticks: true
scenes:
  - title: The doorstep
    picture: door
    leads_to: [The hatter’s, Laburnum Villa, The baby show]
    text: “Can we count on you?” say the canvassers, in one voice. They come over the hedges, holding out a paper hat in $rival’s size.
    rolls:
      - obstacle: Keep $rival’s mind her own.
        everyone: true
        ways:
          fight: hold the gate with a placard
          speed: whisk her through nine back gardens
          bluff: say that she is only the lodger
          beasts: enlist every dog in the street
          endure: stand there, and be canvassed
          climb: pass her up to the porch roof
          steer: drive her off in a wheelie bin
          magic: call up a hat-removing wind
          command: order them off to the next street
          firefighter-helmet: hose the paper hats to pulp
        temptation: He has a point, you know. Tell them that he has a point.
        success: She stays bareheaded, and tags along.
        failure: She wears it for a minute, and tags along hiccuping “Quite so”.
    clue: One paper hat blows off, and its wearer asks what day it is. It is stamped **“Made at the old mill”**.
  - title: The hatter’s
    picture: shop
    lead: He made the candidate’s hat, and has not slept since.
    leads_to: [The old mill]
    text: The shop is rigged with hat traps. Hooks swing, and a hatstand lunges.
    person: "**$hatter** hides under the till. He screams at each Hat, then guesses its size. He longs to hear that the $hat was lovely work."
    rolls:
      - obstacle: Reach the counter with their Hats on.
        everyone: true
        ways:
          notice: find the tripwire before it twangs
          sneak: crawl under the hooks
          fight: fence with the hatstand
          tinker: unhook the counterweights
          force: walk on, towing the ceiling
          speed: be past before it springs
          perform: limbo the whole way
          hard-hat: let it all bounce off
          chefs-hat: slice through every cord
        success: The last hook takes his toupee instead.
        failure: They hang from the ceiling by their Hats until he finds the stepladder.
      - obstacle: Talk him out from under the till.
        ways:
          care: pass down tea until he follows it
          charm: ask to be measured
          lore: quote the Hatters’ Oath
          command: order a product recall
          bluff: say that a rival claims to have made it
          top-hat: show him how well a hat can turn out
        temptation: He knows how to unpick us. Lean in, and mention it.
        success: He lends them the $hat’s old brush. It will lean out to be stroked.
        gives: {name: The hat brush, easier: The handshake}
        failure: He faints.
        answer: Admire the $hat’s workmanship.
        deal: Take off every Hat, and sit quietly with him.
    clue: The $hat learned perfect manners from its wearer. **It must lift itself for a funeral or the anthem**, and then the coat goes limp.
    tells_weakness: true
  - title: Laburnum Villa
    picture: house
    lead: Surely his wife has noticed?
    leads_to: [The drains]
    text: The wedding photograph shows a man with a face. Play this as a conversation. Their hostess says ever more outrageous things (“Soup is a kind of cake”), and droops whenever they politely agree.
    person: "**$wife** knows perfectly well, and it was bliss at first. She stirs her tea menacingly. After nine years of “Quite so”, she wants a row."
    rolls:
      - obstacle: Get her on their side.
        ways:
          notice: see what she is fishing for
          charm: get her on to the sherry
          care: ask when she last slammed a door
          perform: play her husband as he used to be
          magic: read her tea leaves aloud
          beasts: get the whole story from the cat
          fight: offer to step outside
        temptation: Tell her that she married well. Ask if she has a sister.
        success: She throws a scone, radiant. She has nine years of questions saved up.
        gives: {name: $wife’s list, easier: The questions}
        failure: “Quite so,” she says bitterly, and fetches their coats.
        answer: Contradict her flatly, and keep it up.
        deal: Stay for all nine albums of him on holiday, on a peg.
    clue: Her real husband, Arthur, went out for milk. She dry-cleans this one by **humming the anthem, so that the hat lifts off**.
    tells_weakness: true
  - title: The baby show
    full_only: true
    picture: tent
    lead: The candidate has been here, kissing babies. With what?
    leads_to: [The town hall]
    text: Each baby that $name kissed fell down inside his collar and shot out at the hem. They loved it. Thirty are now crawling after him, towards the bypass.
    person: "**$local**, the $job, is the judge. Every sentence ends “but then again”. Won’t somebody else pick the winner?"
    rolls:
      - obstacle: Head off the babies.
        everyone: true
        ways:
          speed: scoop them up at a sprint
          care: warm thirty bottles
          beasts: work them like a sheepdog
          steer: sweep the field with a pram
          perform: play peekaboo to a full house
          climb: pluck one off the tent pole
          magic: put a drowsy spell on the leaders
          endure: lie down, and be climbed on
          nurses-cap: announce that it is nap time
        temptation: Kiss one. Wave to the crowd. We could go far.
        success: One, Big Susan, will pull the hat off anything. Her mother says to keep her until nine.
        gives: {name: Big Susan, easier: The handshake}
        failure: All the babies are returned, though not to the same people.
        deal: Judge the show, and explain the result to twenty-nine mothers.
    clue: $local saw **a hearse go by**. The hat rose a foot in the air, and the coat lay down in the road.
    tells_weakness: true
  - title: The old mill
    picture: machine
    lead: All those paper hats come from somewhere.
    leads_to: [The town hall]
    text: Empty overcoats work a steam press above vats of glue, stamping out paper hats. Each has six pledges inside. Give them the handout.
    person: "**The foreman**, a donkey jacket, talks only in shrugs and sleeve-waving. It wants a tea break, like the ones that it remembers."
    rolls:
      - obstacle: Stop the press.
        everyone: true
        ways:
          tinker: let the steam out
          force: jam it with a girder
          climb: cross above the glue to the switch
          sneak: hang among the coats, and pull the plug
          command: call the coats out on strike
          steer: back the forklift into it
          endure: wade through the glue to the valve
        success: It sighs, and stops, several thousand hats late.
        failure: It bursts. They spend some time as part of the wall.
      - obstacle: Find what the pledges are hiding.
        ways:
          lore: read them like a lawyer
          notice: hold them up to the light
          magic: make them say what they mean
          bluff: pose as the proofreader
          sneak: lift the first draft from the foreman
          tinfoil-hat: have suspected it all along
        temptation: It is a very fair document. Read it out, with feeling.
        success: They spell, “Your hat will never come off.”
        gives: {name: The real manifesto, easier: The questions}
        failure: They find themselves nodding, and have to be led outside.
        answer: Read each pledge’s first word.
        deal: Make tea for forty overcoats, and mop up afterwards.
    clue: The next order is for ten thousand chinstraps, **with padlocks**.
  - title: The drains
    full_only: true
    picture: cave
    lead: Somebody down there is whistling.
    leads_to: [The town hall]
    text: $rival was right. Waste glue and paper hats have formed the Lump, which is bungalow-sized. The water is rising behind it. A punt is tied up nearby.
    person: "**Arthur**, the hat’s old wearer, lives here bareheaded and has never been happier. He disagrees with everything, for the treat. He wants not to be found."
    rolls:
      - obstacle: Carve off a piece of the Lump, to show the voters.
        ways:
          force: tear off a slab
          fight: harpoon it
          steer: ram it with the punt
          tinker: rig a winch from the sluice
          lore: know where a lump is weakest
          beasts: put the rats on piecework
          endure: go in up to the shoulder
          swim-cap: get at it from underneath
        temptation: Name it. Claim it. Stand on top, and make a speech.
        success: It fills a jar, and turns to face whoever is speaking.
        gives: {name: A jar of the Lump, easier: The speech}
        failure: It keeps one of their shoes.
        deal: Help Arthur to move somewhere deeper, and he parts with his own piece.
    clue: The hat did Arthur’s job better, and then his marriage. It **must answer “Quite so”, even to an accusation**.
  - title: The town hall
    picture: hall
    lead: The debate is at eight, or as soon as you are ready.
    text: $name stands in the dimmest corner of the stage, collar up, being applauded. There is a piano, and an undertaker’s next door. A clapometer scores three rounds. $rival panics, and pushes the party forward.
    rolls:
      - title: The speech
        obstacle: Make the case for $rival in thirty real seconds. He will reply by pausing.
        trait: Statesmanlike Silence
        ways:
          perform: set it to the piano
          command: promise blood, toil and plumbing
          charm: mention every voter by name
          lore: bring the figures, and a pointer
          bluff: say that the next town is laughing
          magic: show them a vision of dry cellars
          crown: give her the royal assent
        temptation: Why waste this on her? Announce that we are standing.
        success: A grown man weeps. $name’s pause falls flat.
        failure: $name pauses so movingly that it gets an encore.
      - title: The questions
        obstacle: Each player asks a question to which “Quite so” is a dreadful answer.
        everyone: true
        trait: Quite So
        ways:
          notice: ask about the moth in his collar
          bluff: ask as a poor, bewildered widow
          fight: win the roving microphone
          speed: ask from six different seats
          endure: ask it fourteen times
          care: ask on behalf of the children
          beasts: have a parrot ask it
          climb: heckle from the rafters
          force: ask while holding up the chairman
          tinker: ask through every loudspeaker
          lore: ask it in small print
          charm: ask so sweetly that he walks into it
        temptation: Ask him something easy. He is one of us.
        success: “Quite so,” he says, and there is a gasp.
        failure: The hall admires a man who can admit things.
      - title: The handshake
        obstacle: As the candidates shake hands, show the town what is under the hat.
        trait: Nothing to Get Hold Of
        ways:
          sneak: undo his buttons from behind
          force: shake until the sleeve comes off
          tinker: shine the spotlight straight through him
          climb: fish for the hat from the gallery
          steer: drive the piano through his coat
          magic: turn the coat to glass
          cowboy-hat: lasso the hat
        temptation: Get into the coat. There is room at the top.
        success: Everyone sees the empty collar. “Well, I still like him,” says someone.
        failure: He slips free, and they hold up a scarf to general bafflement.
threads:
  - at: The doorstep
    plant: A canvasser’s card lists what each voter wants. Beside $who it says, “Wants to $aim. Hopeless. Do not bother.” Ask what they write underneath.
    ask: A canvasser’s card lists what each voter wants, and marks $who’s wish “Hopeless. Do not bother.” Ask what the wish is.
    payoff: After the count, that canvasser comes up bareheaded and mortified, and offers to knock on every door in town for $who. Ask what the leaflet says.
  - at: The hatter’s
    plant: $hatter measures $who’s head, and gasps. The wish to $aim has added two sizes. He asks whether it was their idea, or a Hat’s.
    ask: $hatter measures $who’s head, and gasps. Some great wish has added two sizes. Ask what it is, and whether a Hat suggested it.
    payoff: A parcel comes from $hatter. It holds a plain woolly hat with no opinions, for thinking in. Ask what $who decides in the silence.
  - at: Laburnum Villa
    plant: $wife hears that $who means to $aim, and calls it the silliest thing she ever heard. She waits hopefully. Have the argument.
    ask: Ask what $who wants from life. $wife calls it the silliest thing she ever heard, and waits hopefully. Have the argument.
    payoff: $wife delivers eleven pages on why $who is going about it all wrong. Annoyingly, page six is right. Ask what it says.
  - at: The baby show
    plant: A reporter mistakes $who for a candidate, and prints their wish to $aim as a policy. People start to nod at them in the street.
    ask: A reporter mistakes $who for a candidate. Ask what they want most, because it is printed as a policy.
    payoff: The count finds nine votes for $who, which by an old rule makes them a councillor, with a budget of £40. Ask how they spend it.
  - at: The old mill
    plant: A small anorak tugs at $who’s sleeve. It has never had anyone in it. It mimes that it would love to help someone to $aim.
    ask: A small anorak tugs at $who’s sleeve. It has never had anyone in it, and wants a purpose. Ask what $who could use help with.
    payoff: $name beckons the anorak, but it stays with $who, and turns out its pockets for them. Ask what useful thing is there.
  - at: The drains
    plant: A bottle bobs up at $who’s feet. Inside is their own childhood plan to $aim, in crayon. Step three is torn off.
    ask: A bottle bobs up at $who’s feet. Inside is their own childhood plan, in crayon, with step three torn off. Ask what it was for.
    payoff: $rival keeps everything that she finds in a grating. After the vote she looks in her files, and there is the missing corner. Ask what step three is.
endings:
  - "**If they win,** $rival gets in by three votes, and the $hat goes to the museum, where it is very popular."
  - "**If they lose,** $name is mayor, and hats are permanent from Monday. Their own, ashamed, join the resistance."
  - "**If they won the handshake,** the town knows that he is nobody, and many still prefer him. **If not,** nobody ever believes them."
  - "**If she promised the monorail,** it gets built, whoever won, and the drains burst beneath it. **If not,** she clears them herself, mayor or no, and names one after the party."
handouts:
  - title: $name’s six pledges to $town
    at: The old mill
    text: |-
      - Your concerns are my concerns, whatever they may be.
      - Hat in hand, I ask only to serve.
      - Will I listen? I shall do nothing else.
      - Never has a candidate had less to hide.
      - Come rain or shine, I have you covered.
      - Off we go, together, into the future!

      *With $name, what comes first is what matters. There is nobody like him.*
if_won:
  last_time: You got $rival elected mayor, narrowly beating an overcoat.
  returning: "**Mayor $rival** owes them a favour. She can get them anywhere by drain, and will talk about it all the way."
if_lost:
  last_time: You fought an election against $name, an empty overcoat, and he won.
  returning: "**Mayor $name**, a $hat on an empty overcoat, is standing just behind tonight’s villain, saying “Quite so”. He still has to lift his hat for the anthem."
