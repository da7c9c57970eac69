"""Telling which characters' sheets are worth printing again."""

from collections.abc import Iterable

from hatrack.build.manifest import digest
from hatrack.model.campaign import Campaign
from hatrack.model.outputs import Output
from hatrack.render import html_tree
from hatrack.render.pdf.steps import Layout

SHEETS_FOLDER = "print/sheets/"


def sheet_digests(campaign: Campaign, outputs: Iterable[Output]) -> dict[str, str]:
    """Return a digest of each sheet in play, less its footer, which only names the last session."""
    in_play = {loaded.file for loaded in campaign.party}
    digests = {}
    for output in outputs:
        if output.path.startswith(SHEETS_FOLDER) and output.source in in_play:
            content = output.content
            html = content.job.html if isinstance(content, Layout) else content
            assert isinstance(html, str | bytes)
            tree = html_tree.parse_page(html if isinstance(html, str) else html.decode())
            tree.css("body")[0].attrs["data-foot"] = ""
            look = campaign.stylesheet.css, isinstance(content, Layout) and content.job.fillable
            digests[output.path] = digest(f"{html_tree.page_html(tree)}{look}".encode())
    return digests
