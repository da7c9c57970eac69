"""From a character's file to their sheet: creation, then the log, then what is still owed."""

from dataclasses import replace

from hatrack.core.characters import waive
from hatrack.core.diagnostics import Problem
from hatrack.core.text import quoted
from hatrack.games.game_of_hats.rules.creation import create
from hatrack.games.game_of_hats.rules.replay import play
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.rules.state import Rack
from hatrack.games.game_of_hats.schema import Hatmancer


def derive(character: Hatmancer, ruleset: Ruleset) -> tuple[Sheet, list[Problem]]:
    rack = create(character, ruleset)
    for index, entry in enumerate(character.log):
        play(rack, entry, index)
    sheet = rack.sheet()
    _warn_of_debts(rack)
    if sheet.self <= 0:
        message = (
            f"Control is {sheet.control} and Self is {sheet.self}, so the Hats have won; "
            "the table decides what follows (`allow: [self-lost]` plays on)"
        )
        rack.fault("self-lost", message, ("hats",), "warning")
    problems, waived = waive(rack.problems, character.allow)
    return replace(sheet, waived=tuple(waived)), problems


def _warn_of_debts(rack: Rack) -> None:
    for peg in rack.pegs.values():
        name = quoted(peg.name)
        for debt in peg.drawbacks_owed:
            mend = (
                "add one under its `drawbacks`"
                if debt.path[0] == "hats"
                else "log one, with `drawback` and `hat`"
            )
            message = f"{name} owes a Drawback for {debt.reason}; {mend}"
            rack.fault("drawback-owed", message, debt.path, "warning")
        for debt in peg.checks_owed:
            message = (
                f"{name} owes a Control Check for {debt.reason}; "
                "roll it, and add `check: passed` or `check: failed`"
            )
            rack.fault("check-owed", message, debt.path, "warning")
