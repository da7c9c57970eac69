"""A file as text to edit, and that text as bytes again, saved the way that the file was."""

import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

import webencodings

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError
from hatrack.core.text import CONTROL_CHARACTER
from hatrack.files.transaction import digest
from hatrack.files.yaml.text_edit import encoded_like

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
_LINE_END = re.compile("\r\n|\r|\n")


@dataclass(frozen=True)
class FileText:
    """A file's text, with plain line ends."""

    text: str
    version: str  # a save must name it, to show that it started from this text
    damaged: bool  # some of its bytes are not text, and UNREADABLE stands for them


def text_of(data: bytes) -> FileText:
    """Return a file's bytes as text, whatever is wrong with them."""
    text = CONTROL_CHARACTER.sub(UNREADABLE, _decoded(data))
    return FileText(_LINE_END.sub("\n", text), str(digest(data)), encoded_like(text, data) != data)


def bytes_of(text: str, old: bytes) -> bytes:
    """Return an edited text with the old file's encoding, its mark and its line ends."""
    lines = _LINE_END.split(text)
    if text_of(old).damaged and UNREADABLE in text:
        number = next(n for n, line in enumerate(lines, 1) if UNREADABLE in line)
        raise CommandError(f"line {number} still has a {UNREADABLE}; retype or delete each one")
    ends = _line_ends(lines, _decoded(old))
    data = encoded_like("".join(map(str.__add__, lines, ends)), old)
    if len(data) > limits.FILE_BYTES:
        raise CommandError(
            f"that is over the limit of {limits.FILE_BYTES // 2**20} MB for a file; make it shorter"
        )
    return data


def _decoded(data: bytes) -> str:
    return str(webencodings.decode(data, "utf-8")[0])


def _line_ends(lines: list[str], old: str) -> list[str]:
    """Return each line's end: the one that it had or, for a new line, the file's usual one."""
    old_ends: list[str] = _LINE_END.findall(old)
    kinds = Counter(old_ends).most_common()
    ends = [kinds[0][0] if kinds else "\n"] * (len(lines) - 1)
    if len(kinds) > 1:
        same = SequenceMatcher(None, _LINE_END.split(old)[:-1], lines[:-1]).get_matching_blocks()
        for was, now, count in same:
            ends[now : now + count] = old_ends[was : was + count]
    return [*ends, ""]
