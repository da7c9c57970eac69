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
plan: get $short to hear his brother’s last words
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
      sneak: borrow the key, and leave her to relent
      bluff: pass for the official rescue party
    success: The warden gives them her best ropes and a stove.
    failure: The warden gives in, but only after an hour, and with one old rope.
    then: She reads them the log, since someone must tell him. As $brother hung there he said, “Cut it.” In the wind, $short never heard.
    temptation: You would die up there. I wouldn’t. Let me lead.
    hook: The warden makes everyone leave a note, in case. Ask what theirs says about this.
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
    success: All are across, with all their gear.
    failure: All are across, but the pack with the food in it is gone.
    then: The orange thing is $client, who has crawled back this far with the radio and a twisted knee.
    temptation: The others are dead weight. Unclip.
    hook: In the whiteout, the mind wanders to this. Ask why it keeps them walking.
  - title: The one he left
    text: $client has stopped shivering, and wants to sleep. She can’t be left, and she can’t be moved like this. She has seen where the rest went.
    obstacle: Bring her round.
    ways:
      care: warm her slowly, and do it right
      endure: give her your own coat, and go without
      perform: keep her awake with talk and songs
      steer: build a sledge, and run her into shelter
      fight: make her angry enough to live
    success: $client revives, and can limp.
    failure: $client revives, but must be carried, and will lose fingers.
    then: She points to an ice cave, from which $short sent her back. He has found a body there, on a cut rope, and is making the others dig.
    temptation: She is past saving. I can make you not mind.
    hook: $client must be kept listening. Ask how they spin this out.
  - title: The ice cave
    text: Three exhausted clients are roped to $short, chipping at a shape in the ice. The roof is cracking. He won’t let them untie. He looks up and says, “Good. More hands. Nobody cuts this rope.”
    obstacle: Get him to let them go.
    trait: Will Not Turn Back
    ways:
      care: tell him gently what his brother said
      command: order him to stop and listen
      lore: read him the log, word for word
      fight: hold him still until he has heard
      sneak: free the clients while he listens
      force: hold up the roof until he has decided
      tinker: raise the warden on the radio, to tell him herself
      charm: ask him what $brother was like
      notice: show him that the knot was $brother’s own
      endure: take his place at the digging, so that he can listen
      speed: get the log into his hands
    success: He puts the cap back on his brother’s head, and leads them all down through the storm without one wrong step.
    failure: The roof starts to go. He looks at the clients, cuts the rope himself, and stays. They must find their own way down.
    temptation: He understands. You never leave the one you wear.
    hook: $short asks what is waiting for them, down there. Ask how they tell him this.
endings:
  - If they win, they go back with him in summer to fetch $brother. He tells the valley the truth.
  - If they lose, everyone else reaches the hut at dawn, frostbitten. Ask what they tell the warden about the rope.
