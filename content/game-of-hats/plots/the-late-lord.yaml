title: The Late $Lord
tone: silly
vary:
  - lord: [Lord Ancaster, Lord Mulch, Lord Fennimore]
    house: [Ancaster Towers, Mulch Abbey, Fennimore Grange]
  - sleuth: [Inspector Lacroix, Professor Hask, Monsieur Pomfret]
  - cook: [Mrs Dunnock, Mrs Obi, Mrs Garrity]
  - weapon: [a stuffed pike, a bust of Plato, a frozen leg of lamb]
  - hazard: [a pack of spaniels, a flock of peacocks]
opening: You are snowed in at $house, where your host has been found dead in the library beside $weapon. The famous detective $sleuth, who happened to be staying, will name the killer at midnight, and keeps smiling at you. Then the corpse opens one eye. “Psst,” it says. “Help.”
truth: $sleuth has never solved a case. He pays hard-up hosts to play dead, pins it on a guest, and ships the “victim” abroad. This time he means to save the fare. $lord has had a drug that leaves him barely able to twitch, and at midnight he will get the poison. A bribed doctor has certified him dead.
plan: knock $sleuth off his script
foes:
  - name: $sleuth
    concept: The world’s greatest detective, by his own account
    motivation: A hundredth triumph, with the party as the culprits.
    secret: He stages every case, and writes the solution first.
    weakness: He can’t improvise. Off his script, he blurts out the truth.
    traits: [Dazzling Accusation, Sword Stick]
scenes:
  - title: Interviewing the deceased
    text: $lord can only whisper, and is fading. A constable is guarding the body, and has orders to arrest anyone who lingers.
    obstacle: Get five minutes alone with the corpse.
    ways:
      command: send the constable to guard something else
      bluff: be the undertaker
      magic: hold a séance, and let him answer
      perform: grieve so loudly that nobody hears him
      sneak: lie under the rug beside him
    success: They have him to themselves.
    failure: The constable takes their names, and underlines them.
    then: “Paid to play dead,” $lord breathes. “He drugged me. Can’t move. Ask the cook about midnight.” Then he is out cold.
    temptation: A title, going spare. Nobody has counted the heirs.
    hook: The constable’s notebook gives this as their motive. Ask how on earth it could be.
  - title: Below stairs
    text: $cook, the cook, has forty dinners to make, and throws a ladle at anyone who asks questions. On the stove is one small pan of broth, and the spoon in it is dissolving.
    obstacle: Get her to talk.
    ways:
      care: roll up your sleeves and save the dinner
      charm: praise her pastry
      endure: keep asking until she runs out of ladles
      notice: tell her what is in that broth
      sneak: listen from the pantry until she grumbles it aloud
      fight: parry ladles until she respects you
    success: She sits down and tells them everything, with cake.
    failure: She sets them peeling, and the facts come out between ladles.
    then: $sleuth brewed the broth himself, and took a flask of it “for the corpse, at midnight”. He types all day in the tower.
    temptation: One drop of that in his own cup. Only one.
    hook: The servants know all about this. Ask which detail they would least like $cook to repeat.
  - title: The tower room
    text: $sleuth is dressing for dinner. His room is at the top of an icy tower, with three locks on the door and $hazard asleep on the stairs.
    obstacle: Get into his room.
    ways:
      climb: go up the frozen ivy
      tinker: pick all three locks
      beasts: have the animals fetch the key
      lore: know where such houses keep a secret stair
      force: lift the door out, quietly
    success: They are in and out unseen.
    failure: He hears, and comes up. They get one look before he pockets everything.
    then: His speech for tonight was typed last month. A note on it says, “LEARN THIS. You blab when you lose your place.”
    temptation: Type a new ending. Anyone you like could be guilty.
    hook: His research on them stops halfway through this. Ask what he has missed.
  - title: The body vanishes
    text: Back downstairs, they meet two footmen moving $lord to the ice house on a sledge. The footmen lose their grip, and he starts to slide toward the half-frozen lake.
    obstacle: Catch the corpse.
    dynamic: true
    ways:
      speed: run him down before the bank
      steer: give chase on the dinner gong
      endure: go into the lake ahead of him
      fight: pin the sledge with one well-aimed blow
    success: They stop him at the bank, still faintly breathing.
    failure: They fish him out alive, but blue, and are seen manhandling the body.
    then: $sleuth has him carried back to the library, still unconscious. The clock strikes twelve.
    temptation: Let him go. It is simpler if he is really dead.
    hook: A footman says that he heard of this, and always wondered how it ended. Ask how it did.
  - title: You may wonder why I have gathered you
    text: $sleuth begins his speech, and the guests are spellbound. They will believe nothing from a suspect. As he talks he strolls toward the body with a flask, “to test a small theory”.
    obstacle: Make him expose himself, before he uses the flask.
    trait: Dazzling Accusation
    ways:
      notice: ask one question that isn’t in the script
      bluff: confess to a completely different murder
      perform: recite his lines just before he does
      fight: challenge him to a duel in mid-sentence
      sneak: shuffle the notes in his pocket
      tinker: put out the lights at his big moment
      command: make him start again, from page nine
      lore: correct his Latin
      speed: keep changing seats
      force: move the furniture that he meant to lean on
      charm: ask for his autograph in mid-flow
    success: He gropes for his place. “But I didn’t plan it like, that is, when I faked the other ninety-nine…”
    failure: The constable arrests them. In the scuffle the flask is spilt, so at least $lord lives.
    temptation: They want a genius. Step forward, and I’ll be one.
    hook: $sleuth reveals this to the room, with a flourish. Ask what they add that isn’t in his script.
endings:
  - If they win, ninety-nine culprits are freed, and ninety-nine victims come home with suntans.
  - If they lose, $lord wakes up at his own funeral, and they are let out. By then $sleuth is on a cruise, with a new host.
