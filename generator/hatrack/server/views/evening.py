"""New evening: the form, the folder's campaigns, and the party and plot that were dealt."""

from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, g, request, url_for

from hatrack import api
from hatrack.core.diagnostics import CommandError
from hatrack.model.campaign import Campaign
from hatrack.model.seating import tables_of
from hatrack.server import dealing, evening_form
from hatrack.server.pages import needs_campaign, page
from hatrack.server.served import INNER, INNER_NAME, preview, served
from hatrack.server.writes import (
    Done,
    RefusedError,
    campaign_now,
    root,
    writes,
    written_by,
)

routes = Blueprint("evening", __name__)
_dealt: dict[Path, evening_form.Dealt] = {}  # since the server started, by folder


@routes.get("/new")
def new() -> Response:
    """Return the form, and the campaigns that the folder already has."""
    earlier = _dealt.get(served().folder / request.args.get("like", ""))
    return page(
        "new.html",
        answers=evening_form.answers() if request.form else earlier.answers if earlier else {},
        usual=api.OneShotOptions(),
        games=api.games(),
        drawing=api.drawing,
        folder=served().folder.absolute(),
        campaigns={name: _loaded(path) for name, path in served().inside().items()},
    )


@routes.post("/new")
@writes(new)
def deal() -> Done:
    """Make a campaign in a new subfolder."""
    served().printing.make_ahead(None)
    made = evening_form.deal(served().folder, evening_form.answers())
    _dealt[made.folder] = made
    return Done(f"{INNER}{quote(made.folder.name)}/evening")


@routes.get("/evening")
@needs_campaign
def dealt(campaign: Campaign) -> Response:
    """Return the party and the plots, and start on their packet. A game under way has none."""
    if campaign.has_begun:
        return Response(status=HTTPStatus.SEE_OTHER, headers={"Location": url_for("home.home")})
    made, state, printing = _dealt.get(root()), preview().state, served().printing
    response = page(
        "dealt.html",
        tables=tables_of(campaign.party),
        plots=api.offered_plots(campaign.game, campaign.kids, campaign.adventures),
        remarks=made.remarks_on(campaign) if made else (),
        is_new=bool(made),
        drawing=api.drawing,
        folder=root().absolute(),
    )
    if not g.get("refusal"):
        response.call_on_close(lambda: printing.make_ahead(state))  # so that the page comes first
    return response


@routes.post("/evening/character")
@writes(dealt)
def redeal() -> Done:
    """Deal another character in one's place."""
    served().printing.make_ahead(None)
    added, lines = dealing.redeal(campaign_now(), request.form.get("character", ""))
    return Done(url_for(".dealt", _anchor=f"character-{added}"), lines)


@routes.post("/evening/plot")
@writes(dealt)
def replot() -> Done:
    """Put the chosen plot in an adventure's place, or else another of the same tone."""
    served().printing.make_ahead(None)
    stem, chosen = request.form.get("adventure", ""), request.form.get("plot") or None
    added, lines = dealing.replot(campaign_now(), stem, chosen)
    return Done(url_for(".dealt", _anchor=f"adventure-{added}"), lines)


@routes.post("/evening/discard")
@writes(dealt)
def discard() -> Done:
    """Remove an evening that holds only what was dealt, and show its form again."""
    name = request.environ.get(INNER_NAME, "")
    if root() not in _dealt:
        raise RefusedError(f"this was not dealt just now; to be rid of it, delete {root()}")
    served().printing.make_ahead(None)
    served().discard(name, written_by(routes.name))
    return Done(f"/new?like={quote(name)}", ["That evening is gone. Your answers are still below."])


def _loaded(folder: Path) -> Campaign | None:
    with suppress(CommandError, OSError):
        return api.load(folder).value
    return None
