# The book's six Hats come first. Without the general table at the end, these are a d66 table.

- id: cowboy-hat
  name: Cowboy Hat
  aliases: [Stetson, Ten-Gallon Hat, 10-Gallon Hat, Cowgirl Hat, Western Hat, Sheriff's Hat]
  powers: Quick draws, rope tricks, hard riding and staring down trouble
  art: art/cowboy-hat.svg
  drawbacks:
    - Drawls like the star of an old Western
    - Flashes an unseen badge before asking anything
    - Points with finger pistols, then holsters them
    - Swaggers as if just off a very wide horse
    - Calls everyone “partner” or “stranger”
    - Schedules every disagreement for high noon

- id: spaceman-helmet
  name: Spaceman Helmet
  aliases: [Space Helmet, Astronaut Helmet, Astronaut's Helmet, Spaceman's Helmet]
  powers: Zero gravity, ray guns, sealed air and improbable engineering
  art: art/spaceman-helmet.svg
  drawbacks:
    - Works a song about space into the conversation
    - Makes a radio crackle before speaking
    - Moves in slow, low-gravity strides
    - Counts down from five before any action
    - Reports each problem to Mission Control
    - Claims every new room for all humankind

- id: vampire-fangs-and-cape
  name: Vampire Fangs and Cape
  aliases: [Vampire Fangs, Vampire Cape, Vampire Teeth, Fangs, Dracula Cape]
  powers: Mesmerism, mist, bat wings and the strength of the undead
  art: art/vampire-fangs-and-cape.svg
  drawbacks:
    - Speaks in the slow hush of an old horror film
    - Flourishes the cape on entering and leaving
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
    - Has a proverb for every occasion
    - Sneaks, even to the kitchen
    - Describes a backflip where a step would do
    - Whispers everything, however urgent
    - Leaves conversations by miming a smoke bomb
    - Freezes when looked at, sure of being invisible

- id: winged-helmet
  name: Winged Helmet
  aliases: [Winged Hat, Hermes Helmet, Mercury Helmet, Valkyrie Helmet]
  powers: Flight, impossible speed and messages that always arrive
  art: art/winged-helmet.svg
  drawbacks:
    - Breaks into opera at moments of feeling
    - Flaps both arms while travelling
    - Keeps adjusting a toga that nobody else can see
    - Delivers all news as a decree from the gods
    - Addresses everyone as “mortal”
    - Taps a foot whenever anyone stops to think

- id: superhero-mask-and-cape
  name: Superhero Mask and Cape
  aliases: [Superhero Mask, Superhero Cape, Hero Mask, Domino Mask, Eye Mask]
  powers: Great strength, tall leaps and arriving in the nick of time
  art: art/superhero-mask-and-cape.svg
  drawbacks:
    - Gives a short speech on justice before acting
    - Always adds abundant alliteration
    - Strikes a pose after every success
    - Sorts everyone into citizens and villains
    - Guards a secret identity that fools nobody
    - "Shouts the sound effects: “Pow!”"

- id: top-hat
  name: Top Hat
  aliases: [Topper, Stovepipe Hat, Magician's Hat, Opera Hat, Ringmaster's Hat]
  powers: Stage magic, misdirection and getting into any party
  art: art/top-hat.svg
  drawbacks:
    - Announces every action to an unseen audience
    - Says “Ta-da!” and waits for applause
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
    - Casts every spell in rhyme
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
    - Knows a person who could get it cheaper
    - Insists on tea before any business
    - Flicks the tassel to mark each good point
    - Values every object in the room, aloud
    - Greets allies with a secret lodge signal

- id: hard-hat
  name: Hard Hat
  aliases: [Construction Helmet, Builder's Hat, Builder's Helmet, Safety Helmet, Construction Hat]
  powers: Building, demolition, heavy machinery and shrugging off bricks
  art: art/hard-hat.svg
  drawbacks:
    - Sucks in a breath and says it won’t be cheap
    - Gives a safety briefing before any danger
    - Beeps when backing away
    - Knocks on things to see what bears the load
    - Calls a tea break at the worst moment
    - Measures twice, and says so twice

- id: theater-mask
  name: Theater Mask
  aliases: [Theatre Mask, Drama Mask, Comedy Mask, Tragedy Mask, Phantom Mask]
  powers: Disguise, mimicry and moving any crowd to tears or laughter
  art: art/theater-mask.svg
  drawbacks:
    - Confides in the audience with loud asides
    - "Speaks stage directions: “Exit, pursued.”"
    - Plays the slightest injury as a death scene
    - Asks “What is my motivation?” before helping
    - Calls “Line!” when stuck for an answer
    - Is either overjoyed or heartbroken, never between

- id: zombie-makeup
  name: Zombie Makeup
  aliases: [Zombie Mask, Zombie Face Paint, Zombie]
  powers: Feeling no pain, never stopping and parts that work on their own
  art: art/zombie-makeup.svg
  drawbacks:
    - Begins each sentence with a long groan
    - Shambles everywhere, arms out in front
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
    - Does it all today, since tomorrow it is forbidden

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
    - Gives every companion a noble title
    - Will not begin until the foe is ready

- id: werewolf-mask
  name: Werewolf Mask
  aliases: [Wolf Mask, Wolf Ears, Wolf Hat, Werewolf Ears]
  powers: Claws, a nose for any trail and tireless running by night
  art: art/werewolf-mask.svg
  drawbacks:
    - Snarls through every sentence
    - Howls, softly, at any mention of the moon
    - Sniffs the air before trusting anyone
    - Loses the thread when something is thrown
    - Counts the pack, and frets if one is missing
    - Scratches behind an ear while thinking

- id: pirate-hat
  name: Pirate Hat
  aliases: [Tricorn, Tricorne, Pirate's Hat, Tricorn Hat, Bicorne]
  powers: Cutlasses, rigging, plunder and always finding the X
  art: art/pirate-hat.svg
  drawbacks:
    - Opens each remark with “Arr”
    - Consults an invisible parrot
    - Demands a share of everything, even blame
    - Gives directions in paces from a landmark
    - Starts a shanty whenever there is work to do
    - Proposes mutiny at the first delay

- id: fedora
  name: Fedora
  aliases: [Trilby, Detective Hat, Gangster Hat, Homburg]
  powers: Hunches, tailing suspects, hard questions and taking a punch
  art: art/fedora.svg
  drawbacks:
    - Narrates in the weary past tense
    - Compares everything to rain, or to cheap coffee
    - Has just one more question on the way out
    - Calls everyone “kid”
    - Trusts nobody who is pleasant
    - Quotes a daily rate, plus expenses

- id: bandana
  name: Bandana
  aliases: [Bandanna, Headband, Kerchief, Headscarf]
  powers: Survival, booby traps, motorbikes and one-person last stands
  art: art/bandana.svg
  drawbacks:
    - Has a flashback at the slightest reminder
    - Tightens the knot before anything hard
    - Works alone, and tells the team so often
    - Follows each success with a terrible one-liner
    - Gives orders in hand signals that nobody knows
    - Needs a training montage before trying anything new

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
    - Repeats a lucky ritual before each roll

- id: beanie
  name: Beanie
  aliases: [Woolly Hat, Wooly Hat, Bobble Hat, Knit Cap, Knitted Hat, Winter Hat, Toque, Ski Hat]
  powers: Snow, skateboards, hacking and keeping perfectly cool
  art: art/beanie.svg
  drawbacks:
    - Liked everything before it was popular
    - Meets any emergency with “No worries”
    - Complains of a draught, and asks who left it open
    - Rates each place by its coffee
    - Turns every plan into an idea for a podcast
    - Rates each stunt out of ten, generously

- id: chefs-hat
  name: Chef's Hat
  aliases: [Chef Hat, Cook's Hat, Baker's Hat, Toque Blanche]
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
    - Rules aloud on who is naughty and who is nice
    - Makes a list, then checks it twice
    - Does nothing until a biscuit has been left out
    - Remembers what each stranger wanted at six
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
    - Drums a rimshot for other people’s mistakes

- id: graduation-cap
  name: Graduation Cap
  aliases: [Mortarboard, Graduation Hat, Academic Cap, Grad Cap]
  powers: Knowing the answer, finding the book and winning the argument
  art: art/graduation-cap.svg
  drawbacks:
    - Raises a hand and waits to be called on
    - Begins with “Well, actually”
    - Cites a source for every remark
    - Marks other people’s plans, in red
    - Asks whether this will be on the test
    - Turns each farewell into a graduation speech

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
    - Tests every door with the back of a hand
    - Calls a drill when things go quiet

- id: bunny-ears
  name: Bunny Ears
  aliases: [Rabbit Ears, Bunny Hat, Easter Bunny Ears]
  powers: Huge leaps, burrows, hearing everything and looking too sweet to blame
  art: art/bunny-ears.svg
  drawbacks:
    - Twitches the nose before answering
    - Freezes at any sudden noise
    - Is late, terribly late, and says so
    - Thumps a foot to warn of danger
    - Nibbles an unseen carrot between sentences
    - Hides an egg wherever the party stops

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
