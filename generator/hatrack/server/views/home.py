"""A campaign's Overview: where its week stands, and what to do next."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.campaign import Campaign
from hatrack.model.seating import tables_of
from hatrack.server.pages import page, problems_page
from hatrack.server.served import INNER_NAME, any_preview
from hatrack.server.views import evening

routes = Blueprint("home", __name__)


@routes.get("/")
def home() -> Response:
    """Return a campaign's Overview or, in a folder that is none, New evening."""
    if (current := any_preview()) is None:
        if request.environ.get(INNER_NAME):
            raise NotFound("There is no campaign of that name. It may have been moved.")
        return evening.new()
    if (campaign := current.refresh().campaign) is None:
        return problems_page()
    changes = api.changed_pages(campaign)
    step = _next_step(campaign, printed=changes.taken)
    return page("home.html", step=step, changes=changes, tables=tables_of(campaign.party))


def _next_step(campaign: Campaign, *, printed: bool) -> str:
    if not campaign.party:
        return "party"
    if started := [screen.here for screen in api.screens(campaign).values() if screen.here]:
        return "after" if all(here.scene.finale for here in started) else "run"
    if campaign.adventures and not campaign.unplayed:
        return "after"
    return "print" if not printed else "run" if campaign.unplayed else "after"
