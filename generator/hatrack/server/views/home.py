"""The first page."""

from flask import Blueprint, Response

from hatrack.model.documents import Kind
from hatrack.server.pages import page, problems_page
from hatrack.server.preview import State
from hatrack.server.served import any_preview, served

routes = Blueprint("home", __name__)


@routes.get("/")
def home() -> Response:
    """Return a campaign's first page or, in a folder that is none, the list of those inside."""
    if (current := any_preview()) is None:
        return page("campaigns.html", names=list(served().inside()))
    if (state := current.refresh()).campaign is None:
        return problems_page()
    return page("home.html", documents=_listed(state))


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
