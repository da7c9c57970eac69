title: The Barrow Rent
tone: straight
pitch: The village rents its fields from a dead king, and the silver has run out.
vary:
  - town: [Stannow, Kingsfold, Long Ashes]
  - king: [King Orm, King Hathe, King Aldwulf]
  - steward: [Steward Crane, Steward Maul, Steward Lisle]
  - girl: [Ebba, Tilde, Rowan]
  - local: [Aud Thackray, Col Garrow, Wyn Ashby]
  - job: [shepherd, hedger, charcoal burner]
opening: >-
  Every autumn, $town sends a cart of silver up to the barrow, as rent to the dead $king. This year it
  is short, and $steward says that the king will take a child instead, at moonrise. The lot has fallen
  on little $girl. Her mother, your host, offers you her wedding ring. “It can’t always have been like
  this. Ask the miller. Ask at the churchyard.” Outside, the grass on the hill has turned white. A cart
  stops, and an axe comes through the door.
truth: >-
  The rent is **one loaf a year**, brought with the village’s news. **$steward** invented the silver
  forty years ago, when paying was the stewards’ private business. He keeps it, and pays nothing. The
  king, who asked only to be remembered, is waking to take back his fields. The steward hopes that a
  child will quiet him, but only the truth and new terms will. The king’s **tally stick**, which records
  the rent, lies at the barrow door.
foes:
  - name: $steward
    concept: Soft-spoken, sorrowful and always gloved
    motivation: To be gone with the silver by morning.
    weakness: $steward can’t lie while the tally stick touches his bare skin, though he can still dodge.
    build: slippery
    traits: [Feared, Smooth-tongued]
  - name: The steward’s men
    concept: Strangers, paid not to think
    build: fierce
    traits: [Brutal, Hurried]
  - name: The king’s hounds
    concept: Bones in bronze collars
    build: slippery
    traits: [Silent, Tireless]
  - name: $king
    concept: More hurt than angry, and very angry
    build: sturdy
    traits: [Ancient, Wronged]
clock:
  - text: Smoke rises above the elms. The steward is burning his papers.
    full_only: true
  - text: A horn sounds under the hill, and every grave answers with a knock.
    harder: The churchyard
  - text: The hill shudders, and rock falls in the quarry.
    harder: The quarry
    full_only: true
  - text: The whiteness passes under their feet. Everyone remembers a grave left unvisited.
    costs: everyone
  - text: The steward cries through the lanes that strangers have robbed the king.
    harder: The confession
  - text: The moon rises. Dead spearmen close round them, and march them to a king who has been kept waiting.
    harder: The terms
complications:
  - text: A dead spearman bars the path, and tests $who’s $best against his own. Ask what they see inside his helmet.
    costs: $who
  - text: Someone whom $who buried walks beside them for a while. Ask who, and what promise they mention.
    costs: $who
  - text: A father whose son was spared by the lot begs $who to leave things alone. When refused, he throws a stone.
    costs: $who
  - text: The path keeps returning to one thorn tree. Unless someone hangs a thing that they value on it, the clock ticks.
  - text: A widow has left her last broth on the wall for them. Whoever stops to hear her husband’s name regains 2 HP.
  - text: $steward waits at a stile, and offers them a tenth to leave. If anyone haggles, he betrays one clue, from a place that the party picks.
choice:
  text: >-
    **Old Gytha**, $girl’s grandmother, passes in her burial dress. She means to enter the barrow, and
    soften the king with her company. Nobody who sits at his table comes out. She needs an arm to lean
    on as far as the ditch.
  options:
    - name: Gytha’s welcome
      text: They give her an arm. She doesn’t look back.
      easier: The terms
    - text: They carry her home, and bar the door. She curses them for it.
      ticks: true
scenes:
  - title: The cottage
    picture: house
    leads_to: [The mill, The churchyard]
    text: The steward’s men come through door and thatch, with cudgels and a sack. One nails up a notice, which is the handout. $girl, who is seven, is under the table. Ask where each player stands.
    rolls:
      - obstacle: Keep the child off the cart.
        everyone: true
        rounds: true
        trait: Brutal
        ways:
          strength: drive them back with the bench
          constitution: fill the doorway
          dexterity: trip them in the dark
          intelligence: use the smoke and the kettle
          wisdom: strike where the next will come in
          charisma: call the neighbours out by name
        temptation: Their leader laughed. Go outside, and face him alone.
        success: The cart leaves empty. $girl, who followed it once, asks what will happen to everyone else now.
        failure: They are beaten down, but $girl escapes through the thatch, alone.
    clue: One of the men grumbles that **the cart has never been as far as the barrow door**.
  - title: The mill
    picture: machine
    lead: The miller is the oldest man in the valley.
    leads_to: [The white pasture]
    text: The stones are turning with no water, and the flour is going grey, sack by sack. One is still good. The miller keeps singing a rhyme. Give them the handout.
    person: "**Blind Osgar** reads faces with floury hands. He wants to remember what the rhyme means."
    rolls:
      - obstacle: Learn what the rent used to be.
        ways:
          lore: recall how such leases ran
          care: settle him, and let it come back
          perform: sing the rhyme with him
          notice: see what his hands are miming
          magic: listen to the millstones
          tinker: stop the stones, so that he can think
          seventh-child: see what the king reaches for
        temptation: You nearly have it. Hush the old man, and guess.
        success: Osgar weeps, and bakes a loaf from the last good sack.
        gives: {name: The true rent, easier: The terms}
        failure: “Bread,” he whispers at last, but the good sack is turning grey.
        answer: A loaf of bread. Wheat or flour is close, so repeat the last lines.
        deal: Go through his whole boyhood with him, autumn by autumn.
    clue: No silver went up in Osgar’s youth. Stewards swore on the king’s tally stick **with bare hands, because then they couldn’t lie**.
    tells_weakness: true
  - title: The churchyard
    picture: church
    lead: The old stewards are buried here. Something is knocking.
    leads_to: [The steward’s hall, The white pasture]
    text: The king is calling up his tenants, and the village dead are climbing out. Their families cling to them. The steward’s father sits apart, with his jaw wired shut.
    person: "**Mother Edith**, the priest, greets each of the dead by name. She wants them stopped gently."
    rolls:
      - obstacle: Hold the dead at the gate.
        everyone: true
        ways:
          force: keep the gate shut
          endure: link arms, and bear the cold
          command: order them back to bed
          fight: bar the way with a staff
          perform: sing the burial hymn
          speed: pull the children clear
          climb: reach the bell, and toll it
          pilgrim: Edith lends you the words of rest
        success: They lie down, holding their families’ hands.
        failure: They go up the hill, and the living must be prised off them.
      - obstacle: Get the father to accuse his son.
        ways:
          charm: appeal to his good name
          tinker: unpick the wire gently
          bluff: say that the village blames him
          magic: lend him a breath
          lore: call him to account, in the old form
          disgraced-noble: claim a hearing from his office
          old-soldier: his dead guard knows you, and pleads
        temptation: He knows what comes after death. Ask that first.
        success: He rises, and follows three steps behind them.
        gives: {name: A dead witness, easier: The confession}
        failure: He turns his face to the wall.
        deal: Dig him a new grave, far from where his son will lie.
    clue: Edith says that $steward wired his father’s jaw, to keep some secret. He **wears gloves, because nobody can lie while touching the tally stick**.
    tells_weakness: true
  - title: The steward’s hall
    full_only: true
    picture: hall
    lead: He has been seen packing.
    leads_to: [The quarry]
    text: The steward has gone, and left the rent rolls burning. His servants are locked in the loft, and his guards just watch. The jar of lots stands in the porch.
    person: "**Sergeant Hale**, who will guard him tonight, talks to the ground. She has a daughter, and wants an excuse to disobey."
    rolls:
      - obstacle: Get the servants out.
        everyone: true
        ways:
          climb: go in by the roof
          endure: walk through the smoke
          steer: back a hay cart under the window
          fight: drive the guards from the door
          sneak: steal the loft key
          command: start a bucket line
          beasts: back a frightened horse up to the wall
          elf: leap from the elm to the gable
        success: Everyone is out when the roof falls.
        failure: The servants jump, and one will never walk well again.
      - obstacle: Win Hale over.
        ways:
          command: give her a better order
          care: ask her daughter’s name
          bluff: say that next year’s lot is drawn
          notice: see whose name is on every lot
          old-soldier: remind her who carried her home
        temptation: She stood by for years. Tell her what she is.
        success: At the barrow, she will let them through.
        gives: {name: Hale’s promise, easier: The child}
        failure: She has been paid, she says, and walks away.
        answer: Empty the jar of lots in front of her.
        deal: See her daughter safely over the parish boundary.
    clue: "**Every lot in the jar says “$girl”.** Hale says that the child saw the cart turn off to the quarry."
  - title: The white pasture
    picture: field
    lead: It is the straight way up, and nothing there is moving.
    leads_to: [The quarry, The barrow]
    text: The grass breaks like glass. The king’s hounds hunt among misty stones. They attack from behind, with silent, cold bites.
    person: "**$local**, the $job, whispers from the top of a stone, and wants to get down alive."
    rolls:
      - obstacle: Outlast the hunt.
        everyone: true
        rounds: true
        trait: Silent
        ways:
          strength: topple a wall across their path
          constitution: run until they scatter
          dexterity: double back along the stones
          intelligence: lay a false trail
          wisdom: stand still as they pass
          charisma: call them off, like their master
        temptation: That collar is a king’s gold. Let one come close.
        success: The oldest hound lies down at their feet. It was bred to guard children.
        gives: {name: The king’s hound, easier: The child}
        failure: They are run into a ditch, and left like dead hares.
        deal: Find the hounds’ scattered bones, and give each its own.
    clue: No cart has marked the turf at the barrow’s door. $local once touched the tally stick there, **and couldn’t tell even a small lie**.
    tells_weakness: true
  - title: The quarry
    full_only: true
    picture: cave
    lead: The cart ruts turn aside here.
    leads_to: [The barrow]
    text: The ruts end among a dozen black openings. Pike holds the reins of the steward’s old horse, which keeps tugging. The cliff is cracking.
    person: "**Pike**, the carter’s boy, stammers. He is always blindfolded from here on, and wants to know what he has been part of."
    rolls:
      - obstacle: Find the silver, and bring some out.
        ways:
          beasts: coax the horse to show you
          steer: drive the way that the wheels want
          speed: try every opening, fast
          sneak: shadow the steward’s lookout
          force: shift the false rock
          charm: help Pike to recall the turns by feel
          raised-by-wolves: follow the steward’s trail
          guild-thief: every cache has a back door
        temptation: Nobody has counted it. Fill your own pockets first.
        success: Every spoon and buckle bears a village family’s mark.
        gives: {name: The marked silver, easier: The confession}
        failure: They glimpse it as the roof comes down. It will take weeks to dig out.
        answer: Drop the reins. The horse knows the way.
        deal: Search and prop each tunnel in turn.
    clue: Forty years of silver lie here, packed for a journey. **The king has had nothing.**
  - title: The barrow
    picture: hill
    lead: The rent is due at moonrise.
    text: The village stands below, and the dead above. $king sits in his doorway, with the tally stick at his feet. $girl has come by herself, to spare the others, and $steward has her wrist. The king attacks with grievances. “Who cleared this valley?” “Who sings of me?” “Why did nobody come?”
    rolls:
      - title: The child
        obstacle: Get $girl from the steward before he pushes her over the threshold.
        trait: Feared
        ways:
          speed: snatch her as he turns
          fight: cut through his men
          force: break his grip
          sneak: come at him from among the dead
          care: tell her that it isn’t her debt
          endure: stand on the threshold yourself
          command: make the village close in
        temptation: Leave the wrist. Go for his throat.
        success: She runs to her mother.
        failure: She stumbles across, and her hair turns white. The king, puzzled, sets her outside again.
      - title: The terms
        obstacle: Win the village a new lease.
        everyone: true
        rounds: true
        trait: Ancient
        ways:
          strength: raise his fallen stones, one by one
          constitution: hear his anger without flinching
          dexterity: mend his grave goods as he speaks
          intelligence: argue that rent paid to an agent is paid
          wisdom: answer the hurt beneath the words
          charisma: tell what they went without, for him
        temptation: He is only a dead farmer. Don’t kneel.
        success: The king is silent. Then he asks how the harvest was, and who has had his rent.
        failure: “Words,” says the king. “Show me who has cheated me.”
      - title: The confession
        obstacle: Make the steward tell the truth. He keeps his gloves on, and shies from the stick.
        trait: Smooth-tongued
        ways:
          bluff: offer him the stick as an honour
          lore: cite the custom of the bare hand
          speed: toss the stick at his face
          notice: catch him in a contradiction
          force: drag off his glove
          charm: invite him to prove you a liar
          endure: hold the stick first, and answer all
        temptation: Take up the stick, and say what you really think of everyone.
        success: “I kept it all,” he says, and claps a hand to his mouth.
        failure: He weeps so well that half the village believes him.
threads:
  - at: The cottage
    plant: $girl asks what $who would miss if they died tonight. It is the chance to $aim. She gives them her milk tooth, for luck.
    ask: $girl wonders what $who would leave undone if they died tonight. Ask. She gives them her milk tooth, for luck.
    payoff: The king notices the tooth, and offers one question to the dead in exchange. Ask whether $who parts with it, and what they need to know.
  - at: The mill
    plant: Osgar feels $who’s face, and remembers a traveller with the same bones, long ago. That one, too, hoped to $aim.
    ask: Osgar feels $who’s face, and says that he has met those bones before. Ask who in their family went missing.
    payoff: One of the dead has $who’s cheekbones. It steps out of line, and gives them something that it never got to use. Ask what it is, and where it points.
  - at: The churchyard
    plant: A dead woman grips $who’s sleeve. She always meant to $aim, next year. She wants a date.
    ask: A dead woman grips $who’s sleeve, and says, “I kept putting it off. What is yours?” Ask. She wants a date.
    payoff: She is waiting on the way down. If $who swears to a day, she gives them the savings that were buried with her. Ask what day they name.
  - at: The steward’s hall
    plant: A half-burnt letter names someone who could help $who to $aim. Only the steward knows the rest.
    ask: A half-burnt letter has $who’s name in it. Only the steward knows the rest. Ask whose writing they hope that it is.
    payoff: The steward hisses the rest of the letter to $who, hoping to buy a friend. Ask what it says, and whether they speak up for him.
  - at: The white pasture
    plant: In the mist, $who sees their own gravestone. It says that they never did $aim.
    ask: In the mist, $who sees their own gravestone. Ask what it says that they never did.
    payoff: The king hands $who a chip of that gravestone. “Nothing is cut until you lie down,” he says. Ask what they will do differently tomorrow.
  - at: The quarry
    plant: A purse of the village’s silver lies at $who’s feet. They will need money if they are to $aim, and nobody is looking.
    ask: A purse of the village’s silver lies at $who’s feet, and nobody saw. Ask what they have always needed money for.
    payoff: A widow describes that purse. If $who returns it, her sons will follow them on one journey. If not, it is theirs. Ask which, and what comes next.
endings:
  - "**If they win,** the grass turns green. Each autumn, $girl takes one loaf up the hill, and stays to tell the king the news."
  - "**If they lose,** the king has seen too little to trust them, and takes back his fields. Nothing will grow, and the village loads its carts."
  - "**If the steward confessed,** the dead take him inside. **If not,** he slips away, with a night’s start."
  - "**If Gytha went in,** two voices are heard in the hill, and $girl asks who let her go. **If not,** she lives to see $girl grown."
handouts:
  - title: The rent rhyme
    at: The mill
    text: |-
      Bury me living, and up I will stand.
      Cut me off short with a hook in your hand.
      Beat me, and break me between two stones.
      Drown me, and knuckle me. I have no bones.
      Leave me to rise, and then shut me in flame.
      Carry me up, and call the king’s name.
  - title: Nailed to the door
    at: The cottage
    text: |-
      The rent being short by forty marks, **$king will accept one child**.

      The lot was fairly drawn, in private. I shall take her up myself, as I have always borne this burden for you. Let nobody follow the cart.

      *In sorrow, $steward*
if_won:
  last_time: You faced the dead $king, and won back the fields of $town.
  returning: "**A hound of bone** has been sent after them by $king, who wants their news. If they tell it a true story, it will track one person for them."
if_lost:
  last_time: The dead $king took back his fields, and $town took to the road.
  returning: "**$girl** and her mother are here, homeless, with all that they own on a handcart. They have seen something of tonight’s villain, and will trade it for a meal."
