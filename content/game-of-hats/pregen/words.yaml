# What pregens are written from, by Hat id. Any job or role must read well before any quirk, and in
# every form under `concepts`, at the end. {hat} is the Hat's own name. `improvised` says how to come
# by a Hat in five minutes, for those that any home can supply.
#
# A tie is one story told from both sides: the first line goes to the Hat's wearer, and the second to
# another character. In each, {friend} is the other person. {their_hat} is the second one's best Hat.
#
# After the => in a motivation comes its aim, which plots use as $aim: a bare verb phrase of ten words or
# fewer that suits any owner. Saved characters find their aim by the sentence, so never reword one.
# A line may end in "(not for kids)", or in "(kids get ANOTHER LINE)".

cowboy-hat:
  roles: [gunslinger (kids get sheriff), rodeo star]
  jobs: [retired rodeo clown, riding-school instructor, line-dancing teacher]
  quirks:
    - who has never been seen to hurry
    - who settles arguments at high noon
    - with a lasso in the glove box
  motivations:
    - Bring in the outlaw who rode off with the family ranch. => catch the outlaw who stole the family ranch
    - Leave this town better than it was, then leave. => leave a town better than it was
    - “This town took me in, and nobody is going to push it around.” => stop the town from being pushed around
  awesome:
    - Once stopped a stampede with a small cough.
    - Can rope a doorknob from across the street.
    - Horses cross the road to say hello.
  ties:
    - |-
      Owes {friend} a horse, and has been changing the subject for years.
      Lent {friend} a horse years ago, and would like to know where it is.
    - |-
      Lost a duel to {friend}, thinks it was a fair one, and has ridden alongside ever since.
      Beat {friend} in a duel by pure accident, and dreads a rematch. (not for kids)

spaceman-helmet:
  roles: [astronaut, rocket scientist]
  jobs: [planetarium usher, grounded test pilot, satellite-dish installer]
  quirks:
    - who is still waiting for a call from orbit
    - with a half-built rocket in the shed
    - who finds gravity rather clingy
  motivations:
    - Answer the signal that comes every night at ten past three. => answer the signal that comes every night
    - See the Earth from far enough away to miss it. => see the Earth from far away
    - Something was left behind on the Moon, and it has to be fetched. => fetch what was left on the Moon
  awesome:
    - Has been to the Moon, briefly, by mistake.
    - Can fix anything with tape and a countdown.
    - There is a small crater with their name on it, for good reason.
  ties:
    - |-
      Crash-landed in {friend}’s garden, and was given breakfast.
      Found {friend} in a crater in the lawn one morning, and put the toast on.
    - |-
      Trusts only {friend} to be Mission Control.
      Agreed to be Mission Control for {friend}, thinking that it was a joke.

vampire-fangs-and-cape:
  roles: [vampire, creature of the night]
  jobs: [night-shift nurse, gloomy antiques dealer, late-night radio host]
  quirks:
    - who has not seen noon in years
    - who never turns up in photographs
    - with suspiciously good memories of 1790
  motivations:
    - Watch one sunrise all the way through. => watch one sunrise all the way through
    - Win back the family castle, now a budget hotel. => win back the family castle
    - “I have outlived all my friends. I mean to keep these ones.” => keep a friend for ever (not for kids)
    - “Everybody runs away. I only wanted to ask them to tea.” => get somebody to stay for tea
  awesome:
    - Can end any argument by turning into mist.
    - Is on first-name terms with every bat in town.
    - Nobody has ever held their gaze and remembered why they came.
  ties:
    - |-
      Was invited in by {friend} once, and has never really left.
      Said “Do come in” to {friend} six years ago, and has given up hinting.
    - |-
      Promised {friend}’s great-great-grandmother to watch over the family.
      Keeps finding {friend} in the background of old family portraits.

ninja-mask:
  roles: [ninja, secret agent]
  jobs: [theatre stagehand, library assistant, window cleaner]
  quirks:
    - who has never been heard to arrive
    - who owns eleven identical black outfits
    - who is in every group photo, somewhere
  motivations:
    - Find the old teacher who vanished in the middle of a lesson. => find the teacher who vanished
    - Be noticed, just once, for the right reasons. => be noticed for the right reasons
    - The old clan wants its mask back, and must not get it. => keep a mask from the old ninja clan
  awesome:
    - Once crossed a floor of bubble wrap in silence.
    - Has been winning one game of hide-and-seek for nine years.
    - Automatic doors have never noticed them.
  ties:
    - |-
      Has secretly saved {friend} from disaster four times.
      Has had four very lucky escapes, and {friend} was nearby each time.
    - |-
      Can sneak up on anyone but {friend}, and has to know why.
      Always knows when {friend} is coming: it’s the peppermints.

winged-helmet:
  roles: [messenger of the gods, high-speed flyer]
  jobs: [same-day courier, telegram sorter, rural postal worker]
  quirks:
    - who arrives before setting out
    - with a message for everyone
    - whose feet seldom touch the ground
  motivations:
    - Deliver the one letter that has come back a hundred times. => deliver the letter that keeps coming back
    - Outrun a prophecy that is gaining ground. => outrun a prophecy
    - “I have never been late, and I won’t start with the end of the world.” => be on time for the end of the world
  awesome:
    - Once overtook a rumour.
    - Has lapped the Moon, and waved.
    - Their letters arrive the day before they are posted.
  ties:
    - |-
      Carries a sealed message for {friend}, not to be handed over yet.
      Has seen that {friend} carries a letter for them, and wants it now.
    - |-
      Caught {friend} halfway down a very long fall.
      Was caught in mid-air by {friend}, and still won’t say who pushed. (not for kids)

superhero-mask-and-cape:
  roles: [superhero, masked avenger]
  jobs: [mild-mannered reporter, school crossing guard, comic-shop owner]
  quirks:
    - who keeps slipping out during emergencies
    - who doesn’t know their own strength
    - who is always just in time
  motivations:
    - Save everybody, with no exceptions. => save absolutely everybody
    - Find a nemesis worthy of the costume. => find a worthy nemesis (not for kids)
    - Somebody came to the rescue long ago, and the favour must be passed on. => repay an old rescue
    - Think of a superhero name that isn’t taken. => find the perfect superhero name
  awesome:
    - Once caught a bus, in both hands.
    - Lifts the house to sweep under it.
    - Falling pianos have learned to go round.
  ties:
    - |-
      Regards {friend} as a sidekick, and has not mentioned it.
      Is fairly sure that {friend} is the sidekick in this friendship.
    - |-
      Has a secret identity that {friend} guessed on the first day.
      Knows who {friend} really is, and kindly acts surprised.
  improvised: [a paper mask and a towel]

top-hat:
  roles: [magician, escape artist]
  jobs: [children’s party conjuror, out-of-work ringmaster, grand-hotel doorkeeper]
  quirks:
    - with a dove in every pocket
    - who is on every guest list
    - who treats each doorway as an entrance
  motivations:
    - Bring back the volunteer who vanished a little too well. => bring back the volunteer who vanished
    - Pull off one trick that nobody will ever explain. => pull off a trick that nobody can explain
    - “One day I shall play to a full house, and they will all stay.” => play to a full house
  awesome:
    - Once sawed a parking ticket in half, and it stayed cancelled.
    - Always knows which card you picked.
    - No lock, box or dull party has held them for more than a minute.
  ties:
    - |-
      Made {friend}’s watch disappear, and is working on it.
      Lent {friend} a family watch for a trick, and is still waiting.
    - |-
      Toured for one disastrous summer in a double act with {friend}.
      Was the half of {friend}’s double act that got sawn. (not for kids)

wizards-cap:
  roles: [wizard, spellcaster]
  jobs: [second-hand bookseller, substitute chemistry teacher, crossword compiler]
  quirks:
    - who has read one book too many
    - whose kettle boils without being asked
    - with a tower in a one-bedroom flat
  motivations:
    - Find the last page of a spell that is already half cast. => find the last page of a half-cast spell
    - Get through one week without fulfilling a prophecy. => go a whole week without fulfilling a prophecy
    - Needs to prove to the college of wizards that it expelled the wrong student. => prove the college of wizards wrong
  awesome:
    - Once argued a thunderstorm into going round.
    - Knows the true name of the office printer.
    - Dragons write to them for advice.
  ties:
    - |-
      Turned {friend} into a newt for an afternoon, and is still making amends.
      Spent an afternoon as a newt, thanks to {friend}, and rather misses it.
    - |-
      Has seen {friend} in a prophecy, holding the {their_hat}.
      Appears in one of {friend}’s prophecies, and isn’t allowed to hear the end.

fez:
  roles: [treasure hunter, fixer]
  jobs: [flea-market trader, auction-house porter, antique-map restorer]
  quirks:
    - who has never paid the asking price
    - with a contact in every port
    - who belongs to eleven secret societies
  motivations:
    - Buy back the one thing that should never have been sold. => buy back what should never have been sold
    - Find the place on the map that the map denies. => find the place that the map denies
    - “Everything has a price, and I want to find the thing that hasn’t.” => find the one thing that has no price
  awesome:
    - Once traded a button up to a houseboat.
    - Can get anything by Thursday.
    - Someone in every town owes them a favour and a lunch.
  ties:
    - |-
      Sold {friend} the {their_hat}, and has felt responsible ever since.
      Bought the {their_hat} from {friend}, and has kept the receipt.
    - |-
      Holds one half of a map; {friend} has the other.
      Has the half of {friend}’s map with the X on it, and no idea where it is.

hard-hat:
  roles: [master builder, wrecker]
  jobs: [crane operator, building inspector, demolition expert]
  quirks:
    - who can tell which wall is lying
    - with a pencil behind each ear
    - who is never without a spirit level
  motivations:
    - Build one thing that will stand for a thousand years. => build something that will stand for a thousand years
    - Learn what the crew dug up before the site was sealed. => learn what the builders dug up
    - The whole town stands on one bad beam, and nobody else believes it. => mend the beam that holds up the town
  awesome:
    - Put up a bridge in a lunch break, and had time for lunch.
    - Can bring down any wall with one well-chosen tap.
    - Their sandcastles have been given postcodes.
  ties:
    - |-
      Has been about to finish {friend}’s kitchen since last spring.
      Has had no kitchen since {friend} started work on it last spring.
    - |-
      Dug {friend} out of a collapsed hat shop.
      Was dug out of a fallen hat shop by {friend}, and won’t say what brought it down.

theater-mask:
  roles: [master of disguise, tragic actor]
  jobs: [understudy, drama teacher, railway-station announcer]
  quirks:
    - who has not been out of character for years
    - who can cry from either eye
    - with a different face for every friend
  motivations:
    - Land the part of a lifetime, on stage or off. => land the part of a lifetime
    - Remember which of all these people was the original. => find the real face under all the disguises
    - “They laughed at my death scene. Next time they will weep.” => make a whole audience weep (not for kids)
    - Put on a play with a real dragon in it. => put on a play with a real dragon
  awesome:
    - Got an encore for phoning in sick.
    - Has passed for the mayor, in front of the mayor.
    - Their own mother has asked them for directions, twice.
  ties:
    - |-
      Stood in for {friend} at a family wedding, and nobody noticed.
      Sent {friend} to a family wedding in their place; the family prefers that version.
    - |-
      Treasures the one honest review, which came from {friend}.
      Gave {friend} a dreadful review, and gained a friend for life.
  improvised: [draw on a paper plate]

zombie-makeup:
  roles: [zombie, member of the undead]
  jobs: [exhausted junior doctor (kids get sleepy milk deliverer), horror-film extra (kids get ghost-train driver), early-morning commuter]
  quirks:
    - who has been declared dead twice (kids get whose arm keeps falling off)
    - who simply keeps going
    - who is not alive before coffee (kids get who is no use before breakfast)
  motivations:
    - Feel properly alive again. => feel properly alive again
    - Get the death certificate withdrawn. => get a death certificate withdrawn (not for kids)
    - There was something important to do before dying, if only it would come back. => remember one important errand (not for kids)
    - Win one race, however long it takes. => win a race
    - “My other foot is out there somewhere, having adventures.” => catch a runaway foot
  awesome:
    - Once finished a marathon three days late, without a pause.
    - Can send one hand ahead to open the door.
    - Nothing has hurt since a Tuesday in March.
  ties:
    - |-
      Was mourned by nobody but {friend}, and will not forget it.
      Was the only guest at {friend}’s funeral, and gave them a lift home. (not for kids)
    - |-
      Left a spare finger with {friend} for safe keeping.
      Keeps one of {friend}’s fingers in a drawer. Lately it has been pointing. (not for kids)
    - |-
      Set off for {friend}’s birthday party in March, and has just arrived.
      Saved {friend} a slice of birthday cake for seven months.
    - |-
      Lent {friend} a hand, and would like it back.
      Asked {friend} to lend a hand, and it is very good at homework.

mardi-gras-mask:
  roles: [socialite, masked stranger]
  jobs: [carnival-float builder, gossip columnist, street-band trombonist]
  quirks:
    - who leaves glitter at every scene
    - whom everyone met once at a ball
    - with a parade never far behind
  motivations:
    - Find the masked stranger who left at midnight. => find the masked stranger who left at midnight
    - Keep the carnival going, for fear of what comes after. => keep the carnival going
    - “Somebody in this town is not enjoying themselves, and I will find them.” => cheer up the gloomiest person in town
  awesome:
    - Once led a traffic jam off in a conga.
    - Knows a secret about everyone in the room.
    - Brass bands turn up wherever they stand for long enough.
  ties:
    - |-
      Danced all night with {friend}, who still doesn’t know who it was.
      Is searching for a masked dancing partner, with {friend}’s rather slow help. (not for kids)
    - |-
      Knows {friend}’s biggest secret, and has actually kept it.
      Told {friend} one enormous secret, and is nervously nice to them.

knight-helmet:
  roles: [knight errant, dragon slayer]
  jobs: [castle tour guide, museum security guard, weekend jouster]
  quirks:
    - who has never broken a promise
    - who holds doors against all comers
    - with a bicycle named Valiant
  motivations:
    - Finish the quest that the family began in 1348. => finish a quest that began in 1348
    - Find a cause worth kneeling to. => find a cause worth kneeling to
    - One promise was broken, long ago, and there may still be time to keep it. => make good a broken promise
  awesome:
    - Once held a footbridge against an entire fun run.
    - Has a word so good that banks accept it.
    - Swords come out of stones as they walk past.
  ties:
    - |-
      Has sworn to protect {friend}, who did not ask.
      Can’t cross a road without {friend} stepping out to halt the traffic.
    - |-
      Was knighted by {friend}, with an umbrella, and takes it seriously.
      Knighted {friend} with an umbrella as a joke, and it seems to have worked.

werewolf-mask:
  roles: [werewolf, tracker]
  jobs: [professional dog walker, forest ranger, butcher’s assistant]
  quirks:
    - who is busy every full moon
    - who can smell a lie
    - with a lot of torn shirts to explain
  motivations:
    - Find a pack, and keep it safe. => find a pack to look after
    - Learn what happened during one missing night. => learn what happened on one missing night
    - “Somebody bit me, and I would like an apology.” => get an apology from a werewolf
  awesome:
    - Once tracked a lost mitten across three counties.
    - Has a howl that sets off car alarms in tune.
    - Every dog in town reports to them.
  ties:
    - |-
      Counts on {friend} to bring spare clothes the morning after.
      Keeps a bag of clothes in the car for {friend}, and asks no questions. (not for kids)
    - |-
      Knows the scent of the {their_hat} from somewhere, and watches {friend} closely.
      Has noticed {friend} sniffing at the {their_hat}, and has a guilty idea why.

pirate-hat:
  roles: [pirate, smuggler]
  jobs: [ferry ticket collector, pedal-boat attendant, marine salvage diver]
  quirks:
    - who buries every pay cheque
    - with a bad name in three marinas
    - who has never paid for a film (kids get who is followed about by a parrot)
  motivations:
    - Dig up what Grandmother buried, before the cousins do. => dig up Grandmother’s treasure
    - Win back a ship lost on a single hand of cards. => win back a lost ship (not for kids)
    - Wants a crew that won’t mutiny, or at least not before lunch. => find a crew that won’t mutiny
    - Find the island where the X came off the map. => find a treasure whose X is missing
  awesome:
    - Once captured a cruise liner from a pedal boat.
    - Can find a chandelier to swing from in any building.
    - Parrots quote them.
  ties:
    - |-
      Marooned {friend} on a traffic island once, and is sorry.
      Spent two days on a traffic island because of {friend}, and brings it up often.
    - |-
      Has promised {friend} half of a treasure that may not exist.
      Has already spent half of the treasure that {friend} promised.
  improvised: [fold a newspaper]

fedora:
  roles: [private eye, hard-boiled detective (kids get master of hunches)]
  jobs: [insurance investigator (kids get finder of lost pets), private detective, lost-property clerk]
  quirks:
    - who is rained on, even indoors
    - with one case still open
    - who never forgets an alibi
  motivations:
    - Close the case that cost a badge and a partner. => close one old case (not for kids)
    - Find one honest person in this city. => find one honest person
    - “Somebody paid me to stop asking. That made me curious.” => learn who paid to stop the questions
    - Solve the case of the missing school bell. => find the missing school bell
  awesome:
    - Gets confessions by raising one eyebrow.
    - Can tail a suspect from in front.
    - Liars get hiccups in their presence.
  ties:
    - |-
      Was hired to follow {friend}, and no longer knows by whom.
      Is being followed by {friend}, and walks slowly to be helpful.
    - |-
      Keeps an office in {friend}’s spare room, and is three months behind with the rent.
      Is owed three months’ rent by {friend}, and takes it in detective work.

bandana:
  roles: [action hero, commando (kids get jungle survivor)]
  jobs: [motorbike mechanic, survival instructor, film stunt double]
  quirks:
    - who came out of retirement for this
    - who always sits facing the door
    - with a past that is mostly classified (kids get whose past is top secret)
  motivations:
    - Go back for the one who was left behind. => rescue the one who was left behind
    - Do one last job, and mean it this time. => finish one last job
    - All that they want is a quiet life, and people keep kidnapping it. => lead a quiet life
  awesome:
    - Has never once looked round at an explosion.
    - Lasted a month in a garden centre with only a spoon.
    - Give them a paper clip and a minute, and stand well back.
  ties:
    - |-
      Went through something with {friend} that neither will discuss.
      Was there with {friend} on the night in question. That is all. (not for kids)
    - |-
      Works alone, except with {friend}.
      Is the only person whom {friend} will work with, and gets all the messages.
  improvised: [knot a scarf or tea towel]

baseball-cap:
  roles: [star athlete, team captain]
  jobs: [junior-league coach, stadium hot-dog seller, faded sports star]
  quirks:
    - who treats life as the final inning
    - with a pep talk for every disaster
    - who has never dropped anything
  motivations:
    - Get one more swing at the pitch that lost the final. => replay the final that was lost
    - Turn this bunch of no-hopers into a team. => turn a bunch of no-hopers into a team
    - “I dropped it when it mattered. I am never dropping anything again.” => make the catch that matters
  awesome:
    - Once hit a ball that has yet to come down.
    - Can throw a key into its lock from across the road.
    - Their pep talks have made a losing team of snails finish early.
  ties:
    - |-
      Was the only one ever to pick {friend} first.
      Was picked first by {friend} at school, and would follow them anywhere.
    - |-
      Broke {friend}’s window, and that is how it all began.
      Still has the ball that {friend} put through the window. It hums.

beanie:
  roles: [hacker, daredevil]
  jobs: [snowboard instructor, freelance programmer, all-night barista]
  quirks:
    - who has never been known to panic
    - who knows everybody’s password
    - with a skateboard for all occasions
  motivations:
    - Get back to doing nothing, as soon as the world is safe. => get back to doing nothing
    - Ride the one slope that everyone says is impossible. => ride the impossible slope
    - Someone has deleted a good friend from every record, and that is not cool. => find the friend who was deleted from every record
  awesome:
    - Once slept through an avalanche, on top of it.
    - Can find a signal anywhere, even in 1850.
    - Computers tell them things in confidence.
  ties:
    - |-
      Has been staying on {friend}’s sofa for “a few days”.
      Has had {friend} on the sofa since March, and would miss them now.
    - |-
      Found a file on {friend} that should not exist.
      Knows that {friend} has seen the file, and is waiting to be asked.

chefs-hat:
  roles: [master chef, knife thrower (kids get pancake flipper)]
  jobs: [school cook, food-truck owner, disgraced pastry chef]
  quirks:
    - who takes blandness personally
    - with a whisk for every emergency
    - who feeds enemies first
  motivations:
    - Recover the stolen family recipe. => recover the stolen family recipe
    - Cook the meal that ends a hundred-year feud. => cook the meal that ends a hundred-year feud
    - “One critic gave me two stars. I only want to talk.” => change a food critic’s mind
  awesome:
    - Fed a whole wedding from one vending machine.
    - Can name a poisoner from one spoonful. (kids get Can name every ingredient from one sniff.)
    - Onions cry for them.
  ties:
    - |-
      Is sure that {friend} is not eating properly.
      Finds a hot meal from {friend} in every coat pocket.
    - |-
      Has never got more than “It’s fine” out of {friend}, and will not rest.
      Adores {friend}’s cooking, but was brought up not to gush.
  improvised: [tape paper into a tube]

santa-hat:
  roles: [gift bringer, sleigh driver]
  jobs: [department-store Santa, toy repairer, chimney sweep]
  quirks:
    - who knows what you really wanted
    - who works one very long night a year
    - with reindeer on the roof
  motivations:
    - Deliver the present that was missed thirty years ago. => deliver a present that is thirty years late
    - Get one particular name off the naughty list. => get one name off the naughty list
    - Wants to be given a present, just once, by someone who guessed right. => be given the perfect present
  awesome:
    - Has never met a chimney too small.
    - Always has just the thing, already wrapped.
    - One look tells them what you did, and whether you are sorry.
  ties:
    - |-
      Has {friend} on the naughty list, in pencil.
      Is on {friend}’s naughty list, and is working hard to get off it.
    - |-
      Still has a letter that {friend} wrote at the age of seven.
      Asked for something at the age of seven, and suspects that {friend} knows what.

crown:
  roles: [monarch, royal pretender]
  jobs: [exiled minor monarch, small-town mayor, former pageant winner]
  quirks:
    - who is nine-hundredth in line to a throne
    - who has never opened a door
    - whom pigeons instinctively obey
  motivations:
    - Take back the throne, once it has been located. => take back a mislaid throne
    - Be liked by someone who doesn’t have to. => make one true friend
    - “My people need me. I have only to find out who they are.” => find a kingdom that needs a ruler
  awesome:
    - Once ordered the tide out, and it went.
    - Makes a throne of any chair.
    - Red carpets unroll a little way whenever they get up.
  ties:
    - |-
      Has named {friend} as heir, without explaining the curse.
      Is heir to {friend}’s throne, and has started getting odd letters.
    - |-
      Relies on {friend} to say what no subject would dare.
      Is the only one allowed to tell {friend} “That is a stupid idea”.
  improvised: [cut one from paper]

bike-helmet:
  roles: [stunt rider, getaway cyclist]
  jobs: [bicycle messenger, pizza delivery rider, cycling-safety instructor]
  quirks:
    - who knows a short cut to everywhere
    - who has bounced off most of the city
    - who has never waited at a red light (kids get who has never had a puncture)
  motivations:
    - Track down the stolen bicycle that was more than a bicycle. => track down a stolen bicycle
    - Beat the rider who is always one corner ahead. => beat the rider who is always one corner ahead
    - There is one street on the map that they have never managed to reach. => reach the street that nobody can reach
  awesome:
    - Once cycled up a down escalator, with soup.
    - Has walked away from forty crashes, bowing.
    - Traffic lights turn green out of respect.
  ties:
    - |-
      Met {friend} at twenty miles an hour, and they have been close ever since.
      Was run over by {friend}, who has visited every Sunday since. (not for kids)
    - |-
      Has a tandem, and a seat saved for {friend}.
      Rides on the back of {friend}’s tandem, and has never pedalled.

bowler-hat:
  roles: [civil servant (kids get secret butler), umbrella fencer]
  jobs: [tax inspector (kids get umbrella mender), freelance butler, assistant bank manager]
  quirks:
    - who has a form for this
    - with a most unusual umbrella
    - who has not been late since birth
  motivations:
    - Restore order, and be home by six. => restore order by six o’clock
    - Account for the one penny that has never added up. => account for one missing penny
    - “Somebody is behind all this, and they have not filled in the form.” => make a villain fill in the proper form
  awesome:
    - Once stopped a riot by asking who was next. (kids get Once stopped a food fight by asking who was next.)
    - Came through an explosion without spilling the tea.
    - Their letters of complaint have ended two wars.
  ties:
    - |-
      Has been quietly doing {friend}’s paperwork for years.
      Has never had to fill in a form, and suspects that {friend} does them all.
    - |-
      Was sent to audit the {their_hat}, and grew fond of {friend}.
      Has been under audit by {friend} for six years, and they do lunch. (not for kids)

beret:
  roles: [artist, revolutionary (kids get master of mime)]
  jobs: [pavement artist, reformed art forger, street mime]
  quirks:
    - whose sketches wander off
    - who is resting between masterpieces
    - with a manifesto for every occasion (kids get with paint behind both ears)
  motivations:
    - Find the painting that walked out of its frame. => find the painting that walked out of its frame
    - Make one thing that the critics can’t explain. => make something that the critics can’t explain
    - Everything that they paint comes true, and one picture has to be stopped. => stop a painting from coming true
  awesome:
    - Once escaped through a door drawn in chalk.
    - Can lean on an invisible wall, and so can others.
    - Birds nest in their landscapes.
  ties:
    - |-
      Painted a portrait of {friend} that has started to change.
      Owns a portrait by {friend}, which has begun to look worried.
    - |-
      Has declared {friend} a muse, which is tiring for both.
      Is {friend}’s muse, and is often told to hold still in emergencies.

deerstalker:
  roles: [great detective, amateur sleuth]
  jobs: [mystery novelist, pub-quiz champion (kids get quiz champion), laboratory technician]
  quirks:
    - who can’t help noticing things
    - who spoils the end of every film
    - with a file on all the neighbours
  motivations:
    - Meet a puzzle that lasts past lunch. => find a puzzle that lasts past lunch
    - Unmask the mind behind every lost sock in the city. => unmask the mind behind every lost sock
    - “I was wrong once, and an innocent person is still paying for it.” => clear an innocent person’s name
  awesome:
    - Solves most crimes the day before they happen.
    - Can tell two hundred kinds of mud apart.
    - Butlers confess to them on sight, just in case.
  ties:
    - |-
      Can deduce nothing at all about {friend}, and is fascinated.
      Baffles {friend} completely, by having nothing whatever to hide.
    - |-
      Can solve nothing without {friend} there to explain it to.
      Usually solves the mystery before {friend} does, and is too kind to say so.

witchs-hat:
  roles: [witch, potion brewer]
  jobs: [village pharmacist, cat-shelter manager, prize-winning jam maker]
  quirks:
    - whom the neighbours are careful to thank
    - who commutes by broom
    - with a pond full of former critics
  motivations:
    - Lift a curse that seemed funny at the time. => lift a curse that once seemed funny
    - Find a third member for the coven. => find a third witch for the coven
    - The village is theirs to look after, whether it likes it or not. => look after a whole village
  awesome:
    - Has a stare that curdles milk and settles bills.
    - Brews a soup that cures everything but curiosity.
    - Every toad in the county knows to stay on their good side.
  ties:
    - |-
      Is owed an unnamed favour by {friend}, and is saving it.
      Owes {friend} one favour, to be named later, and lies awake about it.
    - |-
      Has a cat that much prefers {friend}.
      Is visited daily by {friend}’s cat, which is trying to say something.

viking-helmet:
  roles: [Viking, sea raider]
  jobs: [furniture mover, rowing coach, flat-pack furniture tester]
  quirks:
    - who treats the sales as a raid (kids get who rows to the shops)
    - with a longship on the driveway
    - who has never owned a coat
  motivations:
    - Do one deed that is worth a saga. => do a deed that is worth a saga
    - Sail to the edge of the map, and complain. => sail to the edge of the map
    - “My ancestors are watching, and so far they look bored.” => impress some very bored ancestors
  awesome:
    - Rowed a bus through a flood, and kept to the timetable.
    - Has a battle cry that opens jars.
    - Winter goes round them.
  ties:
    - |-
      Lost a feasting contest to {friend}, who now counts as kin.
      Out-ate {friend} at a buffet, and was adopted into the clan.
    - |-
      Is composing the saga of {friend}, with improvements.
      Is the hero of {friend}’s saga, and has heard that it ends badly.

party-hat:
  roles: [party animal (kids get party starter), master of ceremonies]
  jobs: [wedding planner, balloon sculptor, cruise-ship entertainer]
  quirks:
    - who knows everybody’s birthday
    - who sheds confetti when startled
    - with a cake always somewhere nearby
  motivations:
    - Make sure that nobody is ever left out. => make sure that nobody is left out
    - Throw the party that was cancelled twenty years ago. => throw the party that was cancelled twenty years ago
    - Nobody came to one birthday, and there must have been a reason. => learn why nobody came to one birthday party
  awesome:
    - Turned a siege into a sleepover.
    - Can jump out of any cake, from any distance.
    - Strangers in lifts leave with their phone number and a balloon.
  ties:
    - |-
      Has been planning a surprise for {friend} for three years.
      Knows about {friend}’s surprise party, and has been acting normal for years.
    - |-
      Was the only guest who came when {friend} turned ten.
      Had just one guest at a tenth birthday, and would do anything for {friend}.

sun-hat:
  roles: [professional tourist, plant whisperer]
  jobs: [allotment gardener, travel writer, deckchair attendant]
  quirks:
    - who is always technically on holiday
    - who brings the good weather
    - who has wandered into many secret bases
  motivations:
    - Have one holiday on which nothing happens. => have one holiday on which nothing happens
    - Grow the flower that was last seen in a dream. => grow a flower from a dream
    - “I booked a sea view, and I am going to get one.” => get a room with a sea view
  awesome:
    - Has not been rained on in eleven years.
    - Once grew a ladder from seed, in a hurry.
    - Guards hold the gate open and offer to take the photo.
  ties:
    - |-
      Finds {friend} in the background of every holiday photo.
      Keeps bumping into {friend} abroad, and is running out of excuses.
    - |-
      Gave {friend} a cutting that has since learned to walk.
      Has a pot plant from {friend} that follows them to work.

captains-hat:
  roles: [sea captain, navigator]
  jobs: [canal-boat skipper, retired airline pilot, harbour master]
  quirks:
    - who takes command of any vehicle
    - who has never lost a passenger
    - with a knee that forecasts storms
  motivations:
    - Bring the whole crew home this time. => bring a whole crew safely home
    - Find the ship that sailed off without anyone aboard. => find the ship that sailed off empty
    - Somewhere out there is the storm that won, and there will be a rematch. => win a rematch with a storm
  awesome:
    - Once steered a bouncy castle through a gale.
    - Can park anything, anywhere.
    - When they say “All hands”, passers-by put down their shopping.
  ties:
    - |-
      Fished {friend} out of the sea, still holding the {their_hat}.
      Was fished out of the sea by {friend}, and remembers nothing before that.
    - |-
      Has made {friend} first mate, pending a boat.
      Is first mate to {friend}, and is secretly saving up for the boat.

jesters-cap:
  roles: [jester, acrobat]
  jobs: [stand-up comedian, cracker-joke writer, political speechwriter (kids get circus clown)]
  quirks:
    - who is only believed when joking
    - who juggles under stress
    - with a banana skin for every tyrant
  motivations:
    - Be taken seriously, once, when it matters. => be taken seriously
    - Get a laugh from the one person who has never smiled. => get a laugh from someone who has never smiled
    - “Someone has to tell the powerful that they look silly.” => make the powerful look silly
  awesome:
    - Once toppled a government with a limerick. (kids get Once made a statue giggle.)
    - Has never fallen over by accident.
    - Their puns have been banned in three countries.
  ties:
    - |-
      Told {friend} a terrible truth, and got a big laugh.
      Laughed at something that {friend} said, and has just realised that it was true.
    - |-
      Tries every new joke on {friend}, who deserves better.
      Hears all {friend}’s jokes first, and has saved the world from most.

graduation-cap:
  roles: [know-all, scholar]
  jobs: [university librarian, absent-minded professor, encyclopedia editor]
  quirks:
    - with nine degrees and no plan
    - who speaks in footnotes
    - who has read the instructions
  motivations:
    - Finish the thesis before it finishes anyone else. => finish a dangerous thesis (not for kids)
    - Prove the theory that got such a laugh at the conference. => prove the theory that everyone laughed at
    - One library book is forty years overdue, and it must never be opened. => return a dangerous library book unopened
    - Read every book in the world, even the long ones. => read every book in the world
  awesome:
    - Once corrected a sphinx.
    - Can open any book at the right page.
    - Dictionaries check their spelling with them.
  ties:
    - |-
      Is writing a paper on {friend} and the {their_hat}.
      Is being studied by {friend}, and makes things up to help.
    - |-
      Copied one answer from {friend} at school, and built a career on it.
      Let {friend} copy one answer at school, and knows that it was wrong.

firefighter-helmet:
  roles: [firefighter, rescuer]
  jobs: [volunteer firefighter, smoke-alarm tester, animal rescue officer]
  quirks:
    - who runs towards the noise
    - who always knows the way out
    - who smells faintly of toast
  motivations:
    - Catch the fire that keeps coming back. => catch the fire that keeps coming back
    - Never again arrive a minute too late. => arrive in time, every time
    - “Everybody gets out. Then I go back for the goldfish.” => rescue everybody, even the goldfish
  awesome:
    - Once carried out a whole orchestra, still playing.
    - Can put out a candle with a stern look.
    - Cats come down from trees to save them the trouble.
  ties:
    - |-
      Has rescued {friend} from the same tree twice.
      Has been fetched out of one tree twice by {friend}. There is something up there.
    - |-
      Saved the {their_hat} from a blaze, and gave it to {friend}.
      Got the {their_hat} from {friend}, slightly singed and still warm.

bunny-ears:
  roles: [master tunneller, champion jumper]
  jobs: [magician’s assistant, chocolate maker, nursery-school teacher]
  quirks:
    - who hears everything
    - who is too sweet to suspect
    - with a tunnel to almost anywhere
  motivations:
    - Stop running away, and see what happens. => stop running away
    - Find the last egg from a hunt that ended years ago. => find the last egg of an old egg hunt
    - There are forty younger cousins to feed, and one of them has gone missing. => find a missing cousin
  awesome:
    - Jumps over houses rather than walk round.
    - Can hear a secret being kept.
    - No jury would ever convict that face. (kids get Nobody has ever managed to stay cross with that face.)
  ties:
    - |-
      Overheard something about {friend}, and is bursting with it.
      Can tell that {friend} has overheard something, and hopes it was the small thing.
    - |-
      Hides behind {friend} in a crisis, loyally.
      Often finds {friend} crouched behind them, and takes it as a warning.

colander:
  roles: [mind reader, human aerial]
  jobs: [radio repairer, pasta maker, gold prospector]
  quirks:
    - who picks up foreign radio on wet days
    - who can strain the truth out of anything
    - who never stays upset for long
  motivations:
    - Trace the voice that keeps reading out tomorrow’s news. => trace the voice that reads out tomorrow’s news
    - “Something important slipped my mind, and I want it back.” => get back a lost memory
    - There is one true thing in all the gossip, and it needs sifting out. => find the one true thing in all the gossip
  awesome:
    - Insults, curses and rain all go straight through them.
    - Gets eleven radio stations, two of them from the future.
    - Once sieved a beach and returned every earring.
  ties:
    - |-
      Keeps picking up {friend}’s thoughts, usually at breakfast.
      Knows that {friend} can hear their thoughts, and so thinks in song lyrics.
    - |-
      Let slip {friend}’s big secret, and is trying to get it back.
      Told {friend} a false secret as a test, and now the whole town believes it.
  improvised: [from the kitchen]

saucepan:
  roles: [home-made knight, one-person band]
  jobs: [soup-kitchen cook, scrap-metal dealer, school percussion teacher]
  quirks:
    - who can be heard three streets away
    - who is always close to boiling over
    - with a dent for every good deed
  motivations:
    - Defend the street, since nobody with real armour is coming. => defend the whole street
    - “I have been simmering for years. Today I make a noise.” => make a really big noise
    - The lid is out there somewhere, and so is whoever took it. => get back a stolen saucepan lid
  awesome:
    - Nothing sticks to them, not even blame.
    - Once woke a whole town in time, with one spoon.
    - Brings water to the boil by glaring at it.
  ties:
    - |-
      Took a falling brick that was meant for {friend}, and still has the dent.
      Owes {friend} for stopping a brick, and wonders who dropped it.
    - |-
      Borrowed the {hat} from {friend}’s kitchen, and can’t give it back now.
      Has had no hot soup since {friend} borrowed the {hat}.
  improvised: [a light one]

tea-cosy:
  roles: [peacemaker, village gossip]
  jobs: [tea-room owner, champion knitter, marriage counsellor (kids get cake judge)]
  quirks:
    - who knows everybody’s business
    - with a flask for every crisis
    - whom nobody can bear to shout at
  motivations:
    - Get two old enemies to sit down at the same table. => get two old enemies to sit down together
    - “Nobody should have to face this on an empty stomach.” => see that nobody faces trouble on an empty stomach
    - The tea leaves have said the same alarming thing all week. => prove the tea leaves wrong
  awesome:
    - Their tea is still hot after nine days.
    - Once ended a bank robbery with a plate of biscuits.
    - Hardened villains tell them about their childhoods.
  ties:
    - |-
      Has knitted {friend} a jumper for every narrow escape.
      Owns fourteen jumpers from {friend}, and one of them stops arrows.
    - |-
      Saw something dreadful in {friend}’s teacup, and is staying close.
      Has noticed that {friend} went pale over a teacup, and now drinks coffee.

lampshade:
  roles: [undercover spy, leading light]
  jobs: [furniture-shop assistant, lighting designer, inventor]
  quirks:
    - who is often mistaken for the furniture
    - who lights up any room
    - with a following of moths
  motivations:
    - Find out what happened at the party that nobody will talk about. => learn what happened at the party that nobody mentions (not for kids)
    - “I have stood in the corner long enough.” => be the centre of attention
    - Something lives in the dark under the town, and it needs a good look. => see what lives in the dark under the town
    - Have the brightest idea that anyone has ever had. => have the brightest idea ever
  awesome:
    - Spent a month in an embassy, and was dusted daily.
    - Their good ideas can be seen from passing ships.
    - Can read in bed by their own glow.
  ties:
    - |-
      Stood in {friend}’s living room for a week, and heard everything.
      Poured out their heart to a lamp, which turned out to be {friend}.
    - |-
      Led {friend} out of a cave, and has been their night light since.
      Is afraid of the dark, and only {friend} knows.

paper-bag:
  roles: [mystery guest, anonymous hero]
  jobs: [supermarket packer, secret shopper, witness-protection officer (kids get lost-property clerk)]
  quirks:
    - whom no witness can describe
    - who always has a spare sandwich
    - who signs everything “A Friend”
  motivations:
    - Do a great deal of good without ever being thanked. => do great good without being thanked
    - “One day I will take this off, and it will be safe to.” => go about safely without a disguise
    - Someone else is going about with their face. => catch the stranger with the stolen face (not for kids)
    - Find out who keeps swapping the packed lunches. => catch the packed-lunch swapper
  awesome:
    - Has won the same prize five times, as five strangers.
    - Whatever you forgot to buy, they have one.
    - Cameras forget them.
  ties:
    - |-
      Has been leaving groceries on {friend}’s doorstep for years.
      Gets groceries from an unknown friend, and has asked {friend} to investigate.
    - |-
      Has shown their real face to nobody but {friend}.
      Has seen {friend}’s face, and recognised it from a banknote.
  improvised: [cut two eye holes]

cardboard-box:
  roles: [robot, time traveller]
  jobs: [warehouse packer, removals driver, toy tester]
  quirks:
    - who travels everywhere by post
    - who has never quite unpacked
    - who can make a spaceship out of anything
  motivations:
    - Reach the address on the label, wherever that may be. => reach the address on a mysterious label
    - “They told me it was only a box. I’ll show them.” => prove that a box can be anything
    - A parcel went astray years ago, and it is still ticking. => find a lost parcel that is still ticking (not for kids)
    - Build a rocket that gets past the garden fence. => build a rocket that really flies
  awesome:
    - Has been round the world for the price of a stamp.
    - Any dial that they draw on cardboard really works.
    - Once got into a fortress by being signed for.
  ties:
    - |-
      Was delivered to {friend} by mistake, and stayed.
      Signed for {friend} one morning, and feels responsible.
    - |-
      Flew to Mars with {friend} at the age of six, in a box.
      Still has red sand from a childhood game with {friend}.
  improvised: [a cereal box will do]

bucket:
  roles: [castle builder, clean-up expert]
  jobs: [office cleaner, beach lifeguard, dairy farmer]
  quirks:
    - who tidies up after every disaster
    - with a long list of things to try
    - who has never spilled a drop
  motivations:
    - Do all hundred things on the list. Ninety-one are left. => do all hundred things on a list
    - “Somebody made this mess, and I want a word with them.” => find out who made all the mess
    - The town is slowly sinking, and someone has to bail. => stop the town from sinking
  awesome:
    - Once emptied a lake to find a ring, and put it all back.
    - One of their sandcastles has withstood a siege.
    - Leaves every crime scene sparkling. (kids get Can tidy a bedroom in four seconds.)
  ties:
    - |-
      Cleaned up after {friend}’s worst mistake, and kept one piece.
      Made one huge mistake, which {friend} mopped up without a word.
    - |-
      Spent a night bailing out a boat with {friend}.
      Was saved from sinking by {friend}, and hasn’t owned up about the plug.

tinfoil-hat:
  roles: [conspiracy hunter (kids get mystery hunter), alien spotter]
  jobs: [sandwich maker, newsletter editor, telephone engineer]
  quirks:
    - who has been right once, alarmingly
    - with a wall full of red string
    - whom the pigeons are watching
  motivations:
    - Find out who is really in charge, and ask them to stop. => find out who is really in charge
    - “I don’t need to be thanked. I need to hear ‘You were right’.” => hear the words “You were right”
    - One of the theories is true, but which? => learn which wild theory is true
  awesome:
    - Hypnotists come away believing them.
    - Knows what the pigeons are for.
    - No advert has ever worked on them.
  ties:
    - |-
      Has checked {friend} thoroughly, and trusts nobody else.
      Is the only one whom {friend} trusts, and does have one small secret.
    - |-
      Has a wall of clues, and all the string leads to {friend}.
      Has seen their own photo on {friend}’s wall, and would love to know why.
  improvised: [shape some kitchen foil]

shower-cap:
  roles: [bathroom diva, steam conjuror]
  jobs: [plumber, soap maker, hotel inspector]
  quirks:
    - who has never been caught in the rain
    - who arrives in a cloud of steam
    - who has all the best ideas in the bath
  motivations:
    - Sing in public, just once, as well as in the shower. => sing in public
    - “I will have ten minutes’ peace if I have to save the world for it.” => get ten minutes’ peace
    - Something came up through the plughole and took the duck. => rescue a rubber duck from the drains
  awesome:
    - Walked through a car wash and came out dry.
    - Their top note can unblock a drain.
    - Hot water never runs out on them.
  ties:
    - |-
      Sings duets with {friend} through the bathroom wall.
      Takes the low part when {friend} sings next door, and has never mentioned it.
    - |-
      Flooded {friend}’s flat, and is working off the debt.
      Found a trapdoor when {friend}’s flood lifted the carpet.

bath-towel:
  roles: [healer, permanent hotel guest]
  jobs: [spa attendant, boxing coach, launderette owner]
  quirks:
    - who always seems to have just got up
    - who is at home in any hotel
    - who is impossible to hurry
  motivations:
    - Finish one bath without the doorbell ringing. => finish one bath in peace
    - “Everyone is so tense. I can fix that.” => get everybody to relax
    - They were locked out three years ago, and mean to get back in. => get back in after three years locked out
  awesome:
    - Once soaked up a flood, and wrung it out over a drought.
    - No receptionist has ever asked for their room number.
    - Can flick a fly off a cake at ten paces.
  ties:
    - |-
      Stopped a fight that {friend} was about to win, and isn’t forgiven.
      Would have been champion, if {friend} hadn’t thrown in the towel.
    - |-
      Knocked on {friend}’s door when locked out, and was taken in.
      Took {friend} in off the doorstep, dripping, on a dry night.
  improvised: [wrap it round]

swim-cap:
  roles: [deep-sea diver, champion swimmer]
  jobs: [pool attendant, aquarium cleaner, synchronised-swimming coach]
  quirks:
    - who commutes by canal
    - who smells faintly of chlorine
    - whom nobody can keep hold of
  motivations:
    - Touch the bottom of the pool that has no bottom. => touch the bottom of the bottomless pool
    - “I came second by a fingernail. Never again.” => come first for once
    - A bell is ringing under the lake, and it sounds like an invitation. => reach the bell that rings under the lake
  awesome:
    - Has held one breath through an entire wedding.
    - Dolphins ask them to slow down.
    - Once dived off a roof into a teacup, with no splash.
  ties:
    - |-
      Is teaching {friend} to swim, so far on dry land.
      Is learning to swim from {friend}, because of a prophecy.
    - |-
      Fetched the {their_hat} from the bottom of a lake for {friend}.
      Threw the {their_hat} in a lake, and {friend} helpfully brought it back.

nightcap:
  roles: [dream walker, sleepwalker]
  jobs: [mattress tester, night security guard, bedtime-story writer]
  quirks:
    - who gets most done while asleep
    - who turns up in other people’s dreams
    - who goes everywhere in slippers
  motivations:
    - Get eight hours of sleep, all in a row. => get eight hours of sleep in a row
    - “I was woken just before the end of the dream, and I need to know.” => learn how an interrupted dream ends
    - The whole town is having the same nightmare, and someone is sending it. => find out who is sending the nightmares (not for kids)
    - The sheep that everyone counts have escaped, and must be rounded up. => round up the sheep that everyone counts
  awesome:
    - Their yawn can floor a regiment.
    - Earned a degree while sleepwalking.
    - Monsters check under the bed for them.
  ties:
    - |-
      Met {friend} in a dream, years before they met awake.
      Dreamed of {friend} as a child, and was given a warning.
    - |-
      Sleepwalks to {friend}’s door every night, and doesn’t know why.
      Walks {friend} home each night, and writes down what they mutter.
  improvised: [use a pillowcase]

flat-cap:
  roles: [shepherd, pigeon tamer]
  jobs: [hill farmer, market gardener, dry-stone waller]
  quirks:
    - who has seen worse
    - with string in every pocket
    - who is followed everywhere by a sheepdog
  motivations:
    - Win back the field that became a car park. => win back the field that became a car park
    - “Somebody has to sort this out, and it’s always me.” => get everything sorted out
    - The best pigeon never came home, and it was carrying something. => find the pigeon that never came home
  awesome:
    - Has kept one tractor going for forty years with string.
    - One whistle, and any crowd files neatly into a pen.
    - Was impressed once, in 1987.
  ties:
    - |-
      Once told {friend} “Not bad”, and worries that it was too much.
      Got a “Not bad” from {friend}, and has had it framed.
    - |-
      Writes to {friend} daily by pigeon, from next door.
      Gets a pigeon a day from {friend}. Today’s was in other handwriting.

sombrero:
  roles: [bandleader, desert guide]
  jobs: [trumpet teacher, cactus grower, festival organiser]
  quirks:
    - who has shade enough for everyone
    - who can get anyone dancing
    - who has never been sunburnt
  motivations:
    - Get the old band back together for one more night. => get the old band back together
    - “There is room under here for everybody.” => make room for everybody
    - The wells at home have run dry, and somebody has the water. => bring the water back to the wells
  awesome:
    - An entire wedding has sheltered under their brim.
    - Statues tap their feet when they play.
    - Once crossed a desert with one orange, and shared it.
  ties:
    - |-
      Found {friend} lost in a desert, and walked them out in the shade.
      Was led out of a desert by {friend}, and won’t say what they had buried there.
    - |-
      Needs {friend} in the band, and won’t take no for an answer.
      Swore never to play again, but {friend} keeps leaving a trumpet about.

pith-helmet:
  roles: [explorer, beetle collector]
  jobs: [museum curator, zookeeper, geography teacher]
  quirks:
    - who gets lost on a grand scale
    - who packs for six months to go shopping
    - with a beetle in every pocket
  motivations:
    - Return everything that Grandfather collected to its owners. => give back everything that Grandfather collected
    - “There is a blank bit on this map, and it is near the bus station.” => explore the last blank bit of the map
    - The last expedition set out with six and came back with seven. => learn who the extra explorer was
  awesome:
    - Has found three lost cities while looking for the car.
    - Ancient traps go off politely just behind them.
    - Seven beetles and a swamp bear their name.
  ties:
    - |-
      Searched the jungle for years for {friend}, who was at home.
      Was “found” by {friend} in their own kitchen, and is now in a book.
    - |-
      Trusts {friend} to hold the other end of the rope.
      Once let go of {friend}’s rope to sneeze, and has never confessed.

police-helmet:
  roles: [officer of the law, crime fighter]
  jobs: [village constable, store detective, football referee]
  quirks:
    - who writes everything down
    - whom traffic always obeys
    - who makes everyone feel slightly guilty
  motivations:
    - Catch the thief who sends a postcard after every job. => catch the thief who sends postcards
    - “The law is the same for everyone, even the mayor.” => make even the mayor obey the law
    - Nothing ever happens on this beat, and that is suspicious. => find out why nothing ever happens
  awesome:
    - Once arrested a tornado for loitering.
    - Has stopped traffic, two weddings and a clock by raising one hand.
    - "Has never had to run: suspects just give up."
  ties:
    - |-
      Has arrested {friend} three times, and they now swap birthday cards.
      Has been arrested three times by {friend}, who missed the real one.
    - |-
      Tore a page out of the notebook to keep {friend} out of trouble.
      Knows that {friend} broke a rule for them, and means to deserve it.

nurses-cap:
  roles: [medic, miracle worker]
  jobs: [school nurse, vet’s assistant, ambulance driver]
  quirks:
    - who has seen it all before
    - whom even generals obey
    - with a plaster for everything
  motivations:
    - Find the cure for a patient who has been asleep for ten years. => wake a patient who has slept for ten years
    - “Nobody gets hurt on my shift.” => keep everybody from getting hurt
    - Half the town has the same odd symptom, and the doctors don’t care. => cure the town’s odd symptom
  awesome:
    - Germs leave the room when asked.
    - Once sent a rampaging giant to bed without supper.
    - Can read any doctor’s handwriting.
  ties:
    - |-
      Has stitched {friend} up so often that they have started signing it.
      Is held together mostly by {friend}’s needlework. (not for kids)
    - |-
      Saw something impossible on {friend}’s X-ray, and hid it.
      Was told “You’re fine” by {friend}, a little too quickly. (not for kids)
    - |-
      Has given {friend} more stickers for bravery than anyone else.
      Has a whole coat covered in {friend}’s stickers for bravery.
    - |-
      Cured {friend} of hiccups, and caught them instead.
      Gave {friend} the hiccups a year ago, and keeps jumping out to help.
  improvised: [fold a sheet of paper]

dunce-cap:
  roles: [lucky fool (kids get lucky guesser), accidental genius]
  jobs: [office junior, crash-test volunteer (kids get trampoline tester), government minister]
  quirks:
    - who is always right by mistake
    - whom everyone underestimates
    - who has failed upwards for years (kids get who asks the best questions)
  motivations:
    - Pass one test, of any kind. => pass a test of any kind
    - “I asked why, and they put me in the corner. I still want to know.” => get an answer to the question “Why?”
    - A teacher said that they would never amount to anything. => prove a teacher wrong (not for kids)
    - Think of a question that nobody has ever asked. => ask a brand-new question
  awesome:
    - Once defused a bomb while looking for the light switch. (kids get Once found buried treasure while looking for the light switch.)
    - Their wrong answers have won two science prizes.
    - Villains explain the whole plan to them, slowly.
  ties:
    - |-
      Took the blame for {friend} at school, and never told.
      Let {friend} take the blame at school, and is still making up for it.
    - |-
      Asked {friend} one simple question, and ruined their life’s work.
      Takes every plan to {friend}, who finds the flaw by accident. (not for kids)
  improvised: [roll a cone of paper]

mouse-ears:
  roles: [tiny burglar, cartoon hero]
  jobs: [cheese seller, theme-park mascot, doll’s-house builder]
  quirks:
    - who knows what is behind every wall
    - who bounces back from anything
    - who can get in anywhere
  motivations:
    - Stand up to someone very much bigger. => stand up to someone very much bigger
    - “Small people get stepped on. Not while I’m here.” => stop small people from being stepped on
    - Someone is building a better mousetrap, and it is the size of a house. => wreck a mousetrap the size of a house
  awesome:
    - Has been flattened by a piano, and merely folded for a while.
    - Any gap that fits a pencil is a door.
    - Elephants give up their seats.
  ties:
    - |-
      Lived in {friend}’s wall for a winter, and left it tidy.
      Used to leave cheese out for a mouse, which turned out to be {friend}.
    - |-
      Once gnawed {friend} free of a net, and is waiting to be thanked.
      Was freed from a net by {friend}, and still wants to know who set it.

cat-ears:
  roles: [cat burglar, rooftop prowler]
  jobs: [roofer, pet sitter, fishmonger]
  quirks:
    - who has dinner at four different houses
    - who always lands the right way up
    - who naps in other people’s chairs
  motivations:
    - Catch the red dot. => catch the red dot
    - “I have two lives left, and I mean to spend them well.” => spend two last lives well
    - There is one door in town that has never been opened for them. => get through the door that is never opened
  awesome:
    - Has fallen off a cathedral and strolled away.
    - Six households believe that they live there.
    - Can look at a king until he apologises.
  ties:
    - |-
      Spent one of nine lives on {friend}, and pretends not to care.
      Saw {friend} die saving them, and turn up next day for lunch. (not for kids)
    - |-
      Leaves stolen jewels on {friend}’s doormat, as a compliment.
      Keeps having to return the jewels that {friend} brings round.
  improvised: [tape paper ears to a band]

reindeer-antlers:
  roles: [sleigh puller, pathfinder]
  jobs: [long-haul driver, Christmas-tree grower, mountain guide]
  quirks:
    - who has never been lost in fog
    - who does all the heavy lifting
    - who can land on any roof
  motivations:
    - Lead the team for once, instead of pulling at the back. => lead the team for once
    - “I did all the work, and he got the biscuits.” => get a fair share of the biscuits
    - The herd went north without a word, and it is time to follow. => catch up with the herd that went north
  awesome:
    - Once towed a stranded train home for Christmas.
    - Knows every roof in the world by the feel of the tiles.
    - Fog parts for them.
  ties:
    - |-
      Carried {friend} home through a blizzard, and never mentions it.
      Was carried through a blizzard by {friend}, and is sure that they flew.
    - |-
      Came through {friend}’s roof one December.
      Has a skylight in the exact shape of {friend}.

headphones:
  roles: [disc jockey, eavesdropper]
  jobs: [sound engineer, call-centre worker, record-shop assistant]
  quirks:
    - who lives life to a soundtrack
    - who can hear through walls
    - who never misses a beat
  motivations:
    - Name the tune that has been stuck in their head since birth. => name the tune that won’t go away
    - “There is a voice under the music, and it is asking for help.” => help the voice under the music
    - Somewhere there is perfect silence, and they want to hear it. => hear perfect silence
  awesome:
    - Can crack a safe from the next building.
    - Their bass line has been recorded as an earthquake.
    - Finished a crossword in the middle of a riot. (kids get Finished a jigsaw in the middle of a brass band.)
  ties:
    - |-
      Hears ominous music whenever {friend} walks in.
      Has been told by {friend} that they have a villain’s theme tune.
    - |-
      Made {friend} a playlist, which keeps predicting things.
      Has a playlist from {friend}, and daren’t play the last track.
  improvised: [borrow a pair]

sunglasses:
  roles: [bodyguard, film star]
  jobs: [nightclub bouncer (kids get ski instructor), poker player (kids get ice-cream seller), limousine driver]
  quirks:
    - who has never been seen to blink
    - who is assumed to be famous
    - who never has to queue
  motivations:
    - Keep the next client alive and, if possible, on time. => keep one client safe and on time (not for kids)
    - “If I ever stop bluffing, they’ll all find out.” => keep up an enormous bluff
    - They saw something dazzling once, and want a second look. => get a second look at something dazzling
    - Star in a film, and do all the stunts. => star in a film
  awesome:
    - Won a poker tournament with a library card and two receipts. (kids get Has never lost a staring contest, even to an owl.)
    - Velvet ropes unhook themselves.
    - Has stared down the sun, which went behind a cloud.
  ties:
    - |-
      Is paid to guard {friend}, by someone who won’t give a name.
      Has {friend} as a bodyguard, and can’t think what for.
    - |-
      Cried at a cartoon once, and only {friend} saw.
      Knows that {friend} cries at cartoons, and carries tissues for them.
  improvised: [borrow a pair]

wig:
  roles: [impostor, pop idol]
  jobs: [hairdresser, tribute singer, county judge]
  quirks:
    - who is three different people locally
    - whose hair arrives first
    - who is always being asked for autographs
  motivations:
    - Become more famous than the person they impersonate. => be more famous than a real star
    - “I have five names, and I’d like one friend who knows them all.” => find one friend who sees through every disguise
    - The hair belonged to somebody, and she has unfinished business. => settle a wig’s unfinished business (not for kids)
    - Wear the tallest hairstyle in the world. => wear the tallest hairstyle in the world
  awesome:
    - Their hair can pick a lock and hail a taxi.
    - Came first, second and third in a lookalike contest.
    - Once stood trial, and was also the judge.
  ties:
    - |-
      Has been friends with {friend} as two different people.
      Knows that two of their friends are both {friend}, and likes one better.
    - |-
      Passed as {friend} for a day, and made some promises.
      Keeps being thanked for promises that {friend} made while disguised as them.

general:
  roles: [hero, vigilante, troubleshooter, adventurer, wonder worker, local legend]
  jobs:
    - supply teacher
    - bus driver
    - dental receptionist
    - piano tuner
    - locksmith
    - florist
    - night porter
    - weather forecaster
    - shoe seller
    - lighthouse keeper
    - charity-shop volunteer
    - driving instructor
    - beekeeper
    - clock repairer
    - cloakroom attendant
    - dry cleaner
    - wedding photographer
    - lift engineer
    - parking warden
    - proofreader
    - baker’s apprentice
    - swimming teacher
    - taxi dispatcher
    - cinema projectionist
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
    - Find out who wore the {hat} last, and why they stopped. => find out who last wore the {hat}
    - “I am more than the {hat}, and I can prove it.” => be somebody without the {hat}
    - Learn what the {hat} wants before it gets it. => learn what the {hat} wants
    - Keep the {hat} out of the wrong hands. => keep the {hat} out of the wrong hands
    - The {hat} chose them, and it must have had a reason. => learn how the {hat} chooses its wearer
    - Find the maker whose label is inside the {hat}. => find the maker of the {hat}
    - “Everyone laughed at the {hat}. They won’t laugh for long.” => stop people laughing at the {hat}
    - Somebody is offering a fortune for the {hat}, and won’t say why. => learn why the {hat} is worth a fortune
  awesome:
    - Once stopped a runaway train with nothing but the {hat}.
    - Can throw the {hat} onto any hook in sight.
    - However far they throw the {hat}, it is home before them.
    - Border guards accept the {hat} as a passport.
    - Can make a room fall silent by straightening the {hat}.
    - Is the only one ever to win an argument with the {hat}.
    - Nobody who has seen them in the {hat} has ever forgotten it.
    - Lightning has struck the {hat} twice, and apologised.
  ties:
    - |-
      Got the {hat} from {friend}, who won’t say where it came from.
      Gave {friend} the {hat}, and has promised never to say where it came from.
    - |-
      Has promised to pull the {their_hat} off {friend} if things go too far.
      Made {friend} promise to pull the {their_hat} off them, and now regrets it.
    - |-
      Once swapped hats with {friend} for a day, and neither talks about it.
      Wore {friend}’s {hat} for one day, and still dreams about it.
    - |-
      Suspects that the {hat} likes {friend} better.
      Keeps finding {friend}’s {hat} on the doorstep, waiting.
    - |-
      Met {friend} when both reached for the same hat.
      Lost a tug of war with {friend} in a hat shop, and gained a friend.
    - |-
      Gave {friend} a sealed letter, to be opened if the {hat} wins.
      Was given a sealed letter by {friend}, and has already steamed it open.
  # For when a party has used up a Hat's own table, and the general one too.
  drawbacks:
    - Introduces the Hat to everyone, by name
    - Apologises for things that the Hat said earlier
    - Thanks the Hat aloud after every success
    - Won’t go anywhere that the Hat might get wet
    - Tells a new story each time of how they got the Hat
    - Lowers their voice so that the Hat won’t hear
    - Gives the Hat a vote in every decision
    - Is jealous when anyone admires another hat
    - Checks every minute that the Hat is still there
    - Asks for a table for two, counting the Hat
    - Warns strangers not to look the Hat in the eye
    - Promises the Hat a treat if it behaves
  # The forms of a concept. {role} and {best_quirk} come from the best Hat, the rest from the others.
  concepts:
    - "{job} {best_quirk}"
    - "{role} {quirk}"
    - "{job} turned {role}"
    - "part {role}, part {other_role}, part {job}"
    - "reluctant {role} {quirk}"
    - "{job} and, in an emergency, {role}"
    - "the town’s only {role}, and its favourite {job}"
    - "{job} with a secret life as the local {role}"
  # For a campaign whose `setting` has a place.
  concepts_with_place:
    - "{job} from {place}, {best_quirk}"
    - "{job}, and the only {role} in {place}"
    - "{job} who is secretly the finest {role} in {place}"
    - "{role} from {place}, {quirk}"
