"""The preview as a WSGI application: which request gets which answer."""

import secrets
from collections.abc import Iterable
from http import HTTPStatus
from typing import TYPE_CHECKING

from werkzeug import Request, Response
from werkzeug.exceptions import (
    Forbidden,
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
)
from werkzeug.utils import redirect

from hatrack.core.diagnostics import CommandError
from hatrack.server.imports import MOST_REQUEST_BYTES, Imports
from hatrack.server.local_port import HOST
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
        self._imports = Imports(preview.root)
        self._unanswered: set[Request] = set()

    def __call__(
        self, environ: "WSGIEnvironment", start_response: "StartResponse"
    ) -> Iterable[bytes]:
        with Request(environ) as request:
            self._unanswered.add(request)
            try:
                response = self._answer(request)
            except RequestEntityTooLarge:
                most = f"{MOST_REQUEST_BYTES // 2**20} MB"
                notice = f"That is over the limit of {most}. Import fewer files at a time."
                status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
                response = self._pages.first(self._preview.state, notice, status)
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
        if request.method == "POST":
            return self._write(request)
        if request.method not in ("GET", "HEAD"):
            raise MethodNotAllowed(["GET", "HEAD", "POST"])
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
            case ["import", key] if found := self._imports.get(key):
                return self._pages.own("import.html", self._preview.refresh(), attempt=found)
            case _:
                return self._output(request.path.removeprefix("/"))

    def _write(self, request: Request) -> Response:
        """Any site can have a browser send a form here, so take only those from our own pages."""
        if request.origin != f"http://{request.host}":
            raise Forbidden("Only the preview's own pages can change the campaign.")
        request.max_content_length = request.max_form_memory_size = MOST_REQUEST_BYTES
        if not secrets.compare_digest(request.form.get("token", "").encode(), self._token.encode()):
            raise Forbidden(
                "That page is from an earlier preview. Go back, reload it and try again."
            )
        # Werkzeug cuts a chunked form off at the limit, and objects only if it is read further.
        request.stream.read(1)
        match request.path.split("/")[1:]:
            case ["import"]:
                key = self._imports.start(request)
            case ["import", key] if self._imports.get(key) and "question" in request.form:
                self._imports.answer(key, request.form)
            case ["import", key] if self._imports.get(key):
                self._imports.agree(key)
            case _:
                raise NotFound("That import is too old. Start it again from the first page.")
        return redirect(f"/import/{key}", HTTPStatus.SEE_OTHER)

    def _output(self, path: str) -> Response:
        """Only what a build would make is served: no path is looked up on the disk."""
        state, content = self._preview.read(path)
        if content is not None:
            return self._pages.output(state, path, content)
        if state.campaign is None and path.endswith((".html", ".pdf")):
            return self._pages.first(state)
        return self._pages.first(state, "There is no such page.", HTTPStatus.NOT_FOUND)
