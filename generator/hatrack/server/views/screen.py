"""The GM screen, for running an adventure, and what it shows to the players."""

from dataclasses import replace
from http import HTTPStatus

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.standing import Standing
from hatrack.server import log_forms
from hatrack.server.pages import needs_campaign, page
from hatrack.server.served import preview
from hatrack.server.writes import OUT_OF_DATE, Done, RefusedError, accepted, campaign_now, writes

routes = Blueprint("screen", __name__)


@routes.get("/screen")
@routes.get("/screen/<key>")
@needs_campaign
def screen(campaign: Campaign, key: str = "") -> Response:
    """Return an adventure's screen, or else the choice of adventures."""
    screens = api.screens(campaign)
    shown = screens.get(key)
    if not shown and request.method == "GET" and (key or len(screens) == 1):
        address = url_for(".screen") if key else url_for(".screen", key=next(iter(screens)))
        return Response(status=HTTPStatus.FOUND, headers={"Location": address})
    views = campaign.game.views()
    party = [
        (each, views.standing(each.sheet), log_forms.names_for(campaign, each))
        for each in _party(campaign, shown)
    ]
    common = {"screens": screens, "party": party, "undoable": api.with_entry_to_undo(campaign)}
    if shown is None:
        return page("screen-choice.html", key=None, **common)
    handouts = api.handouts(shown)
    context = {"screen": shown, "odds": shown.odds, "handouts": handouts, "key": key}
    return page("screen.html", **common, **context)


@routes.get("/screen/<key>/map")
@routes.get("/screen/<key>/handout/<int:number>")
@needs_campaign
def show(campaign: Campaign, key: str, number: int | None = None) -> Response:
    """Return the players' map or one handout, on a page that holds nothing else."""
    shown = api.screens(campaign).get(key)
    handouts = api.handouts(shown) if shown else None
    if not shown or not handouts or number not in (None, *range(1, len(handouts.texts) + 1)):
        raise NotFound("There is no such handout.")
    if number is None:
        handouts = replace(handouts, texts=())
    else:
        handouts = replace(handouts, has_map=False, leads=(), texts=[handouts.texts[number - 1]])
    return page("screen-show.html", adventure=shown.loaded.adventure, handouts=handouts, key=key)


@routes.post("/screen/<key>/move")
@writes(screen)
def move(key: str = "") -> Done:
    """Record where they have gone, a tick, a thing carried, a choice or a complication."""
    typed, before = request.form.get("move", ""), _running(key)
    accepted(lambda: api.make_move(preview().root, before, typed))
    if typed == "restart":
        return Done(url_for(".screen", key=key), ["The adventure is back at its opening."])
    return Done(_back(key), can_be_undone=False)


@routes.post("/screen/<key>/dice")
@writes(screen)
def dice(key: str = "") -> Done:
    """Roll for the other side."""
    return Done(_back(key), api.roll_foe_dice(_running(key), request.form.get("dice", "")))


@routes.post("/screen/log")
@routes.post("/screen/<key>/log")
@writes(screen)
def log(key: str = "") -> Done:
    """Add an entry to the log of one character or of the whole table, and say what follows."""
    campaign, who = campaign_now(), request.args.get("who")
    party = _party(campaign, _running(key) if key else None)
    chosen = {each.stem: each for each in party if who in (None, each.stem)}
    if not chosen:
        raise RefusedError("That character is no longer at this table.")
    verbs, views = campaign.game.log_verbs, campaign.game.views()
    entry = log_forms.typed_entry(verbs)
    if who is None:
        name, absent = "everyone", [c.path.name for c in campaign.party if c.stem not in chosen]
        log_forms.log(campaign.root, entry, verbs, absent)
    else:
        name = chosen[who].character.name
        log_forms.log(chosen[who].path, entry, verbs)
    lines = [
        f"Logged for {name}. {verbs[entry[0][0]].field.label}: {str(entry[0][1]).rstrip('.')}."
    ]
    for now in (each for each in campaign_now().party if each.stem == who):
        old = chosen[now.stem].sheet
        was = [*_said(views.standing(old)), *(each.text for each in views.questions(old))]
        new = [*_said(views.standing(now.sheet)), *(q.text for q in views.questions(now.sheet))]
        lines += (line for line in new if line not in was)
    return Done(_back(key), lines)


@routes.post("/screen/unlog")
@routes.post("/screen/<key>/unlog")
@writes(screen)
def unlog(key: str = "") -> Done:
    """Take the last entry out of a character's log, if it is still the one that was shown."""
    campaign = campaign_now()
    undoable, shown = api.with_entry_to_undo(campaign), request.form.get("entry")
    for each in campaign.party:
        if each.path in undoable and shown == f"{each.stem}/{len(each.character.entries)}":
            break
    else:
        raise RefusedError(OUT_OF_DATE)
    accepted(lambda: api.undo_log(each.path))
    entry = each.character.entries[-1]
    what = f"{campaign.game.log_verbs[entry.verb].field.label}: {str(entry.value).rstrip('.')}"
    return Done(_back(key), [f"Undone for {each.character.name}. {what}."], can_be_undone=False)


def _said(standing: Standing) -> list[str]:
    notes = (f"{name}: {note}." for name, note in standing.notes.items())
    return [standing.summary, *notes, *standing.reminders]


def _party(campaign: Campaign, shown: "api.Screen | None") -> list[LoadedCharacter]:
    return list(shown.table.characters if shown else campaign.party)


def _running(key: str) -> "api.Screen":
    if found := api.screens(campaign_now()).get(key):
        return found
    raise RefusedError("That adventure is no longer waiting to be played.")


def _back(key: str) -> str:
    """Return the screen's address, which says what form was sent and leads back to it."""
    form = request.form.get("form")
    return url_for(".screen", key=key or None, form=form, _anchor=form)
