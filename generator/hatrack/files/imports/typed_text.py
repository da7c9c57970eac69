"""A player's words, made safe to show in a terminal and to keep in a file."""

import re
import unicodedata

from hatrack.core.text import CONTROL_CHARACTER

_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
_NOT_TEXT = re.compile(f"{CONTROL_CHARACTER.pattern}|[\t\ud800-\udfff\ufeff]")


def plain_text(typed: str) -> str:
    """Return a text with ordinary line ends, and a space for each character that is not text."""
    return unicodedata.normalize("NFC", _NOT_TEXT.sub(" ", _LINE_END.sub("\n", typed))).strip()
