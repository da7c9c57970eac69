"""Telling whether a printed page has news, which a footer that names the last session is not."""

import hashlib

from hatrack.model.campaign import Campaign
from hatrack.render import html_tree
from hatrack.render.pdf.steps import Layout


def page_digest(campaign: Campaign, content: Layout | bytes) -> str:
    """Return a digest of a document and its look, less its footer."""
    tree = html_tree.parse_page(
        content.job.html if isinstance(content, Layout) else content.decode()
    )
    tree.css("body")[0].attrs["data-foot"] = ""
    look = campaign.stylesheet.css, isinstance(content, Layout) and content.job.fillable
    return hashlib.sha256(f"{html_tree.page_html(tree)}{look}".encode()).hexdigest()
