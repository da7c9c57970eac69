"""A very long document, laid out in pieces, since WeasyPrint holds megabytes for every page.

Each piece starts a new page, and the page numbers and references run on through all of them.
"""

import gc
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from hatrack.model.outputs import StepResult
from hatrack.render import html_tree
from hatrack.render.html_tree import Node
from hatrack.render.pdf import page_references
from hatrack.render.pdf.printer import PrintJob

LONG = 300_000  # characters of HTML. A game's own rulebook is about half of this
_PIECE = 100_000
_REPEATED = ("thead", "colgroup")
_UNBROKEN = ("p", "pre", "tr", *_REPEATED)


@dataclass(frozen=True)
class LaidOut:
    """A PDF, with how many pages it has and which of them each anchor is on, from 0."""

    result: StepResult
    length: int
    anchors: Mapping[str, int]


def print_in_pieces(job: PrintJob, lay_out: Callable[[PrintJob], LaidOut]) -> StepResult:
    """Return the whole PDF. Its page references are right or, if they never settle, absent."""
    from hatrack.render.pdf.merge import merge  # slow to import

    root = html_tree.parse_page(job.html)
    linked = page_references.linked_anchors(root)
    pieces = [_piece(job.html, *ends) for ends in pairwise([None, *_cuts(root), None])]
    job = replace(job, css=page_references.with_plain_references(job.css))
    latest: dict[int, tuple[str, LaidOut]] = {}

    def lay_out_all(pages: Mapping[str, int]) -> dict[str, int]:
        """Lay out each piece whose numbers have changed, and return where the anchors fell."""
        first, found = 1, dict[str, int]()
        for index, piece in enumerate(pieces):
            html = _numbered(piece, first, pages)
            if index not in latest or latest[index][0] != html:
                latest[index] = html, lay_out(replace(job, html=html))
                gc.collect()  # its boxes refer to each other
            done = latest[index][1]
            found |= {name: first + at for name, at in done.anchors.items() if name in linked}
            first += done.length
        return found

    pages = dict.fromkeys(linked, 100)  # as wide as most of the real numbers
    for _ in range(page_references.TRIES):
        if pages == (pages := lay_out_all(pages)):
            break
    else:
        lay_out_all({})
    results = [done.result for _, done in latest.values()]
    warnings = dict.fromkeys(warning for result in results for warning in result.layout_warnings)
    return StepResult(merge([result.pdf for result in results], None), tuple(warnings))


def _cuts(root: Node) -> list[int]:
    """Return the elements that start new pieces, by their places in the document."""
    place = {node.mem_id: index for index, node in enumerate(root.traverse())}
    cuts, size = [], 0
    for block, length in _blocks(root.css("body")[0]):
        before = [node for node in (block.prev, block.prev and block.prev.prev) if node]
        follows_heading = any(node.tag in html_tree.HEADINGS.split(", ") for node in before)
        # A heading is the best place, and the end of the page before it looks meant.
        due = _PIECE if block.tag in ("h1", "h2", "article") else _PIECE * 1.2
        if size > due and not follows_heading and block.tag not in _REPEATED:
            cuts.append(place[block.mem_id])
            size = 0
        size += length
    return cuts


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
        # The chapter's name still heads each page.
        running = {"data-short": short, "style": "string-set: chapter attr(data-short)"}
        _within_body(elements[start])[-1].insert_before(html_tree.element(root, "span", running))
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


def _numbered(piece: str, first_page: int, pages: Mapping[str, int]) -> str:
    root = html_tree.parse_page(piece)
    page_references.number_references(root, pages)
    rule = f"@page :first {{ counter-reset: page {first_page}; }}"
    root.css("head")[0].insert_child(html_tree.element(root, "style", {}, rule))
    return html_tree.page_html(root)
