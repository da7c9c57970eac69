"""Taking the characters' names out of the chronicle, when the characters are not published."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from hatrack.core.text import without_accents
from hatrack.model.sessions import Session

GAP = "[…]"
# These stand in names without naming anyone, and may begin any sentence.
_ARTICLES = {"a", "an", "the", "el", "la", "le", "les", "der", "die", "das", "il"}
_WORD = re.compile(r"[^\W_]+")


def without_names(sessions: Sequence[Session], names: Iterable[str]) -> tuple[Session, ...]:
    """Return the sessions with a gap for each name, and for each word of one that has a capital."""
    names = [_composed(name) for name in names if _WORD.search(name)]
    names += [without_accents(name) for name in names]  # as a hurried GM types them
    if not (sessions and names):
        return tuple(sessions)
    words = {word for name in names for word in _WORD.findall(name) if word[0].isupper()}
    parts = {word for word in words if len(word) > 1 and word.casefold() not in _ARTICLES}
    whole = ["(?i:" + r"\s+".join(map(re.escape, name.split())) + ")" for name in names]
    pieces = [*whole, *parts, *(part.upper() for part in parts)]
    # Scripts from Thai on have no spaces between words.
    letter = r"[^\W_\u0e00-\U0010ffff]"
    one = rf"(?<!{letter})(?:{'|'.join(sorted(pieces, key=len, reverse=True))})(?!{letter})"
    pattern = re.compile(rf"{one}(?:[ -]{one})*")

    def hidden(text: str) -> str:
        return pattern.sub(GAP, _composed(text))

    return tuple(
        replace(each, title=hidden(each.title), recap=hidden(each.recap)) for each in sessions
    )


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
