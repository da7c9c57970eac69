"""Print and publish: every document, the site as a ZIP, and the campaign's settings."""

import io
import json
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, request, url_for

from hatrack import api
from hatrack.core.diagnostics import CommandError
from hatrack.core.text import file_stem
from hatrack.model.campaign import Campaign
from hatrack.model.documents import PACKET_PARTS, Document, Kind
from hatrack.model.seating import tables_of
from hatrack.server import settings_form
from hatrack.server.pages import needs_campaign, page, problems_page
from hatrack.server.print_choices import PrintChoices
from hatrack.server.served import preview
from hatrack.server.writes import Done, applied, campaign_now, writes

routes = Blueprint("printing", __name__)


@dataclass(frozen=True)
class _Listed:
    """One kind of document. Files are named by their paths without an ending."""

    document: Document
    whole: str  # the kind's own file, if it has one
    parts: dict[str, str]  # the title of each, as for a character


@routes.get("/print/")
@needs_campaign
def printing(campaign: Campaign) -> Response:
    """Return the page."""
    shown, choices = settings_form.shown(campaign), PrintChoices.of(campaign, request.args)
    return page(
        "printing.html",
        documents=_documents(campaign),
        choices=choices,
        as_usual=choices == PrintChoices.of(campaign, {}),
        why_no_forms=api.why_no_forms(),
        settings=shown,
        shown=request.form.get("shown") or json.dumps(shown),
        packet_parts=dict.fromkeys([*campaign.packet, *PACKET_PARTS.values()]),
        folders=settings_form.page_folders(campaign),
    )


@routes.post("/print/")
@writes(printing)
def save_settings() -> Done:
    """Write the settings that were changed."""
    campaign = campaign_now()
    if not (changes := settings_form.changes(campaign)):
        return Done(url_for(".printing"), ["No setting had changed."])
    applied(api.plan_keys(campaign.root, changes))
    return Done(url_for(".printing"), ["The settings are saved."])


@routes.get("/site.zip")
def site_zip() -> Response:
    """Return what a build would put in site/, with index.html at the top, as hosts want it."""
    current = preview()
    if (campaign := (state := current.refresh()).campaign) is None:
        return problems_page()
    with ZipFile(zipped := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, output in state.outputs.items():
            if path.startswith("site/"):
                content = current.printing.make(campaign, output).value
                archive.writestr(path.removeprefix("site/"), content or b"")
    if current.refresh() is not state:  # the save may have made something private
        raise CommandError("A file was saved while the ZIP was being made. Ask for it again.")
    response = Response(zipped.getvalue(), mimetype="application/zip")
    stem = file_stem(file_stem(f"{campaign.title} site").encode("ascii", "ignore").decode())
    response.headers.set("Content-Disposition", "attachment", filename=f"{stem}.zip")
    return response


def _documents(campaign: Campaign) -> list[_Listed]:
    """Return the kinds that the campaign has any of, with the packet first."""
    tables = [table for table in tables_of(campaign.party) if table.stem]
    parts = {
        Kind.PACKET: {f"packets/{t.stem}": t.title for t in tables},
        Kind.SHEETS: {
            f"sheets/{c.stem}": c.character.name + " (retired)" * bool(c.character.retired)
            for c in campaign.characters
        },
        Kind.ADVENTURES: {
            f"adventures/{a.stem}": (a.adventure.title or a.stem)
            + " (played)" * bool(a.adventure.played)
            for a in campaign.adventures
        },
    }
    # Planning every output would say the same, but takes a second or so.
    has_own_file = {Kind.SHEETS: False, Kind.ADVENTURES: False, Kind.ROSTER: bool(tables)}
    listed = (
        _Listed(
            kind.value, kind.value.id if has_own_file.get(kind, True) else "", parts.get(kind, {})
        )
        for kind in dict.fromkeys([Kind.PACKET, Kind.GM, Kind.ADVENTURES, *Kind])
        if kind is not Kind.SITE
    )
    return [each for each in listed if each.whole or each.parts]
