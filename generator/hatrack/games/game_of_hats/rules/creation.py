"""A Hatmancer as typed, before the log: a new one, or a veteran."""

from collections.abc import Sequence

from hatrack.core.diagnostics import KeyPath
from hatrack.core.text import counted, quoted
from hatrack.games.game_of_hats.rules.advancement import cheapest_route
from hatrack.games.game_of_hats.rules.control import MARKS, RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.state import CharacterState, HatState
from hatrack.games.game_of_hats.schema import Hatmancer

_VETERAN = "for a veteran, add `earned: N`"


def create(character: Hatmancer, ruleset: Ruleset) -> CharacterState:
    """Return a Hatmancer's state before the log, with any broken rules noted in it."""
    state = CharacterState(
        character, ruleset, earned=character.earned or 0, unspent=character.unspent
    )
    extras_cost = 0
    for index, typed in enumerate(character.hats):
        at = ("hats", index)
        if hat_state := state.add_hat(typed.name, typed.kind, typed.powers, at, "name"):
            hat_state.rank, hat_state.marks, hat_state.drawbacks = (
                typed.rank,
                typed.marks,
                list(typed.drawbacks),
            )
            hat_state.shared_with = typed.shared_with
            # A third X that is typed in as a Drawback must not lower the tally of Xs.
            held = len(typed.drawbacks)
            from_xs = max(0, held - (typed.rank >= RISKY_RANK))
            hat_state.tallies.update(mark=typed.marks + MARKS * from_xs, drawback=held)
            hat_state.require_drawback((*at, "rank"))
            extras_cost += add_extras(state, typed.extras, hat_state, (*at, "extras"))
    extras_cost += add_extras(state, character.extras, None, ("extras",))
    if character.earned is None:
        _check_newcomer(state, extras_cost)
    else:
        _check_veteran(state, extras_cost)
    return state


def add_extras(
    state: CharacterState, names: Sequence[str], hat_state: HatState | None, at: KeyPath
) -> int:
    """Give typed Extras to a Hat or to the character, and return what they cost in all."""
    cost = 0
    for index, name in enumerate(names):
        extra = state.extra(name, (*at, index))
        if extra and (extra.scope == "hat") == bool(hat_state):
            cost += state.add_extra(extra, hat_state, (*at, index))
        elif extra:
            home = (
                "the character; move it out of the Hat" if hat_state else "a Hat; move it under one"
            )
            state.add_problem(
                "extra-scope", f"{quoted(extra.name)} belongs to {home}", (*at, index)
            )
    return cost


def _check_newcomer(state: CharacterState, extras_cost: int) -> None:
    character, rules = state.character, state.ruleset.rules
    hats = character.hats
    if len(hats) != rules.starting_hats:
        fix = "add more" if len(hats) < rules.starting_hats else f"remove some or, {_VETERAN}"
        wanted = counted(rules.starting_hats, "Hat")
        message = f"a new Hatmancer has {wanted}, not {len(hats)}; {fix}"
        state.add_problem("starting-hats", message, ("hats",))
    for index, hat in enumerate(hats):
        if hat.rank > rules.max_starting_rank:
            message = (
                f"{quoted(hat.name)} is Rank {hat.rank}, and no Hat starts above "
                f"{rules.max_starting_rank}; lower it or, {_VETERAN}"
            )
            state.add_problem("starting-rank", message, ("hats", index, "rank"))
    used = sum(hat.rank for hat in hats)
    added = f"the Ranks add up to {used}, and the pool is {rules.pool}"
    if used > rules.pool:
        fix = f"lower them by {used - rules.pool} or, {_VETERAN}"
        state.add_problem("pool", f"{added}; {fix}", ("hats",))
    elif used < rules.pool:
        fix = f"raise them by {rules.pool - used}, since points left in the pool are lost"
        state.add_problem("pool-unspent", f"{added}; {fix}", ("hats",), "warning")
    if extras_cost:
        first = next((("hats", i, "extras") for i, h in enumerate(hats) if h.extras), ("extras",))
        message = f"these Extras cost {counted(extras_cost, 'point')}, and none are earned"
        state.add_problem("points", f"{message}; buy them in the log or, {_VETERAN}", first)
    if character.unspent:
        message = "`unspent` is what a veteran has left; add `earned: N`, or log an `award`"
        state.add_problem("points", message, ("unspent",))


def _check_veteran(state: CharacterState, extras_cost: int) -> None:
    character, rules = state.character, state.ruleset.rules
    if len(character.hats) < rules.starting_hats:
        message = (
            f"everyone starts with {counted(rules.starting_hats, 'Hat')}, and this veteran has "
            f"{len(character.hats)}; add the rest or, if one was lost, `allow: [starting-hats]`"
        )
        state.add_problem("starting-hats", message, ("hats",))
    cost = extras_cost + cheapest_route([hat.rank for hat in character.hats], rules)
    if cost + state.unspent > state.earned:
        left = f", with {state.unspent:,} more unspent" if state.unspent else ""
        message = (
            f"these Hats and Extras cost at least {counted(cost, 'point')}{left}, and only "
            f"{state.earned:,} are earned; raise `earned` to {cost + state.unspent:,}, or trim them"
        )
        state.add_problem("points", message, ("earned",))
