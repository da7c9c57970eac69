"""How a Hatmancer stood when their form was made.

A snapshot holds the sheet's tallies, and these: `award` (all points ever given), `points` (those to
spend), and for each Hat, in the form's order, `raise:HAT` (its Rank) and `shown:HAT` (its Xs).
"""

import re
from collections.abc import Iterator, Sequence

from hatrack.core.text import match_key, shortened
from hatrack.games.game_of_hats.imports.blank import OWN_FIELD, hat_fields
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.replay import apply_entry
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.rules.state import CharacterState
from hatrack.games.game_of_hats.schema import Hatmancer, LogEntry
from hatrack.model.imports.form import Form, whole_number
from hatrack.model.imports.importer import Tallies

# What forms without a snapshot print. Those files exist, so these ignore the templates' wording.
_EARNED = re.compile(r"to spend, of (\S+) earned")
_SESSION = re.compile(r"after session (\d{1,6}),")
_OWED = re.compile(r"Owes (\d{1,6}) Drawback")
_LABEL_LENGTH = 80


def snapshot(character: Hatmancer, sheet: Sheet) -> Tallies:
    """Return the snapshot for a form that is made now."""
    return _snapshot(character, character.log, sheet)


def _snapshot(character: Hatmancer, log: Sequence[LogEntry], sheet: Sheet) -> Tallies:
    # Points that are taken back still count, or an old form would give them again.
    given = (character.earned or 0) + sum(max(0, entry.award or 0) for entry in log)
    return {
        **sheet.tallies,
        **{f"raise:{hat.name}": hat.rank for hat in sheet.hats},
        **{f"shown:{hat.name}": hat.marks for hat in sheet.hats},
        "award": given,
        "points": sheet.unspent,
    }


def infer_snapshot(form: Form, character: Hatmancer, ruleset: Ruleset) -> Tallies | None:
    """Return the snapshot at the point in the log that fits the form best, if any fits."""
    if OWN_FIELD in form.texts:  # the blank form that they were made from
        names = [match_key(form.text(f"{field}-name")) for field in hat_fields(form)]
        same = names == [match_key(hat.name) for hat in character.hats]
        return _snapshot(character, (), create(character, ruleset).sheet()) if same else None
    printed = _printed(form)
    # Of equally good points, the earliest is the one that can't count anything twice.
    fitting = [
        (_differences(form, state), length)
        for length, session, state in _states(character, ruleset)
        if _would_print(state, session) == printed
    ]
    if not fitting:
        return None
    best = min(fitting)[1]
    state = next(state for length, _, state in _states(character, ruleset) if length == best)
    return _snapshot(character, character.log[:best], state.sheet())


def _states(character: Hatmancer, ruleset: Ruleset) -> Iterator[tuple[int, int, CharacterState]]:
    """Yield each length of the log, with the session's number and the state at that point."""
    state, session = create(character, ruleset), 0
    yield 0, session, state
    for index, entry in enumerate(character.log):
        apply_entry(state, entry, index)
        session = entry.number or session + bool(entry.session)
        yield index + 1, session, state


def _printed(form: Form) -> tuple[object, ...]:
    """Return what a form says that a player can't change."""
    words = form.printed_words()
    earned, session = _EARNED.search(words), _SESSION.search(words)
    fields = [name[: -len("-rank")] for name in form.texts if re.fullmatch(r"hat-\d+-rank", name)]
    hats = {
        form.labels[f"{field}-rank"]: sum(
            bool(re.fullmatch(rf"{field}-drawback-\d+", name)) for name in form.texts
        )
        for field in fields
    }
    owed = sum(map(int, _OWED.findall(words)))
    return hats, earned and whole_number(earned[1]), int(session[1]) if session else 0, owed


def _would_print(state: CharacterState, session: int) -> tuple[object, ...]:
    hats = state.hats.values()
    labels = {shortened(f"{hat.name}, Rank", _LABEL_LENGTH): len(hat.drawbacks) for hat in hats}
    return labels, state.earned, session, sum(len(hat.drawbacks_owed) for hat in hats)


def _differences(form: Form, state: CharacterState) -> int:
    """Return how many boxes the player must have changed, if the form was made in this state."""
    return (form.number("points") != state.unspent) + sum(
        (form.number(f"hat-{number}-rank") != hat.rank)
        + (form.ticked(f"hat-{number}-x") != hat.marks)
        for number, hat in enumerate(state.hats.values(), 1)
    )
