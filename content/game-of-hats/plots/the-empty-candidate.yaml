title: Vote for Nobody
tone: silly
vary:
  - town: [Great Hustings, Pollington, Swingate]
  - hat: [bowler, silk topper, homburg]
    name: [Mr Brim, Mr Felt, Mr Lining]
  - rival: [Doreen Platt, Winnie Osei, Maud Higgs]
    cause: [the drains, the bus shelter, the bins]
  - gift: [rosettes, paper hats, sun visors]
  - hatter: [Mr Isaacs, Old Fenn, Mr Baptiste]
opening: It is election day in $town, and $name is going to win. He is tall, he listens, and he has never said anything wrong. His only opponent, $rival, pulls you into a doorway. “I shook his hand just now,” she says, and holds up a glove. “There’s nobody in there.”
truth: $name is a $hat that used up its wearer years ago, and now gets about on an empty overcoat. Its free $gift make people agree with it. As mayor, its first law will make hats compulsory and permanent. The party’s own Hats protect them, but are frankly tempted. The town votes straight after tonight’s debate.
plan: make $name raise its hat in public
foes:
  - name: $name
    concept: A $hat on an overcoat, far ahead in the polls
    motivation: A law that no hat may ever be taken off.
    secret: There is nobody underneath.
    weakness: It has perfect manners, and must lift itself for a funeral or the national anthem.
    traits: [Everything You Want to Hear, Empty Sleeves]
  - name: The Canvassers
    concept: Neighbours in free $gift, smiling
    traits: [Can We Count on You]
scenes:
  - title: The doorstep
    text: A dozen canvassers turn the corner in step, all wearing $name’s free $gift. They have one for $rival, and they mean to put it on her.
    obstacle: Keep $rival’s mind her own.
    trait: Can We Count on You
    ways:
      fight: hold them off with a placard
      speed: whisk her away through the gardens
      bluff: say that she has voted already
      beasts: enlist every dog in the street
      endure: stand in their way, and be jostled
    success: $rival stays bareheaded.
    failure: $rival wears one for a minute, and hiccups slogans all day.
    then: One of the $gift falls off, and its owner wakes up. The label inside names $hatter, the hatter.
    temptation: He has a point, you know. Why do you take me off?
    hook: The canvassers promise that $name will pass a law about this. Ask what law would tempt them.
  - title: The hatter
    text: $hatter has barricaded his shop and is hiding under the counter, bareheaded. He screams at the sight of their Hats. He made $name, forty years ago, for a very polite customer.
    obstacle: Get him to help.
    ways:
      care: calm him down with tea
      lore: look up the order in his ledgers
      command: remind him of his duty to the trade
      notice: work out the story from the old fittings
      charm: bow, and ask him nicely
    success: $hatter comes out, and gives them all a free brush.
    failure: $hatter shouts it all through the counter, and then faints.
    then: $name kept its owner’s manners, and must lift for a funeral or the anthem. The $gift obey a press at the old mill.
    temptation: He knows how to unmake us. Make sure that he forgets.
    hook: $hatter can read a head like a book, and reads this. Ask what he says it has done to their hat size.
  - title: The old mill
    text: Here a huge steam press stamps out $gift, and hums the thoughts that their wearers think. It is worked by empty overcoats, and surrounded by vats of boiling glue.
    obstacle: Stop the press.
    dynamic: true
    ways:
      tinker: let the steam out
      force: jam it with a girder
      climb: cross above the vats to the main switch
      sneak: hang among the coats until you reach the plug
      magic: give it second thoughts
    success: The press sighs, and stops.
    failure: The press bursts, and coats them all in glue.
    then: The spell is off. Sadly, most people still prefer $name to $rival, who goes on about $cause.
    temptation: Don’t break it. Put me in it, and make thousands.
    hook: The press hums this at them, in their own voice. Ask what it urges them to do.
  - title: The debate
    text: The town hall is packed. $name stands in a dim corner of the stage with its collar up, saying “Quite so” to wild applause. There is a piano, and an undertaker’s next door. The voting starts when $rival stops.
    obstacle: Show the town that there is nobody there.
    trait: Everything You Want to Hear
    ways:
      perform: lead a funeral through the hall
      charm: get everyone on their feet for the anthem
      tinker: turn the spotlight on it, and cue the anthem
      command: call for a minute’s silence
      sneak: loosen its collar from behind
      steer: borrow the hearse, and draw up at the open doors
      force: carry in a coffin from next door
      lore: cite the rule that debates end with the anthem
      bluff: announce a death
      speed: fetch the undertaker
      notice: point out that it hasn’t bared its head
    success: The $hat rises, and the coat folds up on the floor. There is a thoughtful silence, and then a rush to vote.
    failure: He says “Quite so”, and the hall rises to its feet. The ballot boxes are carried out, bulging.
    temptation: One of us, as mayor. Just stand still and let it happen.
    hook: A heckler shouts this out. Ask how they make it sound like a reason to trust them.
endings:
  - If they win, $rival gets in by three votes and fixes $cause. The $hat is kept in the museum, in a locked box.
  - If they lose, the law takes effect on Monday. Their own Hats, a little ashamed, offer to help with the resistance.
