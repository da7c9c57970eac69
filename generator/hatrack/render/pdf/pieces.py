"""Printing a document in pieces, whose page numbers and references run on through all of them.

A piece that holds only bundled text is laid out once for each computer. It is laid out without the
campaign's title in its footer, and that is stamped on as the pieces are joined.
"""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from hatrack.model.outputs import Shared, StepResult
from hatrack.render import html_tree
from hatrack.render.pdf import page_references
from hatrack.render.pdf.cutting import LONG, cut_at_marks, cut_if_long
from hatrack.render.pdf.printer import Printer, PrintJob

if TYPE_CHECKING:
    from hatrack.render.pdf.join_pieces import Piece

_USERS_TEXT = "[data-typed], [data-homebrew]"
# A browser fetches a font for the body's text, and not for the footer's.
_ONLY_THE_FOOTER = """body { visibility: hidden; } body::before { content: attr(data-foot); }
@page { @top-left { content: none !important; } @top-right { content: none !important; }
  @bottom-right { content: "" !important; } }"""


@dataclass(frozen=True)
class _Cut:
    """A piece, before it has page numbers."""

    html: str
    is_bundled: bool = False


def print_document(job: PrintJob, printer: Printer, shared: Shared) -> StepResult:
    """Return a job's PDF. Its page references are right or, if they never settle, absent."""
    cuts = _cuts(job)
    if cuts == [_Cut(job.html)]:
        return printer(job)
    from hatrack.render.pdf.join_pieces import join_pieces  # slow to import

    results, pieces = zip(*_settled(job, cuts, printer, shared), strict=True)
    stamps = [_stamp(job, cut, printer) if cut.is_bundled else None for cut in cuts]
    printed = filter(None, (*results, *stamps))
    warnings = dict.fromkeys(warning for each in printed for warning in each.layout_warnings)
    joined = join_pieces(pieces, [stamp.pdf if stamp else None for stamp in stamps])
    return StepResult(joined, tuple(warnings))


def _cuts(job: PrintJob) -> list[_Cut]:
    marked = cut_at_marks(job.html) if job.shares_pieces else []
    typed = [bool(html_tree.parse_page(html).css_first(_USERS_TEXT)) for html in marked]
    if all(typed):
        return [_Cut(html) for html in cut_if_long(job.html)]
    return [
        _Cut(part, not is_typed)
        for html, is_typed in zip(marked, typed, strict=True)
        for part in cut_if_long(html)
    ]


def _settled(
    job: PrintJob, cuts: Sequence[_Cut], printer: Printer, shared: Shared
) -> list[tuple[StepResult, "Piece"]]:
    """Return each piece laid out, again and again if need be, until no page number changes."""
    from hatrack.render.pdf.join_pieces import Piece

    latest: dict[int, tuple[PrintJob, StepResult, Piece]] = {}

    def lay_out_all(pages: dict[str, int], *, with_references: bool = True) -> dict[str, int]:
        first, pages = 1, dict(pages)
        for index, cut in enumerate(cuts):
            numbered = _numbered(job, cut, first, pages if with_references else {})
            if index not in latest or latest[index][0] != numbered:
                lay_out = partial(printer, numbered)
                result = shared(numbered.key, lay_out) if cut.is_bundled else lay_out()
                latest[index] = numbered, result, Piece.of(result.pdf)
                if len(job.html) > LONG:
                    gc.collect()  # its boxes refer to each other
            piece = latest[index][2]
            pages |= {name: first + place.page for name, place in piece.anchors.items()}
            first += piece.length
        return pages

    pages: dict[str, int] = {}
    for _ in range(page_references.TRIES + 1):
        if pages == (pages := lay_out_all(pages)):
            break
    else:
        lay_out_all({}, with_references=False)
    return [(result, piece) for _, result, piece in latest.values()]


def _numbered(job: PrintJob, cut: _Cut, first_page: int, pages: Mapping[str, int]) -> PrintJob:
    root = html_tree.parse_page(cut.html)
    page_references.link_to_other_pieces(root, pages)
    # Not counter-reset, which a browser keeps to that one page.
    rule = f"@page :first {{ counter-increment: page {first_page}; }}"
    root.css("head")[0].insert_child(html_tree.element(root, "style", {}, rule))
    if cut.is_bundled:
        root.css("body")[0].attrs["data-foot"] = ""
    html = html_tree.page_html(root)
    files = tuple(file for file in job.files if file[0] in html or file[0] in job.own_css)
    return replace(job, html=html, files=files, first_page=first_page)


def _stamp(job: PrintJob, cut: _Cut, printer: Printer) -> StepResult | None:
    """Return a page with nothing but the footer that a bundled piece lacks, if it lacks one."""
    root = html_tree.parse_page(cut.html)
    if not html_tree.attribute(root.css("body")[0], "data-foot"):
        return None
    first, *others = root.css("main > *")  # the first says which sort of page it is
    for node in (*others, *first.iter(include_text=True)):
        node.decompose()
    root.css("head")[0].insert_child(html_tree.element(root, "style", {}, _ONLY_THE_FOOTER))
    return printer(PrintJob(html_tree.page_html(root), job.css, "", job.faces, ()))
