title: The Drowned Bell
tone: straight
vary:
  - village: [Highmere, New Anstey, Overwater]
  - reeve: [Reeve Aldith, Reeve Morwen, Reeve Hesper]
  - ringer: [Osric, Col, Edmer]
  - child: [Wenna, Little Tam, Bridie]
  - lurker: [a pike as long as a boat, a knot of pale eels]
opening: You are woken in $village by a bell, ringing under the lake. Forty years ago the old village was drowned to make the mill dam, and everyone was got out in time. They all say so. Now the children are walking down to the water in their sleep.
truth: Not everyone got out. $ringer, the bell-ringer, stayed to search for a missing girl, and she, safe on the hill, was too frightened to say so. She is now $reeve. His ghost is still ringing for the lost child, and any child will come. She means to break the dam and smash the bell, which would drown the farms below.
foes:
  - name: $reeve
    concept: The village’s stern and capable head
    motivation: To silence the bell before anyone learns why it rings.
    secret: She is the child whom $ringer died looking for.
    weakness: She can’t help answering to her childhood name, Sparrow.
    traits: [Obeyed!, Desperate]
scenes:
  - title: The sleepwalkers
    text: Nine children are wading out, with their eyes shut and the strength of grown men. The smallest, $child, is already in up to the chin. $reeve stands on the bank as if turned to stone.
    obstacle: Get the children out.
    ways:
      force: carry them back by the armful
      speed: reach $child before the shelf drops away
      perform: drown the bell with a louder song
      command: form the parents into a chain
    success: All are saved. $child says a wet man keeps asking, “Is that you, Sparrow?” The reeve walks off without a word.
    failure: Eight are saved. $child sinks, still breathing, toward the steeple, saying, “No, I’m not Sparrow.” The reeve walks off.
    temptation: the parents press their one healing draught on them (2 HP)
    hook: The bell calls to anyone who is looking for something. Ask what $who hears in it, given $hook
  - title: The parish book
    text: The old priest has the roll of those who left the drowned village. He has sworn to show it to nobody, and he sleeps with it under his mattress. One line has been scraped away.
    obstacle: Learn who Sparrow was.
    ways:
      lore: read the scraped line by slanting light
      charm: persuade him that the oath is doing harm
      sneak: ease the book out from under him
      care: ease his cough, and sit with him
      magic: ask the ink what it used to say
    success: $ringer the ringer went back for a girl called Sparrow, who was safe all along. She grew up to be the reeve.
    failure: He raises the house, and the reeve is warned. “Leave her be! She was six! She never asked $ringer to go back for her!”
    temptation: the priest blesses them, for 1 Advantage on any one roll
    hook: The priest has an entry that concerns $who. Ask what it adds to $hook
  - title: The steeple
    text: Only the ringer can stop the bell. The steeple stands just under the surface, with air trapped in its belfry. Round it circles $lurker.
    obstacle: Reach the belfry.
    ways:
      endure: swim down on one long breath
      fight: keep the creature off the others
      beasts: draw the creature away
      climb: go down the weathercock’s chain
      tinker: sink an upturned boat, and walk down in it
    success: The ghost is gentle. He will free every child, and rest, when Sparrow tells him she is safe. He hears picks at the dam.
    failure: They arrive bitten (1 HP each). The ghost will free every child when Sparrow says she is safe. He hears picks at the dam.
    temptation: they also bring up the church’s silver cup
    hook: The dead hear things. $ringer has one piece of news for $who about $hook
  - title: The dam
    text: The reeve has told her men that draining the lake will save the children. They are hacking at the sluice, and it has begun to spurt. Six farms lie asleep below.
    obstacle: Save the dam.
    ways:
      tinker: wedge and brace the sluice
      notice: show the men where the water will go
      bluff: bring a new order from the reeve
      force: hold the beam in place
    success: The men put down their picks. The reeve takes up a maul herself, and walks out along the top.
    failure: It holds, barely, and one barn is swept off. The men run to help, and the reeve takes up a maul herself.
    temptation: the men side with them, for 1 Advantage in the last scene
    hook: One of the men would follow $who anywhere, having heard $hook
  - title: Sparrow
    text: She stands over the last peg, with the whole village watching from the bank. The bell is very loud. Something pale has risen, just under the water, and is looking up.
    obstacle: Get her to answer him.
    ways:
      care: tell her that she was only a child
      command: call her by her old name
      perform: tell the village the story, mercifully
      fight: take the maul from her
      notice: see what she is really afraid of, and say it
    success: “I’m here,” she says. “I was on the hill.” The bell stops, and every child wakes up safe in bed.
    failure: The peg goes. The lake roars out, and leaves the children safe on the mud, and the bell still ringing.
    temptation: the ghost leaves them the bell’s clapper, which wakes any sleeper
    hook: She asks whether $who has never run from anything. Ask for the answer, which lies in $hook
endings:
  - If they win, $ringer’s name goes back in the book. The village asks the party whether she should still be reeve.
  - If they lose, six farms need digging out, and that night the ringer starts to walk up the hill.
