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
truth: $sleuth has never solved a case. He pays hard-up hosts to play dead, pins it on a guest, and ships the “victim” abroad. $lord agreed, but has now noticed that there is no ticket. This time the detective means to save the fare, with poisoned cocoa at midnight.
foes:
  - name: $sleuth
    concept: The world’s greatest detective, by his own account
    motivation: A hundredth triumph, with the party as the culprits.
    secret: He stages every case, and writes the solution first.
    weakness: He can’t improvise. Off his script, he blurts out the truth.
    traits: [Dazzling Accusation, Sword Stick]
scenes:
  - title: Interviewing the deceased
    text: $lord wants to talk, but a constable is guarding the body and has orders to arrest anyone who lingers. His lordship also badly needs to sneeze.
    obstacle: Get five minutes alone with the corpse.
    ways:
      command: send the constable to guard something else
      bluff: be the undertaker
      magic: hold a séance, and let him answer
      perform: grieve so loudly that nobody hears him
      sneak: lie under the rug beside him
    success: He was paid to play dead, and daren’t stop, as he signed a contract. $sleuth has been whispering with the cook.
    failure: The constable takes their names. His lordship just gets out, “Paid to do it. Contract. Ask the cook.”
    temptation: A title, going spare. Nobody has counted the heirs.
    hook: The constable’s notebook already gives $who a motive. Ask how anyone could get one out of $hook
  - title: Below stairs
    text: $cook, the cook, has forty dinners to make and throws a ladle at anyone who asks questions. On the stove is one small pan of cocoa, and the spoon in it is dissolving.
    obstacle: Get her to talk.
    ways:
      care: roll up your sleeves and save the dinner
      charm: praise her pastry
      endure: keep asking until she runs out of ladles
      notice: tell her what is in that cocoa
    success: $sleuth ordered it “for the corpse, at midnight”, and took a cupful already. He types all day in the tower.
    failure: She sets them peeling. Between ladles, they learn that $sleuth took a cup of it “for the corpse”, up to his tower room.
    temptation: One drop of that in his own cup. Only one.
    hook: The servants know all about the guests. $cook tells $who something new and true about $hook
  - title: The tower room
    text: $sleuth is dressing for dinner. His room is at the top of an icy tower, with three locks on the door and $hazard asleep on the stairs.
    obstacle: Get into his room.
    ways:
      climb: go up the frozen ivy
      tinker: pick all three locks
      beasts: have the animals fetch the key
      lore: know where such houses keep a secret stair
      force: lift the door out, quietly
    success: They find tonight’s solution, typed last month. A note says “LEARN THIS. You know you blab when you lose your place.”
    failure: The din brings him up, and he snatches his script, dated last month. “I blab without it!” he cries, and is appalled.
    temptation: Type a new ending. Anyone you like could be guilty.
    hook: Among his research is a letter that $who was never meant to see. Ask who wrote it. It concerns $hook
  - title: The body vanishes
    text: A scream! $lord has lost his nerve and fled across the snow on a tea tray, in his shroud. He is heading for the lake, which is barely frozen. He is their only evidence.
    obstacle: Catch the corpse.
    dynamic: true
    ways:
      speed: run him down before the bank
      steer: give chase on the dinner gong
      endure: go into the lake after him
      fight: bring him down with a flying tackle
    success: He agrees to lie down again, and to sit up whenever they give the word.
    failure: He is hauled out frozen stiff, and looks deader than ever. He won’t thaw enough to speak without hot cocoa.
    temptation: Let him go. It is simpler if he is really dead.
    hook: $lord, gabbling, promises $who anything at all. He happens to know the very person to help with $hook
  - title: You may wonder why I have gathered you
    text: Midnight, in the library. $sleuth begins his speech, and the guests are spellbound. As he talks he strolls toward the body with a cup of cocoa, “to test a small theory”.
    obstacle: Expose him before the cocoa is poured.
    trait: Dazzling Accusation
    ways:
      notice: ask one question that isn’t in the script
      bluff: confess to a completely different murder
      perform: recite his lines just before he does
      fight: knock the cup away, and face his sword stick
      care: revive the corpse, to general alarm
    success: He gropes for his place. “But I didn’t plan it like, that is, when I faked the other ninety-nine…”
    failure: The corpse sniffs the cocoa and leaps out of the window. The party is arrested for murder and for body-snatching.
    temptation: They want a genius. Step forward, and I’ll be one.
    hook: $sleuth wheels on $who, and reveals to the whole room his theory about $hook
endings:
  - If they win, ninety-nine culprits are freed, and ninety-nine victims come home with suntans.
  - If they lose, the trial collapses when $lord turns up to watch. By then $sleuth is on a cruise, with a new host.
