"""After the game: record the session, spend the awards, write the next adventure, and reprint."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.core.text import counted
from hatrack.model.adventures import LENGTHS, OUTCOMES, LoadedAdventure
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.log_verbs import SESSION, Option
from hatrack.model.seating import Table, tables_of
from hatrack.model.sessions import Session, is_made_up
from hatrack.server import log_forms
from hatrack.server.pages import needs_campaign, page
from hatrack.server.wording import with_titles
from hatrack.server.writes import (
    OUT_OF_DATE,
    Done,
    RefusedError,
    accepted,
    applied,
    campaign_now,
    writes,
)

routes = Blueprint("after", __name__, url_prefix="/after")
T = TypeVar("T")


@dataclass(frozen=True)
class Recorded:
    """A table's latest session, and who missed it."""

    session: Session
    away: list[str]


@routes.get("")
@routes.get("/tables/<table>")
@needs_campaign
def after(campaign: Campaign, table: str = "") -> Response:
    """Return the page for one table, which is the first unless another is named."""
    tables = tables_of(campaign.party)
    shown = next((each for each in tables if each.stem == table), tables[0])
    adventures = _adventures(campaign, shown)
    return page(
        "after.html",
        tables=tables,
        table=shown,
        views=campaign.game.views(),
        recorded=_recorded(shown),
        played=[each.adventure for each in adventures if each.adventure.played][-1:],
        unplayed=[each for each in adventures if not each.adventure.played],
        today=f"{date.today().day} {date.today():%B %Y}",
        plots=_plots(campaign),
        changes=api.changed_pages(campaign),
    )


@routes.post("")
@routes.post("/tables/<table>")
@writes(after)
def act(table: str = "") -> Done:
    """Act on whichever of the page's forms was sent."""
    campaign = campaign_now()
    shown = next((each for each in tables_of(campaign.party) if each.stem == table), None)
    action = _ACTIONS.get(request.form.get("action", ""))
    if shown is None or action is None:
        raise RefusedError(OUT_OF_DATE)
    return action(campaign, shown)


@routes.get("/log/<stem>")
@needs_campaign
def other_entries(campaign: Campaign, stem: str) -> Response:
    """Return a form for each verb of the game's log, for one character."""
    for table in tables_of(campaign.party):
        for loaded in (each for each in table.characters if each.stem == stem):
            names, back = log_forms.names_for(campaign, loaded), _address(table, f"of-{stem}")
            return page("after-log.html", loaded=loaded, names=names, back=back)
    raise NotFound("There is nobody by that name in the party.")


@routes.post("/log/<stem>")
@writes(other_entries)
def log_other(stem: str) -> Done:
    """Log the entry that a verb's form holds."""
    campaign = campaign_now()
    seats = {c.stem: (table, c) for table in tables_of(campaign.party) for c in table.characters}
    if stem not in seats:
        raise RefusedError(OUT_OF_DATE)
    return _logged(campaign, *seats[stem], log_forms.typed_entry(campaign.game.log_verbs))


def _record(campaign: Campaign, table: Table) -> Done:
    """Log the session and its awards for those who were there, and mark the adventure as played."""
    verbs, away = campaign.game.log_verbs, request.form.getlist("away")
    session = log_forms.typed(SESSION.field, needed=True)
    session += (option for each in SESSION.details for option in log_forms.typed(each))
    award = _award(campaign, "award")
    if not (present := [each for each in table.characters if each.stem not in away]):
        raise RefusedError("Everyone is marked as away. Clear the box of someone who played.")
    lines = [f"“{session[0][1]}” is recorded for {counted(len(present), 'character')}."]
    if "adventure" in request.form:
        outcome = _chosen("outcome", (*OUTCOMES, "unfinished"), "Say how the adventure went.")
        unplayed = {a.stem: a for a in _adventures(campaign, table) if not a.adventure.played}
        loaded = unplayed[_chosen("adventure", unplayed)]
        for ending in (each for each in OUTCOMES if each == outcome):
            applied(api.plan_played(campaign.root, ending, loaded.path.name))
            lines.append(f"The adventure is marked as {ending}.")
    absent = [each.path.name for each in campaign.party if each not in present]
    warnings = log_forms.log(campaign.root, [*session, *award], verbs, absent)
    if any(each.code == "session-twice" for each in warnings):
        fix = "If this is another, give it another title or date."
        raise RefusedError(f"That session is already recorded. {fix}", field="session")
    for each in present:
        if extra := _award(campaign, name := f"extra-{each.stem}"):
            try:
                log_forms.log(each.path, extra, verbs)
            except RefusedError as error:
                raise RefusedError(*error.messages, field=name) from None
    return Done(_address(table, "spend"), lines)


def _award(campaign: Campaign, name: str) -> list[Option]:
    typed = log_forms.typed(replace(campaign.game.log_verbs["award"].field, key=name))
    return [("award", amount) for _, amount in typed if amount]


def _buy(campaign: Campaign, table: Table) -> Done:
    loaded = _character(table)
    offers = {o.label: o for o in campaign.game.views().offers(campaign.ruleset, loaded.sheet)}
    offer = offers[_chosen("offer", offers)]
    field = campaign.game.log_verbs[offer.verb].field
    keys = [offer.verb, *(f"{offer.verb}-{n}" for n in range(2, len(offer.blanks) + 1))]
    filled = [
        str(log_forms.typed(replace(field, key=key, label=blank.label), needed=True)[0][1])
        for key, blank in zip(keys, offer.blanks, strict=False)
    ]
    log_forms.log(loaded.path, offer.options(filled), campaign.game.log_verbs)
    what = offer.label + (f" ({', '.join(filled)})" if filled else "")
    line = f"{loaded.character.name} spent {offer.price}: {what}."
    return Done(_address(table, f"of-{loaded.stem}"), [line])


def _answer(campaign: Campaign, table: Table) -> Done:
    loaded = _character(table)
    questions = {each.text: each for each in campaign.game.views().questions(loaded.sheet)}
    question = questions[_chosen("question", questions)]
    verb = next(each for each in campaign.game.log_verbs.values() if each.answers == question.code)
    options = [*log_forms.typed(verb.field, needed=True), *question.details]
    return _logged(campaign, table, loaded, options)


def _logged(
    campaign: Campaign, table: Table, loaded: LoadedCharacter, options: list[Option]
) -> Done:
    verbs = campaign.game.log_verbs
    log_forms.log(loaded.path, options, verbs)
    (verb, value), *details = options
    about = f" ({', '.join(str(detail) for _, detail in details)})" if details else ""
    line = f"Logged for {loaded.character.name}. {verbs[verb].field.label}{about}: {value}"
    return Done(_address(table, f"of-{loaded.stem}"), [line.rstrip(".") + "."])


def _next_adventure(campaign: Campaign, table: Table) -> Done:
    plot = _chosen("plot", ("", *(each.id for each in _plots(campaign))))
    tone = _chosen("tone", (*api.TONES, "any"))
    options = api.AdventureOptions(
        tone=None if plot else next((each for each in api.TONES if each == tone), "any"),
        table=table.name or None,
        length=_chosen("length", LENGTHS),
        plot=plot or None,
    )
    made = accepted(lambda: api.adventure(campaign.root, options))
    lines = [f"The next adventure is “{each['title']}”." for each in made.adventures.values()]
    return Done(_address(table, "next"), lines)


def _refit(campaign: Campaign, table: Table) -> Done:
    unplayed = {a.stem: a for a in _adventures(campaign, table) if not a.adventure.played}
    loaded = unplayed[_chosen("adventure", unplayed)]
    plan = applied(api.plan_refit(campaign.root, loaded.path.name))
    return Done(_address(table, "next"), with_titles(campaign, plan.summary))


def _take_changes(campaign: Campaign, table: Table) -> Done:
    accepted(lambda: api.take_pages(campaign))
    return Done(url_for("changed_pages.pdf", sides=request.form.get("sides")))


_ACTIONS = {
    "record": _record,
    "buy": _buy,
    "answer": _answer,
    "next": _next_adventure,
    "refit": _refit,
    "changes": _take_changes,
}


def _address(table: Table, anchor: str) -> str:
    return url_for("after.after", table=table.stem or None, _anchor=anchor)


def _chosen(name: str, among: Iterable[T], otherwise: str = "") -> T:
    """Return the choice that the form names, if it is still there to be chosen."""
    for each in among:
        if each == request.form.get(name):
            return each
    raise RefusedError(otherwise or OUT_OF_DATE, field=name if otherwise else "")


def _character(table: Table) -> LoadedCharacter:
    by_stem = {each.stem: each for each in table.characters}
    return by_stem[_chosen("who", by_stem)]


def _adventures(campaign: Campaign, table: Table) -> list[LoadedAdventure]:
    own = (each for each in campaign.adventures if each.adventure.is_for(table.name))
    return sorted(own, key=lambda each: each.adventure.number or 0)


def _plots(campaign: Campaign) -> "list[api.ListedPlot]":
    return [plot for plot in api.plots(campaign.root).value or () if plot.kids or not campaign.kids]


def _recorded(table: Table) -> Recorded | None:
    logs = [(each.character.name, each.character.sessions) for each in table.characters]
    lasts = [log[-1] for _, log in logs if not is_made_up(log)]
    if not lasts:
        return None
    latest = max(lasts, key=lambda session: session.number)
    there = {name for name, log in logs if log and log[-1].title == latest.title}
    there &= {name for name, log in logs if log and log[-1].date == latest.date}
    return Recorded(latest, [name for name, _ in logs if name not in there])
