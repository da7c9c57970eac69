"""Making too few real hats go round one party, by sharing some and improvising others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, Hand, holds

_MOST_SHARERS = 3


def make_up_shortage(
    party: Sequence[Hand], each: int, shareable: Sequence[DealtHat], makeshift: Sequence[DealtHat]
) -> list[DealtHat]:
    """Fill the party's hands, and return the hats that someone has to improvise.

    Everyone gets a hat to call their own first. Hats that are nobody's best are shared before
    those that are, and `makeshift` ones are used only when no hat can take another sharer.
    """
    improvised: list[DealtHat] = []

    def improvise(hand: Hand) -> None:
        choices = [hat for hat in makeshift if not holds(hand, hat.name)]
        hat = min(choices, key=lambda hat: sum(holds(other, hat.name) for other in party))
        improvised.append(replace(hat))
        hand.append(improvised[-1])

    for hand in party:
        if not hand:
            improvise(hand)
    sharers = Counter(shareable)
    places = {hat: place for hand in party for place, hat in enumerate(hand)}
    for size in range(1, each):
        for hand in (hand for hand in party if len(hand) == size):
            choices = [
                h for h in shareable if sharers[h] < _MOST_SHARERS and not holds(hand, h.name)
            ]
            if choices:
                hand.append(min(choices, key=lambda h: (places[h] == 0, sharers[h], -places[h])))
                sharers[hand[-1]] += 1
            else:
                improvise(hand)
    for hand in party:
        hand.sort(key=lambda hat: max(1, sharers[hat]))  # a shared hat gets a low Rank
    return improvised
