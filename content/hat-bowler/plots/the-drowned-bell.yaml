title: The Drowned Bell
tone: straight
vary:
  - village: [Highmere, New Anstey, Overwater]
  - reeve: [Reeve Aldith, Reeve Morwen, Reeve Hesper]
  - ringer: [Osric, Col, Edmer]
  - child: [Wenna, Little Tam, Bridie]
  - lurker: [a pike as long as a boat, a pale and monstrous eel]
opening: You are woken in $village by a bell, ringing under the lake. Forty years ago the old village was drowned to make the mill dam, and everyone was got out in time. They all say so. Now the children are walking down to the water in their sleep.
truth: Not everyone got out. $ringer, the bell-ringer, stayed to search for a missing girl, and she, safe on the hill, was too frightened to say so. She is now $reeve. His ghost is still ringing for the lost child, and any child will come. She means to break the dam and smash the bell, which would drown the farms below.
plan: convince her that $ringer is not angry
foes:
  - name: $reeve
    concept: The village’s stern and capable head
    motivation: To silence the bell before anyone learns why it rings.
    secret: She is the child whom $ringer died looking for.
    weakness: She has believed for forty years that $ringer hates her. He only wants to know that she is safe.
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
    success: All nine are carried out, still asleep.
    failure: All nine are got out, but the rescuers are half drowned, and lose 1 HP each.
    then: The children won’t wake. $child murmurs, “No, I’m not Sparrow.” The reeve walks off, and the old priest crosses himself.
    temptation: the parents give them a healing draught, worth 2 HP
    hook: The bell calls to anyone with something unfinished. Ask what it seems to say about this.
  - title: The parish book
    text: The old priest has the roll of those who left the drowned village. He has sworn to show it to nobody, and he sleeps with it under his mattress. One line, about the bell-ringer, has been scraped away.
    obstacle: Learn who Sparrow was.
    ways:
      lore: read the scraped line by slanting light
      charm: persuade him that the oath is doing harm
      sneak: ease the book out from under him
      care: ease his cough, and sit with him
      magic: ask the ink what it used to say
    success: The priest lets them read in peace.
    failure: The priest raises the house, and the reeve is warned.
    then: The book and the priest together give it up. $ringer, the ringer, went back for a child called Sparrow. She was safe all along, and is now the reeve.
    temptation: the priest blesses them, for 1 Advantage on any one roll
    hook: The priest will trade one confession for another. Ask what they confess about this.
  - title: The steeple
    text: Only the ringer can stop the bell. The steeple stands just under the surface, with air trapped in its belfry. Round it circles $lurker.
    obstacle: Reach the belfry.
    ways:
      endure: swim down on one long breath
      fight: keep the creature off the others
      beasts: draw the creature away
      climb: go down the weathercock’s chain
      tinker: sink an upturned boat, and walk down in it
    success: They surface in the belfry unharmed.
    failure: They surface in the belfry bitten, and lose 1 HP each.
    then: The ghost isn’t angry. He will wake the children when Sparrow tells him that she is safe. They hear picks at the dam.
    temptation: they find the church’s silver cup, worth 1 XP
    hook: The ghost is lonely, and asks who they are. Ask how they tell him this.
  - title: The dam
    text: The reeve has told her men that draining the lake will save the children. They are hacking at the sluice, and it has begun to spurt. Six farms lie asleep below.
    obstacle: Save the dam.
    ways:
      tinker: wedge and brace the sluice
      notice: show the men where the water will go
      bluff: bring a new order from the reeve
      force: hold the beam in place
    success: The dam holds.
    failure: The dam holds, but a barn is swept away first.
    then: The men put down their picks. The reeve takes up a maul herself, and walks out along the top.
    temptation: the men side with them, for 1 Advantage in the last scene
    hook: One of the men has heard of this, and would listen to them. Ask what version he heard.
  - title: Sparrow
    text: The reeve stands over the last peg, with the whole village watching. Something pale has risen, just under the water. She thinks that it has come to punish her.
    obstacle: Get her to answer the ghost.
    ways:
      care: tell her that she was only a child
      charm: give her the ghost’s own words
      lore: show her that the book blames nobody
      force: hold back the maul while she listens
      speed: catch her before she can run
      endure: stand in the water beside him, unharmed
      notice: make her look at his face
      command: ask the village to say that it forgives her
      fight: turn the maul aside, gently
      sneak: wedge the peg while she talks
    success: “I’m here,” she says. “I was on the hill.” The bell stops, and every child wakes up safe in bed.
    failure: The peg goes. The lake roars out, and the bell falls silent in the mud.
    temptation: the ghost leaves them the bell’s clapper, which wakes any sleeper
    hook: The reeve has heard this about them, and asks how they live with it. Ask what they say.
endings:
  - If they win, $ringer’s name goes back in the book. The village asks the party whether she should still be reeve.
  - If they lose, the children wake, but six farms need digging out. That night, the ringer starts to walk up the hill.
