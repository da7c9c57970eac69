title: The Turning Point
tone: straight
vary:
  - peak: [the Grauhorn, Mount Sorrow, the White Sister]
  - guide: [Anton Reiss, Luc Favre, Matthias Kolb]
    short: [Reiss, Favre, Kolb]
  - brother: [Emil, Jonas, Pauli]
  - client: [Dr Mehra, Mrs Aldine, Ms Tennant]
  - barrier: [a crevasse whose snow bridge has fallen, an ice gully swept by falling stones]
opening: You are at the high hut on $peak, waiting out a storm, when the radio wakes. “This is $client. Our guide won’t turn round. There are four of us, and he keeps saying it’s just ahead. We passed the summit path an hour ago.” No helicopter can fly before morning.
truth: Twenty years ago $guide cut the rope that held his brother $brother, and told everyone that it broke. He has worn $brother’s wool cap ever since. This year the glacier has given up the body, with the cut rope on it. The cap is leading him there, and he needs four people to haul it out.
foes:
  - name: $guide
    concept: The best guide in the valley, in a dead man’s cap
    motivation: To bring his brother down, whatever it costs.
    secret: The rope didn’t break. He cut it.
    weakness: He has never heard his brother’s last words, which were “Cut it.”
    traits: [Will Not Turn Back, Mountain Craft]
scenes:
  - title: The warden
    text: The hut’s old warden has locked the gear store, and says that she won’t lose more people tonight. She was on the radio twenty years ago, when $short’s brother died, and has kept the log.
    obstacle: Get the gear, and what she knows.
    ways:
      charm: ask what she has been waiting to tell someone
      command: take the responsibility from her
      lore: find that night in the radio log
      sneak: borrow the key and the log
      bluff: say that the rescue service has ordered it
    success: They get ropes and the log. $brother’s radio was on as he hung there. He said, “Cut it.” In the wind, $short never heard.
    failure: They leave with one old rope. She calls after them, “$brother said ‘Cut it’! It was on my radio. $short never heard!”
    temptation: You would die up there. I wouldn’t. Let me lead.
    hook: The warden makes everyone leave a note, in case. Ask what $who writes about $hook
  - title: The tracks
    text: The tracks leave the path and head for the glacier. They are filling fast, and they end at $barrier. Something orange is lying in the snow on the far side.
    obstacle: Get across.
    dynamic: true
    ways:
      climb: lead across and fix a rope
      notice: find where the guide went round
      tinker: make a bridge of the hut’s ladder
      force: throw a line over and hold it
      speed: cross in one rush between gusts
    success: The orange thing is a jacket, and $client is in it, left behind with the radio and a twisted knee.
    failure: They cross, but a pack with the stove in it is lost. The orange thing is $client, left behind with a twisted knee.
    temptation: The others are dead weight. Unclip.
    hook: In the whiteout, $who sees someone walking alongside. Ask who it is, from $hook
  - title: The one he left
    text: $client has stopped shivering, and wants to sleep. She can’t be left, and she can’t be moved like this. She is the only one who knows which way the rest went.
    obstacle: Bring her round.
    ways:
      care: warm her slowly, and do it right
      endure: give her your own coat, and go without
      perform: keep her awake with talk and songs
      steer: build a sledge, and run her into shelter
      fight: make her angry enough to live
    success: She points to an ice cave. He has found a body there, with a cut rope on it, and is making the others dig. She can limp.
    failure: She must be carried, and will lose fingers. She murmurs of an ice cave, a body, and a rope that was cut, not broken.
    temptation: She is past saving. I can make you not mind.
    hook: $client came up here to get away from something, and asks if $who did too. Ask about $hook
  - title: The ice cave
    text: Three exhausted clients are roped to $short, chipping at a shape in the ice. The roof is cracking. He won’t let them untie. He looks up and says, “Good. More hands. Nobody cuts this rope.”
    obstacle: Get him to let them go.
    trait: Will Not Turn Back
    ways:
      care: tell him what his brother said
      command: take over as leader of the rope
      lore: mark the place, and prove it can be found again
      fight: hold him while the others untie
      sneak: free the clients one by one
      force: hold up the roof until he has decided
    success: He puts the cap back on his brother’s head, and leads them all down through the storm without one wrong step.
    failure: The roof starts to go. He looks at the clients, cuts the rope himself, and stays. They must find their own way down.
    temptation: He understands. You never leave the one you wear.
    hook: $short asks what $who has been carrying all this time, and whether they could put it down. He means $hook
endings:
  - If they win, they go back with him in summer to fetch $brother. He tells the valley the truth.
  - If they lose, everyone else reaches the hut at dawn, frostbitten. Ask what they tell the warden about the rope.
