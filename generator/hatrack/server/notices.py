"""A campaign's problems as the GM's pages tell them, each with the way to mend it."""

from dataclasses import dataclass

from flask import url_for

from hatrack.core.diagnostics import Diagnostic
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.campaign import Campaign
from hatrack.model.seating import tables_of
from hatrack.server.preview import State
from hatrack.server.wording import for_a_page


@dataclass(frozen=True)
class Notice:
    """One problem, in words for a page."""

    problem: Diagnostic
    text: str
    remedy: str = ""  # the words of a link, unless it takes an edit of the file
    address: str = ""
    misfit: LoadedAdventure | None = None  # which doesn't fit those who will play it
    can_refit: bool = False


def notices(state: State | None) -> list[Notice]:
    """Return a notice for each problem, with the errors first."""
    if state is None:
        return []
    problems = sorted(state.problems, key=lambda each: each.severity != "error")
    return [
        (state.campaign and (_owed(state.campaign, each) or _misfit(state.campaign, each)))
        or Notice(each, for_a_page(each.message))
        for each in problems
    ]


def _owed(campaign: Campaign, problem: Diagnostic) -> Notice | None:
    if not any(verb.answers == problem.code for verb in campaign.game.log_verbs.values()):
        return None
    what = problem.message.rpartition("; ")[0]  # the rest says what to type
    for table in tables_of(campaign.party):
        for who in (each for each in table.characters if each.file == problem.location.file):
            address = url_for("after.after", table=table.stem or None, _anchor=f"of-{who.stem}")
            return Notice(problem, f"{who.character.name}’s {what}", "Settle it now", address)
    return None


def _misfit(campaign: Campaign, problem: Diagnostic) -> Notice | None:
    loaded = next((each for each in campaign.unplayed if each.file == problem.location.file), None)
    if loaded is None or problem.code not in ("party-changed", "unknown-table"):
        return None
    can_refit = loaded.adventure.can_be_refitted and problem.path == ("party",)
    table = f" (table {loaded.adventure.table})" if loaded.adventure.table else ""
    said = f": {for_a_page(problem.message)}".removeprefix(": this adventure")
    text = f"“{loaded.adventure.title}”{table}{said}"
    address = url_for("party.party", _anchor=f"misfit-{loaded.stem}")
    remedy = "Refit it" if can_refit else "See the party"
    return Notice(problem, text, remedy, address, loaded, can_refit)
