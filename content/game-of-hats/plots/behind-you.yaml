title: Behind You
tone: silly
kids: true
pitch: The pantomime has come true, the villain is winning, and you are on.
vary:
  - town: [Great Hamming, Nether Wings, Spangleford]
  - actor: [Gervase Lamb, Rodney St Clair, Basil Tremayne]
  - manager: [Jackie, Mags, Philippa]
  - mount: [horse, cow, camel]
  - dame: [Dame Dollop, Widow Wobble, Nanny Bloomers]
  - local: [Jude Akande, Morgan Tripp, Billie Shaw]
  - job: [plumber, vet, driving instructor]
opening: >-
  The $town pantomime is unusually good this year. The Demon King’s crown has just flashed green, and
  turned the heroes into real mice. He strides off into a painted forest, and gets smaller. The mice run for the
  wardrobe. $manager, the stage manager, crawls up to your seats. “That’s not in the script. If he’s still
  winning when the curtain falls at nine, it all stays true. You’ve got hats. You’re on.”
truth: >-
  **$actor** has played the Demon King for thirty years, and lost every night. Tonight he gave in to
  **his horned crown**, and its magic is real. So is the scenery. The story will end however the audience
  believes it should, so they must outshine him in the last act.
foes:
  - name: The Demon King
    concept: A gentle actor, twelve feet tall, who rolls every R
    motivation: To win, just once.
    weakness: He must contradict anything shouted at him. Tell him “Oh no you won’t!” and he will, for a moment, until his crown stops him.
    traits: [Real Sorcery, The Last Word, Thunderous Ham]
clock:
  - text: Thunder rolls. The painted trees pull up their roots, and change places.
  - text: A voice booms, “More custard!” The pipes begin to throb.
    harder: The kitchen
    full_only: true
  - text: The interval bell rings. Everyone backstage is given an ice cream, and cheers up.
    easier: The dressing room
  - text: The Demon King announces that the best hat will get a speaking part. The Hats begin warming up.
    costs: everyone
  - text: Green smoke fills the theatre. He is handing out sweets, and they are the good ones.
    harder: The song
    full_only: true
  - text: It is five to nine. A trapdoor fires them on stage, facing the wrong way.
    harder: The duel
complications:
  - text: A ghost tiptoes behind $who, wearing a copy of the $best, which is furious. Let the table shout. $who must look the wrong way twice.
    costs: $who
  - text: Music strikes up, and the Hats know the steps. Each player shows one dance move, and everyone copies.
    costs: everyone
  - text: A spotlight finds them. Anyone with a Drawback must act it out until the table says “Aah”, or has neglected it.
  - text: The $best has got an agent, and won’t go on without its own dressing room. What does $who offer it?
    costs: $who
  - text: The birthday list is handed to them. Make up three children and a message for each, or there are tears, and the clock ticks.
  - text: The prompter pops out of a tree stump. For one truly awful joke, she hisses one clue, from a place that the party picks.
choice:
  text: >-
    **Third Turnip**, who is seven, has one line, and her grandad has come from Australia to hear it. Her
    scene is next, and very long. $manager could cut it, and use the time to teach the audience a song.
  options:
    - name: The rehearsal
      text: They cut it. The turnip nods bravely, and her leaves droop.
      easier: The song
    - text: They wait through eleven other vegetables. She says, “Hello, I am a parsnip.”
      ticks: true
scenes:
  - title: The stage
    picture: stage
    leads_to: [The forest, The wardrobe]
    text: Six hundred children stare at them. One says, “Who are you?” Ask each player for a pantomime name and a catchphrase, and hand out the programme.
    rolls:
      - obstacle: Win over the house.
        everyone: true
        ways:
          perform: give them a song and a pratfall
          command: set the left side against the right
          care: throw an enormous number of sweets
          magic: pull a real rabbit out of row C
          endure: take every custard pie going
          force: juggle the orchestra
          climb: enter on the flying wire
          charm: say how awful the next town is
          jesters-cap: say “bottom”, with perfect timing
        temptation: Push to the front. The others are only the chorus.
        success: The children would follow them anywhere.
        failure: The children stay, but only in order to boo.
    clue: $manager says that the Demon King is **$actor**, who keeps budgies, and that **the crown has got him**. The last act is **a duel, an argument and a song**.
  - title: The forest
    picture: tree
    lead: The Demon King went into the scenery.
    leads_to: [The wardrobe, The kitchen]
    text: The backcloth goes on for miles, and everything is plywood behind. The pantomime $mount has become real, and is walking round a tree in both directions. Play this as a conversation.
    person: "**Front** is posh, and keeps mentioning the view. **Back** is muffled, and has never seen the show. Both want an apology."
    rolls:
      - obstacle: Get both ends to agree.
        ways:
          beasts: offer a carrot to each end
          steer: ride it sideways
          command: give each end a job, and no arguing
          tinker: fit Back with a periscope
          charm: tell each that it is the star
          cowboy-hat: show them how a real steed walks
        temptation: Take a side. Say what you really think of Back.
        success: It kneels for them to mount, one end at a time.
        gives: {name: The noble steed, easier: The duel}
        failure: It sits on its own head.
        answer: Let Back have a turn in front. It walks backwards from now on, weeping at the scenery.
        deal: Hear both sides, starting from 1998.
    clue: Back once shouted, **“Oh no you won’t sit in that puddle!”** The Demon King roared, “Oh yes I will!”, and sat.
    tells_weakness: true
  - title: The wardrobe
    picture: door
    lead: The mice ran in here.
    leads_to: [The dressing room]
    text: The cast are up a hatstand, arguing about who makes the best mouse. Below them is Puss, who is now a real cat, six feet tall, in boots.
    person: "**Prince Charming** is two inches high, and slaps his thigh so hard that he falls over. He wants to be told that he still has presence."
    rolls:
      - obstacle: Get the cast away from Puss.
        everyone: true
        ways:
          beasts: find the spot behind his ear
          fight: fence him with a coat hanger
          sneak: carry them out in a slipper
          speed: run past, trailing wool
          bluff: put on the dog costume
          notice: put down a box, and wait
          steer: drive them off on the costume rail
          lore: remind him that it is not his story
          mouse-ears: be a much bigger mouse
        success: Puss washes, as though he had meant that.
        failure: Puss spits everyone out, damp, and sulks across the doorway.
      - obstacle: Talk the mice into going back on.
        ways:
          care: sew eleven tiny costumes
          charm: say that there are no small parts
          tinker: make a thimble megaphone
          perform: arrange the song for squeaks
          theater-mask: speak as one great actor to another
        temptation: Tell them that we have their parts now, and are better.
        success: They form a chorus line, an inch apart.
        gives: {name: The mouse chorus, easier: The song}
        failure: They go off to ring their agents.
        deal: Listen to each mouse’s career.
    clue: The Prince squeaks that $actor **can’t help answering back**. Someone told him, “Oh no you won’t pay for lunch,” and he has paid ever since.
    tells_weakness: true
  - title: The kitchen
    full_only: true
    picture: kitchen
    lead: Someone is cooking the villain’s victory feast.
    leads_to: [The dressing room, The castle]
    text: The custard is waist deep, and rising. The sausages are circling. By the door, the cook guards a custard pie that never misses. **$local**, the $job, was called up from the audience, and is being rolled up in pastry.
    person: "**$dame**, the cook, has a new frock each time anyone looks away, and shrieks “Ooh, I say!” She wants a laugh. “Why is my custard sad? It’s been beaten!”"
    rolls:
      - obstacle: Borrow her pie that never misses.
        ways:
          bluff: laugh until you need a chair
          sneak: swap it during a frock change
          lore: know the end of her oldest joke
          notice: spot the pie that is watching you
          chefs-hat: bake her a better one
        temptation: Throw it now. At anyone. At a friend.
        success: It strains towards the nearest face.
        gives: {name: The pie, easier: The duel}
        failure: It doesn’t miss.
        answer: Laugh at her joke, and tell her one back.
        deal: Hear all her jokes, and ask “Who’s there?” each time.
      - obstacle: Then wade across, and unroll $local.
        everyone: true
        ways:
          endure: eat a path
          speed: run on the skin
          steer: paddle the mixing bowl
          force: pull out the giant plug
          fight: wrestle the sausages
          climb: swing on the washing line
          magic: part the custard
          swim-cap: do a length of front crawl
        success: $local takes a bow, in a pastry collar.
        failure: Everyone falls over, in turn, to a drum.
    clue: $dame says that **nobody has ever clapped $actor**. They only boo, and he goes home and tells the budgies that it went well.
  - title: The dressing room
    picture: bed
    lead: The Good Fairy is on her break.
    leads_to: [The last act]
    text: The Good Fairy has her feet in a bucket. Her wand is stirring her tea, which keeps turning into frogs. She has one blessing left, but hears only what is said in rhyme.
    person: "She is **Brenda**, and speaks in weary couplets. “I’ve done two shows, my wings are sore. If that’s in prose, then there’s the door.” She wants a night off."
    rolls:
      - obstacle: Get her blessing.
        ways:
          care: see to her poor feet
          lore: quote her finest review
          magic: get the frogs out of her tea
          bluff: mime that a film director is in
          wizards-cap: offer to cover her next shift
        temptation: End a line with ‘orange’. Watch her suffer.
        success: She gives them a silver tongue, and a mint.
        gives: {name: The silver tongue, easier: The argument}
        failure: She puts them in tights.
        answer: Each player asks in two lines that rhyme, however badly.
        deal: Do her rounds as tooth fairy.
    clue: “Whatever you shout, he **must say that it’s not**. So swap sides halfway, and he’s tied in a knot.”
    tells_weakness: true
  - title: The castle
    full_only: true
    picture: castle
    lead: He has torn out the script’s last page, and keeps it here.
    leads_to: [The last act]
    text: Imps tap-dance across the drawbridge. The tower room looks empty, but something rustles whenever they turn, and the children scream, “It’s behind you!”
    person: "**Imp Nine** is always one step late, even when talking. He wants to be in the front row."
    rolls:
      - obstacle: Get through the chorus line.
        everyone: true
        ways:
          perform: join in, and dance out the far end
          sneak: stay behind them as they turn
          tinker: work the trapdoors
          climb: go over on a wire
          force: push the castle flat, and stroll in
          command: call a tea break
          notice: follow Imp Nine’s gap
          fight: out-kick them
        success: They finish on one knee, indoors.
        failure: They are in the dance for three encores.
      - obstacle: Catch the last page, which is always behind you.
        ways:
          speed: turn round faster than it can
          notice: watch where the children point
          magic: be behind yourself
          sneak: creep up on it backwards
          beasts: send a bat to fetch it
        temptation: There is room on that page for our name. In big letters.
        success: It gives up, and has the very line that he must say. Only now give them the handout.
        gives: {name: The last page, easier: The argument}
        failure: They spin until they fall over.
        answer: Reach back without turning, or back into a wall, or let a friend grab it.
        deal: Teach Imp Nine the steps, and he will pick it off them.
    clue: Imp Nine says that **the crown comes off** if the Demon King ever says “I am beaten”.
  - title: The last act
    picture: hall
    lead: The curtain falls at nine. Make your entrance when you are ready.
    text: The Demon King rises through the floor, and the curtain starts creeping down. Whoever wins two rolls wins the audience. Players who aren’t rolling should boo.
    rolls:
      - title: The duel
        obstacle: Fight him up the staircase. His sword is lightning, and yours is cardboard.
        trait: Real Sorcery
        ways:
          fight: parry with one hand on your hip
          climb: swing from the cardboard moon
          sneak: be behind him
          tinker: open the trapdoor
          magic: turn his lightning into bunting
          pirate-hat: swash, and then buckle
        temptation: Get wounded. Take five minutes to fall down.
        success: He lands in the big drum, and his bloomers show.
        failure: He turns the sword into a leek, and gets a laugh.
      - title: The argument
        obstacle: Trade “Oh yes you are!” for his “Oh no I’m not beaten!”, then swap sides. Roll to see if he follows.
        trait: The Last Word
        ways:
          bluff: agree with him, suddenly
          command: have six hundred children swap with you
          speed: go faster until he is giddy
          notice: spot the moment to swap sides
          lore: feed him the cue from his first show
          care: say kindly, “No, dear, you’re not”
        temptation: That part needs a stronger head. Ask for the crown.
        success: “Oh yes I AM beaten! Oh, blast.” The crown rolls off, but the show must go on.
        failure: “Oh yes I’m marvellous,” they hear themselves say.
      - title: The song
        obstacle: Get your half of the house singing louder than his. Each player makes up a line.
        everyone: true
        trait: Thunderous Ham
        ways:
          perform: hit the high note
          charm: get the dads to stand up
          force: hold up the curtain for a last verse
          endure: hold one note until you go purple
          notice: spot the quiet row, and wake it up
          beasts: do all the animal noises
          steer: ride the piano down the aisle
          climb: fly the words over their heads
          magic: make the ice creams sing
          tinker: turn the organ up to “Danger”
          shower-cap: sing as though nobody could hear
        temptation: Do another verse. Alone. Slowly.
        success: The roof lifts an inch, and comes down in time.
        failure: His song has a rude noise in it. It is no contest.
threads:
  - at: The stage
    plant: A hero must tell the audience their dream. $who’s is to $aim. A boy in row F shouts, “Oh no you won’t!”
    ask: A hero must tell the audience their dream, so ask $who for theirs. A boy in row F shouts, “Oh no you won’t!”
    payoff: The boy shouts it again, and six hundred children roar, “OH YES THEY WILL!” It will echo whenever $who has doubts. Ask when they first need it.
  - at: The forest
    plant: A plywood tree sells $who a bean, guaranteed to help them $aim. It costs one sock.
    ask: A plywood tree sells $who a bean, for one sock. Ask what they hope is at the top.
    payoff: The bean sprouts during the bows, and goes through the roof. At the very top, $who can see the first thing that they need. Ask what they pack, and who holds the bottom.
  - at: The wardrobe
    plant: $who finds a costume in their size, labelled “For one who is going to $aim”. One button is missing.
    ask: $who finds the costume of the person that they would love to be, with one button missing. Ask what it looks like.
    payoff: The smallest mouse runs on with the button. The costume is now real, and stays so. Ask what $who finds in its pocket.
  - at: The kitchen
    plant: The pantomime Dame hears that $who wants to $aim. She adopts them on the spot, and wipes their face.
    ask: The pantomime Dame adopts $who, and wipes their face. Ask what they want to be when they grow up.
    payoff: The Dame stops the show to tell everyone about her clever child, and passes round a bucket. It comes back with £212 and a useful telephone number. Ask whose.
  - at: The dressing room
    plant: The Good Fairy leaves $who a wish voucher, marked “I wish to $aim”. Ask for a second line that nearly rhymes.
    ask: The Good Fairy leaves $who a wish voucher. Ask for their wish, in two lines that nearly rhyme.
    payoff: Have $who read out both lines. The Fairy is tired, and grants only the last word. Ask what arrives, and how it helps.
  - at: The castle
    plant: An imp brings $who an offer. Villains get things done, and the Demon King will teach them to $aim, for one evil laugh on stage.
    ask: An imp offers $who lessons in getting their own way, for one evil laugh on stage. Ask what they would use them for.
    payoff: The green light finds $who. If they laugh, they get the lessons, and are hissed in shops. If not, the imp resigns to be their assistant.
endings:
  - "**If they win,** the mice turn back into actors, still holding cheese. There are nine curtain calls."
  - "**If they lose,** the audience believes in his ending, and $town is a pantomime until spring. The news is in rhyme, and every horse is two people."
  - "**If the crown came off,** $actor is clapped at last, and is allowed to win on Tuesdays. **If not,** he sinks through the floor, promising a sequel."
  - "**If the turnip spoke,** her grandad cheers until he is asked to stop. **If not,** she says her line in the car park, and he claps all by himself."
handouts:
  - title: Tonight’s programme
    at: The stage
    text: |-
      **The $town Players present PUSS AND THE BEANSTALK**

      - The Demon King: **$actor** (his thirtieth defeat!)
      - The Good Fairy: **Brenda**
      - The $mount: **two people who are not speaking**
      - The heroes: *some mice*
      - The new heroes: ______________________

      Patrons are asked to boo, to hiss, and to say if anything is behind anyone. The management is not responsible for custard.
  - title: The last page
    at: The castle
    text: |-
      *(The DEMON KING is sat on, as usual.)*

      **DEMON KING:** My plots are all foiled, and my pudding is eaten. I’ll say it, confound you. All right. **I am beaten.**

      *(His crown falls off. Everyone else gets flowers.)*

      In the margin, in pencil: *Couldn’t I win on Tuesdays?*
if_won:
  last_time: You saved the $town pantomime, and took nine curtain calls.
  returning: "**Six hundred children** now follow them at a distance, and scream whenever anything is behind them."
if_lost:
  last_time: You were upstaged by the Demon King, and spoke in rhyme until spring.
  returning: "**The pantomime $mount** has come to help. Its two ends give opposite advice, and one is always right."
