title: Saturday Again
tone: silly
vary:
  - village: [Nether Wallop, Much Dithering, Long Pottering]
  - entry: [sponge cake, plum jam, rhubarb pie]
  - winder: [Miss Thrupp, Mrs Gannet, Dame Hilary]
  - judge: [Canon Ferris, Colonel Bunce, Doctor Lal]
  - runaway: [prize bull, steam roller, hay cart]
  - figures: [clockwork knights, iron blacksmiths, wooden saints]
opening: It is a lovely Saturday at the $village fête. At noon a runaway $runaway flattens the tea tent. At four, the prize for best $entry is announced. The church clock strikes thirteen, and it is a lovely Saturday at the $village fête. It is nearly noon. Only you have noticed.
truth: $winder, who winds the church clock, has come second for thirty years. She has found that winding it backwards repeats the day, and has done so 212 times, adjusting her recipe. It can’t work, because $judge, the judge, has no sense of taste. The party’s Hats have at last woken them to it.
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
  - title: Noon, again
    text: Here comes the $runaway. Everyone in the tea tent is about to be covered in trifle, exactly as before. One woman, $winder, has already stepped aside without looking up.
    obstacle: Save the tea tent.
    dynamic: true
    ways:
      steer: leap aboard and turn it toward the pond
      force: meet it head on
      speed: get everyone out in ten seconds
      command: clear the tent with one shout
      endure: be the thing that it hits instead
    success: $winder stares, frozen, for a whole minute. “That’s new,” she whispers, and hurries to the judging tent.
    failure: Trifle everywhere, but in a new pattern. $winder freezes for a minute. “That’s new,” she says, and makes for the judging tent.
    temptation: None of this counts. Let me off the lead for once.
    hook: A stallholder brings $who the same news each Saturday, word for word. Ask what it is. It concerns $hook
  - title: The judge
    text: $winder leaves her $entry in the judging tent and goes. Inside, $judge tastes each entry with a haunted look, and has just praised a spoonful of table decoration.
    obstacle: Find out what he is hiding.
    ways:
      care: offer him mustard as custard, then sympathy
      notice: watch how he really fills in the cards
      charm: get him talking over a sherry
      bluff: pose as an inspector of judges
    success: He hasn’t tasted a thing in thirty years, and ranks the entries by weight. He will own up, if they ask him to.
    failure: He bolts and drops his notes. He can’t taste, and ranks by weight. Then thirteen strikes, and they must redo the tea tent.
    temptation: He will forget by morning. Be as cruel as you like.
    hook: The fortune-teller outside has had 212 tries at $who’s palm, and is now alarmingly accurate about $hook
  - title: The day wears thin
    text: The bunting is grey, the sky has a hole in it, and the brass band has worn down to one note. The thinness spreads from the church, whose door keeps slipping back to being shut.
    obstacle: Get through the church door.
    ways:
      magic: pin the door to the present
      lore: find its rhythm in the bell-ringers’ tables
      perform: beat time until everyone has the rhythm
      tinker: jam the hinge at just the right second
      speed: be through before it was ever closed
    success: Inside are 212 recipes in $winder’s writing, and the clock’s manual. One more backward winding will snap Saturday.
    failure: They get in, each aged about nine for a scene. $winder’s 212 recipes lie by the manual. One more winding will snap Saturday.
    temptation: Feel that? We could keep today for ever, you and I.
    hook: Through the hole in the sky, $who glimpses Sunday. Ask what happens then about $hook
  - title: Up the tower
    text: It is five to four, and $winder’s footsteps are far above. She has let the clock’s $figures off their rails to guard the stairs. They strike whatever is in front of them.
    obstacle: Reach the clock room.
    trait: Punctual Hammers
    ways:
      fight: parry them, stroke for stroke
      climb: go up the outside and drop a bell rope
      sneak: slip past between the ticks
      tinker: set them to a quarter past
    success: They reach the top with a minute in hand, and hear the loudspeaker below. “In second place…”
    failure: They are struck four times each and hoisted to the top on the clock weights, ringing slightly.
    temptation: Smash them. They will be whole again by breakfast.
    hook: One of the $figures wears out as $who passes. In it is a note that $who wrote 100 Saturdays ago, about $hook
  - title: Thirteen
    text: $winder has both hands on the key. She has watched the party for 212 days and finishes their sentences. She doesn’t know about the judge, and won’t believe it until something shakes her.
    obstacle: Get the key out of her hands.
    trait: Knows What You Do Next
    ways:
      care: taste her $entry properly, as nobody ever has
      perform: do something never before seen in $village
      charm: tell her the truth about the judge, kindly
      force: hold the great wheel still
      sneak: swap the key for a teaspoon
    success: The clock strikes four, and then, after some thought, one minute past. It begins to rain. Everyone cheers.
    failure: She turns the key and the spring snaps. It is now Saturday afternoon in $village permanently.
    temptation: Take the key. Think what we could do with it.
    hook: She offers to wind back to any day that $who likes, for a second try at $hook
endings:
  - If they win, the entries are judged again by the party. Ask each player, in secret, whether hers really is the best.
  - If they lose, Sunday has to be fetched from the next village by lorry. The party is asked to drive.
