"""Cutting a document's HTML into pieces that are laid out apart. Each starts a new page.

A template marks where bundled text and the campaign's own can be parted, with `data-piece`. A very
long document is cut again, since a printer holds megabytes for every page.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from hatrack.render import html_tree
from hatrack.render.html_tree import Node

LONG = 300_000  # characters of HTML. A game's own rulebook is about half of this
_PIECE = 100_000
_REPEATED = ("thead", "colgroup")
_UNBROKEN = ("p", "pre", "tr", *_REPEATED)


def cut_at_marks(html: str) -> list[str]:
    """Return the pieces that a document's template marks."""
    root = html_tree.parse_page(html)
    for node in root.css("main")[0].iter(include_text=True):
        if node.is_empty_text_node:  # or the same text would differ with what follows it
            node.replace_with("")
    return _pieces(html_tree.page_html(root), lambda root: root.css("[data-piece]"))


def cut_if_long(html: str) -> list[str]:
    """Return a document whole or, if it is very long, in pieces."""
    return _pieces(html, _long_cuts) if len(html) > LONG else [html]


def _pieces(html: str, starts: Callable[[Node], Iterable[Node]]) -> list[str]:
    root = html_tree.parse_page(html)
    place = {node.mem_id: index for index, node in enumerate(root.traverse())}
    cuts = [place[node.mem_id] for node in starts(root)]
    return [_piece(html, *ends) for ends in pairwise([None, *cuts, None])]


def _long_cuts(root: Node) -> Iterator[Node]:
    """Yield the elements that start new pieces."""
    size = 0
    for block, length in _blocks(root.css("body")[0]):
        before = [node for node in (block.prev, block.prev and block.prev.prev) if node]
        follows_heading = any(node.tag in html_tree.HEADINGS.split(", ") for node in before)
        # A heading is the best place, and the end of the page before it looks meant.
        due = _PIECE if block.tag in ("h1", "h2", "article") else _PIECE * 1.2
        if size > due and not follows_heading and block.tag not in _REPEATED:
            yield block
            size = 0
        size += length


def _blocks(parent: Node) -> Iterator[tuple[Node, int]]:
    """Yield the largest elements that are small beside a piece, each with its length."""
    for child in parent.iter():
        length = len(child.html or "")
        if length > _PIECE / 2 and child.tag not in _UNBROKEN:
            yield from _blocks(child)
        else:
            yield child, length


def _piece(html: str, start: int | None, end: int | None) -> str:
    """Return the document with only what lies between two cuts, and the elements around that."""
    root = html_tree.parse_page(html)
    elements = list(root.traverse())
    if end is not None:
        for node in _within_body(elements[end]):
            while node.next:
                node.next.decompose()
        elements[end].decompose()
    if start is not None:
        titles = [node for node in elements[:start] if "data-short" in node.attributes]
        short = html_tree.attribute(titles[-1], "data-short") if titles else ""
        for node in _within_body(elements[start]):
            _remove_earlier(node)
        if "data-piece" not in elements[start].attributes:
            # The chapter's name still heads each page.
            running = {"data-short": short, "style": "string-set: chapter attr(data-short)"}
            outermost = _within_body(elements[start])[-1]
            outermost.insert_before(html_tree.element(root, "span", running))
    return html_tree.page_html(root)


def _within_body(node: Node) -> list[Node]:
    """Return an element and those around it, up to a child of the body's."""
    return [node, *html_tree.ancestors(node)][:-2]


def _remove_earlier(node: Node) -> None:
    earlier, sibling = [], node.prev
    while sibling:
        earlier += [] if sibling.tag in _REPEATED else [sibling]
        sibling = sibling.prev
    if node.parent and node.parent.tag == "ol":
        skipped = sum(each.tag == "li" for each in earlier)
        node.parent.attrs["start"] = str(
            int(html_tree.attribute(node.parent, "start") or 1) + skipped
        )
    for each in earlier:
        each.decompose()
