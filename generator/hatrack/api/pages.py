"""What a server needs to make pages of its own, in the kit's look."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hatrack.core.resources import TEMPLATES

if TYPE_CHECKING:
    from hatrack.model.campaign import Campaign


def fill_template(name: str, campaign: Campaign | None, /, **context: object) -> str:
    """Return a bundled template's HTML. Given a campaign, it may use that game's templates too."""
    from hatrack.render.templating import Templates, render_plain

    return (Templates(campaign.public).render if campaign else render_plain)(name, **context)


def add_to_page(html: str, parts: str) -> str:
    """Return a page with some parts added: links to its head, `#-home` to its menu, and so on."""
    from hatrack.render import html_tree

    page = html_tree.parse_page(html)
    for node in html_tree.parse_fragment(parts).iter():
        page.css("head" if node.tag == "link" else "body")[0].insert_child(node)
    for way_back, top in zip(page.css("#-home"), page.css("#-menu > *"), strict=False):
        top.insert_before(way_back)
        way_back.decompose()
    for documents in page.css("#-documents"):  # where a printable page's way back should lead
        for link in page.css(".bar > a")[:1]:
            link.attrs["href"] = documents.attrs["href"]
        documents.decompose()
    return html_tree.page_html(page)


def page_file(name: str) -> bytes | None:
    """Return one of the server's scripts or stylesheets, a game's theme or a font, by its name."""
    from hatrack.render.assets import FACES, bundled_bytes

    paths = {
        **{path.name: path for path in TEMPLATES.glob("server/*") if path.suffix != ".html"},
        **{path.name: path for path in TEMPLATES.glob("shared/*.css")},
        **{f"{theme.parent.name}.css": theme for theme in TEMPLATES.glob("*/theme.css")},
        **{face.file_name: face.path for face in FACES},
    }
    return bundled_bytes(paths[name]) if name in paths else None
