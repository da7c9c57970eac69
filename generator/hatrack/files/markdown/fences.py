"""Where a page's fenced code blocks begin and end, and how sure that is."""

import re
from typing import NamedTuple

from hatrack.files.markdown.source import Source

OPENING = re.compile(r"(`{3,}+(?!.*`)|~{3,}+)")
_LEAD = re.compile(r"(?:[ >]|[-*+] |\d{1,9}[.)] )*+")
_PLAIN_OPENING = re.compile(r"(?:`{3,}|~{3,}) *[\w#.+-]* *")


class Fence(NamedTuple):
    """A code block whose text is certainly code."""

    last: int  # the closing line
    plain: bool  # at the margin, with no title, so that every program reads it alike


def closes(marker: str, text: str) -> bool:
    """Return whether a line is the closing fence for an opening one such as ```."""
    text = text.strip()
    return text.startswith(marker) and not text.strip(marker[0])


class Fences:
    """The code blocks of one page. Ask about each line in order."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._never_closed: set[str] = set()
        self._all_plain = True
        self.inside: set[int] = set()  # lines that may be code
        self.inside_plain: set[int] = set()
        self.unclosed: list[int] = []  # opening lines that have no partner
        self.closing: set[int] = set()

    def open_at(self, first: int) -> Fence | None:
        """Return the block that opens at a line, unless its text may be meant as Markdown."""
        line = self._source.lines[first].expandtabs(4)
        lead = _LEAD.findall(line)[0] if "```" in line or "~~~" in line else line
        opening = OPENING.match(line, len(lead))
        if not opening or first in self.inside:
            return None
        marker, margin = opening[0], re.sub("[^>]", " ", lead)
        last = self._last_line(first, marker, margin)
        if last is None:
            self._all_plain = False
            self.unclosed.append(first)
            message = f"this code block is never closed; end it with {marker[:9]}, or remove this"
            self._source.warn(self._source.starts[first], "unclosed", message)
            return None
        self.inside.update(range(first, last + 1))
        typed = self._source.lines[first + 1 : last + 1] or [""]
        *body, end = (text.expandtabs(4) for text in typed)
        sure = closes(marker, end.lstrip(" >")) and all(
            (text.startswith(margin) or text.rstrip() in ("", margin.rstrip()))
            for text in (*body, end)
        )
        # Another opening fence inside suggests that this one's partner was forgotten.
        sure = sure and not any(text.lstrip(" >").startswith(marker) for text in body)
        # Once programs read one block differently, they may pair the later fences differently.
        self._all_plain &= sure and end.rstrip() == marker and bool(_PLAIN_OPENING.fullmatch(line))
        if self._all_plain:
            self.inside_plain.update(range(first, last + 1))
        return Fence(last, self._all_plain) if sure else None

    def _last_line(self, first: int, marker: str, margin: str) -> int | None:
        if marker[0] in self._never_closed and ">" not in margin:
            return None  # searching again for each one would take too long
        for number in range(first + 1, len(self._source.lines)):
            line = self._source.lines[number].expandtabs(4)
            text = line.lstrip(" >" if ">" in margin else " ")
            if ">" in margin and not line.lstrip().startswith(">"):
                return number - 1
            if closes(marker, text) and len(line) - len(text) < len(margin) + 4:
                self.closing.add(number)
                return number
        if ">" in margin:
            return len(self._source.lines) - 1
        self._never_closed.add(marker[0])
        return None
