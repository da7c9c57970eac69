"""What a Hatmancer's unspent points would buy, and what each purchase is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from hatrack.core import limits
from hatrack.games.game_of_hats.rules.actions import Roll, roll_with
from hatrack.games.game_of_hats.rules.advancement import NEW_HAT_COST, rank_cost
from hatrack.games.game_of_hats.rules.control import control
from hatrack.games.game_of_hats.rules.sheet import Hat, Owned, Sheet
from hatrack.games.game_of_hats.schema import Extra


@dataclass(frozen=True)
class Purchase:
    """Something that a Hatmancer can afford, and what it would do."""

    kind: Literal["raise", "new_hat", "extra"]
    hat: str | None
    extra: str | None
    label: str
    cost: int
    control: int  # afterwards
    mean_gain: Fraction | None


def can_buy(sheet: Sheet) -> list[Purchase]:
    """Return what the unspent points would buy, cheapest first."""
    offers = [offer for offer in _hats(sheet) if offer.cost <= sheet.unspent]
    return sorted([*offers, *_extras(sheet)], key=lambda offer: offer.cost)


def _hats(sheet: Sheet) -> Iterator[Purchase]:
    ranks = [hat.rank for hat in sheet.hats]
    for index, hat in enumerate(sheet.hats):
        if (rank := hat.rank + 1) <= limits.RANK:
            after = control([*ranks[:index], rank, *ranks[index + 1 :]], sheet.control_adjustment)
            label = f"{hat.name} to Rank {rank}"
            yield Purchase("raise", hat.name, None, label, rank_cost(rank), after, Fraction(1))
    if len(ranks) < limits.HATS_OR_TRAITS:
        after = control([*ranks, 1], sheet.control_adjustment)
        yield Purchase("new_hat", None, None, "A new Hat", NEW_HAT_COST, after, None)


def _extras(sheet: Sheet) -> Iterator[Purchase]:
    ranks = [hat.rank for hat in sheet.hats]
    for extra in sheet.ruleset.extras_on_sale:
        for hat in sheet.hats if extra.scope == "hat" else [None]:
            owned = _count(extra, hat.extras if hat else sheet.extras)
            if extra.price(owned) > sheet.unspent or not extra.allows(owned + 1):
                continue
            rolls = [(h.roll, _roll_with(extra, h, sheet)) for h in ([hat] if hat else sheet.hats)]
            if any(after.dice > limits.DICE for _, after in rolls):
                continue
            # One that serves every Hat has a figure only if it is the same for all of them.
            gains = {after.mean - before.mean for before, after in rolls}
            yield Purchase(
                "extra",
                hat.name if hat else None,
                extra.name,
                f"{extra.name} on {hat.name}" if hat else extra.name,
                extra.price(owned),
                control(ranks, sheet.control_adjustment + extra.effect.control),
                gains.pop() if extra.effect.changes_roll and len(gains) == 1 else None,
            )


def _count(extra: Extra, among: Sequence[Owned]) -> int:
    return next((owned.count for owned in among if owned.extra is extra), 0)


def _roll_with(extra: Extra, hat: Hat, sheet: Sheet) -> Roll:
    owned = (*hat.extras, *sheet.extras, Owned(extra, 1))
    return roll_with((each.extra.effect, each.count) for each in owned)
