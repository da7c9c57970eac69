"""What each verb of the log does. No dice are rolled here: the log says how they fell."""

from collections.abc import Callable

from hatrack.core import limits
from hatrack.core.diagnostics import KeyPath
from hatrack.core.text import counted, did_you_mean, match_key, quoted
from hatrack.games.game_of_hats.log_schema import NAMING_A_HAT
from hatrack.games.game_of_hats.rules.advancement import NEW_HAT_COST, rank_cost
from hatrack.games.game_of_hats.rules.control import MARKS, RISKY_RANK
from hatrack.games.game_of_hats.rules.creation import add_extras
from hatrack.games.game_of_hats.rules.state import CharacterState, HatState, Owed
from hatrack.games.game_of_hats.schema import NO_CHECK, LogEntry


def apply_entry(state: CharacterState, entry: LogEntry, index: int) -> None:
    """Change a Hatmancer's state as one entry of their log says."""
    at = ("log", index)
    about = entry.hat or (str(entry.value) if entry.verb in NAMING_A_HAT else "")
    hat_state = state.find_hat(about, (*at, "hat" if entry.hat else entry.verb)) if about else None
    if entry.verb in _CHARACTER_VERBS:
        if hat_state or not about:
            _CHARACTER_VERBS[entry.verb](state, entry, at)
    elif hat_state:
        _HAT_VERBS[entry.verb](state, hat_state, entry, at)


def _session(state: CharacterState, entry: LogEntry, at: KeyPath) -> None:
    """Change nothing: a session may be logged before or after what happened in it."""


def _award(state: CharacterState, entry: LogEntry, at: KeyPath) -> None:
    points = entry.award or 0
    if -points > (held := state.unspent + state.overdrawn):
        state.overdrawn += -points - held
        message = f"this takes back {counted(-points, 'point')}, with {held:,} unspent"
        fix = "take back fewer, or waive the rule with `allow: [points]`"
        state.add_problem("points", f"{message}; {fix}", (*at, "award"))
    state.earned += points
    state.unspent += points


def _pay(state: CharacterState, entry: LogEntry, price: int, what: str, at: KeyPath) -> None:
    cost = price if entry.cost is None else entry.cost
    if cost > (held := state.unspent + state.overdrawn):
        state.overdrawn += cost - held
        message = (
            f"{what} costs {counted(cost, 'point')}, with {held:,} to spend; "
            "log an `award` first or, for a gift, add `cost: 0`"
        )
        state.add_problem("points", message, (*at, entry.verb))
    state.unspent -= cost


def _call_check(hat_state: HatState, entry: LogEntry, reason: str, at: KeyPath) -> None:
    hat_state.tallies["check"] += entry.check is not None
    if entry.check is None:
        hat_state.checks_owed.append(Owed((*at, entry.verb), reason))
    elif entry.check == "failed":
        hat_state.drawbacks_owed.append(Owed((*at, "check"), "a failed Control Check"))


def _new_hat(state: CharacterState, entry: LogEntry, at: KeyPath) -> None:
    if hat_state := state.add_hat(
        entry.new_hat or "", entry.kind or "", entry.powers or "", at, "new_hat"
    ):
        _pay(state, entry, NEW_HAT_COST, "a new Hat", at)
        _call_check(hat_state, entry, "being new", at)


def _extra(state: CharacterState, entry: LogEntry, at: KeyPath) -> None:
    extra = state.extra(entry.extra or "", (*at, "extra"))
    if extra is None:
        return
    name = quoted(extra.name)
    if entry.hat and extra.scope == "character":
        state.add_problem(
            "extra-scope", f"{name} belongs to the character; remove `hat`", (*at, "hat")
        )
    elif not entry.hat and extra.scope == "hat":
        state.add_problem(
            "extra-scope", f"{name} belongs to a Hat; add `hat: NAME`", (*at, "extra")
        )
    else:
        hat_state = state.hats[match_key(entry.hat)] if entry.hat else None
        _pay(state, entry, state.add_extra(extra, hat_state, (*at, "extra")), name, at)


def _raise(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    if hat_state.rank >= limits.RANK:
        message = f"this is over the limit of Rank {limits.RANK}; remove it"
        state.add_problem("limit", message, (*at, "raise"))
        return
    hat_state.rank += 1
    _pay(
        state,
        entry,
        rank_cost(hat_state.rank),
        f"raising {quoted(hat_state.name)} to Rank {hat_state.rank}",
        at,
    )
    hat_state.require_drawback((*at, "raise"))
    if hat_state.rank >= RISKY_RANK:
        _call_check(hat_state, entry, f"reaching Rank {hat_state.rank}", at)
    elif entry.check:
        state.add_problem(
            "no-check", f"this is Rank {hat_state.rank}, and {NO_CHECK}", (*at, "check")
        )


def _mark(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    hat_state.tallies["mark"] += 1
    hat_state.marks = (hat_state.marks + 1) % MARKS
    if hat_state.marks == 0:
        hat_state.drawbacks_owed.append(Owed((*at, "mark"), "its third X"))


def _drawback(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    hat_state.tallies["drawback"] += 1
    hat_state.drawbacks.append(entry.drawback or "")
    del hat_state.drawbacks_owed[:1]


def _lift(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    typed, held = entry.lift or "", list(map(match_key, hat_state.drawbacks))
    if match_key(typed) in held:
        del hat_state.drawbacks[held.index(match_key(typed))]
        hat_state.require_drawback((*at, "lift"))
    else:
        fix = did_you_mean(typed, hat_state.drawbacks)
        message = f"{quoted(hat_state.name)} has no Drawback {quoted(typed)}; {fix}"
        state.add_problem("unknown-drawback", message, (*at, "lift"))


def _lose_hat(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    del state.hats[match_key(hat_state.name)]


def _rename(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    name = entry.to or ""
    if state.hats.get(match_key(name), hat_state) is not hat_state:
        message = f"there is already a Hat called {quoted(name)}; choose another name"
        state.add_problem("duplicate-name", message, (*at, "to"))
        return
    hat_state.name = name
    state.hats = {match_key(each.name): each for each in state.hats.values()}


def _take(state: CharacterState, entry: LogEntry, at: KeyPath) -> None:
    """Add a Hat as it stood when it was given. It is not bought, so it calls for no check."""
    if match_key(entry.take or "") in state.hats:
        message = (
            f"they already have a Hat called {quoted(entry.take or '')}; "
            "give one of the two another name first, with `rename`"
        )
        state.add_problem("duplicate-name", message, (*at, "take"))
    elif hat_state := state.add_hat(
        entry.take or "", entry.kind or "", entry.powers or "", at, "take"
    ):
        hat_state.rank, hat_state.marks = entry.rank or 1, entry.marks
        hat_state.drawbacks = list(entry.drawbacks)
        owed = Owed((*at, "take"), "its last wearer")
        hat_state.drawbacks_owed = [owed] * entry.drawbacks_owed
        hat_state.checks_owed = [owed] * entry.checks_owed
        hat_state.require_drawback((*at, "rank"))
        add_extras(state, entry.extras, hat_state, (*at, "extras"))


def _check(state: CharacterState, hat_state: HatState, entry: LogEntry, at: KeyPath) -> None:
    if hat_state.checks_owed:
        _call_check(hat_state, entry, hat_state.checks_owed.pop(0).reason, at)
    else:
        state.add_problem(
            "no-check", f"{quoted(hat_state.name)} owes no check: {NO_CHECK}", (*at, "check")
        )


_CHARACTER_VERBS: dict[str, Callable[[CharacterState, LogEntry, KeyPath], None]] = {
    "session": _session,
    "award": _award,
    "new_hat": _new_hat,
    "extra": _extra,
    "take": _take,
}
_HAT_VERBS: dict[str, Callable[[CharacterState, HatState, LogEntry, KeyPath], None]] = {
    "raise": _raise,
    "mark": _mark,
    "drawback": _drawback,
    "lift": _lift,
    "lose_hat": _lose_hat,
    "give": _lose_hat,
    "rename": _rename,
    "check": _check,
}
