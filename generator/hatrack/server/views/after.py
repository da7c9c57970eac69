"""After the game: record the session, spend the awards, write the next adventure, and reprint."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import TypeVar

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.adventures import LENGTHS, OUTCOMES
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.log_verbs import SESSION, Option
from hatrack.model.seating import Table, at_last_session, moved_since, tables_of
from hatrack.model.sessions import is_made_up
from hatrack.server import dealing, log_forms
from hatrack.server.pages import needs_campaign, page
from hatrack.server.writes import (
    OUT_OF_DATE,
    Done,
    RefusedError,
    accepted,
    campaign_now,
    writes,
)

routes = Blueprint("after", __name__, url_prefix="/after")
T = TypeVar("T")


@routes.get("")
@routes.get("/tables/<table>")
@needs_campaign
def after(campaign: Campaign, table: str = "") -> Response:
    """Return the page for one table, which is the first unless another is named."""
    tables = tables_of(campaign.party)
    shown = next((each for each in tables if each.stem == table), tables[0])
    own = (each.adventure for each in campaign.adventures if each.adventure.is_for(shown.name))
    there = [c for c in at_last_session(shown.characters) if not is_made_up(c.character.sessions)]
    if recorded := there[0].character.sessions[-1] if there else None:
        there += moved_since(recorded, (each for each in tables if each is not shown))
    return page(
        "after.html",
        tables=tables,
        table=shown,
        views=campaign.game.views(),
        recorded=recorded,
        there=there,
        awarded=api.awarded_since_session(campaign),
        played=sorted((each for each in own if each.played), key=lambda a: a.number or 0)[-1:],
        screens=[each for each in api.screens(campaign).values() if each.table == shown],
        today=f"{date.today().day} {date.today():%B %Y}",
        plots=api.offered_plots(campaign.game, campaign.kids, campaign.adventures),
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
    session = log_forms.typed(SESSION.field, needed=True)
    session += (option for each in SESSION.details for option in log_forms.typed(each))
    if award := _award(campaign, "award"):
        session.append(("award", award))
    screen, stems = request.form.get("adventure", ""), [each.stem for each in table.characters]
    outcome = screen and _chosen("outcome", (*OUTCOMES, "unfinished"), "Say how it went.")
    record = api.SessionRecord(
        present=[stem for stem in stems if stem not in request.form.getlist("away")],
        options=session,
        extras={stem: extra for stem in stems if (extra := _award(campaign, f"extra-{stem}"))},
        screen=screen,
        outcome=next((each for each in OUTCOMES if each == outcome), None),
    )
    lines = accepted(lambda: api.record_session(campaign.root, record))
    return Done(_address(table, "spend"), lines)


def _award(campaign: Campaign, name: str) -> int:
    typed = log_forms.typed(replace(campaign.game.log_verbs["award"].field, key=name))
    return int(typed[0][1]) if typed else 0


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
    warnings = log_forms.log(loaded.path, options, verbs)
    (verb, value), *details = options
    about = f" ({', '.join(str(detail) for _, detail in details)})" if details else ""
    line = f"Logged for {loaded.character.name}. {verbs[verb].field.label}{about}: {value}"
    return Done(_address(table, f"of-{loaded.stem}"), [line.rstrip(".") + ".", *warnings])


def _next_adventure(campaign: Campaign, table: Table) -> Done:
    plot = request.form.get("plot")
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
    return Done(_address(table, "next"), dealing.refit(campaign, request.form.get("adventure", "")))


def _replot(campaign: Campaign, table: Table) -> Done:
    _, lines = dealing.replot(campaign, request.form.get("adventure", ""))
    return Done(_address(table, "next"), lines)


_ACTIONS = {
    "record": _record,
    "buy": _buy,
    "answer": _answer,
    "next": _next_adventure,
    "refit": _refit,
    "replot": _replot,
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
