title: Behind You
tone: silly
vary:
  - theatre: [the Alhambra, the Theatre Royal, the Pier Pavilion]
  - actor: [Gervase Lamb, Rodney St Clair, Basil Tremayne]
  - manager: [Jackie, Mags, Philippa]
  - mount: [horse, cow, camel]
  - set: [an enchanted forest, a haunted swamp, a giant’s kitchen]
opening: You are in row C at $theatre, and the pantomime is unusually good. The Demon King has just turned the whole cast into mice, and you can’t see how it was done. The stage manager, $manager, crawls up to your seats. “That’s not in the script. You have your own hats. You’re on.”
truth: $actor has played the Demon King for thirty years and lost every night. Tonight he gave in to his horned crown, and its magic is real. So is the scenery. If the curtain falls with him winning, the story ends that way for good, and spreads to the town. He has torn out the last page.
plan: trick him with “Oh yes you are”, and then “Oh no you’re not”
foes:
  - name: The Demon King
    concept: $actor, a gentle actor, under a horned crown
    motivation: To win, just once, and for ever.
    secret: He has hidden the script’s last page, where he loses.
    weakness: He must argue with any “Oh no it isn’t”, and can be led to say the opposite.
    traits: [Real Sorcery, Thunderous Ham]
scenes:
  - title: Act One
    text: They are shoved on stage before six hundred children, who know an understudy when they see one. The Demon King smirks and exits. If the audience leaves, the curtain falls, and he has won.
    obstacle: Win over the house.
    ways:
      perform: give them a song and a pratfall
      command: get the left side shouting against the right
      care: throw out an enormous number of sweets
      magic: do a real trick
      endure: take every custard pie in the building
    success: The children are theirs.
    failure: The children stay, but only in order to boo.
    then: The children yell that the Demon King went into the scenery.
    temptation: Listen to them. You could have this every night.
    hook: A panto hero must tell the audience their troubles. Ask them to get an “Aah” for this.
  - title: Into the scenery
    text: The backcloth of $set now goes back for miles. The pantomime $mount knows the way, but has become a real animal, and its two halves want to go in different directions.
    obstacle: Follow the Demon King’s trail.
    ways:
      beasts: get both ends to agree
      steer: ride it, whichever way it faces
      notice: track him by the glitter
      speed: keep up with the front half
      force: carry the $mount
    success: They make good time.
    failure: They go round three times, and something is behind them throughout.
    then: The trail passes a cottage, where a very old fairy sits on the step with her shoes off.
    temptation: It’s all real here, and so am I. Let’s not go back.
    hook: The scenery is making itself up from their memories. Ask how it shows this.
  - title: The Good Fairy
    text: She hid when the mice began, and she is on her break. She has worked with $actor for thirty years, and thinks that he deserves a win. She listens only to things said in rhyme.
    obstacle: Talk her round.
    ways:
      charm: flatter her, in couplets
      lore: quote her finest review
      bluff: hint that a famous director is in tonight
      care: see to her poor feet
    success: She gives them her blessing, and a mint.
    failure: She tells them, crossly, and puts them all in tights.
    then: The script’s last page is in his castle. And he always contradicts an audience, so if they swap sides, he will too.
    temptation: Take her wand. She isn’t using it.
    hook: She will listen to this, if it is put as a couplet. Ask for one.
  - title: The castle
    text: The last page is in a cage at the top of a plywood tower, guarded by a chorus line of imps. Far off, $manager is calling five minutes to curtain.
    obstacle: Get the last page.
    dynamic: true
    ways:
      climb: go up on the flying wire
      sneak: stay behind the imps, whichever way they turn
      fight: duel up the stairs
      tinker: work the trapdoors
    success: They take it, and a bow.
    failure: They take it as the tower falls flat, with them on it.
    then: The page has one line, which he must say himself. “I am beaten.” A trapdoor drops them back on stage.
    temptation: There is room on that page for a different winner.
    hook: The imps have a rude song about this. Ask for the chorus.
  - title: The finale
    text: The Demon King is twelve feet tall, and the curtain is starting down. “I am not beaten!” he roars, and waits for the audience to answer. Play the argument out loud.
    obstacle: Make him say his line.
    trait: Real Sorcery
    ways:
      bluff: argue with him, and then swap sides
      command: conduct six hundred children in the reply
      fight: keep his sword busy, so that he can’t think
      force: hold up the curtain
      perform: speed up the shouting until he is giddy
      climb: fly the cue cards over his head
      magic: turn aside his spells meanwhile
      sneak: prompt him from the wings
      tinker: light up the audience’s words
      charm: get the back rows joining in
      speed: run the message along the aisles
      notice: spot the moment to switch
    success: “Oh yes I AM beaten! Oh, blast.” The crown rolls off, and the mice turn back into actors.
    failure: The curtain lands. Outside, the sky turns green and everyone starts to speak in rhyme.
    temptation: That part needs a stronger head. Pick up the crown.
    hook: He sneers that nobody with this in their past can be a hero. Ask what they shout back.
endings:
  - If they win, $actor gets a standing ovation, and is promised the Dame next year.
  - If they lose, the town is a pantomime from now on, and he rules it. But $manager has heard of a sequel, and is casting.
