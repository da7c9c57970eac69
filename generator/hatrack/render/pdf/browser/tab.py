"""One of the browser's tabs, which can load nothing but the files that it is given."""

import base64
import mimetypes
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager

from hatrack.render.pdf.browser.devtools import DevTools, Message
from hatrack.render.pdf.printer import BASE_URL

_POLICY = "default-src 'self' 'unsafe-inline' data:; script-src 'none'"
_TYPES = mimetypes.MimeTypes()  # Windows takes the usual ones from a registry that programs change


class Tab:
    """A tab that prints HTML."""

    def __init__(self, devtools: DevTools, session: str, files: Mapping[str, bytes]) -> None:
        self._devtools, self._session, self._files = devtools, session, dict(files)
        self._loaded: Future[Message] = Future()
        devtools.listeners[session] = self._on_event
        devtools.send("Page.enable", session)
        devtools.send("Emulation.setEmulatedMedia", session, media="print")
        devtools.call("Fetch.enable", session)

    def print(self, html: str) -> bytes:
        """Return a page as a tagged PDF."""
        devtools, session = self._devtools, self._session
        patience = 1 + len(html) / 200_000
        self._files["page.html"], self._loaded = html.encode(), Future()
        devtools.call("Page.navigate", session, url=f"{BASE_URL}page.html")
        devtools.result(self._loaded, patience)
        fonts = "document.body.offsetHeight, document.fonts.ready.then(() => 0)"
        ready = devtools.send("Runtime.evaluate", session, expression=fonts, awaitPromise=True)
        devtools.result(ready, patience)
        printed = devtools.send(
            "Page.printToPDF",
            session,
            preferCSSPageSize=True,
            printBackground=True,
            generateTaggedPDF=True,
            generateDocumentOutline=True,
        )
        return base64.b64decode(devtools.result(printed, patience)["data"])

    def _on_event(self, event: Message) -> None:
        if event["method"] == "Page.loadEventFired" and not self._loaded.done():
            self._loaded.set_result({})
        elif event["method"] == "Fetch.requestPaused":
            self._answer(event["params"]["requestId"], event["params"]["request"]["url"])

    def _answer(self, request: str, url: str) -> None:
        name = url.removeprefix(BASE_URL)
        kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Content-Security-Policy": _POLICY}
        self._devtools.send(
            "Fetch.fulfillRequest",
            self._session,
            requestId=request,
            responseCode=200 if name in self._files else 404,
            responseHeaders=[{"name": key, "value": value} for key, value in headers.items()],
            body=base64.b64encode(self._files.get(name, b"")).decode(),
        )


@contextmanager
def open_tab(devtools: DevTools, files: Mapping[str, bytes]) -> Iterator[Tab]:
    """Yield a new tab, whose pages may use these files by their names."""
    target = devtools.call("Target.createTarget", url="about:blank")["targetId"]
    session = devtools.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
    try:
        yield Tab(devtools, session, files)
    finally:
        devtools.listeners.pop(session, None)
        devtools.send("Target.closeTarget", targetId=target)
