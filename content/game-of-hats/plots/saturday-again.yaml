title: Saturday Again
tone: silly
vary:
  - village: [Nether Wallop, Much Dithering, Long Pottering]
  - entry: [sponge cake, plum jam, rhubarb pie]
  - winder: [Miss Thrupp, Mrs Gannet, Dame Hilary]
  - judge: [Canon Ferris, Colonel Bunce, Doctor Lal]
  - runaway: [prize bull, steam roller, hay cart]
  - figures: [clockwork knights, iron blacksmiths, wooden saints]
opening: It is a lovely Saturday at the $village fête. At three a runaway $runaway flattens the tea tent. At four, the prize for best $entry is announced. The church clock strikes thirteen, and it is a lovely Saturday at the $village fête. It is nearly three. Nobody else seems to mind.
truth: $winder, who winds the church clock, has come second for thirty years. She has found that winding it backwards repeats the day, and has done so 212 times, adjusting her recipe. It can’t work, because $judge, the judge, has no sense of taste. The day is wearing out, so the party’s Hats have noticed. One more winding will break it.
plan: surprise her, so that she stops and hears the judge confess
foes:
  - name: $winder
    concept: Clock-winder and perpetual runner-up
    motivation: First prize for her $entry.
    secret: She has replayed this day 212 times, and knows it by heart.
    weakness: Anything that she hasn’t seen before stops her dead.
    traits: [Knows What You Do Next, Winding Arm]
  - name: The Clock’s Figures
    concept: Life-size $figures that strike the hours
    traits: [Punctual Hammers]
scenes:
  - title: Three o’clock, again
    text: Here comes the $runaway. Everyone in the tea tent is about to be covered in trifle, exactly as before. One woman, $winder, has already stepped aside without looking up.
    obstacle: Save the tea tent.
    dynamic: true
    ways:
      steer: leap aboard and turn it toward the pond
      force: meet it head on
      speed: get everyone out in ten seconds
      command: clear the tent with one shout
      endure: be the thing that it hits instead
    success: Nobody gets a speck of trifle on them, for the first time in 212 Saturdays.
    failure: Trifle everywhere, but in a quite new pattern.
    then: $winder freezes for a whole minute. “That’s new,” she whispers. Then she hurries to the judging tent.
    temptation: None of this counts. Let me off the lead for once.
    hook: A stallholder brings this up at the same moment every Saturday. Ask what new answer they give today.
  - title: The judge
    text: $winder leaves her $entry in the judging tent and goes. Inside, $judge tastes each entry with a haunted look, and has just praised a spoonful of table decoration.
    obstacle: Find out what he is hiding.
    ways:
      notice: watch how he really fills in the cards
      charm: get him talking over a sherry
      bluff: pose as an inspector of judges
      care: give him mustard as custard, and then sympathy
    success: $judge is relieved to tell someone, and comes along to own up.
    failure: $judge bolts, and has to be dragged along by the sleeve.
    then: He hasn’t tasted a thing in thirty years, and ranks the entries by weight. $winder was last seen entering the church.
    temptation: He will forget by morning. Be as cruel as you like.
    hook: The fortune-teller next door does cards on the subject of this. Ask which card comes up every Saturday.
  - title: The day wears thin
    text: The bunting is grey, the sky has a hole in it, and the brass band has worn down to one note. The thinness spreads from the church, whose door keeps slipping back to being shut.
    obstacle: Get through the church door.
    ways:
      magic: pin the door to the present
      lore: find its rhythm in the bell-ringers’ tables
      perform: beat time until everyone has the rhythm
      tinker: jam the hinge at just the right second
      speed: be through before it was ever closed
    success: They step through, with the judge in tow.
    failure: They all get through, but each is about nine years old for the next ten minutes.
    then: Inside are 212 recipes in $winder’s writing, and the clock’s manual. One more backward winding will snap the spring.
    temptation: Feel that? We could keep today for ever, you and I.
    hook: Through the hole in the sky, they glimpse Sunday. Ask what has come of this by then.
  - title: Up the tower
    text: It is five to four, and $winder’s footsteps are far above. She has let the clock’s $figures off their rails to guard the tower stairs. They strike whatever is in front of them.
    obstacle: Reach the clock room.
    trait: Punctual Hammers
    ways:
      fight: parry them, stroke for stroke
      climb: go up the outside and drop a bell rope
      sneak: slip past between the ticks
      tinker: set them to a quarter past
    success: Not a scratch on anyone.
    failure: Everyone is struck four times, and arrives ringing slightly.
    then: They reach the top, judge and all, as the loudspeaker reads out his results. “And in second place…”
    temptation: Smash them. They will be whole again by breakfast.
    hook: On the wall is a note about this, in their own writing, from a forgotten Saturday. Ask what it advises.
  - title: Thirteen
    text: $winder has both hands on the key, and is humming so as not to hear the judge. She has watched the party for 212 days, and can dodge anything that they have done before.
    obstacle: Stop her turning the key.
    trait: Knows What You Do Next
    ways:
      perform: do a turn never before seen in $village
      charm: pay her a compliment that she has never had
      force: stop the great wheel by hand
      sneak: swap the key for a teaspoon
      climb: appear through the clock face
      tinker: make the clock play a tango
      care: offer her a sit-down and a sandwich, as nobody ever has
      notice: tell her something about herself that she has missed
      speed: run the day’s events past her backwards
      fight: challenge her to a duel with the clock hands
      bluff: announce that it is Tuesday
    success: She stops dead, and $judge tells her the truth. She lets go. The clock moves on to one minute past four.
    failure: She turns the key, and the spring snaps. It is now Saturday afternoon in $village permanently.
    temptation: Take the key. Think what we could do with it.
    hook: She offers to wind back to the day that this began. Ask what they would change, and why they refuse.
endings:
  - If they win, the entries are judged again by the party. Ask each player, in secret, whether hers really is the best.
  - If they lose, Sunday has to be fetched from the next village by lorry. The party is asked to drive.
