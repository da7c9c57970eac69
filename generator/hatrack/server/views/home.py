"""A campaign's Overview: where its week stands, and what to do next."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from hatrack.model.documents import Kind
from hatrack.model.seating import tables_of
from hatrack.server.pages import page, problems_page
from hatrack.server.preview import State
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
    if (campaign := (state := current.refresh()).campaign) is None:
        return problems_page()
    unplayed = campaign.unplayed
    if not campaign.party:
        step = "party"
    elif campaign.adventures and not unplayed:
        step = "after"
    else:
        step = "run" if unplayed and {a.stem for a in unplayed} <= current.printed else "print"
    return page("home.html", step=step, tables=tables_of(campaign.party), documents=_listed(state))


def _listed(state: State) -> dict[str, str]:
    """Return each printed document's title, by its path without an ending."""
    if state.campaign is None:
        return {}
    titles = {kind.value.id: kind.value.title_in(state.campaign.game) for kind in Kind}
    titles |= {f"sheets/{c.stem}": c.character.name for c in state.campaign.characters}
    listed = {}
    for path in sorted(state.outputs, key=lambda path: path.count("/")):  # the sheets come last
        name, _, ending = path.removeprefix("print/").rpartition(".")
        if path.startswith("print/") and ending in ("html", "pdf"):
            kind, _, stem = name.rpartition("/")
            other = f"{titles.get(kind, kind.capitalize())}: {stem.replace('-', ' ')}"
            listed[f"print/{name}"] = titles.get(name, other)
    return listed
