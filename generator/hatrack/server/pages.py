"""The preview's own pages and files, and what it adds to the campaign's."""

import mimetypes
from http import HTTPStatus

from werkzeug import Response

from hatrack import api
from hatrack.model.documents import Kind
from hatrack.server.preview import State

# Not the shared table, which Windows fills from a registry that other programs change.
_TYPES = mimetypes.MimeTypes()


class Pages:
    """A maker of responses, whose pages follow the campaign and carry the token for writes."""

    def __init__(self, token: str) -> None:
        self._token = token

    def first(self, state: State, notice: str = "", status: int = HTTPStatus.OK) -> Response:
        """Return the page that lists the problems, the site and the documents."""
        return self.own("first_page.html", state, status, notice=notice, documents=_listed(state))

    def own(
        self, template: str, state: State, status: int = HTTPStatus.OK, **context: object
    ) -> Response:
        """Return one of the preview's own pages."""
        html = api.fill_template(f"preview/{template}", state=state, token=self._token, **context)
        return self._live(html, state, status, path="")

    def output(self, state: State, path: str, content: bytes) -> Response:
        """Return one of the files that a build would write."""
        if path.endswith(".html"):
            return self._live(content.decode(), state, HTTPStatus.OK, path)
        return _file(path, content)

    def _live(self, html: str, state: State, status: int, path: str) -> Response:
        pdf = path.removesuffix(".html") + ".pdf"
        live = api.fill_template(
            "preview/live.html",
            state=state,
            token=self._token,
            path=path,
            pdf=pdf if pdf in state.outputs else "",
            standing_in=state.campaign is None or status != HTTPStatus.OK,
        )
        return Response(api.add_to_page(html, live), status, mimetype="text/html")


def own_file(name: str) -> Response | None:
    """Return one of the preview's own scripts, stylesheets or fonts, if it has that name."""
    return None if (content := api.page_file(name)) is None else _file(name, content)


def _file(name: str, content: bytes) -> Response:
    return Response(content, mimetype=_TYPES.guess_type(name)[0] or "application/octet-stream")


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
