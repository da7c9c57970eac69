title: High Water
tone: straight
pitch: The radio says that your district has been evacuated. You can count sixty lit windows.
vary:
  - town: [Aldersea, Kingsferry, Stannock]
  - river: [Arle, Tamber, Wend]
  - quarter: [Tanner’s End, Eel Island, Low Wharf]
  - engineer: [Helen Rusk, Judith Amory, Carol Deakin]
    surname: [Rusk, Amory, Deakin]
  - foreman: [Petrie, Costa, Brannigan]
  - local: [Sam Okoro, Lee Hartnell, Frankie Doyle]
  - job: [postal worker, school cook, district nurse]
opening: >-
  It has rained on $town for nine days, and the River $river is still rising. You are volunteers, filling
  sandbags in $quarter. At midnight the radio says that the city’s engineer will open the sluice at
  three, and flood this district to save the rest. It says that everybody here has been taken out by
  bus. You have seen no buses. From where you stand, you can count sixty lit windows. Then the
  sandbags slide, and somebody in the almshouse starts ringing a handbell.
truth: >-
  **$engineer**, the engineer, spent the uptown wall’s repair money on pumps, and signed the wall off as
  mended. **An old canal could take the flood**, but that would test the wall, so she will drown $quarter
  instead. Her buses never came, but **her hard hat has taken her over**, and won’t let her believe it. Only
  her lever can turn the water.
foes:
  - name: $engineer
    concept: Speaks in figures, and hasn’t had her hard hat off in nine days
    motivation: To save the city without anyone looking at her wall.
    weakness: She can drown a number, but not a person. She falters if someone faces her with a name, theirs or another’s.
    traits: [Emergency Powers, Cold Arithmetic, The Hat’s Grip]
  - name: The cordon
    concept: Tired police with clear orders
    traits: [Nobody Crosses]
clock:
  - text: Police searchlights come on across the water.
  - text: Floating cars jam the depot road.
    harder: The bus depot
    full_only: true
  - text: The moon comes out, and lights the old canal’s towpath.
    easier: The canal gate
  - text: The siren starts. Each Hat offers to save its wearer alone.
    costs: everyone
  - text: The radio says that $surname has more guards.
    harder: The door
    full_only: true
  - text: It is five to three, and they must run. $surname tells the radio again that nobody is there.
    harder: The names
complications:
  - text: A pram floats past, just out of reach. It is empty, but $who’s $best says to dive for it anyway.
    costs: $who
  - text: A man on a porch roof won’t leave without his wife’s ashes, which are downstairs. Unless someone persuades him or fetches them, the clock ticks.
  - text: The jeweller’s window has burst. $who’s $best points out that the river will only take it all.
    costs: $who
  - text: $who goes under. As hands reach down, their $best begs to be saved first.
    costs: $who
  - text: A child at a window asks whether it will be all right. Anyone with a Drawback shows it in their answer, or makes a Control Check.
  - text: A rowing club comes by, and asks where it is needed. Sent to any one place, it radios back the clue from there.
choice:
  text: >-
    **$local**, the $job, is taking people off the roofs in Cooper’s Yard, with eleven still to fetch.
    The boat, the only one with a motor, could reach the control room’s unguarded river door. “You or
    them. Tell me which.”
  options:
    - name: The motor boat
      text: They take the boat. Cooper’s Yard watches it go.
      easier: The door
    - text: They stay, and help to lift all eleven down.
      ticks: true
scenes:
  - title: The almshouse
    picture: house
    leads_to: [The pump house, The church tower, The bridge]
    text: The walls are cracking, and twenty old people sit on the flooded stairs in their coats. The school is safe, but the street between is a fast brown river. Ask each player whom they carry.
    rolls:
      - obstacle: Get them across to the school.
        everyone: true
        ways:
          force: carry two at a time
          endure: stand in the current as a handhold
          climb: string a line from roof to roof
          steer: ferry them on a door
          care: coax the frightened ones down
          command: form a chain, and keep it steady
          perform: keep them singing
          magic: hold the water back
          speed: catch whoever slips
          swim-cap: swim the rope across
          firefighter-helmet: bring them down a ladder
        temptation: You are too slow as yourself. Leave this to me.
        success: All twenty cross, and one shakes every hand.
        failure: All cross, but one man needs a long time to start breathing.
    clue: The matron has waited all evening for buses. She rang the engineer, **$engineer**, who said, “My figures show nobody there,” and hung up.
  - title: The pump house
    picture: machine
    lead: The foreman here has worked for the engineer for twenty years.
    leads_to: [The canal gate]
    text: The pumps are hammering, and a van stands packed. The foreman is burning the work logs, to keep his chief out of prison. Play this as a conversation.
    person: "**$foreman**, the foreman, wipes his hands over and over. He keeps asking, “Will they call her a thief?”"
    rolls:
      - obstacle: Get the last log before he burns it.
        ways:
          charm: ask what she was like at the start
          command: remind him whose pumps these are
          bluff: say that the inquiry has a copy
          sneak: lift it while he talks
          endure: reach into the brazier
          lore: show him that it clears her of theft
          hard-hat: talk to him as one of the trade
        temptation: He is weak. Lean on him until something gives.
        success: It names the people who rang for help. Give them the handout.
        gives: {name: The work log, easier: The names}
        failure: It burns, and he sits down in tears.
        answer: Promise to tell the inquiry that she stole nothing.
        deal: Work his shift while he rings his daughter.
    clue: The uptown wall was never mended, and **the old canal** could take the flood. “$surname only looks at figures now. **She can’t face anyone who tells her their name.**”
    tells_weakness: true
  - title: The canal gate
    picture: water
    lead: An old canal runs from here to the empty marsh.
    leads_to: [The control room]
    text: Six horses have slid into the canal bed, and are screaming. The gate’s winding gear is in a shed with a four-figure padlock. Give them the handout, which is painted on its door.
    person: "**Old Mrs Tench**, the lock keeper’s widow, shouts over the rain. She wants her horses out, and has forgotten the padlock’s number."
    rolls:
      - obstacle: Get the horses up the bank.
        everyone: true
        ways:
          beasts: lead the mare, so the rest follow
          force: haul on a halter
          tinker: build a ramp from the fence
          care: bind their eyes, and talk low
          speed: dart in between the hooves
          notice: find where the bank is firm
          fight: cut them out of the old wire
          cowboy-hat: ride the leader out
        success: They stand steaming on the towpath.
        failure: They come out one by one, slowly, kicking.
      - obstacle: Get at the winding gear, and free the gate.
        ways:
          tinker: pick the lock, and oil the gear
          force: tear the shed door off
          climb: drop in through the roof
          magic: tell the rust to let go
          lore: work out the number
        temptation: I don’t feel pain. For ten minutes, nor need you.
        success: The gate swings wide. The hard hat can’t call the canal unready now.
        gives: {name: The open gate, easier: The hat}
        failure: It stays shut. A flood would burst it, but the hard hat has an excuse.
        answer: The number is 1927. Let them work it out from the handout.
        deal: Dig round the gate with Mrs Tench’s spades.
    clue: The canal is sound. Mrs Tench watched $surname **survey it herself**, as a student.
  - title: The church tower
    full_only: true
    picture: church
    lead: Half the district is sheltering here.
    leads_to: [The bus depot]
    text: Three hundred people are packed on the stairs, and a rumour says that the tower will fall. Those at the top are pushing down, and those at the bottom are pushing up.
    person: "**Mr Adeyemi**, the verger, counts under his breath. He is listing everyone, to prove that they are here."
    rolls:
      - obstacle: Stop the crush, and take every name.
        everyone: true
        ways:
          command: make them sit, a stair at a time
          perform: beat time, so that they step together
          charm: ask each one who they are
          bluff: swear that you built the tower
          force: hold the landing
          climb: go up the bell rope to the top
          care: calm the most frightened ones
          lore: go by the parish register
          police-helmet: clear the stairs by the book
        temptation: Listen to them. They need someone to be afraid of.
        success: They have 312 names, in 312 kinds of handwriting.
        gives: {name: The list of names, easier: The names}
        failure: Nobody dies, but the list goes under their feet.
        deal: Go up the stairs slowly, and listen to everyone.
    clue: Mr Adeyemi rang $surname with his list. **At the first name, her voice broke.**
    tells_weakness: true
  - title: The bus depot
    full_only: true
    picture: road
    lead: The buses should have come from here.
    leads_to: [The bridge]
    text: Twelve buses stand in water to their axles. Men with crowbars are draining the fuel, and a guard dog is loose. In the office, the water is reaching the machine that tapes every call.
    person: "**Noreen**, the dispatcher, is on top of a filing cabinet, and apologises for everything. She wants someone to know that she tried."
    rolls:
      - obstacle: Reach the office.
        ways:
          beasts: call the dog off
          fight: take a crowbar away from someone
          sneak: go under the buses
          steer: drive a bus up to the window
          speed: run along the roofs
          captains-hat: take command of the yard
        temptation: They are thieves. Nobody will ask what happened to them.
        success: The men run, and the dog leans on someone’s leg.
        failure: They get there the long way, bleeding.
      - obstacle: Save the recording of Noreen’s calls.
        ways:
          tinker: dry the machine out
          notice: find the tape among hundreds
          endure: dive for the bottom drawer
          magic: draw the voices out of the water
          headphones: pick the call out of the hiss
        success: On it, a second voice tells $surname to hang up. It is her hat’s.
        gives: {name: The recording, easier: The hat}
        failure: There is only hiss.
        deal: Take down Noreen’s statement, word for word.
    clue: Noreen rang four times to say that no bus had left. $surname listened **until Noreen began to read out names**.
    tells_weakness: true
  - title: The bridge
    picture: bridge
    lead: The police hold the only road out.
    leads_to: [The control room]
    text: The police have been told that $quarter is empty, so whoever comes out of it is a looter. Their searchlights all point at the road. The lit windows are just beyond the glare.
    person: "**Sergeant Pike** repeats his orders word for word. He wants to have done his job, and his mother lives in $quarter."
    rolls:
      - obstacle: Get to the sergeant.
        everyone: true
        trait: Nobody Crosses
        ways:
          sneak: keep to the gaps between the lights
          bluff: be the relief from the water board
          fight: go through the shields
          endure: walk on, with open hands
          steer: come up under the arch by raft
          perform: draw the lights away
          climb: go along the girders
          police-helmet: report for duty
        temptation: They are only in the way. Stop seeing their faces.
        success: He comes out to see what the noise is.
        failure: They meet him in handcuffs, after a long wait.
      - obstacle: Make him see.
        ways:
          notice: point out his mother’s window
          command: give him a better order
          charm: ask who he is worried about
          magic: carry the voices over the water
        success: He goes grey, and gives them his pass.
        gives: {name: The sergeant’s pass, easier: The door}
        failure: He lets them go, but won’t turn his head.
        answer: Switch off the searchlights, so that he sees the windows.
        deal: Row him over to look.
    clue: Pike’s other order is that **nobody may inspect the uptown wall**. His men say that an old canal could take the flood.
  - title: The control room
    picture: tower
    lead: The sluice will be opened from here at three.
    text: If they come early, she starts early. $surname stands behind a glass door, with her hand on a lever. Left floods $quarter. Right sends the water down an old canal, past the wall that she never mended.
    rolls:
      - title: The door
        obstacle: Get past her guards, to where she must listen.
        trait: Emergency Powers
        ways:
          force: put a shoulder through the glass
          tinker: short the lock
          bluff: bring an urgent reading from the wall
          fight: hold the guards off
          climb: come in by the river window
          sneak: walk in behind the tea
        temptation: Break it all. She should hear us coming.
        success: The guards stand aside, and she has to turn round.
        failure: The guards drag them in, and she keeps her back turned.
      - title: The names
        obstacle: Each player tells her about one person whom they saw tonight.
        everyone: true
        trait: Cold Arithmetic
        ways:
          care: say what that person was afraid of
          perform: say it in that person’s voice
          notice: give one small, exact detail
          command: make her repeat the name
          charm: remind her that she knows them
          lore: put the person into her own sums
          magic: conjure up that person’s face
          endure: keep talking while she shouts
          speed: get it out before she can stop you
        temptation: Make it worse than it was. Say that they drowned.
        success: She says, “How many?” and then, “Who else?”
        failure: She writes a figure down, and underlines it.
      - title: The hat
        obstacle: Her hard hat drags her arm to the left. Break its hold.
        trait: The Hat’s Grip
        ways:
          force: prise her fingers from the lever
          speed: knock the hat off
          tinker: undo its chin strap
          lore: prove that the canal will hold
          steer: guide her hand back, by degrees
          hard-hat: overrule it, hat to hat
        temptation: She has lost her nerve. Take the city. You’d do better.
        success: The hat rolls across the floor, and she looks very tired.
        failure: The hat stays on, and she wrestles with her own arm.
threads:
  - at: The almshouse
    plant: An old woman, Mrs Lisle, asks what $who wants from life. It is to $aim. “I wanted that too,” she says, and gives them her door key. “My notebook is on the top shelf.”
    ask: An old woman, Mrs Lisle, asks what $who wants from life. “I wanted that too,” she says, and gives them her door key. “My notebook is on the top shelf.”
    payoff: At dawn, Mrs Lisle’s notebook is just above the water. Ask what its last page tells $who to do.
  - at: The pump house
    plant: $foreman offers $who the spare seat in his van. “You’ll never $aim if you drown here.” He will wait at the crossroads until three.
    ask: $foreman offers $who the spare seat in his van, and will wait at the crossroads until three. Ask what they have to live for.
    payoff: Before the last roll, $who sees $foreman’s headlights, still waiting. Ask why they stay. Afterwards he drives back to help. Ask what he offers.
  - at: The canal gate
    plant: Mrs Tench says that her husband put off everything until it was too late. She makes $who name the day when they will start to $aim.
    ask: Mrs Tench says that her husband put off everything until it was too late. Ask what $who is putting off. She makes them name a day.
    payoff: On the day that $who named, Mrs Tench is at their door, with a horse. Ask where they go.
  - at: The church tower
    plant: People are chalking last wishes on a wall. A child has written that they want to $aim, just as $who does.
    ask: People are chalking last wishes on a wall. Ask $who to write theirs. Beside it is the same wish, in a child’s writing.
    payoff: Afterwards the child who chalked the wish finds $who, and asks how you begin. Ask what they say, and what they do about it together.
  - at: The bus depot
    plant: A call box rings, and it is for $who. The caller knows a way for them to $aim, and will ring once more, at three. Ask whose voice it is.
    ask: A call box rings, and it is for $who. Ask what call they have been waiting for. The line fails as the caller promises to ring once more, at three.
    payoff: As the lever moves, $who hears that call box ringing, far off across the water. Next day there is a message. Ask what it says.
  - at: The bridge
    plant: Constable Amis was at school with $who. “Still hoping to $aim? You won’t do it from a cell. Go home, and I never saw you.”
    ask: Constable Amis was at school with $who. “Go home, and I never saw you.” Ask what an arrest tonight would cost them.
    payoff: Afterwards Constable Amis has to arrest $who, then tears up the charge, and offers a favour. Ask what they need.
endings:
  - "**If they win,** she pulls the lever right, hat or no hat. The flood roars through the gate and down the canal, and the wall holds by inches. Ask who speaks for her at the inquiry."
  - "**If they lose,** she hesitates, and then pulls left, even if the hat is off. They have twenty minutes to get $quarter on to its roofs. Ask whom each player saves. The report will say that it was empty, unless they talk."
  - "**If they took the boat,** the eleven in Cooper’s Yard live only if the lever went right. **If they stayed to help,** those eleven never let them pay for anything again."
handouts:
  - title: Pump house log, last page
    at: The pump house
    text: |-
      - **March.** Pump two failed. No money.
      - **April.** Money came for the uptown wall. The chief says to buy the pump.
      - **June.** The chief signed the wall off as mended. She was sick afterwards.
      - **Tonight.** Told to be gone by three. Asked about the old canal. She said, “It would work,” and then her voice changed, and she said, “Untested.”
      - **Rang us, still waiting for a bus.** The Nowaks, with the baby. Mr Oduya, who is blind. Peggy Shaw, aged nine, on her own.
  - title: Painted on the gate shed
    at: The canal gate
    text: |-
      *The lock is set to the year of the highest water.*

      - **1894:** eleven feet and two inches
      - **1912:** a foot below 1947
      - **1927:** four yards exactly
      - **1947:** eight inches above 1894
      - **1953:** halfway between 1912 and 1927

      *Twelve inches make a foot, and three feet make a yard.*
if_won:
  last_time: You turned the flood into the old canal, and $quarter is still standing.
  returning: "**$foreman**, once the pump house foreman, now does odd jobs from his van. He owes them his sleep, and will drive them anywhere."
if_lost:
  last_time: The sluice was opened, and $quarter went under the water.
  returning: "**$engineer**, who drowned $quarter, has been promoted. She is nearby on official business, still in her hard hat, and tells people not to believe them."
