"""What each verb of the log does."""

import re
from collections.abc import Callable

from hatrack.core.diagnostics import KeyPath, Problem
from hatrack.core.text import did_you_mean, listed, quoted
from hatrack.games.hat_bowler.log_schema import LogEntry
from hatrack.games.hat_bowler.rules.advancement import advance
from hatrack.games.hat_bowler.rules.sheet import StoryDebt, debts_named
from hatrack.games.hat_bowler.rules.state import AdventurerState


def apply_entry(state: AdventurerState, entry: LogEntry, index: int) -> None:
    """Change an Adventurer's state as one entry says, or note why it can't be done."""
    if apply := _VERBS.get(entry.verb):
        apply(state, entry, ("log", index, entry.verb))


def _award(state: AdventurerState, entry: LogEntry, at: KeyPath) -> None:
    xp = entry.award or 0
    if -xp > state.xp_in_hand:
        message = f"this takes back {-xp:,} XP, but they have {state.xp_in_hand:,}; take back less"
        state.problems.append(Problem("xp", message, at))
    state.xp += max(xp, -state.xp_in_hand)


def _spend(state: AdventurerState, entry: LogEntry, at: KeyPath) -> None:
    xp, held = entry.spend or 0, state.xp_in_hand
    if xp > held:
        fix = f"log `spend: {held}`, and the rest as" if held else "log it as"
        message = (
            f"this spends {xp:,} XP, but they have {held:,}; "
            f"{fix} a Story Debt: say what they owe in `debt`, with `rating: {xp - held}`"
        )
        state.problems.append(Problem("xp", message, at))
    state.spent += min(xp, held)


def _advance(state: AdventurerState, entry: LogEntry, at: KeyPath) -> None:
    advance(state, entry.advance or "", at)


def _debt(state: AdventurerState, entry: LogEntry, at: KeyPath) -> None:
    text = entry.debt or ""
    if entry.rating or not re.fullmatch(r"[-+−]?\d{1,4}", text):
        state.debts.append(StoryDebt(text, entry.rating or 1))
    elif text[0] in "-−" or not int(text):
        message = "a Story Debt's rating is 1 or more; to settle one, use `pay`"
        state.problems.append(Problem("log-entry", message, at))
    else:
        state.debts.append(StoryDebt("", int(text)))


def _pay(state: AdventurerState, entry: LogEntry, at: KeyPath) -> None:
    typed = entry.pay or ""
    named = debts_named(typed, state.debts, entry.rating)
    if len(named) == 1:
        state.debts.remove(named[0])
        state.xp += named[0].rating
        return
    if named:
        choices = listed(quoted(debt.name) for debt in named)
        message = f"{quoted(typed)} fits more than one Story Debt: {choices}; type more of one"
    elif debts_named(typed, state.debts):
        message = f"their Story Debt {quoted(typed)} is not rated {entry.rating}; correct `rating`"
    elif state.debts:
        fix = did_you_mean(typed, (debt.text or str(debt.rating) for debt in state.debts))
        message = f"they have no Story Debt called {quoted(typed)}; {fix}"
    else:
        message = "they have no Story Debt to settle; log its `debt` first"
    state.problems.append(Problem("unknown-debt", message, at))


_VERBS: dict[str, Callable[[AdventurerState, LogEntry, KeyPath], None]] = {
    "award": _award,
    "spend": _spend,
    "advance": _advance,
    "debt": _debt,
    "pay": _pay,
}
