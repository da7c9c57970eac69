"""The application: who may ask, and which page answers."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import quote

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden, HTTPException, RequestEntityTooLarge

from hatrack.core.diagnostics import CommandError
from hatrack.server.local_port import HOST
from hatrack.server.pages import page
from hatrack.server.served import INNER, INNER_NAME, Served, has_token
from hatrack.server.views import (
    after,
    changed_pages,
    evening,
    files,
    home,
    imports,
    outputs,
    party,
    printing,
    screen,
    undo,
)

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment

MOST_REQUEST_BYTES = 50 * 2**20
_VIEWS = (
    after,
    changed_pages,
    evening,
    home,
    imports,
    outputs,
    party,
    printing,
    files,
    screen,
    undo,
)
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",  # so that no other site can put our buttons under a click
}


class App(Flask):
    """The pages of one folder."""

    def __init__(self, folder: Served) -> None:
        super().__init__(__name__, static_folder=None)
        self.extensions["hatrack"] = folder
        self.before_request(_guard)
        self.after_request(_with_headers)
        for kind in (HTTPException, CommandError, OSError):
            self.register_error_handler(kind, _failure)
        for view in _VIEWS:
            self.register_blueprint(view.routes)

    def __call__(
        self, environ: "WSGIEnvironment", start_response: "StartResponse"
    ) -> Iterable[bytes]:
        """Answer a request. A campaign inside the folder has the same pages, under its name."""
        if environ["PATH_INFO"].startswith(INNER):
            name, _, path = environ["PATH_INFO"].removeprefix(INNER).partition("/")
            environ[INNER_NAME] = name.encode("latin-1").decode(errors="replace")  # as WSGI has it
            # Flask puts this at the start of every address just as it is.
            environ.update(
                SCRIPT_NAME=INNER + quote(name, encoding="latin-1"), PATH_INFO=f"/{path}"
            )
        return super().__call__(environ, start_response)


def _guard() -> None:
    # Under any other name, a web page could be reading the GM's sheet by pointing DNS here.
    if request.host.partition(":")[0].lower() not in (HOST, "localhost"):
        raise Forbidden(f"Hatrack answers only to {HOST} and localhost.")
    if request.method != "POST":
        return
    # Any site can have a browser send a form here, so take only those from our own pages.
    if request.origin != f"http://{request.host}":
        raise Forbidden("Only Hatrack's own pages can change the campaign.")
    request.max_content_length = request.max_form_memory_size = MOST_REQUEST_BYTES
    if not has_token():
        raise Forbidden("Hatrack has been restarted since then. Go back, reload and try again.")
    # Werkzeug cuts a chunked form off at the limit, and objects only if it is read further.
    request.stream.read(1)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _failure(error: Exception) -> Response | HTTPException:
    if isinstance(error, Forbidden):
        return error  # our own page would give away the token
    if isinstance(error, RequestEntityTooLarge):
        most = f"{MOST_REQUEST_BYTES // 2**20} MB"
        error.description = f"That is over the limit of {most}. Send fewer files at a time."
    if isinstance(error, HTTPException):
        return page("problems.html", error.code or HTTPStatus.BAD_REQUEST, notice=error.description)
    return page("problems.html", HTTPStatus.INTERNAL_SERVER_ERROR, notice=str(error))
