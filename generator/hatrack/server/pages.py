"""Filling in the server's templates, and what it adds to the campaign's own pages."""

import mimetypes
import secrets
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Concatenate, ParamSpec

from flask import Response, g, request, url_for

from hatrack import api
from hatrack.core.diagnostics import Diagnostic
from hatrack.model.campaign import Campaign
from hatrack.server.notices import notices
from hatrack.server.preview import State
from hatrack.server.served import any_preview, preview, served
from hatrack.server.writes import last_write

P = ParamSpec("P")

# Not the shared table, which Windows fills from a registry that other programs change.
_TYPES = mimetypes.MimeTypes()


def page(template: str, status: int = HTTPStatus.OK, /, **context: object) -> Response:
    """Return one of the server's own pages, in templates/server/."""
    current = any_preview()
    state = current.refresh() if current else None
    refusal = g.get("refusal")
    html = _filled(
        template,
        state,
        campaign=state.campaign if state else None,
        done=last_write(),
        refusal=refusal,
        standing_in=status != HTTPStatus.OK or g.get("standing_in", False),
        **context,
    )
    return Response(html, HTTPStatus.UNPROCESSABLE_ENTITY if refusal else status)


def problems_page() -> Response:
    """Return the page that stands in for any other while the campaign has errors."""
    g.standing_in = True
    current = any_preview()
    problems = current.refresh().problems if current else []
    return page("problems.html", broken_by=current and api.breaking_save(current.root, problems))


def needs_campaign(view: Callable[Concatenate[Campaign, P], Response]) -> Callable[P, Response]:
    """Return a view that is given the campaign as it is now, or else shows what to fix."""

    @wraps(view)
    def wrapped(*args: P.args, **kwargs: P.kwargs) -> Response:
        campaign = preview().refresh().campaign
        return view(campaign, *args, **kwargs) if campaign else problems_page()

    return wrapped


def output(state: State, path: str, content: bytes) -> Response:
    """Return one of the files that a build would write. A page gains what keeps it up to date."""
    if not path.endswith(".html"):
        return file(path, content)
    pdf = path.removesuffix(".html") + ".pdf"
    live = _filled("added.html", state, path=path, pdf=pdf if pdf in state.outputs else "")
    return Response(api.add_to_page(content.decode(), live))


def file(name: str, content: bytes) -> Response:
    """Return a file, of the type that its name says."""
    return Response(content, mimetype=_TYPES.guess_type(name)[0] or "application/octet-stream")


def _address_of(problem: Diagnostic) -> str:
    """Return the address of a problem's line or, if its file can't be edited, of all the files."""
    root = preview().root
    if "own_files" not in g:
        g.own_files = api.own_files(root)
    if (name := api.name_in(root, problem.location.file)) not in g.own_files:
        return url_for("files.files")
    return url_for("files.edit", name=name, _anchor=f"line-{problem.location.line}")


def _filled(template: str, state: State | None, /, **context: object) -> str:
    return api.fill_template(
        f"server/{template}",
        state.campaign if state else None,
        state=state,
        request=request,
        url_for=url_for,
        address_of=_address_of,
        name_of=lambda file: api.name_in(preview().root, file),
        notices=notices(state),
        token=served().token,
        visit=secrets.token_urlsafe(8),
        **context,
    )
