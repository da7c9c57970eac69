# What pre-made characters are written from, by Hat id. A concept is one Hat's job and another's
# quirk, so any job must read well before any quirk. {hat} is the Hat's own name, {friend} another
# of the party, and {their_hat} that friend's best Hat.

cowboy-hat:
  jobs:
    - Retired rodeo clown
    - Riding-school instructor
    - Line-dancing teacher
  quirks:
    - who has never been seen to hurry
    - who settles arguments at high noon
    - with a lasso in the glove box
  motivations:
    - Bring in the outlaw who rode off with the family ranch.
    - Leave this town better than it was, then leave.
  awesome:
    - Once stopped a stampede with a small cough.
    - Can rope a doorknob from across the street.
  hooks:
    - Owes {friend} a horse, and has been changing the subject for years.
    - Lost a fair duel to {friend}, and has ridden alongside ever since.

spaceman-helmet:
  jobs:
    - Planetarium usher
    - Grounded test pilot
    - Satellite-dish installer
  quirks:
    - who is still waiting for a call from orbit
    - with a half-built rocket in the shed
    - who finds gravity rather clingy
  motivations:
    - Answer the signal that comes every night at ten past three.
    - See the Earth from far enough away to miss it.
  awesome:
    - Has been to the Moon, briefly, by mistake.
    - Can mend anything with tape and a countdown.
  hooks:
    - Crash-landed in {friend}’s garden, and was given breakfast.
    - Trusts only {friend} to be Mission Control.

vampire-fangs-and-cape:
  jobs:
    - Night-shift nurse
    - Gloomy antiques dealer
    - Late-night radio host
  quirks:
    - who has not seen noon in years
    - who never turns up in photographs
    - with suspiciously good memories of 1790
  motivations:
    - Watch one sunrise all the way through.
    - Win back the family castle, now a budget hotel.
  awesome:
    - Can end any argument by turning into mist.
    - Is on first-name terms with every bat in town.
  hooks:
    - Was invited in by {friend} once, and has never really left.
    - Promised {friend}’s great-great-grandmother to watch over the family.

ninja-mask:
  jobs:
    - Theatre stagehand
    - Library assistant
    - Window cleaner
  quirks:
    - who has never been heard to arrive
    - who leaves by the skylight out of habit
    - who is in every group photo, somewhere
  motivations:
    - Find the old teacher who vanished in the middle of a lesson.
    - Be noticed, just once, for the right reasons.
  awesome:
    - Once crossed a floor of bubble wrap in silence.
    - Has been winning one game of hide-and-seek for nine years.
  hooks:
    - Has secretly saved {friend} from disaster four times.
    - Can sneak up on anyone but {friend}, and has to know why.

winged-helmet:
  jobs:
    - Same-day courier
    - Opera understudy
    - Rural postal worker
  quirks:
    - who arrives before setting out
    - with a message for everyone
    - whose feet seldom touch the ground
  motivations:
    - Deliver the one letter that has come back a hundred times.
    - Outrun a prophecy that is gaining ground.
  awesome:
    - Once overtook a rumour.
    - Can hold a high note for the length of a flight.
  hooks:
    - Carries a sealed message for {friend}, not to be handed over yet.
    - Caught {friend} halfway down a very long fall.

superhero-mask-and-cape:
  jobs:
    - Mild-mannered reporter
    - School crossing guard
    - Comic-shop owner
  quirks:
    - who keeps slipping out during emergencies
    - with a cape under every outfit
    - who can’t walk past a wrong
  motivations:
    - Save everybody, with no exceptions.
    - Find a nemesis worthy of the costume.
  awesome:
    - Once caught a bus, in both hands.
    - Has a cape that billows indoors.
  hooks:
    - Regards {friend} as a sidekick, and has not mentioned it.
    - Has a secret identity that {friend} guessed on the first day.

top-hat:
  jobs:
    - Children’s party conjuror
    - Out-of-work ringmaster
    - Grand-hotel doorkeeper
  quirks:
    - with a dove in every pocket
    - who is on every guest list
    - who treats each doorway as an entrance
  motivations:
    - Bring back the volunteer who vanished a little too well.
    - Pull off one trick that nobody will ever explain.
  awesome:
    - Once sawed a parking ticket in half, and it stayed cancelled.
    - Always knows which card you picked.
  hooks:
    - Made {friend}’s watch disappear, and is working on it.
    - Toured for one disastrous summer in a double act with {friend}.

wizards-cap:
  jobs:
    - Second-hand bookseller
    - Substitute chemistry teacher
    - Crossword compiler
  quirks:
    - who has read one book too many
    - whose kettle boils without being asked
    - with a tower in a one-bedroom flat
  motivations:
    - Find the last page of a spell that is already half cast.
    - Get through one week without fulfilling a prophecy.
  awesome:
    - Once argued a thunderstorm into going round.
    - Knows the true name of the office printer.
  hooks:
    - Turned {friend} into a newt for an afternoon, and is still making amends.
    - Has seen {friend} in a prophecy, holding the {their_hat}.

fez:
  jobs:
    - Flea-market trader
    - Auction-house porter
    - Antique-map restorer
  quirks:
    - who has never paid the asking price
    - with a contact in every port
    - who belongs to eleven secret societies
  motivations:
    - Buy back the one thing that should never have been sold.
    - Find the place on the map that the map denies.
  awesome:
    - Once traded a button up to a houseboat.
    - Can get anything by Thursday.
  hooks:
    - Sold {friend} the {their_hat}, and has felt responsible ever since.
    - Holds one half of a map; {friend} has the other.

hard-hat:
  jobs:
    - Crane operator
    - Building inspector
    - Demolition expert
  quirks:
    - who can tell which wall is lying
    - with a pencil behind each ear
    - who is never without a spirit level
  motivations:
    - Build one thing that will stand for a thousand years.
    - Learn what the crew dug up before the site was sealed.
  awesome:
    - Once put up a bridge during a lunch break.
    - Can bring down any wall with one well-chosen tap.
  hooks:
    - Has been about to finish {friend}’s kitchen since last spring.
    - Dug {friend} out of a collapsed hat shop.

theater-mask:
  jobs:
    - Lifelong understudy
    - Drama teacher
    - Railway-station announcer
  quirks:
    - who has not been out of character for years
    - who can cry from either eye
    - with a different face for every friend
  motivations:
    - Land the part of a lifetime, on stage or off.
    - Remember which of all these people was the original.
  awesome:
    - Once got an encore for a sick note.
    - Has passed for the mayor, in front of the mayor.
  hooks:
    - Stood in for {friend} at a family wedding, and nobody noticed.
    - Treasures the one honest review, which came from {friend}.

zombie-makeup:
  jobs:
    - Exhausted junior doctor
    - Horror-film extra
    - Early-morning commuter
  quirks:
    - who has been declared dead twice
    - who simply keeps going
    - who is not alive before coffee
  motivations:
    - Feel properly alive again.
    - Get the death certificate withdrawn.
  awesome:
    - Once finished a marathon three days late, without a pause.
    - Can send one hand ahead to open the door.
  hooks:
    - Was mourned by nobody but {friend}, and will not forget it.
    - Left a spare finger with {friend} for safe keeping.

mardi-gras-mask:
  jobs:
    - Carnival-float builder
    - Gossip columnist
    - Street-band trombonist
  quirks:
    - who leaves glitter at every scene
    - whom everyone met once at a ball
    - with a parade never far behind
  motivations:
    - Find the masked stranger who left at midnight.
    - Keep the carnival going, for fear of what comes after.
  awesome:
    - Once led a traffic jam off in a conga.
    - Knows a secret about everyone in the room.
  hooks:
    - Danced all night with {friend}, who still doesn’t know who it was.
    - Knows {friend}’s biggest secret, and has actually kept it.

knight-helmet:
  jobs:
    - Castle tour guide
    - Museum security guard
    - Weekend jouster
  quirks:
    - who has never broken a promise
    - who holds doors against all comers
    - with a bicycle named Valiant
  motivations:
    - Finish the quest that the family began in 1348.
    - Find a cause worth kneeling to.
  awesome:
    - Once held a footbridge against an entire fun run.
    - Has a word so good that banks accept it.
  hooks:
    - Has sworn to protect {friend}, who did not ask.
    - Was knighted by {friend}, with an umbrella, and takes it seriously.

werewolf-mask:
  jobs:
    - Professional dog walker
    - Forest ranger
    - Butcher’s assistant
  quirks:
    - who is busy every full moon
    - who can smell a lie
    - with a lot of torn shirts to explain
  motivations:
    - Find a pack, and keep it safe.
    - Learn what happened during one missing night.
  awesome:
    - Once tracked a lost mitten across three counties.
    - Has a howl that sets off car alarms in tune.
  hooks:
    - Counts on {friend} to bring spare clothes the morning after.
    - Knows the scent of the {their_hat} from somewhere, and watches {friend} closely.

pirate-hat:
  jobs:
    - Ferry ticket collector
    - Pedal-boat attendant
    - Marine salvage diver
  quirks:
    - who buries every pay cheque
    - with a bad name in three marinas
    - who has never paid for a film
  motivations:
    - Dig up what Grandmother buried, before the cousins do.
    - Win back a ship lost on a single hand of cards.
  awesome:
    - Once captured a cruise liner from a pedal boat.
    - Can find a chandelier to swing from in any building.
  hooks:
    - Marooned {friend} on a traffic island once, and is sorry.
    - Has promised {friend} half of a treasure that may not exist.

fedora:
  jobs:
    - Insurance investigator
    - Private detective
    - Lost-property clerk
  quirks:
    - who is rained on, even indoors
    - with one case still open
    - who never forgets an alibi
  motivations:
    - Close the case that cost a badge and a partner.
    - Find one honest person in this city.
  awesome:
    - Once got a confession by raising an eyebrow.
    - Can tail a suspect from in front.
  hooks:
    - Was hired to follow {friend}, and no longer knows by whom.
    - Keeps an office in {friend}’s spare room, and is three months behind with the rent.

bandana:
  jobs:
    - Motorbike mechanic
    - Survival instructor
    - Film stunt double
  quirks:
    - who came out of retirement for this
    - who always sits facing the door
    - with a past that is mostly classified
  motivations:
    - Go back for the one who was left behind.
    - Do one last job, and mean it this time.
  awesome:
    - Has never once looked round at an explosion.
    - Lasted a month in a garden centre with only a spoon.
  hooks:
    - Went through something with {friend} that neither will discuss.
    - Works alone, except with {friend}.

baseball-cap:
  jobs:
    - Junior-league coach
    - Stadium hot-dog seller
    - Former teenage sports star
  quirks:
    - who treats life as the final inning
    - with a pep talk for every disaster
    - who has never dropped anything
  motivations:
    - Get a second swing at the one that got away.
    - Turn this bunch of no-hopers into a team.
  awesome:
    - Once hit a ball that has yet to come down.
    - Can throw a key into its lock from across the road.
  hooks:
    - Was the only one ever to pick {friend} first.
    - Broke {friend}’s window, and that is how it all began.

beanie:
  jobs:
    - Snowboard instructor
    - Freelance programmer
    - All-night barista
  quirks:
    - who has never been known to panic
    - who knows everybody’s password
    - with a skateboard for all occasions
  motivations:
    - Get back to doing nothing, as soon as the world is safe.
    - Ride the one slope that everyone says is impossible.
  awesome:
    - Once slept through an avalanche, on top of it.
    - Can find a signal anywhere, even in 1850.
  hooks:
    - Has been staying on {friend}’s sofa for “a few days”.
    - Found a file on {friend} that should not exist.

chefs-hat:
  jobs:
    - School cook
    - Food-truck owner
    - Disgraced pastry chef
  quirks:
    - who takes blandness personally
    - with a whisk for every emergency
    - who feeds enemies first
  motivations:
    - Recover the stolen family recipe.
    - Cook the meal that ends a hundred-year feud.
  awesome:
    - Once fed a wedding from a vending machine.
    - Can name a poisoner from one spoonful.
  hooks:
    - Is sure that {friend} is not eating properly.
    - Has never got more than “It’s fine” out of {friend}, and will not rest.

santa-hat:
  jobs:
    - Department-store Santa
    - Toy mender
    - Chimney sweep
  quirks:
    - who knows what you really wanted
    - who works one very long night a year
    - with reindeer on the roof
  motivations:
    - Deliver the present that was missed thirty years ago.
    - Get one particular name off the naughty list.
  awesome:
    - Has never met a chimney too small.
    - Always has just the thing, already wrapped.
  hooks:
    - Has {friend} on the naughty list, in pencil.
    - Still has a letter that {friend} wrote at the age of seven.

crown:
  jobs:
    - Exiled minor monarch
    - Small-town mayor
    - Former pageant winner
  quirks:
    - who is nine-hundredth in line to a throne
    - who has never opened a door
    - whom pigeons instinctively obey
  motivations:
    - Take back the throne, once it has been located.
    - Be liked by someone who doesn’t have to.
  awesome:
    - Once ordered the tide out, and it went.
    - Makes a throne of any chair.
  hooks:
    - Has named {friend} as heir, without explaining the curse.
    - Relies on {friend} to say what no subject would dare.

bike-helmet:
  jobs:
    - Bicycle messenger
    - Pizza delivery rider
    - Cycling-safety instructor
  quirks:
    - who knows a short cut to everywhere
    - who has bounced off most of the city
    - who has never met a red light
  motivations:
    - Track down the stolen bicycle that was more than a bicycle.
    - Beat the rider who is always one corner ahead.
  awesome:
    - Once cycled up a down escalator, with soup.
    - Has walked away from forty crashes, bowing.
  hooks:
    - Met {friend} at twenty miles an hour, and they have been close ever since.
    - Has a tandem, and a seat saved for {friend}.

bowler-hat:
  jobs:
    - Tax inspector
    - Freelance butler
    - Assistant bank manager
  quirks:
    - who has a form for this
    - with a most unusual umbrella
    - who has not been late since birth
  motivations:
    - Restore order, and be home by six.
    - Account for the one penny that has never added up.
  awesome:
    - Once stopped a riot by asking who was next.
    - Came through an explosion without spilling the tea.
  hooks:
    - Has been quietly doing {friend}’s paperwork for years.
    - Was sent to audit the {their_hat}, and grew fond of {friend}.

beret:
  jobs:
    - Pavement artist
    - Reformed art forger
    - Street mime
  quirks:
    - whose sketches wander off
    - who is resting between masterpieces
    - with a manifesto for every occasion
  motivations:
    - Find the painting that walked out of its frame.
    - Make one thing that the critics can’t explain.
  awesome:
    - Once escaped through a door drawn in chalk.
    - Can lean on an invisible wall, and so can others.
  hooks:
    - Painted a portrait of {friend} that has started to change.
    - Has declared {friend} a muse, which is tiring for both.

deerstalker:
  jobs:
    - Mystery novelist
    - Pub-quiz champion
    - Laboratory technician
  quirks:
    - who can’t help noticing things
    - who spoils the end of every film
    - with a file on all the neighbours
  motivations:
    - Meet a puzzle that lasts past lunch.
    - Unmask the mind behind every lost sock in the city.
  awesome:
    - Once solved a crime the day before it happened.
    - Can tell two hundred kinds of mud apart.
  hooks:
    - Can deduce nothing at all about {friend}, and is fascinated.
    - Needs {friend} nearby, to explain things to.

witchs-hat:
  jobs:
    - Village pharmacist
    - Cat-shelter manager
    - Prize-winning jam maker
  quirks:
    - whom the neighbours are careful to thank
    - who commutes by broom
    - with a pond full of former critics
  motivations:
    - Lift a curse that seemed funny at the time.
    - Find a third member for the coven.
  awesome:
    - Has a stare that curdles milk and settles bills.
    - Brews a soup that cures everything but curiosity.
  hooks:
    - Is owed an unnamed favour by {friend}, and is saving it.
    - Has a cat that much prefers {friend}.

viking-helmet:
  jobs:
    - Furniture mover
    - Rowing coach
    - Flat-pack furniture tester
  quirks:
    - who treats the sales as a raid
    - with a longship on the driveway
    - who has never owned a coat
  motivations:
    - Do one deed that is worth a saga.
    - Sail to the edge of the map, and complain.
  awesome:
    - Once rowed a bus through a flood.
    - Has a battle cry that opens jars.
  hooks:
    - Lost a feasting contest to {friend}, who now counts as kin.
    - Is composing the saga of {friend}, with improvements.

party-hat:
  jobs:
    - Wedding planner
    - Balloon sculptor
    - Cruise-ship entertainer
  quirks:
    - who knows everybody’s birthday
    - who sheds confetti when startled
    - with a cake always somewhere nearby
  motivations:
    - Make sure that nobody is ever left out.
    - Throw the party that was cancelled twenty years ago.
  awesome:
    - Once turned a siege into a sleepover.
    - Can jump out of any cake, from any distance.
  hooks:
    - Has been planning a surprise for {friend} for three years.
    - Was the only guest who came when {friend} turned ten.

sun-hat:
  jobs:
    - Allotment gardener
    - Travel writer
    - Deckchair attendant
  quirks:
    - who is always technically on holiday
    - who brings the good weather
    - who has wandered into many secret bases
  motivations:
    - Have one holiday on which nothing happens.
    - Grow the flower that was last seen in a dream.
  awesome:
    - Has not been rained on in eleven years.
    - Once grew a ladder from seed, in a hurry.
  hooks:
    - Finds {friend} in the background of every holiday photo.
    - Gave {friend} a cutting that has since learned to walk.

captains-hat:
  jobs:
    - Canal-boat skipper
    - Retired airline pilot
    - Harbour master
  quirks:
    - who takes command of any vehicle
    - who has never lost a passenger
    - with a knee that forecasts storms
  motivations:
    - Bring the whole crew home this time.
    - Find the ship that sailed off without anyone aboard.
  awesome:
    - Once steered a bouncy castle through a gale.
    - Can park anything, anywhere.
  hooks:
    - Fished {friend} out of the sea, still holding the {their_hat}.
    - Has made {friend} first mate, pending a boat.

jesters-cap:
  jobs:
    - Stand-up comedian
    - Cracker-joke writer
    - Political speechwriter
  quirks:
    - who is only believed when joking
    - who juggles under stress
    - with a banana skin for every tyrant
  motivations:
    - Be taken seriously, once, when it matters.
    - Get a laugh from the one person who has never smiled.
  awesome:
    - Once toppled a government with a limerick.
    - Has never fallen over by accident.
  hooks:
    - Told {friend} a terrible truth, and got a big laugh.
    - Tries every new joke on {friend}, who deserves better.

graduation-cap:
  jobs:
    - Eternal student
    - Absent-minded professor
    - Encyclopedia editor
  quirks:
    - with nine degrees and no plan
    - who speaks in footnotes
    - who has read the instructions
  motivations:
    - Finish the thesis before it finishes anyone else.
    - Prove the theory that got such a laugh at the conference.
  awesome:
    - Once corrected a sphinx.
    - Can open any book at the right page.
  hooks:
    - Is writing a paper on {friend} and the {their_hat}.
    - Copied one answer from {friend} at school, and built a career on it.

firefighter-helmet:
  jobs:
    - Volunteer firefighter
    - Smoke-alarm tester
    - Animal rescue officer
  quirks:
    - who runs towards the noise
    - who always knows the way out
    - who smells faintly of toast
  motivations:
    - Catch the fire that keeps coming back.
    - Never again arrive a minute too late.
  awesome:
    - Once carried out a whole orchestra, still playing.
    - Can put out a candle with a stern look.
  hooks:
    - Has rescued {friend} from the same tree twice.
    - Saved the {their_hat} from a blaze, and gave it to {friend}.

bunny-ears:
  jobs:
    - Magician’s assistant
    - Chocolate maker
    - Nursery-school teacher
  quirks:
    - who hears everything
    - who is too sweet to suspect
    - with a tunnel to almost anywhere
  motivations:
    - Stop running away, and see what happens.
    - Find the last egg from a hunt that ended years ago.
  awesome:
    - Once cleared a house in a standing jump.
    - Can hear a secret being kept.
  hooks:
    - Overheard something about {friend}, and is bursting with it.
    - Hides behind {friend} in a crisis, loyally.

general:
  jobs:
    - Supply teacher
    - Bus driver
    - Dental receptionist
    - Piano tuner
    - Locksmith
    - Florist
    - Night porter
    - Weather forecaster
    - Shoe seller
    - Lighthouse keeper
    - Charity-shop volunteer
    - Driving instructor
    - Beekeeper
    - Clock mender
    - Cloakroom attendant
    - Dry cleaner
    - Wedding photographer
    - Lift engineer
    - Parking warden
    - Proofreader
    - Baker’s apprentice
    - Swimming teacher
    - Taxi dispatcher
    - Cinema projectionist
  quirks:
    - who never meant to keep the {hat}
    - who is a different person in the {hat}
    - who won the {hat} in a raffle
    - who inherited the {hat} and its enemies
    - who found the {hat} on the last train
    - whom the {hat} followed home
    - who takes career advice from the {hat}
    - who only borrowed the {hat}
    - who is seldom seen without the {hat}
    - who owes it all to the {hat}
    - who woke up one day in the {hat}
    - who is not on speaking terms with the {hat}
  motivations:
    - Find out who wore the {hat} last, and why they stopped.
    - Prove to be more than the {hat}.
    - Learn what the {hat} wants before it gets it.
    - Keep the {hat} out of the wrong hands.
    - Live up to the {hat}.
    - Find the maker whose label is inside the {hat}.
  awesome:
    - Once stopped a runaway train with nothing but the {hat}.
    - Can throw the {hat} onto any hook in sight.
    - Has never lost the {hat}, despite trying.
    - Once got through customs with the {hat} as a passport.
    - Can make a room fall silent by straightening the {hat}.
    - Is the only one ever to win an argument with the {hat}.
  hooks:
    - Got the {hat} from {friend}, who won’t say where it came from.
    - Has promised to pull the {their_hat} off {friend} if things go too far.
    - Once swapped hats with {friend} for a day, and neither talks about it.
    - Suspects that the {hat} likes {friend} better.
    - Met {friend} when both reached for the same hat.
    - Gave {friend} a sealed letter, to be opened if the {hat} wins.
