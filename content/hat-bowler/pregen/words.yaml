# What pre-made Adventurers are written from, by trait id. A concept is an Attribute's epithet, an
# Aspect's calling and an Ability's habit. `general` stands in for a trait with no words of its own.
strength:
  epithets:
    - Brawny
    - Towering
    - Barrel-chested
    - Heavy-handed
  adjectives:
    - Strong as an Ox
    - Iron Grip
    - Immovable
constitution:
  epithets:
    - Tireless
    - Weathered
    - Hardy
    - Much-scarred
  adjectives:
    - Tough as Boots
    - Never Ill
    - Dogged
dexterity:
  epithets:
    - Nimble
    - Quick-footed
    - Wiry
    - Restless
  adjectives:
    - Sure-footed
    - Quiet as Snow
    - Deft
intelligence:
  epithets:
    - Bookish
    - Sharp-witted
    - Inquisitive
    - Calculating
  adjectives:
    - Never Forgets
    - Methodical
    - Quick Study
wisdom:
  epithets:
    - Watchful
    - Level-headed
    - Patient
    - Shrewd
  adjectives:
    - Hard to Fool
    - Keen-eyed
    - Unflappable
charisma:
  epithets:
    - Dashing
    - Well-spoken
    - Disarming
    - Flamboyant
  adjectives:
    - Winning Smile
    - Commanding
    - Plausible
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
  callings:
    - elf
    - elven wanderer
    - elven exile
  stories:
    - Stepped out of the forest for a short walk ninety years ago, and can’t find it again.
    - Is hunting a song heard once, three centuries back.
    - Has outlived four adventuring parties, and means to keep this one.
disgraced-noble:
  callings:
    - ex-courtier
    - disinherited heir
    - penniless aristocrat
  stories:
    - Lost the family estate on a wager, and suspects the dice.
    - Was banished for a crime that a cousin committed rather well.
    - Needs one famous deed to be let back in by the front door.
guild-thief:
  callings:
    - burglar
    - cutpurse
    - smuggler
  stories:
    - Stole something that turned out to be holding a door shut.
    - Is three years behind with the guild’s dues.
    - Wants to put back the one thing that should have stayed where it was.
old-soldier:
  callings:
    - veteran
    - former sergeant
    - mercenary
  stories:
    - Is the last of a company that is still owed its pay.
    - Carries a fallen captain’s letter, and can’t read the address.
    - Tried farming for a year, and found it too violent.
pilgrim:
  callings:
    - pilgrim
    - wandering friar
    - shrine-keeper
  stories:
    - Is walking to a shrine that keeps moving.
    - Carries a saint’s finger, which has lately begun to point.
    - Made a rash vow in a storm, and the storm stopped.
raised-by-wolves:
  callings:
    - foundling
    - tracker
    - woodland guide
  stories:
    - Came to town to learn who is burning the forest.
    - Has a locket, a surname and no idea what either is for.
    - Must find the pack a new valley before winter.
seventh-child:
  callings:
    - soothsayer
    - fortune-teller
    - reluctant prophet
  stories:
    - Has foreseen a glorious death, and is avoiding the place.
    - Is looking for six elder siblings, who all left on the same quest.
    - Dreams every night of a door that is now on a map.
general:
  epithets:
    - Hopeful
    - Stubborn
    - Travel-stained
    - Unlikely
  adjectives:
    - Determined
    - Resourceful
    - Bold
  callings:
    - adventurer
    - treasure hunter
    - drifter
    - sellsword
    - runaway apprentice
    - map seller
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
  ties:
    - Owes {friend} a life, and hates being in debt.
    - Shared a cell with {friend}, and most of an escape plan.
    - Promised {friend}’s mother to bring them both home.
    - Won half a map from {friend}, who kept the better half.
    - Trusts {friend} with everything but the cooking.
    - Was hired to catch {friend}, and changed sides.
