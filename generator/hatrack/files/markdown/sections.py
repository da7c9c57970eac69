"""A tree of blocks, converted and split at its headings."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from xml.etree.ElementTree import Element, tostring

from hatrack.core.diagnostics import InputError
from hatrack.core.text import UniqueAnchors
from hatrack.files.markdown import limits
from hatrack.files.markdown.addresses import Addresses
from hatrack.files.markdown.document import HEADING_LEVELS, Document
from hatrack.files.markdown.footnotes import Footnotes
from hatrack.model.pages import Section

_HOLDERS = ("div", "blockquote", "ul", "ol", "table", "thead", "tbody", "tr")
_TEXTS = ("p", "li", "th", "td")
_BLOCKS = (*_HOLDERS, *_TEXTS, *HEADING_LEVELS, "pre", "hr")
_EMPHASIS = ("em", "strong", "del", "mark", "code")
_LETTERS_ACROSS = 42  # the booklet's page, in large print


@dataclass
class _Part:
    """A heading and the blocks under it."""

    level: int  # as typed; 0 for the text above the first heading
    line: int
    heading: Element
    body: Element = field(default_factory=lambda: Element("div"))
    title: str = ""
    title_html: str = ""
    anchor: str = ""
    printed: bool = False


class SectionWriter:
    """Writes the sections of one part of a page: the public one, or the GM's."""

    def __init__(
        self,
        document: Document,
        addresses: Addresses,
        read_inline: Callable[[Element], None],
        note_labels: Collection[str] = (),
    ) -> None:
        """`note_labels` are those of the whole page, with its private text."""
        self._document, self._addresses, self._read_inline = document, addresses, read_inline
        self._unique = UniqueAnchors()
        self._parts: list[_Part] = []
        self.footnotes = Footnotes(
            document.notes, note_labels, addresses.path, self._unique, self._convert
        )

    def convert(self, title: str, print_lines: Sequence[int] = ()) -> None:
        """Convert every block. `title` is for any text that has no heading above it."""
        self._parts = parts = [_Part(0, -1, Element("h1"), title=title)]
        for block in self._document.root:
            if level := HEADING_LEVELS.get(block.tag):
                is_query = (block.text or "").startswith(("`=", "`$="))  # Obsidian's Dataview
                self._convert_text(block)
                part = _Part(level, self._document.lines[block].start, block, title=title)
                if not (is_query and len(parts) == 1):
                    part.title, part.title_html = _titles(block)
                parts.append(part)
            else:
                parts[-1].body.append(block)
        _mark_printed(parts, print_lines)
        if len(parts) > 1 and not len(parts[0].body):
            del parts[0]
        for part in parts:  # before any note's, so that a heading's anchor is as expected
            part.anchor = self._unique(part.title)
        for part in parts:
            self._convert(part.body)
            self.footnotes.add_to(part.body, part.heading, part.printed)

    def add_notes(self, labels: Collection[str]) -> None:
        """Add those of these footnotes that nothing here cites to the last section."""
        for label in labels:
            if label not in self.footnotes.numbers:
                self.footnotes.append(self._parts[-1].body, [label])

    def sections(self, *, one_title: bool) -> tuple[Section, ...]:
        """Return the sections with no level skipped, as screen readers need."""
        sections, above = [], list[int]()
        for part in self._parts:
            level = part.level if above or not one_title else 0
            above = [*(outer for outer in above if outer < level), level]
            html, depth = _html(part.body), min(len(above), 6)
            sections.append(
                Section(depth, part.title, part.anchor, html, part.printed, part.title_html)
            )
        return tuple(sections)

    def _convert(self, parent: Element) -> None:
        for block in list(parent.iter()):
            if block.tag in HEADING_LEVELS:  # inside a list or a quotation, it starts no section
                block.tag, block.attrib = "p", {"class": "lead"}
            if block.tag in _TEXTS and not any(inner.tag in _BLOCKS for inner in block):
                self._convert_text(block)
                self._addresses.mark(block, self._document.lines[block])
        for table in parent.iter("table"):
            _finish_table(table)
        for item in parent.iterfind(".//li[@class]"):
            box = {"class": item.attrib["class"].replace("task", "task-box"), "role": "img"}
            box["aria-label"] = "Done" if "done" in box["class"] else "Not done"
            first = item[0] if len(item) else item
            first.insert(0, Element("span", box))
            first[0].tail, first.text = first.text, None

    def _convert_text(self, block: Element) -> None:
        fault = limits.paragraph_fault(block.text or "")
        try:
            if not fault:
                return self._read_inline(block)
        except RecursionError:
            fault = limits.TOO_DEEP
        location = self._addresses.source.find("", self._document.lines[block])
        raise InputError(location.error("limit", fault))


def _mark_printed(parts: list[_Part], print_lines: Sequence[int]) -> None:
    """A <PRINT> covers its section and those below it or, above all headings, the page."""
    firsts = [part.line for part in parts]
    for line in print_lines:
        parts[bisect_right(firsts, line) - 1].printed = True
    above: list[_Part] = []
    for part in parts:
        above = [*(outer for outer in above if outer.level < part.level), part]
        part.printed = any(outer.printed for outer in above)


def _titles(heading: Element) -> tuple[str, str]:
    """Return a heading as plain text and, if it has emphasis, as HTML with nothing else."""
    heading = deepcopy(heading)
    for element in heading.iter():
        if element.tag == "a" and not element.text and not len(element):
            element.text = element.get("data-wiki", "").rpartition("/")[2]
        elif element.tag == "img" and "data-wiki" not in element.attrib:
            element.text, element[:] = None, []
        element.attrib = {} if element.tag in _EMPHASIS else {"data-tight": ""}
    plain = " ".join("".join(heading.itertext()).split())
    emphasised = plain and any(element.tag in _EMPHASIS for element in heading.iter())
    return plain or "Untitled", " ".join(_html(heading).split()) if emphasised else ""


def _finish_table(table: Element) -> None:
    """Drop an empty header row, and mark a table whose words are too wide to size columns by."""
    if len(table) > 1 and not any(cell.text or len(cell) for cell in table.iter("th")):
        del table[0]
    rows = (["".join(cell.itertext()).split() for cell in row] for row in table.iter("tr"))
    longest = (max(map(len, chain([""], *column))) for column in zip_longest(*rows, fillvalue=[]))
    if sum(letters + 2 for letters in longest) > _LETTERS_ACROSS:
        table.set("data-crowded", "")


def _html(parent: Element) -> str:
    """Return what is inside an element as HTML. One marked `data-tight` gives only its content."""
    for element in parent.iter():
        if element is parent or "data-tight" in element.attrib:
            element.tag = None  # type: ignore[assignment]
        element.text = element.text or ("\n" if element.tag in _HOLDERS else None)
        element.tail = "\n" if element.tag in _BLOCKS else element.tail
    return tostring(parent, "unicode", method="html").strip()
