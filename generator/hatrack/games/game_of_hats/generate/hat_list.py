"""The hat box: a list of real hats, as people type lists."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import HatKind

_COMMENT = re.compile(r"^\s*#.*|\s#(?!\d).*")
_BULLET = re.compile(r"^(?:[-*+•◦▪●·‣–—☐☑✓>]\s*|\(?\d+[.)]\s+|\[[ xX]?\]\s*)+")
_COUNTS = (
    re.compile(
        r"(?P<name>.+?)(?:[ ,]+[x*]|[ ,]*×| [-–—=]|:) ?(?P<count>\d+)(?P<note> ?\(.*\))?",
        re.IGNORECASE,
    ),
    re.compile(r"(?P<name>.+?) ?\([x×]? ?(?P<count>\d{1,3}) ?[x×]?\)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?),? (?P<count>\d+) ?[x×]", re.IGNORECASE),
    re.compile(r"(?P<count>\d+) ?(?:x |× ?)(?P<name>.+)", re.IGNORECASE),
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LEADING = re.compile(rf"(?P<count>\d{{1,2}}|{'|'.join(_NUMBERS)}) (?P<name>.+)", re.IGNORECASE)
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_EMPHASIS = re.compile(r"(\*{1,2}|_{1,2})(\S.*?)\1(:?)")
_LONGEST_NAME = 5  # in words


def read_hat_list(text: str, ruleset: Ruleset) -> Iterator[tuple[str, int]]:
    """Yield each hat's name as typed, and how many of it there are."""
    lines = text.splitlines()
    for number, (typed, below) in enumerate(pairwise([*lines, ""]), 1):
        if len(typed) > limits.TEXT:
            raise LineError(
                number, "limit", f"this line is over the limit of {limits.TEXT:,} characters"
            )
        line = _bare(typed)
        # A hat may stand just above a dividing rule.
        underlined = _UNDERLINE.fullmatch(below) and not kind_of(line, ruleset)
        has_words = any(c.isalnum() or unicodedata.category(c) == "So" for c in line)
        if line.endswith(":") or (underlined and line == typed.strip()) or not has_words:
            continue
        for name, count in _hats(line, ruleset):
            if count > limits.NUMBER:
                message = f"this is over the limit of {limits.NUMBER:,} hats"
                raise LineError(number, "limit", message)
            yield name, count


def _bare(line: str) -> str:
    """Less its comment, bullet and Markdown emphasis."""
    line = " ".join(unicodedata.normalize("NFC", _COMMENT.sub("", line)).split())
    if stressed := _EMPHASIS.fullmatch(re.sub(r"^[-*+] ", "", line)):
        line = stressed[2] + stressed[3]
    return _BULLET.sub("", line).rstrip(",; ")


def _hats(line: str, ruleset: Ruleset) -> list[tuple[str, int]]:
    """`fez, beret and crown` is three, but `fez, dented` is one."""
    several = [_counted(part, ruleset) for part in re.split(r"[,;] ?(?:and )?| and ", line)]
    if re.search("[,;]", line) and all(kind_of(name, ruleset) for name, _ in several):
        return several
    return [_counted(line, ruleset)]


def _counted(line: str, ruleset: Ruleset) -> tuple[str, int]:
    for pattern in _COUNTS:
        if match := pattern.fullmatch(line):
            name = _singular(match["name"], ruleset) or match["name"]
            return name + (match.groupdict().get("note") or ""), int(match["count"])
    if (match := _LEADING.fullmatch(line)) and not ruleset.kind(line):
        typed, name = match["count"].lower(), match["name"]
        count = _NUMBERS.index(typed) + 1 if typed in _NUMBERS else int(typed)
        # "2 cowboy hats" is two, but "10 gallon hat" and "three cornered hat" are one each.
        if known := _singular(name, ruleset):
            return known, count
        if count == 1 or kind_of(name, ruleset):
            return name, count
        if re.search("[^s]s$", name, re.IGNORECASE):
            return re.sub("(?i)(?<=ch|sh|ss)es$|(?<=[xz])es$|s$", "", name), count
    return line, 1


def _singular(name: str, ruleset: Ruleset) -> str | None:
    forms = (name, *(name[: -len(end)] for end in ("s", "es", "zes") if name.lower().endswith(end)))
    return next((form for form in forms if _named(form, ruleset, at_end=True)), None)


def kind_of(name: str, ruleset: Ruleset) -> HatKind | None:
    """Return the catalogue's Hat for a name: `red fez` is a Fez, and so is `fez (dented)`."""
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
