"""Log entries as they are typed in a command, written out in full for the file."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from pydantic import ValidationError

from hatrack.core.diagnostics import CommandError
from hatrack.core.text import listed, match_key, quoted
from hatrack.games.game_of_hats.log_schema import NAMING_A_HAT
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.replay import apply_entry
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.state import CharacterState, HatState
from hatrack.games.game_of_hats.schema import HatKind, Hatmancer, LogEntry
from hatrack.model.game import EntryData, FullEntries


def full_entries(character: Hatmancer, ruleset: Ruleset, typed: Sequence[EntryData]) -> FullEntries:
    """Return entries with whole names and Drawbacks, and a `take` for each `give`.

    A name that fits nothing is left as it was typed, for the rules to report.
    """
    state = create(character, ruleset)
    for index, logged in enumerate(character.log):
        apply_entry(state, logged, index)
    full = FullEntries([], [])
    for entry in map(dict, typed):
        _complete(entry, state)
        given = state.hats.get(match_key(str(entry.get("give", ""))))
        if given and "to" in entry:
            full.for_others.append((str(entry["to"]), _take(given, state)))
        full.own.append(entry)
        with suppress(ValidationError):  # the check of the edited file will report it
            apply_entry(state, LogEntry.model_validate(entry), 0)
    return full


def _complete(entry: dict[str, object], state: CharacterState) -> None:
    for key in entry.keys() & NAMING_A_HAT:
        entry[key] = _whole(str(entry[key]), (hat.name for hat in state.hats.values()), "Hat")
    if "extra" in entry:
        names = (extra.name for extra in state.ruleset.extras.values())
        entry["extra"] = _whole(str(entry["extra"]), names, "Extra")
    if hat := state.hats.get(match_key(str(entry.get("hat", "")))):
        if "lift" in entry:
            entry["lift"] = _whole(str(entry["lift"]), hat.drawbacks, "Drawback")
        if "drawback" in entry:
            table = state.ruleset.drawback_kind(hat.kind)
            entry["drawback"] = full_drawback(str(entry["drawback"]), hat.name, table)


def _whole(part: str, names: Iterable[str], noun: str) -> str:
    """Return the one name that some words are part of."""
    by_key, key = {match_key(name): name for name in names}, match_key(part)
    fitting = [name for whole, name in by_key.items() if key in whole]
    if key in by_key or not fitting:
        return part
    if len(fitting) > 1:
        choices = listed(map(quoted, fitting), "or")
        raise CommandError(f"{quoted(part)} fits more than one {noun}; say {choices}")
    return fitting[0]


def full_drawback(typed: str, hat_name: str, kind: HatKind) -> str:
    """Return the row of a kind's table that `3`, `#3` or `3.` means, or any other text as it is."""
    row = re.fullmatch(r"#? ?(\d+)\.?", typed.strip())
    if not row:
        return typed
    number, table = int(row[1][:9]), roll_table(kind.drawbacks)
    for faces, text in table.rows:
        first, *rest = map(int, faces.split("–"))
        if first <= number <= max(rest, default=first) and 1 <= number % 10 <= 6:
            return text
    rows = listed((faces for faces, _ in table.rows), "or")
    raise CommandError(
        f"the Drawback table of {quoted(hat_name)} has no row {number}; "
        f"use {rows}, or type the Drawback out"
    )


def _take(hat: HatState, state: CharacterState) -> EntryData:
    ruleset, kind = state.ruleset, hat.kind
    details = {
        "kind": kind and ruleset.kind(hat.name) is not kind and kind.name,
        "powers": hat.powers != (kind.powers if kind else "") and hat.powers,
        "marks": hat.marks,
        "drawbacks": list(hat.drawbacks),
        "extras": [ruleset.extras[key].name for key in hat.extras.elements()],
        "drawbacks_owed": len(hat.drawbacks_owed),
        "checks_owed": len(hat.checks_owed),
    }
    said = {key: value for key, value in details.items() if value}
    return {"take": hat.name, "from": state.character.name, "rank": hat.rank, **said}
