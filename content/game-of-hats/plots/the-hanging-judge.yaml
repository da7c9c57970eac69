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
truth: $judge, who tried the case, was driving that night. In a panic he had his car sunk, and posted the money. Then he put on his wig, which has never been wrong, and within a week it had convinced him that he was innocent. Only he can stay the execution in time. His clerk, $clerk, sent the notes.
plan: put the case to him with no names in it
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
      beasts: quiet the dog, and walk in
      bluff: pose as the police, who know already
    success: The mechanic seems glad to be asked at last.
    failure: The mechanic drives them off and rings the police, but his wife catches them in the lane.
    then: That night he towed a big dented car to $hiding, and sank it. He was paid by post, and never asked whose it was.
    temptation: You were weak in that jury room. Don’t be weak now.
    hook: The mechanic asks how they can sleep. Ask how life went on during the trial, with this to think about.
  - title: Under the water
    text: It is past midnight, and freezing. The car’s roof shows as a paler patch, ten feet down, under a steep bank. A rusty crane stands nearby.
    obstacle: Find out whose car it is.
    ways:
      endure: dive until you have something
      tinker: get the crane working
      force: haul it up the bank on a chain
      climb: go down the bank on a rope, with a hook
      steer: drag it out with a farm tractor
    success: They bring up what they need without much trouble.
    failure: They bring up what they need, but are chilled to the bone, and the car slides away for good.
    then: They have a crushed headlamp, and a silver flask engraved “To $judge, from his clerk, $clerk”.
    temptation: The cold can’t reach me. Go under, and let me stay.
    hook: On the bank, there is time to think. Ask what they would put right about this, given one more day.
  - title: The clerk
    text: $clerk has been the judge’s clerk for thirty years. She is sitting up in the dark courthouse, beside the typewriter that wrote their notes. She is now too frightened to say more.
    obstacle: Persuade her to help.
    ways:
      care: let her grieve for the man he was
      lore: show her what the law requires of her
      notice: see that she has already typed the stay
      charm: promise to leave her name out of it
    success: $clerk will stand by them, whatever it costs.
    failure: $clerk will not come, and speaks with her back to them.
    then: She hands over a stay of execution, unsigned. “He truly doesn’t know. Put it as a case with no names, and he’ll be fair.”
    temptation: She kept quiet for months. She deserves to be hurt.
    hook: $clerk has read the papers on every juror. Ask why this made her think that they would come.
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
    success: They walk in with half an hour in hand.
    failure: They are arrested, and demand to see a judge. It takes until ten to eight.
    then: $judge receives them at breakfast, in his wig.
    temptation: This crowd would burn the house down if we asked.
    hook: A constable asks who they think they are. Ask what they tell him of their ordinary life, such as this.
  - title: A point of law
    text: $judge is courteous. Any accusation slides off him, and the wig answers in his voice. The prison clock is visible through the window, and there is a telephone at his elbow.
    obstacle: Get the stay signed.
    trait: Never Wrong
    ways:
      lore: put the case of a certain driver, and ask his ruling
      perform: tell that night as a story
      command: ask for his verdict, as foreman of the jury
      charm: ask his advice about a friend
      notice: set down the flask as Exhibit A
      fight: keep the constables out while the case is put
      speed: get the prison on the line, ready for his ruling
      care: sit with him as he starts to understand
      bluff: present it as a problem from a law exam
      sneak: slide the stay under his pen
      force: carry in the headlamp as Exhibit B
    success: “The man is plainly guilty,” he says, and then, “Oh.” He signs, and rings the prison himself.
    failure: He finds no grounds. At two minutes to eight, the prison gets a call in his name, from $clerk. It buys one week.
    temptation: It must be restful, never being wrong. I can do that.
    hook: The judge has read this in the jury papers, and asks about it politely. Ask what they tell him.
endings:
  - If they win, $short walks out into the square. He doesn’t thank them. Ask what each of them says to him.
  - If they lose, they have seven days, a silver flask, and warrants out for their arrest. The night train goes to the capital.
