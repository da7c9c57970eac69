title: Saturday Again
plot: saturday-again
played: false
opening: It is a lovely Saturday at the Long Pottering fête. At three a runaway hay cart flattens the tea tent. At four, the prize for best rhubarb pie is announced. The church clock strikes thirteen, and it is a lovely Saturday at the Long Pottering fête. It is nearly three. Nobody else seems to mind.
truth: Dame Hilary, who winds the church clock, has come second for thirty years. She has found that winding it backwards repeats the day, and has done so 212 times, adjusting her recipe. It can’t work, because Doctor Lal, the judge, has no sense of taste. The day is wearing out, so the party’s Hats have noticed. One more winding will break it.
weakness: Anything that she hasn’t seen before stops her dead.
scenes:
  - title: Three o’clock, again
    text: Here comes the hay cart. Everyone in the tea tent is about to be covered in trifle, exactly as before. One woman, Dame Hilary, has already stepped aside without looking up.
    hooks:
      - 'Ida Lockhart: “Has sworn to protect Anouk Castellan, who did not ask.” A stallholder brings this up at the same moment every Saturday. Ask what new answer they give today.'
    temptation: The Hat whispers to Anouk Castellan or Barnaby Nakamura, “None of this counts. Let me off the lead for once.”
    obstacle: Save the tea tent.
    rank: 2
    suits:
      - Captain's Hat
      - Reindeer Antlers
    ways:
      Captain's Hat: leap aboard and turn it toward the pond (steering anything)
      Reindeer Antlers: meet it head on (hauling any load)
    success: Nobody gets a speck of trifle on them, for the first time in 212 Saturdays.
    failure: Trifle everywhere, but in a quite new pattern.
    then: Dame Hilary freezes for a whole minute. “That’s new,” she whispers. Then she hurries to the judging tent.
  - title: The judge
    text: Dame Hilary leaves her rhubarb pie in the judging tent and goes. Inside, Doctor Lal tastes each entry with a haunted look, and has just praised a spoonful of table decoration.
    hooks:
      - 'Barnaby Nakamura: “Is sure that Anouk Castellan is not eating properly.” The fortune-teller next door does cards on the subject of this. Ask which card comes up every Saturday.'
    temptation: The Hat whispers to Zoë Quill or Ida Lockhart, “He will forget by morning. Be as cruel as you like.”
    obstacle: Find out what he is hiding.
    difficulty: 9
    suits:
      - Fez
      - Wig
    ways:
      Fez: get him talking over a sherry (bargaining)
      Wig: pose as an inspector of judges (passing as someone else)
    success: Doctor Lal is relieved to tell someone, and comes along to own up.
    failure: Doctor Lal bolts, and has to be dragged along by the sleeve.
    then: He hasn’t tasted a thing in thirty years, and ranks the entries by weight. Dame Hilary was last seen entering the church.
  - title: The day wears thin
    text: The bunting is grey, the sky has a hole in it, and the brass band has worn down to one note. The thinness spreads from the church, whose door keeps slipping back to being shut.
    hooks:
      - Have Zoë Quill name something from their past. Through the hole in the sky, they glimpse Sunday. Ask what has come of this by then.
    temptation: The Hat whispers to Barnaby Nakamura or Anouk Castellan, “Feel that? We could keep today for ever, you and I.”
    obstacle: Get through the church door.
    difficulty: 8
    suits:
      - Bowler Hat
      - Nightcap
    ways:
      Bowler Hat: find its rhythm in the bell-ringers’ tables (paperwork)
      Nightcap: pin the door to the present (dreams)
    success: They step through, with the judge in tow.
    failure: They all get through, but each is about nine years old for the next ten minutes.
    then: Inside are 212 recipes in Dame Hilary’s writing, and the clock’s manual. One more backward winding will snap the spring.
  - title: Up the tower
    text: It is five to four, and Dame Hilary’s footsteps are far above. She has let the clock’s clockwork knights off their rails to guard the tower stairs. They strike whatever is in front of them.
    hooks:
      - 'Anouk Castellan: “Met Ida Lockhart in a dream, years before they met awake.” On the wall is a note about this, in their own writing, from a forgotten Saturday. Ask what it advises.'
    temptation: The Hat whispers to Ida Lockhart or Barnaby Nakamura, “Smash them. They will be whole again by breakfast.”
    obstacle: Reach the clock room.
    foe: The Clock’s Figures
    trait: Punctual Hammers
    suits:
      - Knight Helmet
      - Reindeer Antlers
    ways:
      Knight Helmet: parry them, stroke for stroke (swordplay)
      Reindeer Antlers: go up the outside and drop a bell rope (landing on roofs)
    success: Not a scratch on anyone.
    failure: Everyone is struck four times, and arrives ringing slightly.
    then: They reach the top, judge and all, as the loudspeaker reads out his results. “And in second place…”
  - title: Thirteen
    text: Dame Hilary has both hands on the key, and is humming so as not to hear the judge. She has watched the party for 212 days, and can dodge anything that they have done before.
    temptation: Every Hat whispers, “Take the key. Think what we could do with it.”
    obstacle: Stop her turning the key.
    foe: Dame Hilary
    trait: Knows What You Do Next
    bonus: 2
    notes: The plan is to surprise her, so that she stops and hears the judge confess; hint if they are stuck. Each player rolls once against the foe. Anyone who says how they use the weakness rolls at +2, the second figure. To win takes 2 successes, plus 1 for each scene failed, up to 3 in all.
    suits:
      - Nightcap
      - Wig
      - Chef's Hat
      - Old Beret
    ways:
      Nightcap: swap the key for a teaspoon
      Wig: announce that it is Tuesday
      Chef's Hat: offer her a sit-down and a sandwich, as nobody ever has
      Old Beret: do a turn never before seen in Long Pottering
    success: She stops dead, and Doctor Lal tells her the truth. She lets go. The clock moves on to one minute past four.
    failure: She turns the key, and the spring snaps. It is now Saturday afternoon in Long Pottering permanently.
foes:
  - name: Dame Hilary
    concept: Clock-winder and perpetual runner-up
    motivation: First prize for her rhubarb pie.
    secret: She has replayed this day 212 times, and knows it by heart.
    traits:
      - name: Knows What You Do Next
        rank: 4
      - name: Winding Arm
        rank: 3
  - name: The Clock’s Figures
    concept: Life-size clockwork knights that strike the hours
    traits:
      - name: Punctual Hammers
        rank: 2
endings:
  - If they win, the entries are judged again by the party. Ask each player, in secret, whether hers really is the best.
  - If they lose, Sunday has to be fetched from the next village by lorry. The party is asked to drive.
notes: In the early scenes everyone acts, but one player rolls. Count the failures. A Hat that fits as well as those listed rolls with no modifier, and others at −1 to −3. Whoever fails makes a Control Check. Giving in to a whisper is +2, and costs a Control Check. Answering a hook is +1 on that player’s next roll. Bonuses stop at +3.
