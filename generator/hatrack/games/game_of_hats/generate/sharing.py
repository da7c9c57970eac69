"""Making too few real hats go round one party, by sharing some and improvising others."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hatrack.core.text import listed, match_key
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, Hand, holds
from hatrack.games.game_of_hats.rules.sheet import Sheet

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


def wearers_of(party: Sequence[Sheet]) -> dict[DealtHat, list[str]]:
    """Return each real hat that a party has, with the names of the characters who wear it."""
    present = {match_key(sheet.character.name): sheet.character.name for sheet in party}
    wearers: dict[DealtHat, list[str]] = {}
    for sheet in party:
        for hat in sheet.hats:
            keys = map(match_key, (sheet.character.name, *hat.shared_with))
            names = [present[key] for key in keys if key in present]
            for same in [h for h in wearers if holds([h], hat.name) and {*wearers[h]} & {*names}]:
                names = wearers.pop(same) + names
            powers = "" if hat.kind and hat.powers == hat.kind.powers else hat.powers
            wearers[DealtHat(hat.name, hat.kind, powers)] = list(dict.fromkeys(names))
    return wearers


def borrow(hands: Sequence[Hand], each: int, party: Sequence[Sheet]) -> dict[DealtHat, list[str]]:
    """Add to newcomers' hands from a party that shares already. Return who lends each hat."""
    wearers = wearers_of(party)
    if all(len(names) == 1 for names in wearers.values()):
        return {}
    ranks = Counter[str]()  # so that the hats that matter least are lent first
    for sheet in party:
        ranks |= Counter({match_key(hat.name): hat.rank for hat in sheet.hats})
    sharers = {hat: len(names) for hat, names in wearers.items()}
    for hand in hands:
        for hat in sorted(sharers, key=lambda hat: (sharers[hat], ranks[match_key(hat.name)])):
            if len(hand) < each and sharers[hat] < _MOST_SHARERS and not holds(hand, hat.name):
                hand.append(hat)
                sharers[hat] += 1
    return {hat: wearers[hat] for hand in hands for hat in hand if hat in wearers}


def shared_remarks(wearers: Mapping[DealtHat, Sequence[str]]) -> list[str]:
    """Return a remark on the hats that have several wearers, if any has."""
    shared = listed(f"{hat.name} ({listed(names)})" for hat, names in wearers.items() if names[1:])
    return [f"There are too few hats, so these are shared: {shared}."] if shared else []
