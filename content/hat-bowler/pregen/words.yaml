# What pre-made Adventurers are written from, by trait id. `general` serves a trait that has no
# words of its own. An Attribute lists the `abilities` and `additionals` that suit it. A concept fills
# one of the `concepts` with Attributes' epithets, Aspects' callings and an Ability's habit. A tie has
# a sentence for each of the two Adventurers, with a | between them.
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
  epithets: [Tireless, Weathered, Hardy, Much-scarred, Leathery]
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
    - who is barred from eleven taverns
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
    - with a needle and no bedside manner
    - who has sewn up half the kingdom
firebrand:
  habits:
    - with singed eyebrows
    - who is banned from most barns
last-stand:
  habits:
    - who is best when all is lost
    - who has been left for dead twice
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
    - who has talked down three hangings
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
    - Stepped out of the forest for a short walk ninety years ago, and can’t find it again.
    - Is hunting a song heard once, three centuries back.
    - Has outlived four adventuring parties, and means to keep this one.
    - A human friend once said “see you next spring”. That was sixty springs ago, and an apology is due.
    - The family tree is a real tree, and someone has sold it for timber.
disgraced-noble:
  callings: [ex-courtier, disinherited heir, penniless aristocrat]
  stories:
    - Lost the family estate on a wager, and suspects the dice.
    - Was banished for a crime that a cousin committed rather well.
    - Needs one famous deed to be let back in by the front door.
    - The signet ring is in a pawnshop, and the ticket runs out at midwinter.
    - “It was one bow, to the wrong queen.” The right queen has not forgotten.
guild-thief:
  callings: [burglar, cutpurse, smuggler]
  stories:
    - Stole something that turned out to be holding a door shut.
    - Is three years behind with the guild’s dues.
    - Wants to put back the one thing that should have stayed where it was.
    - Somebody is committing better burglaries under the same name, and it has to stop.
    - “One last job” has now been said nine times. The guild is keeping count.
old-soldier:
  callings: [veteran, former sergeant, mercenary]
  stories:
    - Is the last of a company that is still owed its pay.
    - Carries a fallen captain’s letter, and can’t read the address.
    - Tried farming for a year, and found it too violent.
    - The war ended six years ago, but the order to stand down never came.
    - A statue in the capital gives the credit to the wrong person, who is now a general.
pilgrim:
  callings: [pilgrim, wandering friar, shrine-keeper]
  stories:
    - Is walking to a shrine that keeps moving.
    - Carries a saint’s finger, which has lately begun to point.
    - Made a rash vow in a storm, and the storm stopped.
    - A whole village paid for this pilgrimage, and expects a miracle by harvest.
    - “Go north,” said the voice in the well. It didn’t say how far.
raised-by-wolves:
  callings: [foundling, tracker, woodland guide]
  stories:
    - Came to town to learn who is burning the forest.
    - Has a locket, a surname and no idea what either is for.
    - Must find the pack a new valley before winter.
    - There is a bounty on a grey she-wolf in these hills. She is Mother.
    - Forks, stairs and lying are all still new, and only the stairs are going well.
seventh-child:
  callings: [soothsayer, fortune-teller, reluctant prophet]
  stories:
    - Has foreseen a glorious death, and is avoiding the place.
    - Is looking for six elder siblings, who all left on the same quest.
    - Dreams every night of a door that is now on a map.
    - Every prophecy so far has come true a day late. The latest is about a flood.
    - Told a king his fortune, truthfully. His riders are two towns behind.
general:
  epithets: [Hopeful, Stubborn, Travel-stained, Unlikely]
  adjectives: [Determined, Resourceful, Bold]
  callings: [adventurer, treasure hunter, drifter, sellsword, rat-catcher, map seller]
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
    - with nothing left to pawn
    - who asks too many questions
    - who has been warned
  stories:
    - Left home to make a fortune, and has so far made enemies.
    - Inherited a key, and is trying every lock in the kingdom.
    - Was the only one to come back from the old mine.
    - A dying stranger handed over a sealed box, and people keep asking about it.
    - “Back by supper,” said the note. That was three years ago.
    - The family inn will be sold in a month, unless four hundred in gold turns up.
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
    - '{calling} turned {trade}, {habit}'
    - '{epithet} {calling} from {place}'
    - '{calling}, {epithet} and {other_epithet}, {habit}'
  ties:
    - Owes {friend} a life, and hates being in debt. | Once pulled {friend} out of a river, and mentions it daily.
    - Shared a cell with {friend}, and did all the digging. | Escaped from prison with {friend}, and takes credit for the plan.
    - Promised to bring {friend} home in one piece. | Is tired of being looked after by {friend}.
    - Won half a map from {friend} at cards. | Lost half a map to {friend}, but kept the half with the cross.
    - Trusts {friend} with everything but the cooking. | Cooks for {friend}, who has never complained.
    - Was hired to catch {friend}, and changed sides. | Still has a price on their head, which {friend} could collect.
    - Is teaching {friend} to read. | Pays for reading lessons by carrying {friend}’s pack.
    - Means to beat {friend} at something, just once. | Has no idea that {friend} thinks of them as a rival.
    - Was left for dead by {friend}, and is being nice about it. | Once left {friend} for dead, and is still apologising.
    - Is writing a ballad about {friend}, and needs a better ending. | Can’t live up to the ballad that {friend} is writing.
    - Owns the front half of a mule, and {friend} owns the rest. | Shares a mule with {friend}, and got the end that kicks.
    - Was snowed in with {friend} for a winter, and knows all the stories. | Has sworn {friend} to silence about one long winter.
    - Took the blame for a fire that {friend} started. | Would do anything for {friend}, and won’t say why.
    - Is under the same curse as {friend}. | Sneezes whenever {friend} tells a lie, thanks to a curse.
    - Owes {friend} forty gold pieces. | Won’t let {friend} die until a certain loan is repaid.
    - Fought against {friend} in the war, and kept the scar. | Gave {friend} a scar once, and now buys the drinks.
    - Was engaged to {friend} for one afternoon, as a disguise. | Still wears the ring from a sham engagement to {friend}.
    - Believes that {friend} is destined for greatness. | Wishes that {friend} would stop talking about destiny.
    - Has borrowed {friend}’s best boots, and ruined them. | Keeps asking {friend} about a pair of boots.
    - Had the same teacher as {friend}, and was the favourite. | Is searching, with {friend}, for the teacher who vanished.
