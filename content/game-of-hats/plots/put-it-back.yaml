title: Put It Back
tone: silly
pitch: It is the heist of the century, in reverse.
vary:
  - town: [Dullingham, Great Plinth, Stow Underglass]
  - prize: [Jubilee Egg, Porcelain Admiral, Painted Pineapple]
  - chief: [Major Stroud, Commander Voss, Captain Harbottle]
  - cleaner: [Mrs Adeyemi, Old Bernice, Mrs Tuck]
  - sensei: [Brenda, Maureen, Gloria]
  - local: [Kit Farrow, Sandy Rahman, Lou Petrie]
  - job: [supply teacher, bus inspector, dental nurse]
opening: >-
  It is midnight, and you are still at the bus stop outside $town Museum, where you spent a dull afternoon.
  In your bag you find its priceless china treasure, the $prize. The Mayor is coming to admire it at dawn,
  and yours is the last entry in the visitors’ book. You will have to put it back. There is a light in the
  gift shop, and someone is mopping the corridor. Police cars close both ends of the street, oddly early,
  and on the lawn the guard tortoises lift their heads.
truth: >-
  **$chief**, the head of security, broke the real $prize last week while practising karate. He made **a
  plaster copy**, and slipped it into the party’s bag. He means to arrest them at dawn, and smash it in the
  struggle. He is waiting by its plinth, and the Mayor trusts him, so no proof will do until they beat him
  in front of her.
foes:
  - name: $chief
    concept: Head of security, who has never had anyone to arrest
    motivation: To keep his spotless record.
    weakness: Get any fact wrong, and he has to stop and correct it, with one finger raised.
    traits: [Unquestioned Authority, Forty Years of Drill, Evening-Class Karate]
clock:
  - text: The loudspeakers say, “There are less than five hours left. Fewer. No, less.” A steel shutter drops.
  - text: The lights flicker, as the spare lasers come on.
    harder: Natural History
    full_only: true
  - text: A kettle whistles somewhere. The cleaner is on her break, and almost human.
    easier: The corridor
  - text: The loudspeakers offer any Hat that gives itself up a glass case, with its own label.
    costs: everyone
  - text: A distant “Hi-yah!” and a crash. Somebody is warming up on the Romans.
    harder: The roundhouse
    full_only: true
  - text: Dawn breaks, and the police herd them into the gallery.
    harder: The challenge
complications:
  - text: $who’s $best sees itself in a case, labelled “Primitive headgear”. It wants to see the manager.
    costs: $who
  - text: A guard’s torch comes by, so they must pose as a tableau. Anyone with a Drawback works it in, or has neglected it.
  - text: The tortoises have caught up, and fill the doorway. Unless someone has a plan, or a lettuce, the clock ticks.
  - text: A sign says “Do not touch”. Every Hat has read it.
    costs: everyone
  - text: The bag is heavier. $who’s $best has been stealing things, and now those must go back too. Ask what.
    costs: $who
  - text: An audio guide begs to be taken along, as nobody has ever got past number 3. Hear number 4, and it tells one clue, from a place that the party picks.
choice:
  text: >-
    **The curator** wanders up, sleepless. She suspects that the staff have broken and copied everything.
    Only the Saxon shield is real. She has loved it since she was six. It would stop anything, once. She
    holds it out, with her eyes shut.
  options:
    - name: The Saxon shield
      text: They take it. She asks for a moment alone with it first.
      easier: The weapons
    - text: They hang it back up. Weeping with relief, she gives them its whole history.
      ticks: true
scenes:
  - title: The lawn
    picture: field
    leads_to: [The corridor, The gift shop]
    text: Forty armoured tortoises are closing in, with little blue lights on. They are slow, but they set off at teatime, and have the party surrounded. Ask who is carrying the $prize.
    rolls:
      - obstacle: Break into the museum.
        everyone: true
        ways:
          beasts: have a word with their sergeant
          climb: go up the flagpole, and across
          speed: walk briskly
          sneak: be a shrub, a little at a time
          magic: announce that it is winter
          steer: ride one, and be patient
          endure: wade through, ankles and all
          force: stack them
          ninja-mask: already be inside
        temptation: No proper thief would go without leaving a calling card.
        success: They tumble in at a window. The pursuit continues, slowly.
        failure: They get in at a window, each with a tortoise attached.
    clue: A rota inside the window says, **“Dawn, arrest thieves ($chief).”** It was typed last week.
  - title: The corridor
    picture: door
    lead: The cleaner sees everything, and has just done this floor.
    leads_to: [The office, The basement, The Great Gallery]
    text: Ninety yards of perfect shine stretch ahead. Behind lie their own muddy footprints. Play this as a conversation, in which the cleaner never looks higher than their shoes.
    person: "**$cleaner** has one hand on her mop, and one on the alarm. She sniffs instead of saying no. She wants some respect for her floor."
    rolls:
      - obstacle: Win her over.
        ways:
          care: sit her down with something hot
          charm: ask about her day, and mean it
          bluff: be the relief cleaner
          command: authorise a better mop
          climb: carry on along the picture rail
          lore: identify the polish
          magic: make the footprints walk out again
          bucket: speak as one who understands
        temptation: Run up, and slide. All ninety yards. You know that you want to.
        success: She will wax the spot where $chief stands. Nobody could kick on that.
        gives: {name: A waxed floor, easier: The roundhouse}
        failure: She sniffs, and mops them out of the way.
        answer: Take off their shoes, and apologise.
        deal: Do the stairs for her, properly, with the corners.
    clue: Last week she heard **“Hi-yah!” and a crash**. To get rid of $chief she says “pacifically” for “specifically”, as **he has to stop and correct it**.
    tells_weakness: true
  - title: The office
    picture: cell
    lead: Security’s door is locked, and smells of paint.
    text: The door has a four-digit keypad, and a label that says, “The code is CORRECT.” A poster hangs beside it, stabbed all over with a red pen. Give them the handout.
    person: "**Kevin**, on work experience, guards the door from a child’s chair. He says “Halt” like a question. He wants something to put in his placement diary."
    rolls:
      - obstacle: Deal with Kevin before he finds his whistle.
        ways:
          command: inspect him, and stand him at ease
          bluff: say that this is a drill
          speed: get to the whistle first
          care: ask if he has had any supper
          fight: teach him an armlock, on him
          perform: act out something for his diary
          police-helmet: take over the case
        success: He writes, “Met some burglars. Good teamwork.”
        failure: He blows it. They hide for ages, but nobody comes.
      - obstacle: Open the door.
        ways:
          tinker: rewire the keypad
          force: remove the wall beside it
          notice: see which keys have paint on them
          sneak: go in through the air vent
          magic: tell the door that it is ajar
          graduation-cap: mark the poster out of ten
        temptation: Read his files while we are here. Do the voices.
        success: In the desk is the real $prize, in a sandwich box.
        gives: {name: Forty-one pieces, easier: The challenge}
        failure: The keypad says, “I think you’ll find that’s wrong.”
        answer: 8374, which is the poster’s four numbers put right.
        deal: Start at 0000, while Kevin keeps count.
    clue: Kevin was sent out for glue, then plaster. He has learned that $chief **can’t let a mistake pass**, and once stopped a fire drill for an apostrophe.
    tells_weakness: true
  - title: The gift shop
    picture: shop
    lead: Somebody is living in here.
    leads_to: [Natural History, The corridor]
    text: The turnstile catches the bag. The $prize sails into a pyramid of six hundred souvenir copies, which slowly comes down.
    person: "**$local**, the $job, came in on Tuesday, and can’t find an exit that isn’t through the gift shop. They live on fudge, talk very fast, and want directions."
    rolls:
      - obstacle: Find the right one, as they all roll away.
        everyone: true
        ways:
          notice: pick out the one that lands with a thud
          speed: field them as they bounce
          lore: know the wrong shade of blue
          endure: lie down across the doorway
          magic: ask the guilty one to step forward
          tinker: scan them until one doesn’t beep
          fight: bat aside the ones that squeak
          steer: trawl with a shopping basket
          baseball-cap: make the catch of the season
        temptation: Take a rubber. Take a pencil. We have suffered.
        success: Theirs is the one that is still tacky.
        failure: They find it last, having paid for breakages.
      - obstacle: Search the till for evidence.
        ways:
          tinker: press everything in the right order
          force: turn it over, and shake
          sneak: fish through the slot with a bookmark
          charm: coax the key out of $local
          perform: demand a refund, tragically
        success: It prints a damning receipt. Give them the handout.
        gives: {name: His receipt, easier: The challenge}
        failure: It charges them for a tea towel.
        deal: Walk $local all the way to the exit, and back.
    clue: Their $prize is **plaster**, with a thumbprint in the paint. $local saw $chief making it, in tears.
  - title: Natural History
    full_only: true
    picture: statue
    lead: Something large is rolling about behind the lasers.
    leads_to: [The Great Gallery]
    text: Laser beams criss-cross a hall of animals, all stuffed by someone who had only heard them described. The walrus has slipped its brakes, and is trundling up and down on castors.
    person: "**Mr Glass**, the taxidermist, measures people while they talk. He wants someone to guess correctly what any of the animals is."
    rolls:
      - obstacle: Cross the lasers.
        everyone: true
        ways:
          sneak: ease through an inch at a time
          climb: go along the whale
          perform: dance through the gaps
          tinker: bounce them off the glass eyes
          beasts: move as a ferret would
          notice: see which are only red wool
          endure: walk through, smouldering
          sunglasses: stroll where the beams aren’t
        success: Not a whisker is singed.
        failure: A bell rings, and they must hold a pose among the apes until it stops.
      - obstacle: Break in the walrus.
        ways:
          steer: take it by the tusks
          beasts: treat it as if it were alive
          force: stop it with one hand
          fight: play the matador
          command: say “Whoa”
          care: oil its poor castors
          cowboy-hat: stay on for eight seconds
        temptation: Once more round the hall. Rear up this time.
        success: They have a war walrus. (It is an otter.)
        gives: {name: The walrus, easier: The weapons}
        failure: It leaves by way of Ceramics.
        answer: Guess that it is an otter.
        deal: Keep guessing animals until he is happy.
    clue: $chief borrowed some paint last week. He was limping, and had **china in his sock**.
  - title: The basement
    full_only: true
    picture: stairs
    lead: There is shouting downstairs, in unison.
    text: The Over-Seventies Insomniacs’ Karate Club meets here. They take the party for tonight’s practice attackers, and put down their knitting.
    person: "**Sensei $sensei** is eighty-eight, and calls everyone “dear” just before she throws them. She wants a decent fight before her hip is done."
    rolls:
      - obstacle: Last one round with the class.
        everyone: true
        ways:
          fight: give as good as you get
          endure: be thrown until they tire
          speed: keep the vaulting horse between you
          climb: stay up the wall bars
          charm: ask about the grandchildren
          care: bring the tea break forward
          bluff: claim a rarer colour of belt
          perform: lose magnificently
          ninja-mask: bow, as an old pupil
        temptation: Say that you will go easy on them. Say it loudly.
        success: She shows them how $chief hitches his trousers before every kick.
        gives: {name: The trouser hitch, easier: The roundhouse}
        failure: They are folded up, and put away with the mats.
        deal: Stay for the raffle, and she tells them over a biscuit.
    clue: $chief is her worst pupil, and was told never to practise near china. Anyone can stall him by **calling it judo**, as he stops to explain.
    tells_weakness: true
  - title: The Great Gallery
    picture: hall
    lead: The empty plinth is here. So is the Mayor, at dawn or as soon as you are.
    text: >-
      $chief bars the way in white pyjamas, hiding a foot-shaped hole in the plinth. He demands satisfaction.
      The Mayor, who came early, takes it for Living History and offers to score three bouts. She will believe
      the winner.
    rolls:
      - title: The challenge
        obstacle: He calls them thieves, and throws down a glove. Out-insult him.
        trait: Unquestioned Authority
        ways:
          bluff: confess, with every detail wrong
          perform: act out his accident, with noises
          notice: ask about the paint on his cuff
          command: have him pick that glove up
          lore: list his faults, with dates
          charm: be so nice that he looks a brute
          jesters-cap: do his walk
        temptation: Never mind innocent. Say that we could have stolen far more.
        success: “It was forty-one pieces!” he snaps. “I imagine.” The Mayor gives them the bout.
        failure: He corrects their grammar, and the Mayor tuts at them.
      - title: The weapons
        obstacle: He seizes a halberd. Each player names an exhibit, and fights him with it.
        everyone: true
        trait: Forty Years of Drill
        ways:
          fight: lay on with a narwhal’s tusk
          force: swing a Roman bath
          steer: joust from a penny-farthing
          tinker: start up the beam engine
          climb: drop from the pterodactyl
          magic: try the curse on the mummy
          beasts: set the dodo on him
          endure: stand firm behind a Roman door
          lore: know which end of the flail to hold
          speed: run rings round him with the rope
          care: swaddle him in the tapestry
          sneak: ambush him with an urn
        temptation: Not that one. The most expensive one.
        success: The Mayor holds up a nine. She had no idea that history was like this.
        failure: He disarms them, and returns each item to its case.
      - title: The roundhouse
        obstacle: He aims his one good kick at the $prize. Get it past him, and on to the plinth.
        trait: Evening-Class Karate
        ways:
          speed: duck, and dive for the line
          fight: show him how it should be done
          climb: go over his head
          endure: take the kick, and keep walking
          sneak: let him kick the empty bag
          force: bring the plinth to you
          baseball-cap: slide home
        temptation: Do it one-handed. Behind the back.
        success: It is back. His foot sticks in the hole, and is a perfect fit.
        failure: It bursts into white dust. “How very like plaster,” says the Mayor.
threads:
  - at: The lawn
    plant: A police loudhailer says that they know $who wants to $aim, and this is not the way. Ask what they shout back.
    ask: A police negotiator asks through a loudhailer what $who really wants. Let them shout back. He sounds really concerned.
    payoff: The negotiator has been on the telephone all night, and has got $who a meeting, a pizza and ten minutes of helicopter. Ask how they use them.
  - at: The corridor
    plant: $cleaner has swept up a list that $who dropped, headed “How to $aim”. She has read it, and crossed one thing out.
    ask: $cleaner has swept up a list that $who dropped, and crossed one thing out. Ask what great plan it was for.
    payoff: $cleaner has cleaned for everyone who matters, and still has the keys. She lends $who one, until Friday. Ask which door it opens.
  - at: The office
    plant: Pinned to the wall is $who’s comment card, which mentions hoping to $aim. $chief has written “Impossible” across it, in red.
    ask: Pinned to the wall is $who’s comment card, with “Impossible” across it in red. Ask what hope they had mentioned.
    payoff: $chief has brooded on that card. He sends $who a note, in red, on the correct way to $aim. Ask what the first step is.
  - at: The gift shop
    plant: A rack of name mugs has one for $who, for the first time ever. It says, “Born to $aim.” There is no price on it.
    ask: A rack of name mugs has one for $who, for the first time ever. Ask what it says that they were born to do.
    payoff: Under the mug is a maker’s address, and the words “Ready when you are.” Ask $who what they find there, and who has the other mug.
  - at: Natural History
    plant: A waxwork of Early Humanity has $who’s face. The label says, “Died out while trying to $aim.” Its fist is closed on something.
    ask: A waxwork of Early Humanity has $who’s face, and died out chasing the same dream. Ask what dream. Its fist is closed on something.
    payoff: The duel shakes the building, and the waxwork’s fist rolls in and opens. It was so close. Ask $who what it holds, and what they will do differently.
  - at: The basement
    plant: An old lady in a white suit tells $who that to $aim, they must first carry this brick. She will not say why.
    ask: An old lady in a white suit asks what $who seeks. Let them answer. She says that they must first carry this brick.
    payoff: She only wanted the brick taken upstairs. But she is touched, and offers one real lesson. Ask $who what they learn, and what the brick taught them anyway.
endings:
  - "**If they win,** $chief confesses. He is sentenced to glue the real one together, and $cleaner gets his job."
  - "**If they lose,** they spend a day in the cells before anyone looks at the evidence. The apology spells their names wrong."
  - "**If the copy survived,** it stays on show, and experts call it the finer of the two. **If not,** the dust is exhibited, and wins a prize."
  - "**If they took the shield,** it is splinters, and the curator quietly mixes some plaster. **If not,** she lets them hold it on Sundays."
handouts:
  - title: Fun Facts for Little Visitors!
    at: The office
    text: |-
      - See our giant spider, with all **six** of its legs!
      - Ride a Victorian tricycle, on its **two** wheels!
      - Count the **five** days of the week, Monday to Sunday!
      - Hear our string quartet. All **nine** of them!

      *In red ink:* Who wrote this? I think about it every time I open this door.
  - title: $town Museum Shop
    at: The gift shop
    text: |-
      - Glue: £2
      - More glue: £2
      - Much stronger glue: £6
      - My First Plaster Kit: £9
      - Postcard of the $prize, for reference: 50p
      - Fudge, large: £4

      Staff discount claimed by **$chief**.
if_won:
  last_time: You broke into a museum to put something back, and won a duel at dawn.
  returning: "**A guard tortoise** from the museum has been chasing them ever since, and arrives tonight. It has forgotten why, and will trip up anyone they point at."
if_lost:
  last_time: You lost a duel in a museum, and were arrested for returning something.
  returning: "**$chief**, late of the museum, now does security for tonight’s villain. He has a new belt, and still has to correct every mistake that he hears."
