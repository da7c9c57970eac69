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
plan: show $driver a red signal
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
    success: $guard gives way, and waives the fare.
    failure: $guard lets them by, but only after fining each of them £80.
    then: She admits that the driver is making for the old loop line, which isn’t there any more. The cab is three carriages on.
    temptation: Take her whistle. It should always have been ours.
    hook: She needs the purpose of their journey, for the form. Ask what today’s trip has to do with this.
  - title: The buffet car
    text: This carriage was decorated for the driver’s retirement party, and $mob is now rioting in it over the last sandwich. His wife, $wife, sits in the middle, guarding a cake.
    obstacle: Quell the riot and reach $wife.
    ways:
      care: make one sandwich feed forty
      perform: start a song that everyone knows
      fight: clear the aisle with a baguette
      charm: negotiate a fair division of the crusts
    success: Calm descends, and the cake survives.
    failure: They reach $wife on all fours, wearing the cake.
    then: $wife says that $driver dreads retiring, and that he has never once passed a red signal. She lends them her red coat.
    temptation: They need a leader. They need us. Stand on the table.
    hook: One of the rioters will calm down for a good story. Ask how they tell this one.
  - title: The luggage van
    text: Next is the luggage van, where $cargo has got out of its crate. Behind it is a large envelope, addressed to $driver.
    obstacle: Get by without being sat on.
    ways:
      notice: learn its pacing and pick the moment
      care: settle it with a blanket and a bun
      speed: dart between its legs
      beasts: coax the creature back to bed
      force: pick the creature up and put it elsewhere
    success: Nobody is sat on.
    failure: It sits on each of them in turn, which takes ten precious minutes.
    then: The envelope holds a job offer from the miniature railway at $terminus. $driver hasn’t seen it.
    temptation: All these bags, and nobody watching. Just a peek.
    hook: A trunk here is addressed to them, and holds a souvenir of this. Ask what it is.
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
    success: They arrive looking rather fine.
    failure: The tunnel sweeps them forward in a heap, black with soot.
    then: They drop into the cab, coat, envelope and all, as the pier comes into sight.
    temptation: Stand up. Arms out. I won’t let you fall.
    hook: Clinging on, they are sure that this is the end. Ask what they finally confess about it.
  - title: The end of the line
    text: The cap has grown down over $driver’s ears, and the levers move when he breathes. The junction flashes by, with no loop, and he can’t take it in. He looks only straight ahead.
    obstacle: Stop the train.
    trait: One With the Engine
    ways:
      tinker: rig the headlamp to show red
      charm: read him the job offer until he slows
      force: haul on the brake to buy time
      command: call “Signal at danger!” as a signalman would
      bluff: pass yourself off as a signal
      climb: hang before the windscreen with something red
      speed: get ahead of the train, waving the red coat
      sneak: slip a red ticket over his spectacles
      fight: fend off the levers while the others work
      care: tell him that tomorrow will be all right
      notice: pick the moment when he will look up
    success: He sees red, and brakes. The train halts with its nose over the water, four minutes early.
    failure: The train goes off the pier and, through sheer force of habit, carries on along the sea bed.
    temptation: He has the right idea. Why should we ever stop?
    hook: The cap says that if they stay aboard, this need never be dealt with. Ask why they would rather deal with it.
endings:
  - If they win, $driver takes the job on the miniature railway, in a very small cap that has no opinions.
  - If they lose, everyone arrives in France, damp but unhurt. $guard charges them the difference.
