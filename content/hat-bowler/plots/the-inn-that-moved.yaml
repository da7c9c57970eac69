title: Bed and Breakfast
tone: silly
kids: true
pitch: You went to sleep at an inn. It has got up before you.
vary:
  - town: [Nether Wallow, Great Dawdle, Puddlecombe]
  - inn: [the Welcome Arms, the Open Door, the Jolly Slipper]
  - host: [Perkin, Odo, Gaspard]
  - guest: [Sir Bevis, Sir Tancred, Sir Osbert]
  - local: [Tam Fennick, Kit Sallow, Wynn Hobday]
  - job: [cheese seller, mole catcher, bell ringer]
opening: >-
  It was a wet night, and $inn was just where you needed it. Now it is morning, and trees are going past
  the window. The inn has four legs, and it is trotting towards the fair at $town, where it will arrive
  at noon, through the tents. Someone on the roof is shouting, “Faster!” Someone in the kitchen is
  sobbing, and something is clanking in the dining room. You try to get up. The blankets tighten, and
  your pillow growls.
truth: >-
  The inn is a **mimic**, a creature that looks like a thing, and it is only a puppy. It eats wood, but
  not its own furniture, which is alive. **$host**, the landlord, starves it, and steers it with a log
  on a fishing rod. He has told it that the fair is made of biscuits. When it has flattened the stalls,
  he will pick up the cash boxes.
foes:
  - name: $host
    concept: A beaming landlord who wears eleven watches
    motivation: To own every penny at the fair.
    weakness: $host can’t pass a dropped coin. He has to stop and pick it up.
    build: slippery
    traits: [Oily, Quick-fingered]
  - name: The beds
    concept: They only want five more minutes
    build: fierce
    traits: [Snug, Clingy]
  - name: The cutlery
    concept: Sixty place settings, drilled by a ladle
    build: slippery
    traits: [Pointy, Well-drilled]
  - name: The inn
    concept: Three storeys of hungry puppy
    build: sturdy
    traits: [Enormous, Bouncy]
clock:
  - text: The inn splashes through a river, and water pours down the cellar steps.
    full_only: true
  - text: Every key in the house turns by itself. $host is locking up.
    harder: The lost property
    full_only: true
  - text: The last ember in the house goes out, and the chimney cools.
    easier: The chimney
  - text: The inn jumps a hedge. Everyone meets the ceiling, and breakfast goes out of the window.
    costs: everyone
  - text: Fairground music drifts in. Overhead, $host is tying extra knots.
    harder: The rod
  - text: The inn sees the tents, and gallops. It hiccups everyone up the chimney and on to the roof.
    harder: The runaway
complications:
  - text: The inn stops to scratch, and the corridor becomes a slide. Ask what each of them grabs, and what it says.
    costs: everyone
  - text: A rug is jealous of $who’s $best, and rolls them up. Ask how they get out.
    costs: $who
  - text: A mirror copies $who, but with twice the $best. Beating it takes a long, tiring face-pulling match. Ask to see the winning face.
    costs: $who
  - text: A door will open only for someone who acts out one of their Adjectives, without words, until the table guesses it. If nobody will, the clock ticks.
  - text: A baby footstool is lost, and howling. Whoever names it and carries it is given its hoard of toast, and regains 2 HP.
  - text: $host’s voice booms down a pipe, asking whether they are enjoying their stay. If someone keeps him talking with three complaints, he lets slip one clue, from a place that the party picks.
choice:
  text: >-
    A trunk bursts open, and out falls **$local**, the $job, with a rocking horse that took a year to
    make. It is for a niece, whose birthday is today. The floor sniffs the horse, and whimpers. “It is
    starving,” says $local, miserably. “I can’t decide. You choose.”
  options:
    - name: A square meal
      text: They feed it the horse. The inn slows to chew, and $local keeps one wooden ear.
      easier: The runaway
    - text: They lower horse and maker out of a window, while the whole house cries.
      ticks: true
scenes:
  - title: The bedroom
    picture: bed
    leads_to: [The kitchen, The dining room, The lost property]
    text: The beds attack by tucking in, plumping up and humming lullabies. A hit is a yawn. Ask what each was dreaming about. The rules of the house hang on the door.
    rolls:
      - obstacle: Get up.
        everyone: true
        rounds: true
        trait: Snug
        ways:
          strength: stand up, bed and all
          constitution: refuse to be sleepy
          dexterity: tie the sheets in knots
          intelligence: undo the hospital corners
          wisdom: find where a mattress is ticklish
          charisma: sing the beds to sleep instead
        temptation: There is a chocolate on that pillow. Go back for it.
        success: The beds slink against the wall, and make themselves.
        failure: They wake much later, tucked into a drawer.
    clue: The wallpaper is warm, and its tummy is rumbling. **The inn is alive, and hungry.**
  - title: The kitchen
    picture: kitchen
    lead: Somebody is crying in there.
    leads_to: [The cellar, The chimney]
    text: At each stride, everything slides from one wall to the other, including the stove. A vat of porridge has begun to tip.
    person: "**Mrs Dumpling**, the cook, slides past, praying, and manages three words each time. She wants to serve one whole breakfast, and hints that she knows the inn’s favourite treat."
    rolls:
      - obstacle: Save breakfast.
        everyone: true
        ways:
          force: pin the stove to the wall
          speed: catch two dozen eggs
          climb: swing from the ham hooks
          tinker: nail down the table
          endure: hug the hot vat
          command: call “Left!” and “Right!” in time
          notice: see what will fall next
          fight: bat the sausages back into the pan
          steer: drive the tea trolley
          elf: run round the walls with the plates
        success: Mrs Dumpling stops, for the first time since Tuesday.
        failure: They have to eat their way to the door.
      - obstacle: Get her to bake the inn’s treat.
        ways:
          charm: ask for seconds, and thirds
          care: sit her down, and cook for her
          lore: work out the recipe
          bluff: say that the king has ordered one
          sneak: slip the recipe under her nose
          pilgrim: join in her prayers for the eggs
        temptation: Tell her that it needs salt. You know best.
        success: She bakes a sawdust biscuit as big as a door. The inn would follow it anywhere.
        gives: {name: The giant biscuit, easier: The tents}
        failure: She remembers the eggs, and is off again.
        deal: Scrub the porridge off the ceiling.
    clue: She once dropped a penny, and $host **dived into the soup after it**. He has sold all the firewood.
    tells_weakness: true
  - title: The dining room
    picture: hall
    lead: It sounds like a very small army.
    leads_to: [The chimney]
    text: The forks are charging in rows, and the spoons are flicking peas. $host has told them that guests steal teaspoons. Their prisoner is on the dresser.
    person: "**$guest** has been up there since supper. He calls everything a dragon, and wants to be thought brave."
    rolls:
      - obstacle: Take the table, and free $guest.
        everyone: true
        rounds: true
        trait: Pointy
        ways:
          strength: tip up the table
          constitution: wade through the forks
          dexterity: fence with a breadstick
          intelligence: set the fish knives arguing
          wisdom: offer the spoons a polish
          charisma: outshout the ladle
        temptation: That ladle is laughing at you. Challenge it.
        success: The ladle surrenders, and lends them troops who can snip any line.
        gives: {name: A squad of scissors, easier: The rod}
        failure: They are laid neatly on either side of a plate. $guest climbs down by himself.
        deal: Count the teaspoons aloud, and prove that none is missing.
    clue: $guest once escaped from $host when **his purse split, and $host knelt to gather it**. The log on the rod is what steers the inn.
    tells_weakness: true
  - title: The cellar
    full_only: true
    picture: cave
    lead: The rumbling comes from down here.
    leads_to: [The lost property]
    text: This is the stomach. Tin baths bob on a green pool. On the far side, a signpost that the inn snatched from the roadside has stuck like a fishbone.
    person: "**Captain Nib**, a rat, sails a hatbox and talks like a pirate. She wants a crew who say “Aye, aye”."
    rolls:
      - obstacle: Pull out the signpost.
        ways:
          force: heave, with both feet on the wall
          care: rub the sore place first
          beasts: ask the inn to say “aah”
          tinker: rig a winch
          magic: shrink it
          steer: tow it out behind a bath
          raised-by-wolves: settle the inn like a cub
        temptation: Never mind gently. One big yank.
        success: The inn sighs. The sign shows a sawmill full of logs. Waved, it would turn any hungry head.
        gives: {name: The sawmill sign, easier: The tents}
        failure: It snaps back with a twang.
        deal: Join Nib’s crew, learn her song, and let the rats gnaw it free.
      - obstacle: Get out before the burp.
        everyone: true
        ways:
          speed: hop from bath to bath
          climb: go up the ribs
          endure: hold your nose, and swim
          notice: time the waves
          lore: know which pipe leads where
          perform: keep the rowers in time
          command: order all hands to the stairs
          fight: fend off the bubbles
          old-soldier: Nib was your ship’s rat, and ferries you
        success: They slam the door just in time.
        failure: They are blown into the coal hole, and must dig.
    clue: There isn’t one bone down here. **The inn eats only wood**, and has had no dinner for a week.
  - title: The lost property
    full_only: true
    picture: crate
    lead: The landlord keeps this room to himself.
    text: Here is everything that a guest ever “lost”, with price tags on. $host’s speaking trumpet is in one of three chests. The other two are cousins of the inn, and they nip.
    person: "**Scuff**, the boot boy, is nine, and bows after every sentence. He wants someone to read him the labels. Give them the handout."
    rolls:
      - obstacle: Open the right chest.
        ways:
          notice: see which two are breathing
          lore: know a real hinge from a gum
          sneak: peep in without waking them
          beasts: throw a stick, and see which fetch it
          magic: ask the trumpet to toot
          seventh-child: dream which it is
          guild-thief: the real chest has a thieves’ hatch
        temptation: Open all three. Think what might be inside!
        success: Even a galloping inn would hear “Whoa!” through this.
        gives: {name: The speaking trumpet, easier: The runaway}
        failure: They are nipped, and the chests shuffle themselves.
        answer: The green chest. Only the blue label is then true.
        deal: Teach Scuff to write his name. He knew all along.
    clue: Scuff gets past $host by **rolling a penny the other way**. A list here names every cash box at the fair.
    tells_weakness: true
  - title: The chimney
    picture: fire
    lead: It is the only way up, and it is coughing.
    leads_to: [The roof]
    text: It is a long, sooty, ticklish throat, and the inn is trying not to sneeze. Halfway up, a nest of string hangs on a long hook, which could catch a fishing line.
    person: "**Lady Jackdaw** repeats the last word of whatever is said to her, scornfully. She wants her nest admired."
    rolls:
      - obstacle: Climb up without tickling.
        everyone: true
        ways:
          climb: hardly touch the sides
          sneak: go up in your socks
          endure: brace across it, and be a ladder
          force: boost the others up
          care: pat the bricks, and say “there, there”
          perform: hum something soothing
          magic: float up like smoke
          bluff: tell it that you are only soot
          elf: go up on the draught
        success: The sneeze dies away.
        failure: It is a very big sneeze. They go up much faster than they meant to, and stick under the nest.
      - obstacle: Borrow the hook.
        ways:
          charm: call it a palace, and offer a button
          bluff: say that hooks are out of fashion
          beasts: ask in Jackdaw
          tinker: build her a better bracket
          speed: swap it for a spoon in one move
          disgraced-noble: call on her, as one noble on another
        temptation: She has a ruby in there. She would never miss it.
        success: “Borrow!” she says, and moves house.
        gives: {name: The long hook, easier: The rod}
        failure: “Hook!” she says, and sits on it.
        deal: Hear the history of every piece of string.
    clue: She has watched $host for weeks. **The inn goes wherever the log points**, and it longs to be told that it is good.
  - title: The roof
    picture: house
    lead: The landlord is up here. The fair is at noon.
    text: $host sits astride the ridge, dangling a log in front of the porch. Ahead are the tents, and off to the left is a sawmill. He sneers and jogs elbows throughout.
    rolls:
      - title: The rod
        obstacle: Get the fishing rod away from $host.
        trait: Oily
        ways:
          force: lift him off it by his braces
          sneak: leave him holding a broom
          climb: swing out along the line
          bluff: tell him that there is a fee for fishing
          tinker: unscrew the reel
          notice: grab it as he checks his watches
          endure: hang on, whatever he does
        temptation: Get one of his watches as well.
        success: The rod is theirs, but $host shouts “Biscuits!” and the inn runs on.
        failure: $host flings rod, log and all towards the fair.
      - title: The runaway
        obstacle: Wear the inn down to a walk. It bucks, swerves and sheds slates.
        everyone: true
        rounds: true
        trait: Enormous
        ways:
          strength: haul back on the gutters
          constitution: be dragged behind, as an anchor
          dexterity: open every shutter, to catch the wind
          intelligence: steer it through the deepest mud
          wisdom: scratch it behind the chimney
          charisma: cry “Who’s a good inn?”
        temptation: Stand up. No hands. The whole fair is watching.
        success: It pants and stumbles, and its doormat hangs out.
        failure: It thinks that this is a lovely game, and skips.
      - title: The tents
        obstacle: Turn it from the puppet tent, where the whole school is having a picnic.
        trait: Quick-fingered
        ways:
          command: bellow “Sawmill! Fetch!”
          beasts: whistle it to the left
          force: twist the chimney like a tiller
          speed: run ahead, waving a plank
          lore: know the mimic word for dinner
          notice: spot the gap, and point
          endure: hang off one side, and lean
        temptation: Leave it until the very last moment. It will look better.
        success: It misses the tent by the width of a bun.
        failure: The children scatter, cheering. The tent is now a hat.
threads:
  - at: The bedroom
    plant: $who talks in their sleep, so their pillow knows that they long to $aim. It believes in them, and hops along behind.
    ask: $who’s pillow has been listening to their dreams, and hops along behind. Ask what they dreamt of doing.
    payoff: When $who is thrown from the roof, the pillow gets there first. It will now replay any dream, with the useful parts left in. One shows a first step for anyone who wants to $aim. Ask $who what it is.
  - at: The kitchen
    plant: Mrs Dumpling gives $who a bun with a fortune in it, for someone who means to $aim. It mustn’t be eaten before noon.
    ask: Mrs Dumpling gives $who a bun with a fortune in it, to be eaten at noon. Ask what they hope it is about.
    payoff: At noon the inn gazes at the bun. If $who shares, it will carry them anywhere, once. If not, the fortune says how to $aim. Ask where, or what.
  - at: The dining room
    plant: $guest hears that $who hopes to $aim, and asks how anyone dares. He writes the answer on his tablecloth.
    ask: $guest asks $who what the hardest thing is that they mean to do, and how they dare. He writes it on his tablecloth.
    payoff: $guest charges across the fair, shouting $who’s words, and rescues a pig. He swears to help them to $aim. Ask what his first order is.
  - at: The cellar
    plant: A bottle floats up, labelled “For $who, who wants to $aim”. The cork won’t budge.
    ask: A bottle floats up with $who’s name on it, and a cork that won’t budge. Ask who they have been hoping to hear from.
    payoff: The last bump pops the cork. Inside is a map, from someone who wants $who to $aim. Ask who signed it, and what the cross marks.
  - at: The lost property
    plant: Scuff has a ticket for something that $who lost, and needs in order to $aim. Ask what. $host has it in his pocket.
    ask: Scuff has a ticket for something that $who lost long ago. Ask what it is, and why it matters. $host has it in his pocket.
    payoff: $host’s pockets burst, and there it is, rolling down the slates. $who catches it. Ask what they will do with it first.
  - at: The chimney
    plant: A jackdaw chick tumbles into $who’s collar. It is afraid to fly, but will try if $who promises to keep trying to $aim.
    ask: A jackdaw chick tumbles into $who’s collar. It will try to fly if they will try something too. Ask what they have been putting off.
    payoff: The chick jumps off the roof, drops, and flies. It will carry one message to anyone in the world. Ask $who what it says.
endings:
  - "**If they win,** the inn smells the sawmill, trots over and eats. Someone should tell it that it is good. $host is arrested, and they have free beds for life."
  - "**If they lose,** it romps through the fair. Nobody is hurt, but $host escapes with every cash box, and the inn lollops after him."
  - "**If the tent stands,** the school shares its picnic. **If not,** they must put on the puppet show themselves."
  - "**If the horse was eaten,** the niece gets a wooden ear, and a promise for next year. **If not,** she names it after one of them."
handouts:
  - title: Three labels
    at: The lost property
    text: |-
      *Note to self: the trumpet is in one chest. To fool burglars, only ONE of these labels is true. Signed, $host.*

      - **Red chest:** The trumpet is in the red chest or the blue chest.
      - **Green chest:** The trumpet is not in this chest.
      - **Blue chest:** The trumpet is not in the red chest.
  - title: Rules of the house
    at: The bedroom
    text: |-
      Welcome to $inn!

      1. Guests must not feed the building.
      2. Wooden legs are left in the corridor at their owners’ risk.
      3. The view may change without notice.
      4. Any coin that touches the floor belongs to the landlord.
if_won:
  last_time: You stopped a runaway inn at the very edge of $town fair.
  returning: "**The inn** has followed them, and keeps pretending to be a building that was always there. It will give them one safe rest, for an armful of firewood."
if_lost:
  last_time: A runaway inn flattened $town fair, and its landlord rode off with the takings.
  returning: "**$host**, now wearing twenty watches, has sold tonight’s villain their names, and wants to be paid for last time’s beds. He still can’t pass a dropped coin."
