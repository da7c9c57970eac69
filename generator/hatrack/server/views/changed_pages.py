"""The PDF of just the pages that changed, and noticing when the GM takes the packet instead."""

import re
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.campaign import Campaign
from hatrack.model.documents import Kind
from hatrack.model.options import DUPLEXES, Options
from hatrack.server import pages
from hatrack.server.served import preview

routes = Blueprint("changed_pages", __name__)

_PACKET = re.compile(r"/packet(?:s/(?P<table>[^/]+))?\.pdf$")


@routes.get("/print/changes.pdf")
@pages.needs_campaign
def pdf(campaign: Campaign) -> Response:
    """Return the pages that have changed or, if none has, those that were last taken."""
    if not (ids := tuple(part.id for part in api.changed_pages(campaign).parts)):
        raise NotFound("No page has changed since you took the packet.")
    sides = request.args.get("sides", campaign.duplex)
    campaign = replace(campaign, duplex=sides if sides in DUPLEXES else None)
    (output,) = api.plan(campaign, Options((Kind.PACKET,), ("pdf",), changed=ids))
    return pages.file(output.path, preview().printing.make(campaign, output).value or b"")


@routes.after_app_request
def _note_a_packet(response: Response) -> Response:
    """Count a packet as taken, whichever page gave it, unless another site asked for it."""
    by_the_gm = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_taken = by_the_gm and request.method == "GET" and response.mimetype == "application/pdf"
    if is_taken and (packet := _PACKET.search(request.path)) and (now := preview().state.campaign):
        with suppress(OSError):  # a campaign that can't be written to still has its packet
            api.take_pages(now, packet=True, table=packet["table"])
    return response
