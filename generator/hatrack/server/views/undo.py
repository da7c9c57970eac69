"""The Undo button, which any page shows after a write."""

from urllib.parse import urlsplit

from flask import Blueprint

from hatrack import api
from hatrack.server.pages import problems_page
from hatrack.server.writes import Done, RefusedError, last_write, root, writes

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
