# The six Hats that the book sketches come first, and the general table comes last. An id never
# changes, and no name or alias is ever removed: campaigns and plots refer to them.
# Every Drawback must be one that a child of eight can act out, or else say what kids get instead.

- id: cowboy-hat
  name: Cowboy Hat
  aliases: [Stetson, Ten-Gallon Hat, 10-Gallon Hat, Cowgirl Hat, Western Hat, Sheriff's Hat]
  powers: Quick draws, rope tricks, hard riding and staring down trouble
  art: art/cowboy-hat.svg
  drawbacks:
    - Keeps checking on a horse that is parked outside
    - Reckons every distance in days of riding
    - Counts the party like cattle, and rounds up strays
    - Suggests making camp and heating some beans
    - Finds every room too small for two
    - Schedules every disagreement for high noon

- id: spaceman-helmet
  name: Spaceman Helmet
  aliases: [Space Helmet, Astronaut Helmet, Astronaut's Helmet, Spaceman's Helmet]
  powers: Zero gravity, ray guns, sealed air and improbable engineering
  art: art/spaceman-helmet.svg
  drawbacks:
    - Asks whether the air here is safe to breathe
    - Takes a sample of everything, and labels it
    - Assures each stranger that the party comes in peace
    - Counts down from five before any action
    - Reports each problem to Mission Control
    - Claims every new room for all humankind

- id: vampire-fangs-and-cape
  name: Vampire Fangs and Cape
  aliases: [Vampire Fangs, Vampire Cape, Vampire Teeth, Fangs, Dracula Cape]
  powers: Mesmerism, mist, bat wings and the strength of the undead
  art: art/vampire-fangs-and-cape.svg
  drawbacks:
    - Asks new acquaintances for their blood group
      (kids get Swishes a cape before saying anything important)
    - Has no reflection, so keeps asking “How do I look?”
    - Crosses no threshold until invited
    - Hisses at bright lights and at garlic
    - Stops to count anything that is spilled
    - Remembers all this from three centuries ago

- id: ninja-mask
  name: Ninja Mask
  aliases: [Ninja Hood, Balaclava, Ski Mask]
  powers: Silence, smoke, wall-running and being right behind you
  art: art/ninja-mask.svg
  drawbacks:
    - Suspects every pot plant of being a rival ninja
    - Gives everyone a code name, then mixes them up
    - Denies being a ninja, though nobody asked
    - Destroys every note after reading it, even menus
    - Treats each mishap as a test set by an old teacher
    - Says how any object could be used as a weapon
      (kids get Whispers “You never saw me” on leaving a room)

- id: winged-helmet
  name: Winged Helmet
  aliases: [Winged Hat, Hermes Helmet, Mercury Helmet, Valkyrie Helmet]
  powers: Flight, impossible speed and messages that always arrive
  art: art/winged-helmet.svg
  drawbacks:
    - Needs a signature for everything handed over
    - Carries messages between people in the same room
    - Drops the names of gods, as if they were old friends
      (kids get Says “Whoosh!” on arriving anywhere)
    - Delivers all news as a decree from the gods
      (kids get Begins all news with “Special delivery!”)
    - Addresses everyone as “mortal”
    - Taps a foot whenever anyone stops to think

- id: superhero-mask-and-cape
  name: Superhero Mask and Cape
  aliases: [Superhero Mask, Superhero Cape, Hero Mask, Domino Mask, Eye Mask]
  powers: Great strength, tall leaps and arriving in the nick of time
  art: art/superhero-mask-and-cape.svg
  drawbacks:
    - Keeps hearing a distant cry for help
    - Reveals a new secret weakness in every scene
    - Offers autographs to people who haven’t asked
    - Worries about who will pay for all the damage
    - Guards a secret identity that fools nobody
    - "Shouts the sound effects: “Pow!”"

- id: top-hat
  name: Top Hat
  aliases: [Topper, Stovepipe Hat, Magician's Hat, Opera Hat, Ringmaster's Hat]
  powers: Stage magic, misdirection and getting into any party
  art: art/top-hat.svg
  drawbacks:
    - Announces every action to an unseen audience
    - Keeps asking “Is this your card?” It never is
    - Asks for a volunteer, however small the task
    - Shows that there is nothing up either sleeve
    - Never reveals how anything was done
    - Blames all setbacks on the rabbit

- id: wizards-cap
  name: Wizard's Cap
  aliases: [Wizard Hat, Wizard's Hat, Wizard Cap, Sorcerer's Hat]
  powers: Spells, wards, portents and languages that nobody speaks
  art: art/wizards-cap.svg
  drawbacks:
    - Warns of the side effects of every spell
    - Strokes a long beard, present or not
    - Answers simple questions with riddles
    - Claims to have foreseen whatever just happened
    - Treats the nearest person as an apprentice
    - Reads an omen in every roll of the dice

- id: fez
  name: Fez
  aliases: [Tarboosh]
  powers: Bargains, old maps and a contact in every port
  art: art/fez.svg
  drawbacks:
    - Haggles over everything, even directions
      (kids get Offers a swap for everything, even directions)
    - Knows a person who could get it cheaper
    - Insists on tea before any business
    - Flicks the tassel to mark each good point
    - Values every object in the room, aloud
    - Greets allies with the wave of a secret society

- id: hard-hat
  name: Hard Hat
  aliases: [Construction Helmet, Builder's Hat, Builder's Helmet, Safety Helmet, Construction Hat]
  powers: Building, demolition, heavy machinery and shrugging off bricks
  art: art/hard-hat.svg
  drawbacks:
    - Looks at any problem and says it won’t be cheap
    - Gives a safety briefing before any danger
    - Beeps when backing away
    - Knocks on things to see what bears the load
    - Calls a tea break at the worst moment
    - Measures everything twice before agreeing to it

- id: theater-mask
  name: Theater Mask
  aliases: [Theatre Mask, Drama Mask, Comedy Mask, Tragedy Mask, Phantom Mask]
  powers: Disguise, mimicry and moving any crowd to tears or laughter
  art: art/theater-mask.svg
  drawbacks:
    - Confides in the audience with loud asides
      (kids get Takes a deep bow after doing anything)
    - Asks to run the scene again, with more feeling
    - Plays the slightest injury as a death scene
      (kids get Faints grandly at the smallest surprise)
    - Asks “What is my motivation?” before helping
      (kids get Waits for everyone to clap)
    - Asks an unseen prompter for the next line
      (kids get Forgets what to say, and whispers “Line, please!”)
    - Is either overjoyed or heartbroken, never between

- id: zombie-makeup
  name: Zombie Makeup
  aliases: [Zombie Mask, Zombie Face Paint, Zombie]
  powers: Feeling no pain, never stopping and parts that work on their own
  art: art/zombie-makeup.svg
  drawbacks:
    - Brings up their own funeral, and who didn’t come
      (kids get Groans a long groan before answering)
    - Pushes at doors that are clearly marked “Pull”
    - Compliments people on their brains
    - Stops to look for a dropped finger
    - Gets the joke a full minute late
    - Follows any crowd, wherever it is going

- id: mardi-gras-mask
  name: Mardi Gras Mask
  aliases: [Masquerade Mask, Carnival Mask, Venetian Mask, Feather Mask]
  powers: Glamour, intrigue, parades from nowhere and getting lost in a crowd
  art: art/mardi-gras-mask.svg
  drawbacks:
    - Awards imaginary beads for good ideas
    - Turns any walk into a parade
    - Gives a different name each time it is asked
    - Hums a brass band under tense scenes
    - Passes on plain facts as delicious gossip
    - Vows to give up each bad habit, starting tomorrow
      (kids get Throws pretend confetti at good news)

- id: knight-helmet
  name: Knight Helmet
  aliases: [Knight's Helmet, Knight's Helm, Great Helm, Medieval Helmet]
  powers: Swordplay, shining armour, chargers and holding the bridge
  art: art/knight-helmet.svg
  drawbacks:
    - Says “thee” and “thou”, mostly in the wrong places
    - Swears a solemn oath over every errand
    - Raises a squeaky visor before speaking
    - Answers any slight with a formal challenge
      (kids get Challenges anyone rude to a thumb war)
    - Gives every companion a noble title
    - Will not begin until the foe is ready

- id: werewolf-mask
  name: Werewolf Mask
  aliases: [Wolf Mask, Wolf Ears, Wolf Hat, Werewolf Ears]
  powers: Claws, a nose for any trail and tireless running by night
  art: art/werewolf-mask.svg
  drawbacks:
    - Turns round three times before settling anywhere
    - Howls, softly, at any mention of the moon
    - Sniffs the air before trusting anyone
    - Loses the thread when something is thrown
    - Calls the party “the pack”, and hates to split it
    - Scratches behind an ear while thinking

- id: pirate-hat
  name: Pirate Hat
  aliases: [Tricorn, Tricorne, Pirate's Hat, Tricorn Hat, Bicorne]
  powers: Cutlasses, rigging, plunder and a nose for buried treasure
  art: art/pirate-hat.svg
  drawbacks:
    - Wants to bury anything valuable straight away
    - Consults an invisible parrot
    - Demands a share of everything, even blame
    - Gives directions in paces from a landmark
    - Starts a shanty whenever there is work to do
    - Proposes mutiny at the first delay
      (kids get Shouts “Arr!” in place of yes)

- id: fedora
  name: Fedora
  aliases: [Trilby, Detective Hat, Gangster Hat, Homburg]
  powers: Hunches, tailing suspects, hard questions and taking a punch
  art: art/fedora.svg
  drawbacks:
    - Narrates in the weary past tense
      (kids get Says “Aha, a clue!” about ordinary things)
    - Compares everything to rain, or to cheap coffee
      (kids get Asks everyone where they were last Tuesday)
    - Has just one more question on the way out
    - Calls everyone “kid”
    - Trusts nobody who is pleasant
    - Quotes a daily rate, plus expenses
      (kids get Hides behind a pretend newspaper)

- id: bandana
  name: Bandana
  aliases: [Bandanna, Headband, Kerchief, Headscarf]
  powers: Survival, booby traps, motorbikes and one-person last stands
  art: art/bandana.svg
  drawbacks:
    - Has a flashback at the slightest reminder
      (kids get Shouts “Go, go, go!” at every door)
    - Tightens the knot before anything hard
    - Works alone, and tells the team so often
    - Follows each success with a terrible one-liner
      (kids get Calls every little job “the mission”)
    - Gives orders in hand signals that nobody knows
    - Needs a training montage before trying anything new
      (kids get Does three star jumps before trying anything new)

- id: baseball-cap
  name: Baseball Cap
  aliases: [Cap, Ball Cap, Baseball Hat, Trucker Hat, Trucker Cap, Snapback]
  powers: Throwing, catching, sprinting and rallying a losing team
  art: art/baseball-cap.svg
  drawbacks:
    - Gives live commentary on everyone’s moves
    - Calls a time-out and a huddle before decisions
    - Turns the cap backwards when things get serious
    - Disputes every ruling with an unseen umpire
    - Quotes everyone’s statistics for the season
      (kids get Wants a high five after every roll)
    - Repeats a lucky ritual before each roll

- id: beanie
  name: Beanie
  aliases: [Woolly Hat, Wooly Hat, Bobble Hat, Knit Cap, Knitted Hat, Winter Hat, Toque, Ski Hat]
  powers: Snow, skateboards, hacking and keeping perfectly cool
  art: art/beanie.svg
  drawbacks:
    - Claims to have liked everything before it was popular
      (kids get Calls everyone “dude”)
    - Meets any emergency with “No worries”
    - Feels a draught, and asks who left the door open
    - Judges each place by its coffee
      (kids get Pretends to skateboard everywhere)
    - Turns every plan into an idea for a podcast
      (kids get Wants to film every plan for a video)
    - Rates each stunt out of ten, generously

- id: chefs-hat
  name: Chef's Hat
  aliases: [Chef Hat, Cook's Hat, Baker's Hat, Toque Blanche, Toque de Chef, Chef's Toque]
  powers: Knives, flames, feasts from scraps and tasting what is in anything
  art: art/chefs-hat.svg
  drawbacks:
    - Expects “Yes, Chef!” in answer to every order
    - Lays out each plan as a recipe
    - Kisses the air over a job well done
    - Finds that everything needs more salt
    - Sends back other people’s ideas as undercooked
    - Warns “Behind you, hot!” when going anywhere

- id: santa-hat
  name: Santa Hat
  aliases: [Christmas Hat, Santa's Hat, Father Christmas Hat, Elf Hat]
  powers: Chimneys, flying reindeer, a bottomless sack and knowing who has been bad
  art: art/santa-hat.svg
  drawbacks:
    - "Laughs only in threes: “Ho, ho, ho”"
    - Sizes up every building by its chimney
    - Makes a list, then checks it twice
    - Does nothing until a biscuit has been left out
    - Remembers which toy each stranger once asked for
    - Calls the rest of the party “my elves”

- id: crown
  name: Crown
  aliases: [Tiara, Paper Crown, King's Crown, Queen's Crown, Diadem, Coronet]
  powers: Command, ceremony, loyal guards and doors that open themselves
  art: art/crown.svg
  drawbacks:
    - Says “we” and never “I”
    - Gives a small, slow wave to everyone
    - Must be announced before entering a room
    - Banishes whatever is annoying, furniture included
    - Has no idea what anything costs
    - Asks each person met, “And what do you do?”

- id: bike-helmet
  name: Bike Helmet
  aliases: [Bicycle Helmet, Cycle Helmet, Cycling Helmet, Skate Helmet, Crash Helmet]
  powers: Short cuts, stunts, weaving through traffic and walking away from crashes
  art: art/bike-helmet.svg
  drawbacks:
    - Signals with an arm before changing the subject
    - Says “Ring ring!” to interrupt
    - Knows a quicker way, and describes every turn
    - Times everything, hoping for a personal best
    - Calls “On your left!” when taking a turn
    - Reminds everyone to drink some water

- id: bowler-hat
  name: Bowler Hat
  aliases: [Bowler, Derby, Derby Hat]
  powers: Paperwork, perfect manners, umbrella fencing and never being ruffled
  art: art/bowler-hat.svg
  drawbacks:
    - Calls any catastrophe “a spot of bother”
    - Asks for a receipt
    - Forms a queue, alone if need be
    - Tips the hat to all, enemies first
    - Remarks on the weather during fights
    - Apologises to whatever is in the way

- id: beret
  name: Beret
  aliases: [Artist's Beret, Painter's Hat, Artist's Hat]
  powers: Paintings that come true, forgery, mime and starting revolutions
  art: art/beret.svg
  drawbacks:
    - Frames each scene with finger and thumb
    - Sighs that nobody understands the work
    - Is trapped now and then in an invisible box
    - Gives every mess a title and a price
    - Names colours far too exactly
    - Can’t begin until the light is right

- id: deerstalker
  name: Deerstalker
  aliases: [Sherlock Hat, Sherlock Holmes Hat, Hunting Cap, Detective's Cap]
  powers: Deduction, tracking, chemistry and noticing the one wrong thing
  art: art/deerstalker.svg
  drawbacks:
    - Deduces where people have been from their shoes
    - Finds every explanation “perfectly obvious”
    - Peers at things through an unseen magnifying glass
    - Gathers everyone together to reveal small news
    - "Gives each event a title: “The Case of the…”"
    - Sees an old nemesis behind every mishap

- id: witchs-hat
  name: Witch's Hat
  aliases: [Witch Hat, Witches Hat, Witches' Hat]
  powers: Hexes, potions, broomsticks and a word with the local cats
  art: art/witchs-hat.svg
  drawbacks:
    - Cackles when a plan comes together
    - Calls everyone “dearie”, as a threat
    - Stirs an unseen cauldron while thinking
    - Asks an odd price for every favour
    - Says anything important three times
    - Takes the advice of a cat that isn’t there

- id: viking-helmet
  name: Viking Helmet
  aliases: [Horned Helmet, Viking Hat, Viking Horns]
  powers: Axes, longships, battle fury and never feeling the cold
  art: art/viking-helmet.svg
  drawbacks:
    - Retells each deed at once as a saga
    - Introduces people by three generations of ancestors
    - Gives a fearsome name to every tool
    - Has no indoor voice
    - Calls for a feast after the smallest victory
    - Mimes rowing on any journey

- id: party-hat
  name: Party Hat
  aliases: [Birthday Hat, Cone Hat, Paper Hat]
  powers: Confetti, cake, instant friends and perfectly timed surprises
  art: art/party-hat.svg
  drawbacks:
    - Shouts “Surprise!” on entering a room
    - Toots an imaginary party horn at good news
    - Insists that it is somebody’s birthday
    - Turns each decision into a party game
    - Makes a wish and blows on the dice
    - Gives a toast at the first silence
      (kids get Calls for three cheers at the first silence)

- id: sun-hat
  name: Sun Hat
  aliases: [Straw Hat, Floppy Hat, Beach Hat, Gardening Hat, Panama Hat, Panama, Bucket Hat]
  powers: Fine weather, green fingers and passing for a harmless tourist
  art: art/sun-hat.svg
  drawbacks:
    - Stops for a holiday snap at the worst time
    - Chats to plants, and passes on their views
    - Reminds everyone about sun cream, even at night
    - Dictates a postcard about each disaster
    - Refuses to hurry, being on holiday
    - Wants a souvenir from every scene

- id: captains-hat
  name: Captain's Hat
  aliases: [Captain Hat, Captain's Cap, Sailor Hat, Sailor's Hat, Skipper's Cap, Pilot's Hat, Peaked Cap]
  powers: Steering anything, reading storms and getting all hands to obey
  art: art/captains-hat.svg
  drawbacks:
    - Begins with “This is your captain speaking”
    - Says port and starboard, never left and right
    - Dictates the ship’s log after each scene
    - Must be the last to leave any room
    - Feels a storm coming, in one knee
    - Asks permission to come aboard, at every door

- id: jesters-cap
  name: Jester's Cap
  aliases: [Jester Hat, Jester's Hat, Jester Cap, Fool's Cap, Cap and Bells, Clown Nose]
  powers: Tumbling, juggling, mockery and telling the truth unpunished
  art: art/jesters-cap.svg
  drawbacks:
    - Can’t let a pun go by
    - Says “jingle” with every nod
    - Breaks bad news as a knock-knock joke
    - Mimes juggling while others talk
    - Takes every instruction literally
    - Drums on the table after every joke

- id: graduation-cap
  name: Graduation Cap
  aliases: [Mortarboard, Graduation Hat, Academic Cap, Grad Cap]
  powers: Knowing the answer, finding the book and winning the argument
  art: art/graduation-cap.svg
  drawbacks:
    - Raises a hand and waits to be called on
    - Begins with “Well, actually”
    - Cites a source for every remark
      (kids get Says “I read that in a book” about everything)
    - Gives other people’s plans a grade
    - Asks whether this will be on the test
    - Sets homework at the end of each conversation

- id: firefighter-helmet
  name: Firefighter Helmet
  aliases: [Fire Helmet, Fireman's Helmet, Fireman Hat, Fireman's Hat, Firefighter's Helmet, Firefighter Hat]
  powers: Walking through flames, ladders, hoses and carrying everyone out
  art: art/firefighter-helmet.svg
  drawbacks:
    - Makes a siren noise on the way to anything
    - Points out the exits in every room
    - Rescues people who are perfectly fine
    - Checks each tree for cats
    - Checks that each door is cool before opening it
    - Holds a fire drill when things go quiet

- id: bunny-ears
  name: Bunny Ears
  aliases: [Rabbit Ears, Bunny Hat, Easter Bunny Ears]
  powers: Huge leaps, burrows, hearing everything and looking too sweet to blame
  art: art/bunny-ears.svg
  drawbacks:
    - Twitches the nose before answering
    - Freezes at any sudden noise
    - Is always late for something, and says so
    - Thumps a foot to warn of danger
    - Nibbles an unseen carrot between sentences
    - Hides an egg wherever the party stops

- id: colander
  name: Colander
  aliases: [Sieve, Strainer, Pasta Strainer, Cullender]
  powers: Sifting truth from lies, picking up stray signals and letting harm drain away
  art: art/colander.svg
  drawbacks:
    - Lets every secret leak out
    - Picks up the shipping forecast in mid-sentence
      (kids get Picks up the weather forecast in mid-sentence)
    - Points out the holes in every plan
    - Forgets one item from any list
    - Tilts the head about to get a better signal
    - Shakes the head to drain off bad ideas

- id: saucepan
  name: Saucepan
  aliases: [Cooking Pot, Stockpot, Frying Pan, Wok, Mixing Bowl]
  powers: Makeshift armour, a tremendous din and bringing anything to the boil
  art: art/saucepan.svg
  drawbacks:
    - Says “Clang!” at the slightest knock
    - Simmers quietly, then boils over about nothing
    - Can’t do anything while being watched
    - Tells everyone to keep a lid on it
    - Leaves each problem to soak until morning
    - Has a feud with the kettle, and brings it up

- id: tea-cosy
  name: Tea Cosy
  aliases: [Tea Cozy, Teapot Cosy, Teapot Cozy, Teapot Cover]
  powers: Warmth, comfort, calming any quarrel and hearing all the gossip
  art: art/tea-cosy.svg
  drawbacks:
    - Meets every crisis by putting the kettle on
    - Asks enemies whether they take milk and sugar
    - Frets that other people aren’t dressed warmly
    - Lets every decision brew for a minute
    - Knows the mother of everyone the party meets
    - Reads bad news in the bottom of any cup

- id: lampshade
  name: Lampshade
  aliases: [Light Shade]
  powers: Light in dark places, bright ideas and passing for furniture
  art: art/lampshade.svg
  drawbacks:
    - Says “Click” and brightens up at each new idea
    - Won’t start until someone says “Lights on”
    - Checks every room for a socket
    - Is pestered by moths that nobody else can see
    - Takes it personally if the curtains clash
    - Apologises for whatever happened at last night’s party
      (kids get Stands very still, and hopes to be taken for a lamp)

- id: paper-bag
  name: Paper Bag
  aliases: [Grocery Bag, Brown Bag, Lunch Bag]
  powers: Going unrecognised, being forgotten and having just the thing in the shopping
  art: art/paper-bag.svg
  drawbacks:
    - Asks to remain anonymous
    - Says how they feel, in case it doesn’t show
    - Panics at the first sign of rain
    - Answers the simplest question with “No comment”
    - Keeps remembering things for the shopping list
    - Crumples at the mildest criticism

- id: cardboard-box
  name: Cardboard Box
  aliases: [Box, Cereal Box, Shoebox, Carton, Robot Head, Robot Helmet]
  powers: Becoming any machine, hiding in plain sight and being delivered anywhere
  art: art/cardboard-box.svg
  drawbacks:
    - Warns everyone that the contents are fragile
    - Keeps checking which way up things should be
    - "Announces what the box is today: a car, a castle…"
    - Is more excited by the wrapping than the treasure
    - Asks for the full postal address of any destination
    - Won’t throw anything away, as it may come in useful

- id: bucket
  name: Bucket
  aliases: [Pail, Sand Bucket, Mop Bucket, Ice Bucket]
  powers: Sandcastles, bailing out, carrying anything and cleaning up the evidence
  art: art/bucket.svg
  drawbacks:
    - Repeats the last word of a sentence, like an echo
    - Adds each new danger to a list of things to try
    - Pours cold water on other people’s ideas
    - Takes up a collection after every good deed
    - Warns everyone that the floor may be wet
    - Offers to bail out of any plan at the first leak

- id: tinfoil-hat
  name: Tinfoil Hat
  aliases: [Foil Hat, Tinfoil, Kitchen Foil, Aluminium Foil, Aluminum Foil]
  powers: Blocking mind control, jamming signals and seeing how it all connects
  art: art/tinfoil-hat.svg
  drawbacks:
    - Says “That’s what they want you to think”
    - Accuses pigeons of listening in
    - Links any two events with imaginary string
    - Spells out important words, to fool the spies
    - Asks old friends to prove who they are
    - Wants to wrap up any leftovers

- id: shower-cap
  name: Shower Cap
  aliases: [Bath Cap, Bathing Bonnet, Hairnet]
  powers: Staying dry, clouds of steam, slippery floors and a magnificent singing voice
  art: art/shower-cap.svg
  drawbacks:
    - Calls “Just a minute!” when asked to do anything
    - Is outraged when anyone comes in without knocking
    - Talks each plan over with a rubber duck
    - Thinks of the perfect reply one scene too late
    - Finds everything a bit too hot or a bit too cold
    - Gives instructions that end “Rinse and repeat”

- id: bath-towel
  name: Bath Towel
  aliases: [Towel, Beach Towel, Hair Towel, Tea Towel]
  powers: Soaking up anything, soothing aches and walking in as if you were a guest
  art: art/bath-towel.svg
  drawbacks:
    - Is nearly ready, and needs five more minutes
    - Reserves the best seat in every room
    - Offers to give up at the first setback
    - Soaks up the mood of whoever spoke last
    - Prescribes a spa treatment for every problem
      (kids get Suggests a bubble bath for every problem)
    - Asks what time breakfast is served, even in jail

- id: swim-cap
  name: Swim Cap
  aliases: [Swimming Cap, Swimming Hat, Swim Hat, Bathing Cap, Swimming Goggles, Swim Goggles]
  powers: Swimming, high dives, held breath and slipping out of any grip
  art: art/swim-cap.svg
  drawbacks:
    - Takes a huge breath before going through a door
    - Measures every distance in lengths of the pool
    - Tells people not to run, even during a chase
    - Won’t do anything for half an hour after eating
    - Has water in one ear, and mishears key words
    - Dips a toe into each plan, and says it’s freezing

- id: nightcap
  name: Nightcap
  aliases: [Sleeping Cap, Sleep Cap, Sleep Mask, Sleep Bonnet]
  powers: Sending people to sleep, walking in dreams and finding the way in the dark
  art: art/nightcap.svg
  drawbacks:
    - Yawns at the most exciting moments
    - Wants to sleep on every decision
    - Is fairly sure that all this is a dream
    - Asks for each explanation as a bedtime story
    - Wakes with a start and agrees to anything
    - Asks the enemy to keep the noise down

- id: flat-cap
  name: Flat Cap
  aliases: [Cloth Cap, Tweed Cap, Newsboy Cap, Baker Boy Cap, Golf Cap]
  powers: Sheepdogs, homing pigeons, plain sense and fixing things with string
  art: art/flat-cap.svg
  drawbacks:
    - Remembers when all this was fields
    - Has no higher praise than “Not bad”
    - Steers the party with sheepdog whistles
    - Repeats any price in disbelief
    - Had it much harder as a child, and says how
      (kids get Says that a bit of string would fix it)
    - Leans on an unseen gate to think things over

- id: sombrero
  name: Sombrero
  aliases: [Mariachi Hat, Charro Hat]
  powers: Shade for everyone, desert crossings and music that gets a whole town dancing
  art: art/sombrero.svg
  drawbacks:
    - Doubts that the brim will fit through any door
    - Invites everyone to come into the shade
    - Keeps finding lost things in the brim
    - Tells the time by shadows, even indoors
    - Pities anyone who has a smaller hat
    - Warns “Wide load!” before turning round

- id: pith-helmet
  name: Pith Helmet
  aliases: [Safari Hat, Safari Helmet, Explorer Hat, Explorer's Hat, Jungle Hat]
  powers: Jungles, lost cities, ancient traps and knowing every beetle by name
  art: art/pith-helmet.svg
  drawbacks:
    - Claims to have discovered places full of people
    - Describes passers-by as if they were rare wildlife
    - Tests every carpet for quicksand
    - Hacks a path through perfectly clear corridors
    - Is never lost, and blames the map
    - Rations the snacks for a six-month expedition

- id: police-helmet
  name: Police Helmet
  aliases: [Police Hat, Police Cap, Policeman's Hat, Policeman's Helmet, Cop Hat]
  powers: Making arrests, stopping traffic, giving chase and being let past the tape
  art: art/police-helmet.svg
  drawbacks:
    - Takes down what friends say, and reads it back
    - Tells onlookers that there is nothing to see
    - Directs the conversation like traffic
    - Gives the exact time of everything that happens
    - Asks to see a licence for the most ordinary things
    - Lets people off with a warning, just this once

- id: nurses-cap
  name: Nurse's Cap
  aliases: [Nurse Cap, Nurse Hat, Nurse's Hat, Scrub Cap, Surgical Cap]
  powers: Healing, spotting what is wrong and making anyone do as they are told
  art: art/nurses-cap.svg
  drawbacks:
    - Warns “This may sting a little” before bad news
    - Asks how much it hurts, from one to ten
    - Ends conversations because visiting hours are over
    - Tells villains that they are just overtired
    - Awards a sticker to anyone who has been brave
    - Scrubs both hands before starting anything

- id: dunce-cap
  name: Dunce Cap
  aliases: [Dunce Hat, Dunce's Cap, Dunce's Hat, Traffic Cone]
  powers: Dumb luck, being underestimated and asking the question that nobody else dares to
  art: art/dunce-cap.svg
  drawbacks:
    - Needs every plan explained once more
      (kids get Answers every plan with “But why?”)
    - Owns up to things that somebody else did
    - Counts on both hands, and gets a new answer each time
      (kids get Shouts “I’ve got it!”, then forgets what it was)
    - Blames the dog for anything that is missing
    - Copies the last person’s answer, word for word
    - Promises to write out each mistake a hundred times

- id: mouse-ears
  name: Mouse Ears
  aliases: [Mouse Hat, Mouse Mask, Rat Ears]
  powers: Shrinking, squeezing through gaps, gnawing and cartoon physics
  art: art/mouse-ears.svg
  drawbacks:
    - Squeaks when spoken to unexpectedly
    - Will agree to anything for cheese
    - Suspects that every gift is a trap
    - Asks whether there is a cat before going in
    - Is amazed by how big everything is
    - Saves a few crumbs from every meal for winter

- id: cat-ears
  name: Cat Ears
  aliases: [Kitten Ears, Kitty Ears, Cat Hat, Cat Mask]
  powers: Climbing, seeing in the dark, landing on your feet and eight spare lives
  art: art/cat-ears.svg
  drawbacks:
    - Asks for a door to be opened, then won’t go through
    - Nudges small things towards the edge of the table
    - Follows each blunder with “I meant to do that”
    - Ignores their own name the first time it is called
    - Presents friends with horrible little gifts
    - Must try sitting in any empty box

- id: reindeer-antlers
  name: Reindeer Antlers
  aliases: [Antlers, Deer Antlers, Moose Antlers, Reindeer Ears, Reindeer Hat]
  powers: Hauling any load, landing on roofs, charging and steering through fog
  art: art/reindeer-antlers.svg
  drawbacks:
    - Stares, transfixed, at any bright light
      (kids get Stops and stares at any bright light)
    - Insists on going in front, to lead the way
    - Gets tangled in anything that hangs from a ceiling
    - Complains that the driver gets all the credit
    - Keeps being mistaken for a coat stand, and resents it
    - Announces how many days are left until Christmas

- id: headphones
  name: Headphones
  aliases: [Headset, Earphones, Earmuffs, Ear Defenders]
  powers: Eavesdropping, walls of sound, perfect timing and shutting out any distraction
  art: art/headphones.svg
  drawbacks:
    - Lifts one side and asks “Sorry, what?”
    - Names the right song for every scene
    - Nods along to a beat that nobody else can hear
    - Tests the sound with “One, two” before speaking
    - Asks people to skip ahead to the good part
    - Dedicates each action to a listener at home

- id: sunglasses
  name: Sunglasses
  aliases: [Shades, Dark Glasses, Aviators, Sunnies]
  powers: Bluffing, bodyguarding, getting past the rope and never being dazzled
  art: art/sunglasses.svg
  drawbacks:
    - Complains that it is very dark in here
    - Peers over the top of them at anything doubtful
    - Refuses to be impressed by anything
    - Hides from photographers who aren’t there
    - Checks whether each newcomer is on the guest list
    - Admires their own reflection in anything shiny

- id: wig
  name: Wig
  aliases: [Toupee, Hairpiece, Periwig]
  powers: Passing as someone else, instant fame and hair that does as it is told
  art: art/wig.svg
  drawbacks:
    - Insists that it is all their own hair
    - Is terrified of the slightest breeze
    - Asks whether anyone notices anything different
    - Blames every failure on a bad hair day
    - Recommends a new hairstyle to each enemy
    - Treats the wig as a pet, and soothes it

# For a Hat with no table or drawing of its own.
- id: general
  name: Any Hat
  art: art/any-hat.svg
  drawbacks:
    - Refers to the Hat as “my colleague”
    - Asks the Hat’s opinion, and passes it on
    - Has a catchphrase, and uses it too often
    - Adjusts the Hat with great ceremony before acting
    - Judges strangers by what is on their heads
    - Hums a personal theme tune
