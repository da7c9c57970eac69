"""Footnotes. Each is printed at the end of the section that first cites it, and nowhere else.

The library would put every note, cited or not, at the end of the page. That would publish
a note that only private text cites, and part a <PRINT> section from its notes.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from hatrack.core.text import UniqueAnchors


@dataclass
class Footnotes:
    """The footnotes of one part of a page: the public one, or the GM's."""

    notes: dict[str, Element]  # by label
    private: Collection[str]  # labels whose notes this part may not show
    path: str
    unique: UniqueAnchors
    convert: Callable[[Element], None]
    numbers: dict[str, int] = field(default_factory=dict)
    refused: set[str] = field(default_factory=set)
    _anchors: dict[str, str] = field(default_factory=dict)
    _printed: set[str] = field(default_factory=set)

    def add_to(self, body: Element, heading: Element, printed: bool) -> None:
        """Number a section's citations, and add the notes that it is the first to cite."""
        self.append(body, [*self._cite(heading, printed), *self._cite(body, printed)], printed)

    def append(self, body: Element, labels: list[str], printed: bool = False) -> None:
        """Add these notes to a section, and any that they cite in their turn."""
        notes = Element("div", {"class": "footnotes"})
        for label in labels:  # it grows
            self._number(label)
            note = SubElement(notes, "div", {"class": "footnote"})
            typed = self.notes[label]
            if "id" not in typed.attrib:  # a <PRINT> section may repeat an earlier one's note
                typed.set("id", self._anchors[label])
                note.set("id", self._anchors[label])
                self.convert(typed)
                labels += self._cite(typed, printed)
            SubElement(note, "span", {"class": "footnote-number"}).text = str(self.numbers[label])
            note.extend(typed)
        body.extend([notes] if labels else [])

    def _number(self, label: str) -> None:
        if label not in self.numbers:
            self.numbers[label] = len(self.numbers) + 1
            self._anchors[label] = self.unique(f"note {len(self.numbers)}")

    def _cite(self, parent: Element, printed: bool) -> Iterable[str]:
        """Fill in each citation, and yield the labels of the notes that must follow."""
        for mark in list(parent.iter("sup")):
            typed = mark.attrib.pop("data-note")
            if (label := typed.casefold()) not in self.notes:
                mark.tag, mark.text = "span", "" if label in self.private else f"[^{typed}]"
                self.refused |= {label} if label in self.private else set()
                continue
            if label not in self.numbers or (printed and label not in self._printed):
                self._number(label)
                self._printed |= {label} if printed else set()
                yield label
            target = f"site:{self.path}#{self._anchors[label]}"
            mark.set("class", "citation")
            SubElement(mark, "a", href=target).text = str(self.numbers[label])
