"""Serving a Preview to this computer alone."""

import mimetypes
import sys
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from hatrack.core.diagnostics import CommandError
from hatrack.render import html_tree
from hatrack.render.templating import render_plain
from hatrack.server.preview import Preview, State

HOST = "127.0.0.1"
_HTML = "text/html; charset=utf-8"
# Windows takes these from a registry that other programs change.
_TYPES = mimetypes.MimeTypes()


class Server(ThreadingHTTPServer):
    """An HTTP server for one preview."""

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((HOST, port), partial(_Handler, preview))

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report an error, unless a browser just hung up."""
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    """The answer to one request."""

    def __init__(self, preview: Preview, *args: Any) -> None:
        self.preview = preview
        super().__init__(*args)

    def do_GET(self) -> None:
        # Under any other name, a web page could be reading the GM's sheet by pointing DNS here.
        if self.headers.get("Host", HOST).partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        state = self.preview.state
        path = unquote(self.path.partition("?")[0], errors="surrogateescape").removeprefix("/")
        path = "site/index.html" if path == "site/" else path
        if path == ".version":
            self.answer(state, state.version.encode(), "text/plain")
        elif path == "favicon.ico":
            self.answer(state, b"", "image/x-icon")
        elif not path or (state.campaign is None and path.endswith((".html", ".pdf"))):
            self.answer(state, self.preview.first_page(state))
        elif path in state.outputs:  # only what the build made: no path is looked up on the disk
            self.answer_with_file(state, path)
        else:
            page = self.preview.first_page(state, "There is no such page.")
            self.answer(state, page, status=HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def answer_with_file(self, state: State, path: str) -> None:
        try:
            content = self.preview.read(state, state.outputs[path])
        except (CommandError, OSError) as error:
            page = self.preview.first_page(state, str(error))
            self.answer(state, page, status=HTTPStatus.INTERNAL_SERVER_ERROR)
        else:
            kind = _TYPES.guess_type(path)[0] or "application/octet-stream"
            self.answer(state, content, _HTML if path.endswith(".html") else kind, warn=True)

    def answer(
        self,
        state: State,
        content: bytes,
        kind: str = _HTML,
        status: HTTPStatus = HTTPStatus.OK,
        warn: bool = False,
    ) -> None:
        if kind == _HTML:
            page = html_tree.parse_page(content.decode())
            live = html_tree.parse_fragment(render_plain("site/live.html", state=state, warn=warn))
            for node in live.iter():
                page.css("body")[0].insert_child(node)
            content = html_tree.page_html(page).encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the campaign's problems."""
