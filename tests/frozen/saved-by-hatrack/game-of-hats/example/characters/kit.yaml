name: Kit Sandoval
player: Noor
concept: Pastry chef who only came in for a paper hat
motivation: Be back before the soufflé falls.
hooks:
  - Teo sold Kit the wrong hat, and it won't hear of an exchange.
awesome: Once repelled a burglar with a well-timed meringue.
hats:
  - name: Chef's Hat
    rank: 3
    drawbacks:
      - Finds that everything needs more salt
  - name: Knight Helmet
    rank: 2
  - name: Vampire Fangs and Cape
    rank: 2
