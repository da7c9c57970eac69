title: The Drowned Bell
tone: straight
pitch: A bell is ringing under the lake, and the children are getting out of bed.
vary:
  - town: [Highmere, New Anstey, Overwater]
  - reeve: [Reeve Aldith, Reeve Morwen, Reeve Hesper]
  - ringer: [Osric, Col, Edmer]
  - child: [Wenna, Tam, Bridie]
  - local: [Ned Sedge, Ann Withy, Pol Marrack]
  - job: [net mender, reed cutter, ferry hand]
opening: >-
  A bell wakes you in $town. It is ringing from the old village, which was drowned forty years ago to
  make the lake. Everyone got out in time. They all say so. Tonight $reeve has drained the lake, and
  crossed the mud with a maul, her heaviest hammer. But by dawn the rain will burst the upper weir, and
  the water will be back. There is a light in the new chapel, and small footprints lead to the old
  bridge. Three children have gone already. Here come the rest, with their eyes shut.
truth: >-
  **$ringer**, the bell-ringer, drowned searching for the orphan whom he called **Sparrow**. She was safe
  on the hill, too frightened to call out, and she is now **$reeve**, the headwoman. The few who know
  have never told. Today’s anniversary has set his ghost ringing for her, and any child will come. She
  means to smash the bell, but the children will wake only when she answers him.
foes:
  - name: $reeve
    concept: Stern, capable and eight years old inside
    motivation: To silence the bell before anyone learns why it rings.
    weakness: The reeve believes that $ringer hates her. Any proof of his love shakes her.
    build: sturdy
    traits: [Desperate, Ashamed]
  - name: The sleepwalkers
    concept: Children, with the strength of grown men
    build: fierce
    traits: [Unheeding, Strong]
  - name: The eel
    concept: White, blind and as long as a street
    build: slippery
    traits: [Coiling, Cornered]
  - name: The water
    concept: A brown wall, full of trees
    build: sturdy
    traits: [Headlong, Cold]
clock:
  - text: A crack echoes down the valley. The weir has lost its first timber.
    full_only: true
  - text: The river is running again. Something long stirs under the old bridge.
    harder: The old bridge
  - text: Down in the old village, walls begin to slump.
    harder: The schoolhouse
    full_only: true
  - text: Sleet sweeps the valley, so cold that it burns.
    costs: everyone
  - text: Iron rings on oak. The reeve is breaking through the belfry door.
    harder: The maul
  - text: The weir goes, with a sound like a long cough. The first surge sweeps them to the tower.
    harder: The race
complications:
  - text: A mudslide takes $who to the chest, and their $best is no help. Ask whose hand they have to accept.
    costs: $who
  - text: The bell calls $who by a name that nobody has used since childhood. Ask what it is, and who used it.
    costs: $who
  - text: A mother seizes $who, and demands a promise that little $child will live. Ask what they say.
    costs: $who
  - text: Fog hides everything, and the bell seems to come from all sides. Unless someone shuts their eyes and lets it lead them, the clock ticks.
  - text: A grandfather catches them up with a dry blanket. Whoever lets him confess that he never counted the carts regains 2 HP.
  - text: For one stroke of the bell, it is forty years ago, and a man runs by with a lantern. If someone helps him to call, they see one clue, from a place that the party picks.
choice:
  text: >-
    **$local**, the $job, runs up with a spade. If the side bank is cut, half the flood will go down the
    next valley. Six farms stand there. The people are out, but their herds and harvest are not. “Say
    the word. I won’t have it be mine.”
  options:
    - name: The cut bank
      text: They say it. Soon afterwards, they hear the cattle.
      easier: The race
    - text: They refuse, and must get past the children’s parents, who have heard.
      ticks: true
scenes:
  - title: The shore
    picture: water
    leads_to: [The chapel, The old bridge]
    text: Nine children walk towards the mud. They attack only by walking on, dragging whoever holds them over the stones. Every hit on them is a child held fast, and unhurt.
    rolls:
      - obstacle: Hold the children back.
        everyone: true
        rounds: true
        trait: Unheeding
        ways:
          strength: carry them back by the armful
          constitution: dig in your heels, and hold on
          dexterity: snare them in a fishing net
          intelligence: stop their ears with wax
          wisdom: turn them gently, like sheep
          charisma: form the parents into a chain
        temptation: The bell is saying something. Stop, and listen.
        success: All nine are tied safely to their beds, with their feet still walking.
        failure: Two more break through, and vanish towards the tower.
    clue: The children won’t wake. Each of them murmurs, “**No, I’m not Sparrow.**” The first to go was little $child.
  - title: The chapel
    picture: church
    lead: The priest is burning something.
    leads_to: [The weir, The ringer’s cottage]
    text: The priest is feeding the old parish roll to a brazier, a page at a time. He is nearly at the last.
    person: "**Father Ulric** coughs whenever he lies. He swore to a child that he would never tell, and wants to be released."
    rolls:
      - obstacle: Get the last page.
        ways:
          charm: persuade him that the oath does harm
          care: ease his cough, and sit with him
          sneak: swap it for a hymn sheet
          speed: snatch it from the coals
          lore: show that such an oath can’t bind
          command: order him to think of the children
          bluff: say that the reeve sent for it
          pilgrim: ask him, as one believer to another
          disgraced-noble: demand to see the lord’s record
        temptation: Forty years of silence. Make him kneel for it.
        success: It holds the ringer’s last words. Give them the handout.
        gives: {name: The last page, easier: The maul}
        failure: It burns, and he sobs with relief.
        deal: Hear his whole confession.
    clue: "**The reeve is Sparrow.** $ringer, the ringer, drowned looking for her. She thinks that he died cursing her, but Ulric saw him **go back smiling**."
    tells_weakness: true
  - title: The weir
    full_only: true
    picture: machine
    lead: The reeve’s men are holding back the river.
    text: The timbers are spurting at every joint. A prop has slipped, and pinned a man under the rising water. The oxen are screaming.
    person: "**Captain Dunn**, the reeve’s husband, shouts every order. He wants permission to go after her."
    rolls:
      - obstacle: Free the man, and brace the weir.
        everyone: true
        ways:
          force: lift the prop
          endure: go under, and breathe for him
          tinker: wedge the joints
          beasts: steady the oxen
          steer: sink a barge across the gap
          climb: take a rope along the top
          command: get them heaving together
          fight: hack away the wreckage
        success: He comes up coughing, and the timbers hold for now.
        failure: He comes up alive, but leaves a hand behind.
      - obstacle: Get Dunn to leave his post.
        ways:
          command: relieve him
          charm: ask how they met
          notice: show him that his men can manage
          bluff: say that she is calling for him
          old-soldier: call in what he owes you
        temptation: You could run this better. Tell his men so.
        success: He comes. She will never swing that maul with him in the way.
        gives: {name: Her husband, easier: The maul}
        failure: She told him to stay, so he stays.
        deal: Work his shift until his relief comes.
    clue: Every year, **the reeve stands on the shore and opens her mouth**, and no sound comes.
  - title: The old bridge
    picture: bridge
    lead: The footprints cross it. The last pool lies underneath.
    leads_to: [The ringer’s cottage, The schoolhouse]
    text: The middle arch has fallen, and all the lake’s fish are crammed into the pool. So is the eel, coiled round a ferry punt. It attacks from below, and drags people under.
    person: "**Mab**, a poacher, is stranded on the pier, and swears in a whisper. She wants rescuing, and no questions."
    rolls:
      - obstacle: Drive off the eel, and take the punt.
        everyone: true
        rounds: true
        trait: Coiling
        ways:
          strength: prise its coils apart
          constitution: go under with it, and hold on
          dexterity: stab from stone to stone
          intelligence: bring loose masonry down on it
          wisdom: read the ripples, and strike first
          charisma: draw it to your voice
        temptation: Something gold is shining in its jaw. Reach in.
        success: It pours away downstream. The punt would hold a dozen children.
        gives: {name: The punt, easier: The race}
        failure: It crushes the punt, and flings them on to the far bank.
        deal: Dig it a channel to the river. It only wants to leave.
    clue: The reeve passed Mab, muttering, “He hates me.” But Mab has seen the ghost, and **he isn’t angry. He is worried.**
    tells_weakness: true
  - title: The ringer’s cottage
    picture: house
    lead: There is a lamp lit, after forty years under water.
    leads_to: [The belfry]
    text: The table is laid for two, under a coat of silt. The floor is sliding into the cellar, and taking a rack of four handbells with it. A slate shows the ringer’s tune.
    person: "**Keeper**, the ghost of a terrier, drips, and runs to the door at every sound. He wants to be told that he can stop waiting."
    rolls:
      - obstacle: Save the handbells.
        everyone: true
        ways:
          speed: catch them as they slide
          climb: hang from the rafters
          force: hold up the floor beam
          sneak: cross without stirring a board
          beasts: send Keeper to fetch
          magic: make the house remember its shape
          fight: knock the rack clear
          endure: stand below, and take the weight
          command: form a chain, and call the time
          elf: run down the falling floor, and back
          raised-by-wolves: Keeper shows you the safe boards
        success: All four are safe. Give them the slate.
        failure: They dredge them out of the cellar. Give them the slate.
      - obstacle: Ring “All’s Well”, with its missing line.
        ways:
          lore: work out the pattern
          perform: hear what must come next
          notice: find the chalk’s faint scratch
          tinker: see how the handles have worn
          seventh-child: hear it rung before dawn
        temptation: Your own tune would be finer. Ring that.
        success: The great bell pauses to listen. If words fail Sparrow, she can ring this.
        gives: {name: The handbells, easier: The answer}
        failure: It comes out as a jangle, and the lamp dies.
        answer: The missing line is 3, 1, 4, 2.
        deal: Try every order, one by one.
    clue: $ringer, the drowned ringer, raised Sparrow here. Her sampler bears the reeve’s name. Scratched on the door is, “**Gone to find you. Not cross.**”
    tells_weakness: true
  - title: The schoolhouse
    full_only: true
    picture: books
    lead: Someone is calling a register.
    leads_to: [The belfry]
    text: Shapes of mud sit at the desks, and the door shuts behind the party. The register always stops at the same name, and starts again. Each time, the shapes are nearer.
    person: "**The schoolmistress** is a memory made of weed, and taps her ruler. She marked Sparrow absent that day, and wants her register complete."
    rolls:
      - obstacle: Get the register closed.
        everyone: true
        ways:
          fight: keep the shapes back
          endure: sit among them, and answer
          perform: lead the going-home song
          magic: lay the memory to rest
          care: tell her that it wasn’t her fault
          steer: pole a desk to the front
          guild-thief: leave by the coal hatch, with the book
        success: The shapes slump. In the register is an old note from the ringer, begging that Sparrow never be punished for hiding.
        gives: {name: The ringer’s note, easier: The answer}
        failure: They break out through the wall, and the register dissolves.
        answer: Say “Present” for Sparrow, or that she is safe.
        deal: Stay for the whole lesson.
    clue: Sparrow hid on the hill **because she had cracked a handbell**, and thought that the shouting was about that.
  - title: The belfry
    picture: tower
    lead: The children are climbing it. Be there before the water.
    text: The children stand asleep round the bell, and $ringer, the drowned ringer, peers into each face. $reeve, who is the Sparrow that he calls for, lifts her maul. The lake is coming. It will attack with waves, timber and undertow.
    rolls:
      - title: The maul
        obstacle: Stop her from breaking the bell.
        trait: Desperate
        ways:
          force: catch the haft
          fight: turn the blow aside
          speed: get there first
          endure: stand in front of the bell
          command: order her to look at the children
          tinker: swing the bell out of her reach
          notice: see her flinch, and speak then
        temptation: Tell her what she has cost. Leave nothing out.
        success: The maul drops down the stairwell.
        failure: The bell cracks, and rings on, horribly. The children whimper.
      - title: The race
        obstacle: Get the children and the reeve up the street, ahead of the lake.
        everyone: true
        rounds: true
        trait: Headlong
        ways:
          strength: run with a child under each arm
          constitution: stand in the current, and pass them on
          dexterity: go by the rooftops
          intelligence: topple walls to turn the flood
          wisdom: feel for the old road underfoot
          charisma: call the village in with ropes
        temptation: The church silver is just inside that door.
        success: They fall on the shingle, count heads, and count again.
        failure: It catches them. Everyone washes ashore alive, but little $child is slow to breathe.
      - title: The answer
        obstacle: The ringer follows them to the shallows. Get her to answer him.
        trait: Ashamed
        ways:
          care: tell her that she was only a child
          charm: say what he would say
          lore: tell her why ghosts stay
          perform: call her as he used to
          notice: make her look at his face
          force: hold her up against the waves
          endure: wade out, and take his cold hand
          speed: catch her before she can run
        temptation: Say that you are Sparrow. Be the one who saves them.
        success: “I’m here,” she says, very low. “I was on the hill.” He begins to turn his head.
        failure: No sound comes. She only lifts one hand.
threads:
  - at: The shore
    plant: A sleeping boy speaks to $who in an old man’s voice. “You want to $aim. You are on the wrong road.”
    ask: A sleeping boy tells $who, in an old man’s voice, “You are looking in the wrong place.” Ask what they are looking for.
    payoff: By morning the boy has drawn a road in the ashes, without waking. It leads towards what $who wants. Ask what landmark they recognise.
  - at: The chapel
    plant: Ulric asks whom $who left behind when they set out to $aim. He gives them pen and paper.
    ask: Ulric wonders whether anyone is still searching for $who. Ask who. He gives them pen and paper.
    payoff: A carrier leaves at noon, and Ulric will pay the postage. Whoever gets the letter will send help. Ask $who to read out its first line.
  - at: The weir
    plant: A young labourer is about to run. She has heard that $who means to $aim, and asks what they do when they are afraid.
    ask: A young labourer is about to run. She wants to know what keeps $who going when they are afraid. Ask.
    payoff: The labourer stayed, and it is her rope that reaches $who in the water. She wants to come and help them to $aim. Ask what they teach her first.
  - at: The old bridge
    plant: Mab throws $who a locked box from the mud. $who last saw its mark on the day that they resolved to $aim.
    ask: Mab throws $who a locked box from the mud. Ask what mark it bears, and why they have been seeking it.
    payoff: In the flood, $who needs both hands. If they let the box go, Mab later tells what was in it. If not, they have it, and a scar. Ask what it held.
  - at: The ringer’s cottage
    plant: Keeper falls in at $who’s heel. He knows a searcher when he meets one, and $who still hopes to $aim.
    ask: Keeper falls in at $who’s heel. He was always good at finding things. Ask what they have lost.
    payoff: At sunrise Keeper fades, but his wet pawprints go on, up the road, towards what $who seeks. Ask how far they follow.
  - at: The schoolhouse
    plant: A copybook floats by, in $who’s own childish writing. It begins, “When I am grown I will $aim”, and the rest is mud.
    ask: A copybook floats by, in $who’s own childish writing. It begins, “When I am grown”. Ask what comes next.
    payoff: The flood washes the copybook clean of mud, and there is a second line, which $who had forgotten. It says why. Ask them to read it.
endings:
  - "**If they win,** he knows her, by voice or by sight, and smiles. The ringing stops, and the children wake. The village asks the party whether she should still be reeve."
  - "**If they lose,** the flood drowns every voice, and closes over him, still unsure. The children sleep on. The next night, he starts to walk up the hill."
  - "**If the bell is whole,** it rings before every flood. **If not,** nothing warns them."
  - "**If the bank was cut,** six families are beggars, and know whose word it was. **If they refused,** some parents will never speak to them."
handouts:
  - title: The last page of the roll
    at: The chapel
    text: |-
      Brought out of the old village: 212 souls, 90 cattle, the font.

      Not brought out: the bell. **$ringer, ringer.**

      He got down from the last cart, one child being missed. I told him that there was no time. He laughed, and said, “She’ll only be hiding, poor scrap. I’ll ring, and she’ll know that it’s me.”
  - title: A slate
    at: The ringer’s cottage
    text: |-
      **All’s Well**, for Sparrow to learn. From one line to the next, no bell may move more than one place.

      1 2 3 4
      2 1 4 3
      2 4 1 3
      4 2 3 1
      4 3 2 1
      3 4 1 2
      *(washed away)*
      1 3 2 4
      1 2 3 4
if_won:
  last_time: You raced the lake at $town, and brought its children home awake.
  returning: "**$reeve** has sent them a small, cracked handbell. Rung once, it will wake any sleeper, or bring an answer from anyone who is hiding."
if_lost:
  last_time: The lake came back to $town, and its children did not wake.
  returning: "**$ringer**, the drowned ringer, has followed them, leaving wet footprints. He rings whenever they try to hide, until someone tells him kindly that Sparrow is safe."
