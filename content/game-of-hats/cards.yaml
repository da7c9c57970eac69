- title: Actions
  lines:
    - text: Wear a fitting Hat, or you can’t act.
      style: flavour
    - lead: Roll
      text: 3d6. Add the highest die, the Hat’s Rank and the modifier ({{ facts.modifiers[0] | signed }} to {{ facts.modifiers[-1] | signed }}, for how well the Hat suits).
    - lead: "Static:"
      text: equal or beat the difficulty.
    - lead: "Dynamic:"
      text: the opponent rolls too. The higher total wins, and you win a tie.
    - lead: "Exceptional:"
      text: win by {{ facts.margins[0] }} for an advantage; by {{ facts.margins[1] }} or {{ facts.margins[2] }}, perhaps a better one.
    - lead: "Success:"
      text: you narrate.
    - lead: "Failure:"
      text: the Milliner narrates, and you make a Control Check.

- title: Control Checks
  lines:
    - text: The Hat has noticed.
      style: flavour
    - lead: Roll
      text: 3d6. The two lowest, added, must equal or beat your Control.
    - text: Check when you
      style: heading
    - lead: Fail an action.
      text: If the check fails too, put an X on that Hat.
    - lead: Neglect a Drawback.
      text: If it fails, put an X on that Drawback’s Hat.
    - lead: Add a Hat, or gain a Rank above {{ facts.risky_rank - 1 }}.
      text: If it fails, that Hat gains a Drawback.
    - lead: The third X
      text: on a Hat becomes a Drawback, and its Xs are wiped.

- title: Advancement
  lines:
    - text: About {{ facts.awards[0] }} to {{ facts.awards[-1] }} points a session. Spend them between sessions, or save up.
      style: flavour
    - lead: A new Hat
      text: costs {{ facts.new_hat_cost }}, at Rank 1.
    - lead: Ranks 2 to 8
      text: cost {{ facts.rank_costs.values() | map("string") | listed }}, one at a time.
    - lead: Control
      text: is your two highest Ranks, plus the next for every two Hats beyond the third.
    - lead: Self
      text: is {{ facts.whole_self }} − Control.
    - lead: Rank {{ facts.risky_rank }} or more
      text: needs a Drawback. Take that first, then make the check, against your new Control.
