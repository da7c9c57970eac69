"""The search index: one entry for each section, catalogue entry and character."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from hatrack.core.pages import Page
from hatrack.render import html_tree
from hatrack.render.html_tree import Node

_INLINE = ("a", "b", "bdi", "strong", "em", "code")
_SENTENCES = f"td, li, p, {html_tree.HEADINGS}"  # each ends in a full stop, once run together

# Where titles tie, the full rule comes before its summary or its definition.
_WEIGHTS = {"rules/summary.html": 1, "rules/lexicon.html": 2, "rules/rulings.html": 2}
_USUAL_WEIGHT = 3


def page_entries(page: Page) -> Iterator[dict[str, Any]]:
    """Yield an entry for each section of a page, and for each catalogue entry in it."""
    for section in page.sections:
        anchor = section.anchor if section.level > 1 else ""
        tree = html_tree.parse_fragment(section.html)
        entries = [_catalogue_entry(page, node) for node in tree.css(".entry[id]")]
        for node in tree.css(".entry[id]"):
            node.decompose()
        yield plain_entry(
            page.path, section.title, text_of(tree), anchor, page.title if anchor else ""
        )
        yield from entries


def _catalogue_entry(page: Page, node: Node) -> dict[str, Any]:
    also = [part.text().partition(": ")[2].split(", ") for part in node.css(".aliases")]
    heading = node.css(f"{html_tree.HEADINGS}, strong")[0]
    title = " ".join(heading.text(deep=False).split()).removesuffix(".")
    heading.decompose()
    entry = plain_entry(
        page.path, title, text_of(node), html_tree.attribute(node, "id"), page.title
    )
    return entry | ({"also": also[0]} if also else {})


def plain_entry(
    path: str, title: str, text: str, anchor: str = "", within: str = ""
) -> dict[str, Any]:
    """Return the entry for a title and a text."""
    return {
        "url": quote(path, errors="surrogateescape") + (f"#{quote(anchor)}" if anchor else ""),
        "title": title,
        "within": within,
        "text": text,
        "weight": _WEIGHTS.get(path, _USUAL_WEIGHT),
    }


def text_of(tree: Node) -> str:
    """Return the words of a tree as running text, less its figures. The tree is used up."""
    for node in tree.css("table.odds, table.roll th"):
        node.decompose()
    for node in tree.css(_SENTENCES):
        last = node.last_child
        if last and last.is_text_node and not last.text().endswith(tuple(".!?:”")):
            node.insert_child(".")
    return " ".join("".join(_words(tree)).split())


def _words(node: Node) -> Iterator[str]:
    for child in node.iter(include_text=True):
        gap = "" if child.is_text_node or child.tag in _INLINE else " "
        yield from (gap, child.text_content or "", *_words(child), gap)
