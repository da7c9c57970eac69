"""From a character's file to their sheet: creation, then the log, then what is still owed."""

from dataclasses import replace

from hatrack.core.diagnostics import Problem
from hatrack.core.text import quoted
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.replay import apply_entry
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.rules.state import CharacterState
from hatrack.games.game_of_hats.schema import Hatmancer
from hatrack.model.characters import waive


def derive(character: Hatmancer, ruleset: Ruleset) -> tuple[Sheet, list[Problem]]:
    """Return a Hatmancer's sheet, and the rules that they break."""
    state = create(character, ruleset)
    for index, entry in enumerate(character.log):
        apply_entry(state, entry, index)
    sheet = state.sheet()
    _warn_of_owed(state)
    if sheet.self <= 0:
        message = (
            f"Control is {sheet.control} and Self is {sheet.self}, so the Hats have won; "
            "the table decides what follows (`allow: [self-lost]` plays on)"
        )
        state.add_problem("self-lost", message, ("hats",), "warning")
    problems, waived = waive(state.problems, character.allow)
    return replace(sheet, waived=tuple(waived)), problems


def _warn_of_owed(state: CharacterState) -> None:
    for hat_state in state.hats.values():
        name = quoted(hat_state.name)
        for owed in hat_state.drawbacks_owed:
            fix = (
                "add one under its `drawbacks`"
                if owed.path[0] == "hats"
                else "log one, with `drawback` and `hat`"
            )
            message = f"{name} owes a Drawback for {owed.reason}; {fix}"
            state.add_problem("drawback-owed", message, owed.path, "warning")
        for owed in hat_state.checks_owed:
            message = (
                f"{name} owes a Control Check for {owed.reason}; "
                "roll it, and add `check: passed` or `check: failed`"
            )
            state.add_problem("check-owed", message, owed.path, "warning")
