"""Telling which characters' sheets are worth printing again."""

from collections.abc import Iterable

from hatrack.model.campaign import Campaign
from hatrack.model.outputs import Output
from hatrack.render.pdf.steps import Layout
from hatrack.render.print.page_digests import page_digest

SHEETS_FOLDER = "print/sheets/"


def sheet_digests(campaign: Campaign, outputs: Iterable[Output]) -> dict[str, str]:
    """Return a digest of each sheet in play."""
    in_play = {loaded.file for loaded in campaign.party}
    return {
        output.path: page_digest(campaign, output.content)
        for output in outputs
        if output.path.startswith(SHEETS_FOLDER)
        and output.source in in_play
        and isinstance(output.content, Layout | bytes)
    }
