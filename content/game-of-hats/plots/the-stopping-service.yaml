title: The Train That Would Not Stop
tone: silly
vary:
  - terminus: [Brinemouth, Port Ellery, Saltby Sands]
  - driver: [Wilf Ogden, Stan Pocock, Alf Duckett]
    wife: [Maureen, Gloria, Peg]
  - guard: [Ms Frobisher, Ms Achebe, Ms Strick]
  - mob: [a rugby team, a coach party of bishops, a school trip]
  - cargo: [a sleepwalking elephant, a nervous circus bear, a prize ostrich]
opening: You are on the 9.14 to $terminus, which has just gone through your station at ninety miles an hour, and the one after it. The speaker crackles. “This is your driver. We won’t be arriving today.” The line ends in forty minutes, on a pier.
truth: This is $driver’s last run before he retires, and his cap has persuaded him that if he never arrives, he never has to. He plans to turn onto the old loop line and circle for ever. He doesn’t know that the loop was taken up last year. The party starts in the last carriage.
foes:
  - name: $driver
    concept: Forty years a driver, and now mostly cap
    motivation: Never to finish this journey.
    secret: He has no idea what he would do tomorrow.
    weakness: He has never in his life passed a red signal.
    traits: [One With the Engine, Deaf to Reason]
  - name: $guard
    concept: The guard, loyal to the timetable
    traits: [Conditions of Carriage]
scenes:
  - title: Tickets, please
    text: $guard blocks the way forward. Since the train has passed their station, their tickets are no longer valid. She has a map of the line, and she is trying hard not to look at it.
    obstacle: Get past the guard.
    trait: Conditions of Carriage
    ways:
      lore: quote the by-law that overrules her
      bluff: be from head office
      command: declare an emergency and take charge
      sneak: go by along the luggage racks
      magic: turn the tickets into season tickets
    success: She cracks. $driver, the driver, is making for the old loop line, and it isn’t there any more. She comes along.
    failure: She fines them. The receipt is on a notice that the old loop line is gone. “But that’s where he’s taking us,” she says.
    temptation: Take her whistle. It should always have been ours.
    hook: She asks $who the purpose of the journey, for the form. Ask why it can’t wait, given $hook
  - title: The buffet car
    text: This carriage was decorated for the driver’s retirement party, and $mob is now rioting in it over the last sandwich. His wife, $wife, sits in the middle, guarding a cake.
    obstacle: Quell the riot and reach $wife.
    ways:
      care: make one sandwich feed forty
      perform: start a song that everyone knows
      fight: clear the aisle with a baguette
      charm: negotiate a fair division of the crusts
    success: $wife says that he dreads tomorrow, and has never once passed a red signal. She lends them her red coat.
    failure: They surface wearing the cake. “He dreads tomorrow,” sighs $wife, “and he only ever stops for a red signal.”
    temptation: They need a leader. They need us. Stand on the table.
    hook: One of the rioters knows $who, and picks this moment to bring up $hook
  - title: The luggage van
    text: Next comes a van full of $cargo, which has got out of its crate. Behind it is a large parcel addressed to $driver, from all his friends on the railway.
    obstacle: Get by without being sat on.
    ways:
      beasts: coax it back to bed
      force: pick it up and put it somewhere else
      notice: learn its pacing and pick the moment
      care: settle it with a blanket and a bun
      speed: dart between its legs
    success: The parcel is a driver’s seat, and a job offer from the miniature railway at $terminus. He hasn’t seen it.
    failure: It sits on the parcel, and follows them from now on. Out pops a job offer from the miniature railway at $terminus.
    temptation: All these bags, and nobody watching. Just a peek.
    hook: A trunk here has been following $who from station to station for years. Ask what it has to do with $hook
  - title: The roof
    text: The door to the engine is welded shut, so the only way is over the top. The wind is ferocious, there is a low tunnel coming, and beyond it they can see the sea.
    obstacle: Get everyone to the cab.
    dynamic: true
    ways:
      climb: cross the roof and rig a handline
      endure: go first, as a windbreak
      speed: outrun the tunnel
      tinker: unbolt a hatch before the tunnel arrives
      steer: surf a tea tray along the roof
    success: They drop into the cab with two miles to spare, looking rather fine.
    failure: The tunnel sweeps them into the cab in a heap, black with soot, with half a mile to go.
    temptation: Stand up. Arms out. I won’t let you fall.
    hook: Clinging on, $who is sure that this is the end. Ask what they shout to the others about $hook
  - title: The end of the line
    text: The cap has grown down over $driver’s ears, and the levers move when he breathes. The junction flashes by, with no loop. He can’t take it in. The pier is dead ahead.
    obstacle: Stop the train.
    trait: One With the Engine
    ways:
      climb: hang before the windscreen with something red
      tinker: rig the cab’s lamp to show red
      charm: tell him about the miniature railway
      force: haul on the brake against him
      command: give the order to stop, as a signalman would
    success: The train halts with its nose over the water. He takes off the cap. They are four minutes early.
    failure: The train goes off the pier and, through sheer force of habit, carries on along the sea bed.
    temptation: He has the right idea. Why should we ever stop?
    hook: The cap speaks to $who. Stay aboard, it says, and you need never deal with $hook
endings:
  - If they win, $driver takes the job on the miniature railway, in a very small cap that has no opinions.
  - If they lose, everyone arrives in France, damp but unhurt. $guard charges them the difference.
