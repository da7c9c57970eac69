"""The hat box: a list of real hats, as people type lists."""

import re
import unicodedata
from collections.abc import Iterator

from hatrack.core import limits
from hatrack.core.problems import LineError
from hatrack.games.game_of_hats.catalogue import HatKind
from hatrack.games.game_of_hats.ruleset import Ruleset

_COMMENT = re.compile(r"^\s*#.*|\s#(?!\d).*")
_BULLET = re.compile(r"^(?:[-*+•◦▪●·‣–—☐☑✓>]\s*|\(?\d+[.)]\s+|\[[ xX]?\]\s*)+")
_COUNTS = (
    re.compile(r"(?P<name>.+?)(?:[ ,]+[x*]|[ ,]*×) ?(?P<count>\d+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?\([x×]? ?(?P<count>\d{1,3}) ?[x×]?\)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?),? (?P<count>\d+) ?[x×]", re.IGNORECASE),
    re.compile(r"(?P<count>\d+) ?(?:x |× ?)(?P<name>.+)", re.IGNORECASE),
)
_PLURAL = re.compile(r"(?P<count>\d{1,2}) (?P<name>.+s)", re.IGNORECASE)
_LONGEST_NAME = 5  # in words


def read_box(text: str, ruleset: Ruleset) -> Iterator[tuple[str, int]]:
    """Each hat's name as typed, and how many there are."""
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > limits.TEXT:
            raise LineError(
                number, "limit", f"this line is over the limit of {limits.TEXT:,} characters"
            )
        line = " ".join(unicodedata.normalize("NFC", _COMMENT.sub("", line)).split())
        line = _BULLET.sub("", line).rstrip(",; ")
        if line.endswith(":") or not any(
            c.isalnum() or unicodedata.category(c) == "So" for c in line
        ):
            continue
        name, count = _counted(line, ruleset)
        if count > limits.NUMBER:
            raise LineError(number, "limit", f"this is over the limit of {limits.NUMBER:,} hats")
        yield name, count


def _counted(line: str, ruleset: Ruleset) -> tuple[str, int]:
    for pattern in _COUNTS:
        if match := pattern.fullmatch(line):
            return _singular(match["name"], ruleset) or match["name"], int(match["count"])
    # "2 cowboy hats" is two, but "10 gallon hat" is one.
    if (match := _PLURAL.fullmatch(line)) and kind_of(match["name"], ruleset):
        return _singular(match["name"], ruleset) or match["name"], int(match["count"])
    return line, 1


def _singular(name: str, ruleset: Ruleset) -> str | None:
    forms = (name, *(name[: -len(end)] for end in ("s", "es", "zes") if name.lower().endswith(end)))
    return next((form for form in forms if _named(form, ruleset, at_end=True)), None)


def kind_of(name: str, ruleset: Ruleset) -> HatKind | None:
    """`red fez` is a Fez, and so is `fez (dented)`."""
    return _named(_singular(name, ruleset) or name, ruleset, at_end=False)


def _named(name: str, ruleset: Ruleset, *, at_end: bool) -> HatKind | None:
    if exact := ruleset.kind(name):
        return exact
    words = re.findall(r"[\w'’]+", name)
    # The longest run of words wins, and then the last, as the noun comes last.
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        starts = range(len(words) - length, -1, -1)
        for start in starts[:1] if at_end else starts:
            if kind := ruleset.kind(" ".join(words[start : start + length])):
                return kind
    return None
