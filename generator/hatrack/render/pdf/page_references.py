"""Page references as plain numbers, for a printer that can't work them out itself."""

import re
from collections.abc import Mapping

from hatrack.render import html_tree
from hatrack.render.html_tree import Node

TRIES = 4  # at numbering the references, since the numbers may themselves move some text
_COUNTER = re.compile(r"target-counter\(attr\(href\), page\)")
OTHER_PIECE = "piece:"  # starts the address of a link to an anchor in another piece
_LINKS = 'a[href^="#"]'


def with_plain_references(css: str) -> str:
    """Return CSS in which a reference shows its link's `data-page`, or is absent without one."""
    absent = f"{_LINKS}:not([data-page])::after {{ content: none !important; }}"
    return f"{_COUNTER.sub('attr(data-page)', css)}\n{absent}\n"


def linked_anchors(root: Node) -> set[str]:
    """Return the anchors that a page's own links lead to."""
    return {html_tree.attribute(link, "href")[1:] for link in root.css(_LINKS)}


def link_to_other_pieces(root: Node, pages: Mapping[str, int]) -> None:
    """Mark each link that leaves this piece of a document, with its page if that is known."""
    here = set(html_tree.ids_in(root))
    for link in root.css(_LINKS):
        if (anchor := html_tree.attribute(link, "href")[1:]) not in here:
            link.attrs["href"] = OTHER_PIECE + anchor
            if anchor in pages:
                link.attrs["data-page"] = str(pages[anchor])


def link_to_every_anchor(root: Node) -> None:
    """Add unseen links, since a browser's PDF names only the anchors that are linked to."""
    links = (html_tree.element(root, "a", {"href": f"#{id_}"}) for id_ in html_tree.ids_in(root))
    root.css("body")[0].insert_child(html_tree.element(root, "nav", {"hidden": ""}, *links))


def number_references(root: Node, pages: Mapping[str, int]) -> None:
    """Give each link the number of the page that its anchor is on, if that is known."""
    for link in root.css(_LINKS):
        if page := pages.get(html_tree.attribute(link, "href")[1:]):
            link.attrs["data-page"] = str(page)
