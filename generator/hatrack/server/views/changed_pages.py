"""The PDF of just the pages that changed, and noticing when the GM takes the packet instead."""

import re
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.campaign import Campaign
from hatrack.model.documents import Kind
from hatrack.model.options import DUPLEXES, Options
from hatrack.server import pages
from hatrack.server.served import has_token, preview, served

routes = Blueprint("changed_pages", __name__)

_PACKET = re.compile(r"print/packet(?:s/(?P<table>[^/]+))?\.pdf")


@routes.get("/print/changes.pdf")
@pages.needs_campaign
def pdf(campaign: Campaign) -> Response:
    """Return the pages that have changed or, if none has, those that were last taken."""
    return pages.file("changes.pdf", _changes(campaign))


@routes.post("/print/changes.pdf")
@pages.needs_campaign
def take(campaign: Campaign) -> Response:
    """Count the changed pages as taken once their PDF has been made, and lead to it."""
    _changes(campaign)
    with suppress(OSError):  # a campaign that can't be written to still has its pages
        api.take_pages(campaign)
    address = url_for(".pdf", sides=request.form.get("sides"))
    return Response(status=HTTPStatus.SEE_OTHER, headers={"Location": address})


def _changes(campaign: Campaign) -> bytes:
    if not (ids := tuple(part.id for part in api.changed_pages(campaign).parts)):
        raise NotFound("No page has changed since you took the packet.")
    sides = request.values.get("sides", campaign.duplex)
    campaign = replace(campaign, duplex=sides if sides in DUPLEXES else None)
    (output,) = api.plan(campaign, Options((Kind.PACKET,), ("pdf",), changed=ids))
    return preview().printing.make(campaign, output).value or b""


@routes.app_url_defaults
def _sign_a_packet(endpoint: str, values: dict[str, object]) -> None:
    """Put the token in each of our links to a packet, since following one is noted."""
    if endpoint == "outputs.output" and _PACKET.fullmatch(str(values["path"])):
        values["token"] = served().token


@routes.after_app_request
def _note_a_packet(response: Response) -> Response:
    """Count a packet as taken, whichever of our pages gave it."""
    packet = _PACKET.fullmatch((request.view_args or {}).get("path", ""))
    is_taken = request.method == "GET" and response.mimetype == "application/pdf" and has_token()
    if packet and is_taken and (now := preview().state.campaign):
        with suppress(OSError):
            api.take_pages(now, packet=True, table=packet["table"])
    return response
