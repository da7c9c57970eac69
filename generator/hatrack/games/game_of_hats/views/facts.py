"""Every number that the rules text and the templates print."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import islice

from hatrack.core.text import counted, listed
from hatrack.games.game_of_hats.rules import actions, advancement, control
from hatrack.games.game_of_hats.rules.actions import PLAIN, Roll, roll_with
from hatrack.games.game_of_hats.rules.purchases import can_buy
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat
from hatrack.games.game_of_hats.schema import Extra, HatKind
from hatrack.model.template_values import Facts

# The book names no difficulties; these are ours.
_NAMES = ("Easy", "Routine", "Tricky", "Hard", "Daunting", "Heroic", "Absurd")
DIFFICULTIES = dict(enumerate(_NAMES, 5))
_SPREADS_SHOWN = 4


class GameOfHatsFacts(Facts):
    """The numbers of The Game of Hats, under one campaign's house rules."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset.rules)
        rules = ruleset.rules
        every = advancement.spreads(rules.pool, rules.starting_hats, rules.max_starting_rank)
        spreads = list(islice(every, _SPREADS_SHOWN + 1))
        texts = ["/".join(map(str, spread)) for spread in spreads]
        more = len(spreads) > _SPREADS_SHOWN
        self.spreads = ", ".join(texts[:-1]) + " and so on" if more else listed(texts, "or")
        self.sample_spread = spreads[len(spreads) // 2]
        self.starting_hats = counted(rules.starting_hats, "Hat")
        self.modifiers = actions.MODIFIERS
        self.margins = [actions.EXCEPTIONAL + step * actions.NEXT_STEP for step in range(3)]
        self.whole_self = control.WHOLE_SELF
        self.marks = range(1, control.MARKS + 1)
        self.risky_rank = control.RISKY_RANK
        self.awards = advancement.AWARDS
        self.new_hat_cost = advancement.NEW_HAT_COST
        self.rank_costs = {rank: advancement.rank_cost(rank) for rank in range(2, 9)}
        self.ranks_counted = {hats: control.ranks_counted(hats) for hats in range(3, 10)}
        self.difficulties = DIFFICULTIES
        self.static_odds = _by_rank(actions.static_chance, range(4, 13))
        self.exceptional_odds = _by_rank(actions.static_chance, range(2, 9), actions.EXCEPTIONAL)
        self.dynamic_odds = _by_rank(actions.dynamic_chance, range(1, 9))
        self.gap_odds = {gap: actions.dynamic_chance(gap, 0) for gap in range(-4, 4)}
        self.check_odds = {level: control.check_chance(level) for level in range(2, 13)}
        self.control_track = {level: control.check_chance(level) for level in range(1, 13)}
        self.mean_roll = PLAIN.mean
        self.extras = ruleset.extras_on_sale
        self.added_extras = ruleset.added_extras
        self.catalogue = [*roll_table(ruleset.bundled_hats).rows, ("", ruleset.general)]
        self.added_hats = [("", hat) for hat in ruleset.own_hats]
        self.general = ruleset.general
        # For examples and tables, so that they are worked by the rules themselves.
        self.total = actions.total
        self.control = control.control
        self.self_for = control.self_for
        self.check_total = control.check_total
        self.static_chance = actions.static_chance
        self.roll_table = roll_table
        self.art_for = ruleset.art_for
        self.is_homebrew = ruleset.is_homebrew
        self.drawback_tables = drawback_tables
        self.prices = prices
        self.how_often = how_often
        self.mean_gain = mean_gain
        self.can_buy = can_buy


def _by_rank(
    chance: Callable[[int, int, Roll, int], Fraction], against: Sequence[int], margin: int = 0
) -> dict[int, dict[int, Fraction]]:
    return {rank: {n: chance(rank, n, PLAIN, margin) for n in against} for rank in range(1, 7)}


def prices(extra: Extra) -> str:
    """Return an Extra's cost in words, with the later purchases' if it rises."""
    if not extra.cost_step or extra.limit == 1:
        return counted(extra.cost, "point")
    later = ", then ".join(str(extra.price(owned)) for owned in range(1, min(3, extra.limit or 3)))
    return (
        f"{counted(extra.cost, 'point')} (then {later}{', and so on' if extra.allows(4) else ''})"
    )


def how_often(extra: Extra) -> str:
    """Return how often an Extra can be bought, in words."""
    times = {None: "any number of times", 1: "once"}.get(extra.limit, f"up to {extra.limit} times")
    return f"{'each Hat' if extra.scope == 'hat' else 'a character'} can take it {times}"


def drawback_tables(hats: Iterable[Hat]) -> list[tuple[HatKind, list[str]]]:
    """Return each Drawback table that some Hats draw on, with the names of those Hats."""
    names: dict[HatKind, dict[str, None]] = {}
    for hat in hats:
        names.setdefault(hat.drawback_kind, {})[hat.name] = None
    return [(kind, list(users)) for kind, users in names.items()]


def mean_gain(extra: Extra) -> Fraction | None:
    """Return what one purchase adds to a plain roll, on average."""
    roll = roll_with([(extra.effect, 1)])
    return roll.mean - PLAIN.mean if extra.effect.changes_roll else None
