"""Importing from the browser: each import is shown at an address of its own, and agreed there."""

from functools import cache
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack.server.import_attempts import Import, Imports
from hatrack.server.pages import page
from hatrack.server.served import preview

routes = Blueprint("imports", __name__)


@cache
def _imports(root: Path) -> Imports:
    return Imports(root)


def _found(key: str) -> Import:
    if found := _imports(preview().root).get(key):
        return found
    raise NotFound("That import is too old. Start it again.")


def _to(key: str) -> Response:
    return Response(status=HTTPStatus.SEE_OTHER, headers={"Location": url_for(".show", key=key)})


@routes.post("/import")
def start() -> Response:
    """Work out what a link or some files would do."""
    return _to(_imports(preview().root).start(request))


@routes.get("/import/<key>")
def show(key: str) -> Response:
    """Return what an import will do, or did."""
    return page("import.html", attempt=_found(key))


@routes.post("/import/<key>")
def agree(key: str) -> Response:
    """Answer one of an import's questions, or carry it out."""
    _found(key)
    if "question" in request.form:
        _imports(preview().root).answer(key, request.form)
    else:
        _imports(preview().root).agree(key)
    return _to(key)
