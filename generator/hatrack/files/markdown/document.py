"""A page as a tree of blocks, each of which knows the lines that it came from."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from markdown.util import AtomicString, code_escape

from hatrack.files.markdown.source import Line

HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
# `[Strength]: 15` is not one: no address is just a number or some dice.
LINK_DEFINITION = re.compile(
    r"""(?m)^ *+\[([^\[\]]*)\]:\s*+(?![+-]?\d[\dd+/%-]* *$)"""
    r"""(<[^<>\n]*>|\S+)(?:\s*+(?:".*"|'.*'|\(.*\)))? *$"""
)
_CONTAINERS = ("blockquote", "ul", "ol", "li", "table", "tbody")


@dataclass
class Document:
    """The blocks of a page, before the text in them is converted."""

    root: Element = field(default_factory=lambda: Element("div"))
    lines: dict[Element, range] = field(default_factory=dict)  # a container has only its first
    loose: set[Element] = field(default_factory=set)  # lists with blank lines between their parts
    references: dict[str, str] = field(default_factory=dict)  # addresses, by label
    notes: dict[str, Element] = field(default_factory=dict)  # footnotes, by label

    def add_paragraph(self, parent: Element, lines: Sequence[Line]) -> None:
        """Add a paragraph, less the link definitions in it."""
        text = "\n".join(line.text.lstrip() for line in lines)
        if "]:" in text:
            for found in LINK_DEFINITION.finditer(text):
                self.references[found[1].strip().lower()] = found[2].lstrip("<").rstrip(">")
            text = LINK_DEFINITION.sub("", text)
        if text.strip():
            self._add(parent, "p", lines).text = text.strip()

    def add_code(self, parent: Element, lines: Sequence[Line]) -> None:
        """Add a block of text that prints just as it was typed."""
        text = "\n".join(line.text for line in lines).strip("\n")
        code = SubElement(self._add(parent, "pre", lines), "code")
        code.text = AtomicString(code_escape(text) + "\n")

    def _add(self, parent: Element, tag: str, lines: Sequence[Line]) -> Element:
        block = SubElement(parent, tag)
        self.lines[block] = range(lines[0].number, lines[-1].number + 1)
        return block

    def headings(self) -> Iterator[tuple[range, int]]:
        """Yield the lines and the level of each heading that starts a section."""
        for block in self.root:
            if block.tag in HEADING_LEVELS:
                yield self.lines[block], HEADING_LEVELS[block.tag]

    def touches(self, block: Element, wanted: Callable[[int], bool]) -> bool:
        """Return whether any line of a block, or of those inside it, is wanted."""
        return any(any(map(wanted, self.lines.get(inner, ()))) for inner in block.iter())

    def keep_lines(self, wanted: Callable[[int], bool]) -> None:
        """Keep only the blocks that have a wanted line, and the heading that each is under."""
        kept: list[Element] = []
        heading: list[Element] = []
        for block in self.root:
            if block.tag in HEADING_LEVELS:
                heading = [block]
            if self.touches(block, wanted):
                self._prune(block, wanted)
                kept += [block] if block in heading else [*heading, block]
                heading = []
        self.root[:] = kept

    def _prune(self, block: Element, wanted: Callable[[int], bool]) -> None:
        if block.tag not in _CONTAINERS:
            return
        kept = [inner for inner in block if inner.tag == "thead" or self.touches(inner, wanted)]
        for inner in kept:
            self._prune(inner, wanted)
        if block.tag == "ol" and kept:  # each item keeps its number
            first, last = map(list(block).index, (kept[0], kept[-1]))
            block.set("start", str(int(block.get("start", "1")) + first))
            kept = block[first : last + 1]
        block[:] = kept
