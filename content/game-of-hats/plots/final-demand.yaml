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
plan: get the chain of office off him
foes:
  - name: $mayor
    concept: The only man in town with his feet on the ground
    motivation: To see the town, and the evidence, float away.
    secret: He spent the gravity money on $folly.
    weakness: Only his chain of office holds him down.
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
    success: All are down safely, and cheering.
    failure: All end up safe but stuck, at the top of a tall elm, and the party spends an hour climbing down.
    then: From up there, everyone saw $mayor walking about quite normally, in his chain of office.
    temptation: Let go. You and I were never meant for the ground.
    hook: Something that they kept under the bed because of this is floating over the street. Ask what.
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
    success: They dock neatly, and take ticket number 1.
    failure: They arrive wet, with a duck, and take ticket 88. Every number gets called.
    then: A hatch slides open in the side of the van.
    temptation: Higher. Don’t you want to see how far it goes?
    hook: A neighbour drifts by in an armchair, with time for one question about this. Ask for the short answer.
  - title: The man from the Gravity Board
    text: $clerk is eating a very sad sandwich. He can discuss the account only with the account holder, who is the mayor. He has had a long day, and nobody ever thanks him for gravity.
    obstacle: Get him to open the file.
    ways:
      charm: thank him for gravity
      lore: find the clause that lets residents ask
      notice: read it upside down while he talks
      bluff: pass for the mayor’s secretary
      care: make him comfortable, for once
    success: $clerk is touched, and shows them everything.
    failure: $clerk tells them, but only in the course of a written warning.
    then: The town paid $mayor, who paid nobody. His chain holds the last supply. The Board will take goods, if they are here by five.
    temptation: He has a dial for the whole planet in there. Ask to see.
    hook: $clerk can weigh anything, and offers to weigh this. Ask how heavy it turns out to be.
  - title: Where the money went
    text: Whatever $mayor bought must be in the town hall. Its cellar is locked, and watched by councillors who have been promised a turn at sitting down.
    obstacle: Get into the cellar.
    ways:
      sneak: drift in along the ceiling
      tinker: pick the lock upside down
      notice: follow the wheelbarrow tracks to a coal hatch
      perform: draw the councillors outside with a show
    success: Nobody raises the alarm.
    failure: They crash in, and a councillor rings the mayor.
    then: Here is $folly, worth exactly six years’ gravity. It weighs nothing now, and they tow it out to the square.
    temptation: Keep it. Let the town find its own level.
    hook: The council’s secret minutes have a whole item on this. Ask what the council resolved.
  - title: The weight of office
    text: In the square, $mayor plants one foot on their tow rope. With the chain turned up full he weighs nine tons, and the paving cracks. Overhead, the van starts its engine.
    obstacle: Shift the mayor, and deliver the payment.
    trait: Throwing His Weight About
    ways:
      sneak: undo the clasp from behind
      climb: swoop down and hook the chain
      force: tip him over, all nine tons
      perform: get him to take a very deep bow
      command: call a vote, and demand the chain back
      tinker: turn the chain’s dial to zero
      lore: find the by-law that ends his term
      charm: ask to try it on
      speed: snatch it as he turns
      notice: spot the weak link
      bluff: tell him that it is on back to front
    success: The chain drops, and he rises, squeaking a confession. $clerk takes the payment, and brings everything down slowly.
    failure: The van drives off. $town, roped together, sails away on the evening breeze.
    temptation: That chain would suit you. It would suit us both.
    hook: $mayor threatens to put this in the parish newsletter. Ask what they would like the headline to be.
endings:
  - If they win, nearly everything lands where it was. $mayor is left on a long string until the election.
  - If they lose, $town becomes the first flying town, and does well from tourism. The mayor is left behind in a field.
