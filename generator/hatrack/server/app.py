"""The preview as a WSGI application: which request gets which answer."""

import secrets
from collections.abc import Iterable
from http import HTTPStatus
from typing import TYPE_CHECKING

from werkzeug import Request, Response
from werkzeug.exceptions import Forbidden, HTTPException, MethodNotAllowed
from werkzeug.utils import redirect

from hatrack.core.diagnostics import CommandError
from hatrack.server.listener import HOST
from hatrack.server.pages import Pages, own_file
from hatrack.server.preview import Preview

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment

_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",  # so that no other site can put our buttons under a click
}


class PreviewApp:
    """The application that serves one preview."""

    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._token = secrets.token_urlsafe()
        self._pages = Pages(self._token)
        self._unanswered: set[Request] = set()

    def __call__(
        self, environ: "WSGIEnvironment", start_response: "StartResponse"
    ) -> Iterable[bytes]:
        with Request(environ) as request:
            self._unanswered.add(request)
            try:
                response = self._answer(request)
            except HTTPException as error:
                return error(environ, start_response)
            except (CommandError, OSError) as error:
                status = HTTPStatus.INTERNAL_SERVER_ERROR
                response = self._pages.first(self._preview.refresh(), str(error), status)
            finally:
                self._unanswered.discard(request)
        response.headers.update(_HEADERS)
        return response(environ, start_response)

    def _answer(self, request: Request) -> Response:
        # Under any other name, a web page could be reading the GM's sheet by pointing DNS here.
        if request.host.partition(":")[0].lower() not in (HOST, "localhost"):
            raise Forbidden(f"The preview answers only to {HOST} and localhost.")
        if request.method not in ("GET", "HEAD"):
            raise MethodNotAllowed(["GET", "HEAD"])
        match request.path.split("/")[1:]:
            case [""]:
                return self._pages.first(self._preview.refresh())
            case [".version"]:
                others = {"Hatrack-Unanswered": str(len(self._unanswered) - 1)}
                return Response(self._preview.state.version, headers=others)
            case [".preview", name] if response := own_file(name):
                return response
            case ["favicon.ico"]:
                return Response(status=HTTPStatus.NO_CONTENT)
            case ["site"] | ["site", ""]:
                return redirect("/site/index.html")
            case ["print"] | ["print", ""]:
                return redirect("/")
            case _:
                return self._output(request.path.removeprefix("/"))

    def _output(self, path: str) -> Response:
        """Only what a build would make is served: no path is looked up on the disk."""
        state, content = self._preview.read(path)
        if content is not None:
            return self._pages.output(state, path, content)
        if state.campaign is None and path.endswith((".html", ".pdf")):
            return self._pages.first(state)
        return self._pages.first(state, "There is no such page.", HTTPStatus.NOT_FOUND)
