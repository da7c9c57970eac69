"""The Undo button, which any page shows after a write, and the one for a save with errors."""

from urllib.parse import urlsplit

from flask import Blueprint, request, url_for

from hatrack import api
from hatrack.server.pages import problems_page
from hatrack.server.served import preview
from hatrack.server.writes import (
    OUT_OF_DATE,
    Done,
    RefusedError,
    accepted,
    last_write,
    root,
    writes,
)

routes = Blueprint("undo", __name__)


@routes.post("/undo")
@writes(problems_page)
def undo() -> Done:
    """Take back the write that the page showed, unless its files have changed since."""
    if (write := last_write()) is None:
        raise RefusedError("That was too long ago to be undone.")
    api.take_back(root(), write.files)
    back = write.done.after_undo or urlsplit(write.done.address)._replace(query="").geturl()
    return Done(back, ["That has been undone."], can_be_undone=False)


@routes.post("/undo/save")
@writes(problems_page)
def undo_save() -> Done:
    """Take back the save that left the campaign with errors, even after a restart."""
    name = api.breaking_save(root(), preview().refresh().problems)
    if not name or name != request.form.get("file"):
        raise RefusedError(OUT_OF_DATE)
    accepted(lambda: api.undo_log(root()))
    return Done(url_for("home.home"), [f"The last change to {name} has been undone."])
