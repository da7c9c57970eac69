"""What each verb of the log does. No dice are rolled here: the log says how they fell."""

from collections.abc import Callable

from hatrack.core import limits
from hatrack.core.diagnostics import KeyPath
from hatrack.core.text import counted, did_you_mean, fold, quoted
from hatrack.games.game_of_hats.log_schema import NO_CHECK, Entry
from hatrack.games.game_of_hats.rules.advancement import NEW_HAT_COST, rank_cost
from hatrack.games.game_of_hats.rules.control import MARKS, RISKY_RANK
from hatrack.games.game_of_hats.rules.sheet import Session
from hatrack.games.game_of_hats.rules.state import Debt, Peg, Rack


def play(rack: Rack, entry: Entry, index: int) -> None:
    at = ("log", index)
    about = entry.hat or entry.raise_ or entry.mark or entry.lose_hat
    peg = rack.peg(about, (*at, "hat" if entry.hat else entry.verb)) if about else None
    if entry.verb in _ON_THE_RACK:
        if peg or not about:
            _ON_THE_RACK[entry.verb](rack, entry, at)
    elif peg:
        _ON_A_HAT[entry.verb](rack, peg, entry, at)


def _session(rack: Rack, entry: Entry, at: KeyPath) -> None:
    number = rack.session.number + 1 if rack.session else 1
    rack.session = Session(number, entry.session or "", entry.date or "")


def _award(rack: Rack, entry: Entry, at: KeyPath) -> None:
    points = entry.award or 0
    if -points > (held := rack.unspent + rack.overdrawn):
        rack.overdrawn += -points - held
        message = f"this takes back {counted(-points, 'point')}, with {held:,} unspent"
        mend = "take back fewer, or waive the rule with `allow: [points]`"
        rack.fault("points", f"{message}; {mend}", (*at, "award"))
    rack.earned += points
    rack.unspent += points


def _pay(rack: Rack, entry: Entry, price: int, what: str, at: KeyPath) -> None:
    cost = price if entry.cost is None else entry.cost
    if cost > (held := rack.unspent + rack.overdrawn):
        rack.overdrawn += cost - held
        message = (
            f"{what} costs {counted(cost, 'point')}, with {held:,} to spend; "
            "log an `award` first or, for a gift, add `cost: 0`"
        )
        rack.fault("points", message, (*at, entry.verb))
    rack.unspent -= cost


def _call_check(peg: Peg, entry: Entry, reason: str, at: KeyPath) -> None:
    if entry.check is None:
        peg.checks_owed.append(Debt((*at, entry.verb), reason))
    elif entry.check == "failed":
        peg.drawbacks_owed.append(Debt((*at, "check"), "a failed Control Check"))


def _new_hat(rack: Rack, entry: Entry, at: KeyPath) -> None:
    if peg := rack.hang(entry.new_hat or "", entry.kind or "", entry.powers or "", at, "new_hat"):
        _pay(rack, entry, NEW_HAT_COST, "a new Hat", at)
        _call_check(peg, entry, "being new", at)


def _extra(rack: Rack, entry: Entry, at: KeyPath) -> None:
    extra = rack.extra(entry.extra or "", (*at, "extra"))
    if extra is None:
        return
    name = quoted(extra.name)
    if entry.hat and extra.scope == "character":
        rack.fault("extra-scope", f"{name} belongs to the character; remove `hat`", (*at, "hat"))
    elif not entry.hat and extra.scope == "hat":
        rack.fault("extra-scope", f"{name} belongs to a Hat; add `hat: NAME`", (*at, "extra"))
    else:
        peg = rack.pegs[fold(entry.hat)] if entry.hat else None
        _pay(rack, entry, rack.add_extra(extra, peg, (*at, "extra")), name, at)


def _raise(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    if peg.rank >= limits.RANK:
        message = f"this is over the limit of Rank {limits.RANK}; remove it"
        rack.fault("limit", message, (*at, "raise"))
        return
    peg.rank += 1
    _pay(rack, entry, rank_cost(peg.rank), f"raising {quoted(peg.name)} to Rank {peg.rank}", at)
    peg.require_drawback((*at, "raise"))
    if peg.rank >= RISKY_RANK:
        _call_check(peg, entry, f"reaching Rank {peg.rank}", at)
    elif entry.check:
        rack.fault("no-check", f"this is Rank {peg.rank}, and {NO_CHECK}", (*at, "check"))


def _mark(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    peg.marks = (peg.marks + 1) % MARKS
    if peg.marks == 0:
        peg.drawbacks_owed.append(Debt((*at, "mark"), "its third X"))


def _drawback(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    peg.drawbacks.append(entry.drawback or "")
    del peg.drawbacks_owed[:1]


def _lift(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    typed, held = entry.lift or "", list(map(fold, peg.drawbacks))
    if fold(typed) in held:
        del peg.drawbacks[held.index(fold(typed))]
        peg.require_drawback((*at, "lift"))
    else:
        mend = did_you_mean(typed, peg.drawbacks)
        message = f"{quoted(peg.name)} has no Drawback {quoted(typed)}; {mend}"
        rack.fault("unknown-drawback", message, (*at, "lift"))


def _lose_hat(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    del rack.pegs[fold(peg.name)]


def _check(rack: Rack, peg: Peg, entry: Entry, at: KeyPath) -> None:
    if peg.checks_owed:
        _call_check(peg, entry, peg.checks_owed.pop(0).reason, at)
    else:
        rack.fault("no-check", f"{quoted(peg.name)} owes no check: {NO_CHECK}", (*at, "check"))


_ON_THE_RACK: dict[str, Callable[[Rack, Entry, KeyPath], None]] = {
    "session": _session,
    "award": _award,
    "new_hat": _new_hat,
    "extra": _extra,
}
_ON_A_HAT: dict[str, Callable[[Rack, Peg, Entry, KeyPath], None]] = {
    "raise": _raise,
    "mark": _mark,
    "drawback": _drawback,
    "lift": _lift,
    "lose_hat": _lose_hat,
    "check": _check,
}
