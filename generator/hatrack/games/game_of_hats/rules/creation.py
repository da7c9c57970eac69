"""A Hatmancer as typed, before the log: a new one, or a veteran."""

from collections.abc import Sequence

from hatrack.core.diagnostics import KeyPath
from hatrack.core.text import counted, quoted
from hatrack.games.game_of_hats.rules.advancement import cheapest_route
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.state import Peg, Rack
from hatrack.games.game_of_hats.schema import Hatmancer

_VETERAN = "for a veteran, add `earned: N`"


def create(character: Hatmancer, ruleset: Ruleset) -> Rack:
    rack = Rack(character, ruleset, earned=character.earned or 0, unspent=character.unspent)
    extras_cost = 0
    for index, typed in enumerate(character.hats):
        at = ("hats", index)
        if peg := rack.hang(typed.name, typed.kind, typed.powers, at, "name"):
            peg.rank, peg.marks, peg.drawbacks = typed.rank, typed.marks, list(typed.drawbacks)
            peg.require_drawback((*at, "rank"))
            extras_cost += _add_extras(rack, typed.extras, peg, (*at, "extras"))
    extras_cost += _add_extras(rack, character.extras, None, ("extras",))
    if character.earned is None:
        _check_newcomer(rack, extras_cost)
    else:
        _check_veteran(rack, extras_cost)
    return rack


def _add_extras(rack: Rack, names: Sequence[str], peg: Peg | None, at: KeyPath) -> int:
    cost = 0
    for index, name in enumerate(names):
        extra = rack.extra(name, (*at, index))
        if extra and (extra.scope == "hat") == bool(peg):
            cost += rack.add_extra(extra, peg, (*at, index))
        elif extra:
            home = "the character; move it out of the Hat" if peg else "a Hat; move it under one"
            rack.fault("extra-scope", f"{quoted(extra.name)} belongs to {home}", (*at, index))
    return cost


def _check_newcomer(rack: Rack, extras_cost: int) -> None:
    character, rules = rack.character, rack.ruleset.rules
    hats = character.hats
    if len(hats) != rules.starting_hats:
        mend = "add more" if len(hats) < rules.starting_hats else f"remove some or, {_VETERAN}"
        wanted = counted(rules.starting_hats, "Hat")
        message = f"a new Hatmancer has {wanted}, not {len(hats)}; {mend}"
        rack.fault("starting-hats", message, ("hats",))
    for index, hat in enumerate(hats):
        if hat.rank > rules.max_starting_rank:
            message = (
                f"{quoted(hat.name)} is Rank {hat.rank}, and no Hat starts above "
                f"{rules.max_starting_rank}; lower it or, {_VETERAN}"
            )
            rack.fault("starting-rank", message, ("hats", index, "rank"))
    used = sum(hat.rank for hat in hats)
    added = f"the Ranks add up to {used}, and the pool is {rules.pool}"
    if used > rules.pool:
        mend = f"lower them by {used - rules.pool} or, {_VETERAN}"
        rack.fault("pool", f"{added}; {mend}", ("hats",))
    elif used < rules.pool:
        mend = f"raise them by {rules.pool - used}, since points left in the pool are lost"
        rack.fault("pool-unspent", f"{added}; {mend}", ("hats",), "warning")
    if extras_cost:
        first = next((("hats", i, "extras") for i, h in enumerate(hats) if h.extras), ("extras",))
        message = f"these Extras cost {counted(extras_cost, 'point')}, and none are earned"
        rack.fault("points", f"{message}; buy them in the log or, {_VETERAN}", first)
    if character.unspent:
        message = "`unspent` is what a veteran has left; add `earned: N`, or log an `award`"
        rack.fault("points", message, ("unspent",))


def _check_veteran(rack: Rack, extras_cost: int) -> None:
    character, rules = rack.character, rack.ruleset.rules
    if len(character.hats) < rules.starting_hats:
        message = (
            f"everyone starts with {counted(rules.starting_hats, 'Hat')}, and this veteran has "
            f"{len(character.hats)}; add the rest or, if one was lost, `allow: [starting-hats]`"
        )
        rack.fault("starting-hats", message, ("hats",))
    cost = extras_cost + cheapest_route([hat.rank for hat in character.hats], rules)
    if cost + rack.unspent > rack.earned:
        left = f", with {rack.unspent:,} more unspent" if rack.unspent else ""
        message = (
            f"these Hats and Extras cost at least {counted(cost, 'point')}{left}, and only "
            f"{rack.earned:,} are earned; raise `earned` to {cost + rack.unspent:,}, or trim them"
        )
        rack.fault("points", message, ("earned",))
