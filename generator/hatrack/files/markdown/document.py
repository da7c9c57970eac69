"""A page as a tree of blocks, each of which knows the lines that it came from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
_CONTAINERS = ("blockquote", "ul", "ol", "li", "table", "tbody")


@dataclass
class Document:
    """The blocks of a page, its link definitions and its footnotes."""

    root: Element = field(default_factory=lambda: Element("div"))
    lines: dict[Element, range] = field(default_factory=dict)  # a container has only its first
    references: dict[str, tuple[str, range]] = field(default_factory=dict)  # address and lines
    notes: dict[str, Element] = field(default_factory=dict)  # footnotes, by label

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
