title: The Winter Guest
tone: straight
vary:
  - valley: [Harrowdale, Ullen Vale, Skarrow]
  - inn: [the Three Hares, the Drover’s Rest, the Lantern]
  - host: [Bram Tolley, Garth Ingle, Edwin Roe]
    short: [Tolley, Ingle, Roe]
  - wife: [Linnet, Maud, Isaude]
  - beasts: [starving wolves, hounds made of frost]
opening: It is June everywhere else, but in $valley the snow is up to the eaves, and they are eating the seed corn. The cold is worst at the inn, $inn, where a tall old woman has had the seat by the fire since December. The villagers have put together nine pennies to hire you.
truth: The old woman is Winter, and by the law of guests she can’t leave until her host wishes her a good road. The innkeeper, $host, won’t say it. The healer told him that his wife $wife would not see the spring, so he has made sure that it doesn’t come. $wife has been told that it is still February.
plan: let $wife ask him herself
foes:
  - name: $host
    concept: A kind innkeeper, who is starving a valley
    motivation: To keep spring away, so that his wife will live.
    secret: He is holding Winter as his guest, on purpose.
    weakness: He has never refused $wife anything that she asked for herself.
    traits: [Immovable!, Master of the House]
scenes:
  - title: The last mile
    text: The inn stands above the village, up a road of sheer ice. A pack of $beasts has gathered round it, waiting for the old woman to come out.
    obstacle: Reach the inn.
    ways:
      fight: drive the pack back
      beasts: show them that you are no threat to her
      climb: go up the frozen waterfall behind
      endure: break a trail through the deep drifts
      speed: draw them off, and double back
    success: The pack lets them by.
    failure: They fall in at the door bitten, and lose 1 HP each.
    then: $host greets them with a finger to his lips. “It’s February, if anyone upstairs asks.”
    temptation: they find a frozen pedlar’s cordial, worth 2 HP
    hook: The cold brings back another hard road. Ask when this last kept them walking.
  - title: The seat by the fire
    text: The old woman’s bags are packed. Whenever she starts to rise, $short refills her cup. A guest may not complain of her host, so she can only hint, and her breath freezes the beer.
    obstacle: Learn why she stays.
    ways:
      lore: recall the law of guests
      charm: ask her only what she is free to answer
      notice: watch what he never lets himself say
      magic: read the frost on her window
      perform: trade riddles with her
    success: The old woman smiles, and makes herself understood.
    failure: She makes herself understood with a sigh, whose frost costs 1 HP.
    then: She is Winter, and can’t go until her host wishes her a good road. She looks meaningly at the ceiling.
    temptation: she gives them an icicle that never melts, worth 1 XP
    hook: Winter was there, and remembers this. Ask what she saw.
  - title: Upstairs
    text: $short keeps the stair door locked, and the key round his neck. He has nailed the shutters, and carries up every meal himself. Someone up there is coughing.
    obstacle: Get to the room upstairs.
    ways:
      sneak: lift the key as he pours
      tinker: take the lock off
      bluff: send him out to a fire in the stable
      force: prise open a shutter from the roof
    success: $short suspects nothing.
    failure: $short catches them on the landing, but a voice calls them in, and he goes down to bar the door.
    then: His wife, $wife, lies among paper flowers. The healer gave her until spring, she says, and what a long February it is.
    temptation: they find flour enough to feed the village, worth 1 XP
    hook: $wife is hungry for news of the world. Ask how they hope that this will end.
  - title: What month it is
    text: She has half guessed, and is afraid to be sure. She has been in pain for six months without getting worse or better. She is too weak to manage the stairs.
    obstacle: Tell her, and bring her down.
    ways:
      care: tell her gently, and ease the pain
      command: give it to her straight, as she prefers
      perform: describe June, over the pass
      force: carry her down, bed and all
    success: $wife is quiet, and then asks for her good shawl.
    failure: $wife understands, but the shock leaves her with only a whisper.
    then: She wants to end it. “He has never once told me no,” she says. They bring her down.
    temptation: she rallies enough to stand, for 1 Advantage in the last scene
    hook: She asks if they are putting something off too. Ask how they answer, about this.
  - title: A good road
    text: $short sees her, and puts his back to the door with the wood axe in his hand. He talks loudly, so as not to hear her. Outside, the villagers have come up with torches.
    obstacle: Get him to say it.
    ways:
      command: make everyone be quiet
      care: promise that he won’t be alone afterwards
      force: take the axe without hurting him
      notice: show him what the waiting costs her
      speed: get to the villagers before they throw
      endure: hold the shutters against the crowd
      lore: tell him the words that he must say
      charm: ask the villagers for one minute
      fight: keep the doorway without drawing blood
      sneak: bring her round to his side
    success: “I’d like to see the blossom,” she says. He opens the door, and wishes the old woman a good road.
    failure: A torch comes through the window. With no house there is no host, and Winter walks out through the flames.
    temptation: Winter owes them a favour, worth 1 XP
    hook: $short has heard this across his bar, and throws it at them. Ask what they say back.
endings:
  - If they win, spring comes in an afternoon. $wife has nine days of it, in the orchard, and they are good ones.
  - If they lose, all get out alive, and the thaw comes as a flood. $short takes $wife north on a sledge, after the snow.
