"""A tree of blocks, converted and split at its headings."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from html import unescape
from xml.etree.ElementTree import Element

from hatrack.core.diagnostics import InputError
from hatrack.core.text import UniqueAnchors
from hatrack.files.markdown import limits
from hatrack.files.markdown.addresses import PRIVATE_ADDRESS, Addresses
from hatrack.files.markdown.converter import Converter
from hatrack.files.markdown.document import HEADING_LEVELS, Document
from hatrack.files.markdown.footnotes import Footnotes
from hatrack.files.markdown.tables import mark_if_crowded
from hatrack.model.pages import Section


@dataclass
class _Part:
    """A heading and the blocks under it."""

    level: int  # as typed; 0 for the text above the first heading
    line: int
    heading: Element
    body: Element = field(default_factory=lambda: Element("div"))
    title: str = ""
    anchor: str = ""
    printed: bool = False


class SectionWriter:
    """Writes the sections of one part of a page: the public one, or the GM's."""

    def __init__(self, document: Document, addresses: Addresses, whole: Document) -> None:
        """`whole` is the page with its private text. Only its labels are looked at."""
        self._document, self._addresses = document, addresses
        references = dict.fromkeys(whole.references, PRIVATE_ADDRESS) | document.references
        self._converter = Converter(references, bundled=addresses.add_picture is None)
        self._unique = UniqueAnchors()
        self._parts: list[_Part] = []
        self.footnotes = Footnotes(
            document.notes, set(whole.notes), addresses.path, self._unique, self._convert
        )

    def convert(self, title: str, print_lines: Sequence[int] = ()) -> None:
        """Convert every block. `title` is for any text that has no heading above it."""
        self._parts = parts = [_Part(0, -1, Element("h1"), title=title)]
        for block in self._document.root:
            if level := HEADING_LEVELS.get(block.tag):
                self._convert_text(block)
                parts.append(_Part(level, self._document.lines[block].start, block))
                parts[-1].title = _plain_text(block) or "Untitled"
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
            html = self._converter.html(part.body)
            sections.append(
                Section(min(len(above), 6), part.title, part.anchor, html, part.printed)
            )
        return tuple(sections)

    def _convert(self, parent: Element) -> None:
        for block in list(parent.iter()):
            if block.tag in HEADING_LEVELS:  # inside a list or a quotation, it starts no section
                block.tag, block.attrib = "p", {"class": "lead"}
            if block.tag in ("p", "th", "td") and block.text:
                self._convert_text(block)
                self._addresses.mark(block, self._document.lines[block])
        for block in list(parent.iter()):
            if block.tag == "table":
                mark_if_crowded(block)
            elif block.tag in ("ul", "ol"):
                for item in block:
                    _finish_item(item, tight=block not in self._document.loose)

    def _convert_text(self, block: Element) -> None:
        fault = limits.paragraph_fault(block.text or "")
        try:
            if not fault:
                return self._converter.convert(block)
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


def _plain_text(heading: Element) -> str:
    for element in heading.iter():
        if element.tag == "br":
            element.text = " "
        elif element.tag == "a" and not element.text and not len(element):
            element.text = element.get("data-wiki", "").rpartition("/")[2]
    return " ".join(unescape("".join(heading.itertext())).split())


def _finish_item(item: Element, *, tight: bool) -> None:
    """Give a task its box, and take the paragraph marks off the text of a tight list's item."""
    blocks = list(item)
    if done := {"task": "Not done", "task done": "Done"}.get(classes := item.get("class", "")):
        box = Element("span", {"class": classes.replace("task", "task-box"), "role": "img"})
        box.set("aria-label", done)
        if not blocks or blocks[0].tag != "p":
            blocks.insert(0, Element("p"))
        box.tail, blocks[0].text = blocks[0].text, None
        blocks[0].insert(0, box)
    item[:] = []
    for block in blocks:
        if not (tight and block.tag == "p" and not block.attrib):
            item.append(block)
            continue
        if len(item):
            item[-1].tail = (item[-1].tail or "") + (block.text or "")
        else:
            item.text = (item.text or "") + (block.text or "")
        item.extend(block)
