title: Beyond Doubt
tone: straight
vary:
  - town: [Aldermoor, Wexcombe, Harrowfield]
  - judge: [Judge Carrow, Judge Blythe, Judge Hallam]
  - accused: [Sam Tully, Peter Noakes, Joe Ferrar]
    short: [Sam, Peter, Joe]
  - victim: [the schoolmistress, a young postman, the doctor’s boy]
  - clerk: [Miss Ives, Mrs Lomax, Miss Penhale]
  - hiding: [a flooded quarry, the mill pond]
opening: $town, 1931. You sat on the jury that convicted $accused of running down $victim in a stolen van, and you have not slept since. He hangs at eight tomorrow. Tonight each of you has had the same typed note. “You were not shown everything. Ask at the garage.”
truth: $judge, who tried the case, was driving that night in his own car. He went home and put on his wig, which has never been wrong, and by morning it had convinced him that he was innocent. He kept out the evidence without quite knowing why. Only he can stay the execution in time. His clerk, $clerk, sent the notes.
foes:
  - name: $judge
    concept: A just man, who now sleeps in his wig
    motivation: To have been right.
    secret: He was the driver, and no longer lets himself know it.
    weakness: Put the case without names, and he will judge it honestly.
    traits: [Never Wrong, Contempt of Court]
scenes:
  - title: The garage
    text: The mechanic was never called as a witness, and has since paid off his mortgage. He meets them in the yard with a wrench and a dog on a short chain. His job book is in the office.
    obstacle: Learn what he did that night.
    ways:
      command: speak to him as the jury
      sneak: get the job book while he blusters
      fight: take the wrench away from him
      bluff: come as the man who pays him
      beasts: quiet the dog, and walk in
    success: He towed a big dented car to $hiding and sank it. He was paid by post, and never asked whose it was.
    failure: He drives them off and rings the police. His wife catches them in the lane. “He sank a car in $hiding.”
    temptation: You were weak in that jury room. Don’t be weak now.
    hook: Ask why $who voted guilty so quickly. Their mind was on $hook
  - title: Under the water
    text: It is past midnight, and freezing. The car’s roof shows as a paler patch, ten feet down, under a steep bank. A rusty crane stands nearby.
    obstacle: Find out whose car it is.
    ways:
      endure: dive until you have something
      tinker: get the crane working
      force: haul it up the bank on a chain
      climb: go down the bank on a rope, with a hook
      steer: drag it out with a farm tractor
    success: The wing is crushed. In the glove box are $judge’s driving gloves, and a list typed on the same machine as their notes.
    failure: The car slides away for good. All they save is $judge’s monogrammed glove, and a list typed like their notes.
    temptation: The cold can’t reach me. Go under, and let me stay.
    hook: On the bank, there is time to think. Ask what $who has left too long undone about $hook
  - title: The clerk
    text: The typing leads to $clerk, the judge’s clerk for thirty years. She is sitting up in the dark courthouse, in her coat. She sent the notes, and is now too frightened to say more.
    obstacle: Persuade her to help.
    ways:
      care: let her grieve for the man he was
      lore: show her what the law requires of her
      notice: see that she has already typed the stay
      charm: promise to leave her name out of it
    success: She gives them a stay of execution to be signed. “He truly doesn’t know. Put it as a case with no names, and he’ll be fair.”
    failure: She won’t come, but leaves a stay of execution on the desk, unsigned. On it is pinned, “Put it to him with no names.”
    temptation: She kept quiet for months. She deserves to be hurt.
    hook: $clerk has read the papers on every juror. She chose to trust $who because of $hook
  - title: The judge’s lodgings
    text: It is past seven, and a crowd is gathering for the hanging. The lodgings are across the square, behind railings and constables, who have orders to arrest some troublesome jurors.
    obstacle: Reach the judge.
    dynamic: true
    ways:
      perform: tell the crowd that the jury has changed its mind
      speed: run for the door through the crush
      climb: go in over the stable roof
      bluff: arrive as messengers from the ministry
      fight: hold the gate for the others
    success: They find him at breakfast, in his wig, with half an hour in hand.
    failure: They are arrested, and demand to be brought before a judge. He sees them at breakfast, at eight minutes to eight.
    temptation: This crowd would burn the house down if we asked.
    hook: $short’s mother is in the crowd, and knows $who. She once did them a kindness over $hook
  - title: A point of law
    text: $judge is courteous. Any accusation slides off him, and the wig answers in his voice. The prison clock is visible through the window, and there is a telephone at his elbow.
    obstacle: Get the stay signed.
    trait: Never Wrong
    ways:
      lore: put the case of a certain driver, and ask his ruling
      perform: tell that night as a story, from the driver’s seat
      notice: lay the glove beside his hand
      command: deliver the jury’s true verdict
      sneak: lift the wig from behind
    success: “The man is plainly guilty,” he says, and then, “Oh.” He signs, and rings the prison himself.
    failure: He finds no grounds. At two minutes to eight, $clerk rings the prison in his name. It buys one week, and ends her career.
    temptation: It must be restful, never being wrong. I can do that.
    hook: The judge asks whether $who would care to be judged as strictly, and mentions $hook
endings:
  - If they win, $short walks out into the square. He doesn’t thank them. Ask what each of them says to him.
  - If they lose, they have seven days, a glove, and warrants out for their arrest. The night train goes to the capital.
