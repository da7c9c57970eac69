title: Final Demand
tone: silly
vary:
  - town: [Lower Downing, Little Plummet, Steeple Ashby]
  - mayor: [Mayor Grout, Mayor Tibbs, Mayor Oddie]
  - folly: [a solid gold mayor on a solid gold horse, a marble bath the size of a tennis court]
  - drifter: [the infants’ class, the over-eighties bowls team, the brass band]
  - clerk: [Mr Newt, Mr Plumb, Mr Sinker]
  - pests: [weightless cows, weightless pigs, weightless sheep]
opening: You wake on the ceiling. Outside, all of $town that wasn’t nailed down is drifting gently upward. A red letter floats past. “Despite reminders, your gravity has been disconnected. Enquiries to our van.” The van is parked on a cloud. It leaves at five.
truth: $mayor has spent six years of the town’s gravity money on $folly. It is hidden under the town hall. The last drop of gravity is in his chain of office, so he is comfortable. He wants the van to leave, because once the town has floated off there will be nobody to audit him.
foes:
  - name: $mayor
    concept: The only man in town with his feet on the ground
    motivation: To see the town, and the evidence, float away.
    secret: He spent the gravity money on $folly.
    weakness: Only his chain of office holds him down, and he hates heights.
    traits: [Throwing His Weight About, Reassuring Speech]
scenes:
  - title: Things are looking up
    text: Nobody weighs anything, and people get about by pulling on hedges. Over the high street, $drifter is rising hand in hand past the church spire, the last thing left to grab.
    obstacle: Bring them down.
    ways:
      climb: kick off from the spire with a washing line
      force: reel in the whole chain of them
      command: talk them into swimming in formation
      magic: make them briefly heavy
      speed: get there before the last hand slips
    success: From up there they saw $mayor strolling about normally, and locking the town hall. They lend the party a rope.
    failure: The party is carried up too, into the branches of a tall elm. Below, $mayor is strolling about quite normally.
    temptation: Let go. You and I were never meant for the ground.
    hook: Everything that $who kept under the bed is now floating over the street. Ask what it gives away about $hook
  - title: Enquiries
    text: The only one who can explain is in the van, straight up. The way lies through a slowly turning herd of $pests, and the contents of the duck pond, in one piece.
    obstacle: Get the party up to the van.
    dynamic: true
    ways:
      steer: pilot a bus shelter, with a fire extinguisher
      beasts: harness the herd
      endure: tow everyone straight through the pond
      tinker: build something out of leaf blowers
      fight: fend off all comers with a clothes prop
    success: They dock neatly at the van’s hatch, and take ticket number 1.
    failure: They arrive wet, with a duck, and take ticket number 88. There is nobody else, but every number gets called.
    temptation: Higher. Don’t you want to see how far it goes?
    hook: An old acquaintance of $who’s drifts by in an armchair, with just time for one remark about $hook
  - title: The man from the Gravity Board
    text: $clerk is eating his sandwiches. He is sorry, but he can discuss the account only with the account holder, who is the mayor. He has had a long day, and nobody ever thanks him for gravity.
    obstacle: Get him to open the file.
    ways:
      charm: thank him for gravity
      lore: find the clause that lets residents ask
      care: do something about those sandwiches
      bluff: be the mayor
      notice: read it upside down while he talks
    success: Six years unpaid, though the town paid the mayor. His chain of office has the last supply. Goods will do as payment.
    failure: He moves his leaving time up to four. Still, he mutters that the mayor’s chain has the last supply, and that he takes goods.
    temptation: He has a dial for the whole planet in there. Ask to see.
    hook: $clerk weighs everything, even worries. He tells $who, to the ounce, the weight of $hook
  - title: Where the money went
    text: Whatever $mayor bought must be in the town hall. Its cellar is locked, and watched by councillors who have been promised a turn at sitting down.
    obstacle: Get into the cellar.
    ways:
      sneak: drift in along the ceiling
      perform: start a protest meeting outside
      tinker: pick the lock upside down
      notice: follow the wheelbarrow tracks to a coal hatch
    success: Here is $folly, worth exactly six years’ gravity. It weighs nothing now, and tows easily.
    failure: They crash in, and find $folly, worth six years’ gravity. As they tow it out, a councillor rings the mayor.
    temptation: Keep it. Let the town find its own level.
    hook: The council’s secret minutes are here. $who was item four, because of $hook
  - title: The weight of office
    text: In the square, $mayor plants one foot on their tow rope. With the chain turned up full he weighs nine tons, and the paving cracks. Overhead, the van starts its engine.
    obstacle: Shift the mayor, and deliver the payment.
    trait: Throwing His Weight About
    ways:
      sneak: undo the clasp of his chain
      climb: swoop down and hook the chain off
      force: lift him, all nine tons
      perform: get him to take a very deep bow
      command: call a vote, and demand the chain back
    success: He rises, squeaking a full confession. $clerk stamps the bill, and brings everything down slowly.
    failure: The van drives off. $town, roped together, sails away on the evening breeze.
    temptation: That chain would suit you. It would suit us both.
    hook: $mayor offers $who a seat on the council, an actual seat, and official help with $hook
endings:
  - If they win, nearly everything lands where it was. $mayor is left on a long string until the election.
  - If they lose, $town becomes the first flying town, and does well from tourism. The mayor is left behind in a field.
