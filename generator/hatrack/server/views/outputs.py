"""The campaign's printouts and site as a build would make them, and the server's own files."""

from http import HTTPStatus

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.server import pages
from hatrack.server.print_choices import PrintChoices
from hatrack.server.served import any_preview, preview, served

routes = Blueprint("outputs", __name__)
_unanswered: set[int] = set()


@routes.before_app_request
def _begin() -> None:
    _unanswered.add(id(request.environ))


@routes.teardown_app_request
def _end(_: BaseException | None) -> None:
    _unanswered.discard(id(request.environ))


@routes.get("/.version")
def version() -> Response:
    """Return what tells an open page to reload, and whether it may be waiting for another."""
    current = any_preview()
    others = {"Hatrack-Unanswered": str(len(_unanswered) - 1), "Hatrack-Token": served().token}
    return Response(current.state.version if current else "", headers=others)


@routes.get("/.preview/<name>")
def own_file(name: str) -> Response:
    """Return one of the server's scripts, stylesheets or fonts."""
    if (content := api.page_file(name)) is None:
        raise NotFound("There is no such file.")
    return pages.file(name, content)


@routes.get("/favicon.ico")
def favicon() -> Response:
    """Return nothing, which spares the browser an error."""
    return Response(status=HTTPStatus.NO_CONTENT)


@routes.get("/site/", strict_slashes=False)
def site() -> Response:
    """Lead to the site's front page."""
    address = url_for(".output", path="site/index.html")
    return Response(status=HTTPStatus.FOUND, headers={"Location": address})


@routes.get("/<path:path>")
@routes.get("/as/<choices>/<path:path>")
def output(path: str, choices: str = "") -> Response:
    """Return what a build would write there. No path is looked up on the disk."""
    if (chosen := PrintChoices.named(choices)) is None and choices:
        raise NotFound("There is no such page.")
    state, content = preview().read(path, chosen)
    if content is not None:
        return pages.output(state, path, content)
    if state.campaign is None and path.endswith((".html", ".pdf")):
        return pages.problems_page()
    raise NotFound("There is no such page.")
