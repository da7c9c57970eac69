"""Printing a job in a browser, making up for the parts of paged CSS that browsers lack."""

import io
import re
from dataclasses import dataclass
from functools import cached_property, partial

from pypdf import PdfReader
from tinycss2.serializer import serialize_string_value

from hatrack.core.resources import TEMPLATES
from hatrack.model.outputs import StepResult
from hatrack.render import html_tree
from hatrack.render.assets import bundled_bytes, spaced_bytes
from hatrack.render.pdf import page_references
from hatrack.render.pdf.browser.devtools import DevTools
from hatrack.render.pdf.browser.tab import Tab, open_tab
from hatrack.render.pdf.join_pieces import anchors_in
from hatrack.render.pdf.printer import PrintJob, fitted

# Each running text that stays the same through a document, and the attribute that holds it.
_STRINGS = {"foot": "data-foot", "game": "data-game", "running": "data-short"}
_STRING = re.compile(rf"string\(({'|'.join(_STRINGS)})\b[^)]*\)")


@dataclass(frozen=True)
class _Printed:
    """A PDF, and the classes that its page was given."""

    pdf: bytes
    classes: str

    @cached_property
    def reader(self) -> PdfReader:
        return PdfReader(io.BytesIO(self.pdf))

    def page_numbers(self, job: PrintJob) -> dict[str, int]:
        """Return the page of each anchor that is linked to."""
        linked = page_references.linked_anchors(html_tree.parse_page(job.html))
        found = anchors_in(self.reader).items()
        return {name: (job.first_page or 1) + at.page for name, at in found if name in linked}


@dataclass(frozen=True)
class BrowserPrinter:
    """The printer for one running browser. It makes no forms, and checks no pages."""

    devtools: DevTools

    def __call__(self, job: PrintJob) -> StepResult:
        """Return the PDF."""
        files = {f"fonts/{face.file_name}": spaced_bytes(face) for face in job.faces}
        files |= {
            **dict(job.files),
            "ours.css": _stylesheet(job),
            "style.css": job.own_css.encode(),
        }
        with open_tab(self.devtools, files) as tab:
            printed = fitted(job, partial(_without_a_page_of_notes, tab, job), _length)
            return StepResult(_with_page_references(tab, job, printed).pdf)


def _length(printed: _Printed) -> int:
    return len(printed.reader.pages)


def _stylesheet(job: PrintJob) -> bytes:
    """Return our CSS with plain values for its running texts and page references."""
    tree = html_tree.parse_page(job.html)

    def text_of(match: re.Match[str]) -> str:
        attribute = _STRINGS[match[1]]
        within = ".identity " if match[1] == "running" else ""
        texts = {
            html_tree.attribute(node, attribute) for node in tree.css(f"{within}[{attribute}]")
        }
        return f'"{serialize_string_value(texts.pop() if len(texts) == 1 else "")}"'

    css = _STRING.sub(text_of, page_references.with_plain_references(job.css))
    return css.encode() + bundled_bytes(TEMPLATES / "print" / "browser-printer.css")


def _print(tab: Tab, job: PrintJob, classes: str, pages: dict[str, int] | None = None) -> _Printed:
    tree = html_tree.parse_page(job.html)
    tree.attrs["class"] = f"{html_tree.attribute(tree, 'class')} {classes}"
    for name in ("ours.css", "style.css"):
        link = html_tree.element(tree, "link", {"rel": "stylesheet", "href": name})
        tree.css("head")[0].insert_child(link)
    page_references.number_references(tree, pages or {})
    if job.first_page:  # other pieces may link to this one
        page_references.link_to_every_anchor(tree)
    return _Printed(tab.print(html_tree.page_html(tree)), classes)


def _without_a_page_of_notes(tab: Tab, job: PrintJob, classes: str) -> _Printed:
    """Return it printed, less any empty lines for notes that would take a page of their own."""
    printed = _print(tab, job, classes)
    if _length(printed) > 1 and html_tree.parse_page(job.html).css(".to-foot"):
        return min(printed, _print(tab, job, f"{classes} without-notes"), key=_length)
    return printed


def _with_page_references(tab: Tab, job: PrintJob, plain: _Printed) -> _Printed:
    """Return it with page references that are right, or else as it is, with none."""
    pages = plain.page_numbers(job)
    for _ in range(page_references.TRIES if pages else 0):
        numbered = _print(tab, job, plain.classes, pages)
        given, pages = pages, numbered.page_numbers(job)
        if pages == given:  # the numbers themselves moved nothing
            return numbered
    return plain
