- title: Actions
  lines:
    - text: To act, wear a real Hat that suits the task.
      style: flavour
    - lead: Roll three dice.
      text: Keep the highest, and add the Hat’s Rank and the Milliner’s modifier ({{ facts.modifiers[0] | signed }} to {{ facts.modifiers[-1] | signed }}).
    - lead: "Static Conflict:"
      text: you must equal or beat the difficulty.
    - lead: "Dynamic Conflict:"
      text: the Milliner rolls too, and the higher total wins.
    - text: You win a tie.
      origin: ruling
    - lead: Win by {{ facts.margins[0] }} or more,
      text: and you gain an advantage as well.
    - lead: If you succeed,
      text: you tell what happens.
    - lead: If you fail,
      text: the Milliner tells it, and you make a Control Check.

- title: Control Checks
  lines:
    - lead: Roll three dice,
      text: and add the two lowest. You pass if they equal or beat your Control.
    - text: Make a check when you
      style: heading
    - lead: Fail an action.
      text: If the check fails too, put an X on that Hat.
    - lead: Neglect a Drawback
      text: (one check for each). If it fails, put an X on that Drawback’s Hat.
    - lead: Add a Hat, or raise one above Rank {{ facts.risky_rank - 1 }}.
      text: If it fails, that Hat gains a Drawback.
    - lead: At a Hat’s third X,
      text: rub out its Xs, and it gains a Drawback.

- title: Advancement
  lines:
    - text: You earn about {{ facts.awards[0] }} to {{ facts.awards[-1] }} points in a session, and spend them between sessions.
    - lead: A new Hat
      text: costs {{ facts.new_hat_cost }} points, and starts at Rank 1.
    - lead: Raising a Hat
      text: by one Rank costs the new Rank, up to Rank 5. Rank 6 costs {{ facts.rank_costs[6] }}, and Rank 7 costs {{ facts.rank_costs[7] }}.
    - lead: A Rank {{ facts.risky_rank }} Hat
      text: must have a Drawback, and a failed check gives it another.
    - lead: Control
      text: is your two highest Ranks added together. With five Hats, add the third highest too.
    - lead: Self
      text: is {{ facts.whole_self }} − Control.
    - text: Check against your new Control. You may save points up.
      origin: ruling
