# What pre-made Adventurers are written from, by trait id. `general` serves a trait that has no
# words of its own. An Attribute lists the `abilities` and `additionals` that suit it. A concept fills
# one of the `concepts` with Attributes' epithets, Aspects' callings and an Ability's habit. A tie has
# a sentence for each of the two Adventurers, with a | between them; each must read well after a name.
#
# After the => in a story comes its aim, which plots use as $aim: a bare verb phrase of ten words or
# fewer that suits any owner. Saved characters find their aim by the sentence, so never reword one.
# A line may end in "(not for kids)", or in "(kids get ANOTHER LINE)".
strength:
  epithets: [Brawny, Towering, Barrel-chested, Heavy-handed, Broad-backed]
  adjectives:
    - Strong as an Ox
    - Iron Grip
    - Immovable
    - Built like a Barn
    - Bends Horseshoes
    - Unstoppable
  abilities: [smash, brawl, bodyguard, blitz]
  additionals: [Stunt]
constitution:
  epithets: [Tireless, Weathered, Hardy, Much-scarred (not for kids), Leathery]
  adjectives:
    - Tough as Boots
    - Never Ill
    - Dogged
    - Cast-iron Stomach
    - Never Sleeps
    - Too Stubborn to Fall
  abilities: [steady, hard, last-stand, bodyguard]
  additionals: [Stunt]
dexterity:
  epithets: [Nimble, Quick-footed, Wiry, Restless, Light-stepping]
  adjectives: [Sure-footed, Quiet as Snow, Deft, Slippery as an Eel, Steady Hands, Born on a Roof]
  abilities: [dead-eye, tumble, light-fingers, reflexes, ambush, footwork]
  additionals: [Stunt]
intelligence:
  epithets: [Bookish, Sharp-witted, Inquisitive, Calculating, Ink-stained]
  adjectives:
    - Never Forgets
    - Methodical
    - Quick Study
    - Three Moves Ahead
    - Speaks Nine Languages
    - Spots the Flaw
  abilities: [well-read, firebrand, field-surgeon]
  additionals: [Acumen]
wisdom:
  epithets: [Watchful, Level-headed, Patient, Shrewd, Soft-spoken]
  adjectives: [Hard to Fool, Keen-eyed, Unflappable, Smells Trouble, Seen It All, Good with Animals]
  abilities: [field-surgeon, riposte, dead-eye, footwork]
  additionals: [Acumen]
charisma:
  epithets: [Dashing, Well-spoken, Disarming, Flamboyant, Well-dressed]
  adjectives:
    - Winning Smile
    - Commanding
    - Plausible
    - Honest Face
    - Voice like a Bell
    - Impossible to Refuse
  abilities: [silver-tongue, rally, riposte]
  additionals: [Trick]
smash:
  habits:
    - who regards doors as suggestions
    - with a very large hammer
blitz:
  habits:
    - who is always first through the door
    - who can’t abide waiting
steady:
  habits:
    - who always gets back up
    - who stops for lunch, even in dungeons
brawl:
  habits:
    - who fights with the furniture
    - who is barred from eleven taverns (kids get who arm-wrestles bears)
hard:
  habits:
    - on whom two swords have broken
    - who thinks of arrows as weather
reflexes:
  habits:
    - who ducks first and asks afterwards
    - who has never dropped a plate
footwork:
  habits:
    - who learnt to fence from a dancing master
    - who is never quite where the blow lands
ambush:
  habits:
    - who prefers to go unannounced
    - who is generally behind you
bodyguard:
  habits:
    - who stands in front of people
    - with a badly dented shield
dead-eye:
  habits:
    - who needs only one arrow
    - who can split a reed at eighty paces
field-surgeon:
  habits:
    - with a needle and no bedside manner (kids get with a bandage for everything)
    - who has sewn up half the kingdom (kids get who has patched up half the kingdom)
firebrand:
  habits:
    - with singed eyebrows
    - who is banned from most barns
last-stand:
  habits:
    - who is best when all is lost
    - who has been left for dead twice (kids get who never knows when to give up)
light-fingers:
  habits:
    - with other people’s keys
    - who takes locks personally
rally:
  habits:
    - with a speech for every siege
    - who makes lost causes sound appealing
riposte:
  habits:
    - who lets the other side swing first
    - with an answer for everything
silver-tongue:
  habits:
    - who could sell a dragon a candle
    - who has talked down three hangings (kids get who once talked a troll off its bridge)
tumble:
  habits:
    - who leaves by the window
    - who has never needed stairs
well-read:
  habits:
    - with a pack full of borrowed books
    - who has read about this somewhere
elf:
  callings: [elf, elven wanderer, elven exile]
  stories:
    - Stepped out of the forest for a short walk ninety years ago, and can’t find it again. => find the way back to a lost forest
    - Is hunting a song heard once, three centuries back. => find a song last heard three centuries ago
    - Has outlived four adventuring parties, and means to keep this one. => keep a band of adventurers alive (not for kids)
    - A human friend once said “see you next spring”. That was sixty springs ago, and an apology is due. => apologise to a friend, sixty years late
    - The family tree is a real tree, and someone has sold it for timber. => save the family tree from the sawmill
    - Planted an acorn long ago, and has heard that it is now in charge of a forest. => visit an oak that rules a forest
disgraced-noble:
  callings: [ex-courtier, disinherited heir, penniless aristocrat]
  stories:
    - Lost the family estate on a wager, and suspects the dice. => win back the family estate (not for kids)
    - Was banished for a crime that a cousin committed rather well. => prove a cousin guilty
    - Needs one famous deed to be let back in by the front door. => do one famous deed
    - The signet ring is in a pawnshop, and the ticket runs out at midwinter. => get a signet ring out of the pawnshop (not for kids)
    - “It was one bow, to the wrong queen.” The right queen has not forgotten. => be forgiven by a queen
    - Was sent away from court for laughing at the king’s new hat. => be invited back to court
    - The family castle has been taken over by goats, who have pulled up the drawbridge. => win a castle back from some goats
guild-thief:
  callings: [burglar, cutpurse, smuggler]
  stories:
    - Stole something that turned out to be holding a door shut. => shut a door that should have stayed shut
    - Is three years behind with the guild’s dues. => pay off the thieves’ guild
    - Wants to put back the one thing that should have stayed where it was. => put back something stolen
    - Somebody is committing better burglaries under the same name, and it has to stop. => unmask a rival burglar
    - “One last job” has now been said nine times. The guild is keeping count. => finish one last job
old-soldier:
  callings: [veteran, former sergeant, mercenary (kids get castle guard)]
  stories:
    - Is the last of a company that is still owed its pay. => collect an old company’s pay
    - Carries a fallen captain’s letter, and can’t read the address. => deliver a fallen captain’s letter (not for kids)
    - Tried farming for a year, and found it too violent. => find a more peaceful life than farming (not for kids)
    - The war ended six years ago, but the order to stand down never came. => get the order to stand down
    - A statue in the capital gives the credit to the wrong person, who is now a general. => put the right name on a statue
    - Guarded a door for twenty years, and has just learnt that someone took the treasure by the window. => get back the royal treasure
    - The regiment’s bear has run away with the flag. => catch the bear that has the flag
pilgrim:
  callings: [pilgrim, wandering friar, shrine-keeper]
  stories:
    - Is walking to a shrine that keeps moving. => catch up with a wandering shrine
    - Carries a saint’s finger, which has lately begun to point. => learn what a saint’s finger is pointing at (not for kids)
    - Made a rash vow in a storm, and the storm stopped. => keep a rash vow
    - A whole village paid for this pilgrimage, and expects a miracle by harvest. => bring home a miracle by harvest
    - “Go north,” said the voice in the well. It didn’t say how far. => learn what is waiting in the north
    - Is carrying a candle across the world, and mustn’t let it go out. => carry one candle across the world
raised-by-wolves:
  callings: [foundling, tracker, woodland guide]
  stories:
    - Came to town to learn who is burning the forest. => learn who is burning the forest
    - Has a locket, a surname and no idea what either is for. => learn the secret of a locket
    - Must find the pack a new valley before winter. => find a new valley for a wolf pack
    - There is a bounty on a grey she-wolf in these hills. She is Mother. => save a grey she-wolf from the hunters
    - Forks, stairs and lying are all still new, and only the stairs are going well. => get the hang of living among people
seventh-child:
  callings: [soothsayer, fortune-teller, reluctant prophet]
  stories:
    - Has foreseen a glorious death, and is avoiding the place. => dodge a glorious death (not for kids)
    - Is looking for six elder siblings, who all left on the same quest. => find six lost brothers and sisters
    - Dreams every night of a door that is now on a map. => open a door seen in dreams
    - Every prophecy so far has come true a day late. The latest is about a flood. => stop a foretold flood
    - Told a king his fortune, truthfully. His riders are two towns behind. => shake off a king’s riders
    - Can see exactly one minute into the future, and would like to manage two. => see two minutes into the future
general:
  epithets: [Hopeful, Stubborn, Travel-stained, Unlikely]
  adjectives: [Determined, Resourceful, Bold]
  callings: [adventurer, treasure hunter, drifter, sellsword (kids get dragon spotter), rat-catcher, map seller]
  habits:
    - with debts in every port
    - who has one more try left
    - with a map of doubtful origin
    - who never turns back
    - who is a long way from home
    - with a borrowed sword
    - who is owed a fortune
    - with a name to make
    - who answered the wrong notice
    - with nothing left to pawn (kids get with a pet toad)
    - who asks too many questions
    - who has been warned
  stories:
    - Left home to make a fortune, and has so far made enemies. => make a fortune
    - Inherited a key, and is trying every lock in the kingdom. => find the lock that fits an old key
    - Was the only one to come back from the old mine. => learn what happened in the old mine (not for kids)
    - A dying stranger handed over a sealed box, and people keep asking about it. => learn what is in a sealed box (not for kids)
    - “Back by supper,” said the note. That was three years ago. => get home for supper at last
    - The family inn will be sold in a month, unless four hundred in gold turns up. => save the family inn
    - Found a dragon’s egg, and must get it home before it hatches. => take a dragon’s egg home
    - Lost a shadow at the fair, and hears that it has joined a circus. => get back a runaway shadow
  additionals: [Acumen, Stunt, Trick]
  places:
    - the salt marshes
    - the high passes
    - a town that has since sunk
    - the wrong side of the river
    - the lighthouse coast
    - the old capital
    - a village with no name
    - the slate country
    - the last farm before the ice
    - an island that isn’t on the charts
  concepts:
    - '{epithet} {calling} {habit}'
    - '{calling} {habit}'
    - '{calling} from {place}, {habit}'
    - '{calling} and sometime {trade}, {habit}'
    - '{epithet} {calling} from {place}'
    - '{calling}, {epithet} and {other_epithet}, {habit}'
  ties:
    - Owes {friend} a life, and hates being in debt. | Once pulled {friend} out of a river, and mentions it daily.
    - Shared a cell with {friend}, and did all the digging. | Escaped from prison with {friend}, and takes credit for the plan.
    - Promised to bring {friend} home in one piece. | Is tired of being looked after by {friend}.
    - Won half a map from {friend} at cards. | Lost half a map to {friend}, but kept the half with the cross. (not for kids)
    - Trusts {friend} with everything but the cooking. | Cooks for {friend}, who has never complained.
    - Was hired to catch {friend}, and changed sides. | Still has a price on their head, which {friend} could collect. (not for kids)
    - Is teaching {friend} to read. | Pays for reading lessons by carrying {friend}’s pack.
    - Means to beat {friend} at something, just once. | Has no idea that {friend} thinks of them as a rival.
    - Was left for dead by {friend}, and is being nice about it. | Once left {friend} for dead, and is still apologising. (not for kids)
    - Is writing a ballad about {friend}, and needs a better ending. | Can’t live up to the ballad that {friend} is writing.
    - Owns the front half of a mule, and {friend} owns the rest. | Shares a mule with {friend}, and got the end that kicks.
    - Was snowed in with {friend} for a winter, and knows all the stories. | Has sworn {friend} to silence about one long winter.
    - Took the blame for a fire that {friend} started. | Would do anything for {friend}, and won’t say why.
    - Is under the same curse as {friend}. | Sneezes whenever {friend} tells a lie, thanks to a curse.
    - Owes {friend} forty gold pieces. | Won’t let {friend} die until a certain loan is repaid. (not for kids)
    - Fought against {friend} in the war, and kept the scar. | Gave {friend} a scar once, and now buys the drinks. (not for kids)
    - Was engaged to {friend} for one afternoon, as a disguise. | Still wears the ring from a sham engagement to {friend}. (not for kids)
    - Believes that {friend} is destined for greatness. | Wishes that {friend} would stop talking about destiny.
    - Has borrowed {friend}’s best boots, and ruined them. | Keeps asking {friend} about a pair of boots.
    - Had the same teacher as {friend}, and was the favourite. | Is searching, with {friend}, for the teacher who vanished.
    - Taught {friend} to whistle, and regrets it. | Learnt to whistle from {friend}, and practises all day.
    - Was a frog until {friend} found the right spell. | Turned {friend} back from a frog, and still sees them eyeing flies.
    - Is looking after a baby griffin with {friend}. | Shares a baby griffin with {friend}, and gets the night feeds.
    - Has a secret handshake with {friend} that takes four minutes. | Keeps forgetting the middle of {friend}’s secret handshake.
    - Was carried out of a giant’s pantry by {friend}. | Found {friend} in a giant’s jam jar, and got the lid off.
    - Tells {friend} a story every night by the fire. | Can’t get to sleep without one of {friend}’s stories.
