"""The Undo button, which any page shows after a write."""

from flask import Blueprint, request, url_for

from hatrack import api
from hatrack.server.pages import problems_page
from hatrack.server.served import preview
from hatrack.server.writes import Done, RefusedError, accepted, history, last_write, writes

routes = Blueprint("undo", __name__)


@routes.post("/undo")
@writes(problems_page)
def undo() -> Done:
    """Take back the write that the page showed, if nothing has been done since."""
    write = last_write()
    if write is None or write.history != history():
        raise RefusedError("Something else has been done since, so nothing was undone.")
    accepted(lambda: api.undo_log(preview().root))
    back = request.form.get("back", "")
    is_ours = back.startswith(url_for("home.home")) and not back.startswith(("//", "/\\"))
    return Done(
        back if is_ours else url_for("home.home"), ["That has been undone."], can_be_undone=False
    )
