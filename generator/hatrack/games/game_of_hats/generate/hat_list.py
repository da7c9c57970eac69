"""Real hats as people list them: a whole hat box, or the few that one player brings."""

import re
from collections.abc import Iterator, Sequence

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.core.typed_list import list_lines, without_bullet
from hatrack.games.game_of_hats.generate.hat_names import kind_of, singular
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.model.pregen import HatRow

_COUNTS = (
    re.compile(
        r"(?P<name>.+?)(?:[ ,:]+[x*]|[ ,]*×| [-–—=]|:) ?(?P<count>\d+)(?P<note> ?\(.*\))?",
        re.IGNORECASE,
    ),
    re.compile(r"(?P<name>.+?) ?\([x×]? ?(?P<count>\d{1,3}) ?[x×]?\)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?),? (?P<count>\d+) ?[x×]", re.IGNORECASE),
    re.compile(r"(?P<count>\d+) ?(?:x |× ?)(?P<name>.+)", re.IGNORECASE),
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LEADING = re.compile(rf"(?P<count>\d{{1,2}}|{'|'.join(_NUMBERS)}) (?P<name>.+)", re.IGNORECASE)
_NOTE = re.compile(r"([^(]+?) ?\(.*\)")
_POWERS = re.compile(r"(?P<hat>.+?) ?:(?! ?[x×]? ?\d+ ?(?:\(.*\))?$|\d\d) ?(?P<powers>.+)")
_SEPARATOR = re.compile(r" ?[,;] ?(?:and |& )?")
_AND = re.compile(r" (?:and|&|\+|/) ")
_LEAD_IN = re.compile(
    r"^(?:I(?: have|['’]ve got|(?: can| will|['’]ll) bring) )?(?:(?:an?|my) )?", re.I
)


def read_hat_list(box: str | Sequence[HatRow], ruleset: Ruleset) -> Iterator[HatRow]:
    """Yield each hat of a typed list or a spreadsheet, by the name that its owner gave it."""
    for row in _typed_rows(box, ruleset) if isinstance(box, str) else box:
        if row.unheaded and not _several(row.hat, ruleset):
            message = (
                "no heading says which of these cells is the hat; add a first row that heads "
                "the columns `hat` and, if you have them, `count` and `powers`"
            )
            raise LineError(row.line, "columns", message)
        for name, count, powers in _hats(row.hat, ruleset):
            if count * row.count > limits.NUMBER:
                message = f"this is over the limit of {limits.NUMBER:,} hats"
                raise LineError(row.line, "limit", message)
            single = (row.count > 1 and singular(name, ruleset)) or name
            if total := count * row.count:
                yield HatRow(row.line, single, total, row.powers or powers)


def read_own_hats(cell: str, ruleset: Ruleset) -> Iterator[HatRow]:
    """Yield the hats in a cell of a sign-up sheet, where every comma starts another."""
    for item in _items(cell, ruleset):
        for name, _, powers in _hats(without_bullet(item).rstrip(".!"), ruleset):
            if name := _LEAD_IN.sub("", name):
                yield HatRow(1, name, powers=powers)


def _typed_rows(text: str, ruleset: Ruleset) -> Iterator[HatRow]:
    for line in list_lines(text):
        # A hat may stand just above a dividing rule.
        if not line.underlined or kind_of(line.text, ruleset):
            yield HatRow(line.number, line.text)


def _hats(line: str, ruleset: Ruleset) -> list[tuple[str, int, str]]:
    """Each hat's name, how many there are, and its powers. A heading gives none."""
    if line.endswith(":") or line.casefold() in ("hats", "my hats"):
        return []
    if not (match := _POWERS.fullmatch(line)) or ruleset.kind(line):
        hats = _several(line, ruleset) or [_counted(line, ruleset)]
        return [(name, count, "") for name, count in hats]
    # `Attic: fez, crown` is a heading and its list.
    if not kind_of(match["hat"], ruleset) and (hats := _several(match["powers"], ruleset)):
        return [(name, count, "") for name, count in hats]
    return [(*_counted(match["hat"], ruleset), match["powers"])]


def _several(line: str, ruleset: Ruleset) -> list[tuple[str, int]]:
    """`fez, beret and sock` is three hats, but `fez, dented` is not a list."""
    hats = [_counted(item, ruleset) for item in _items(line, ruleset)]
    if not _SEPARATOR.search(line):
        return []
    known = sum(kind_of(name, ruleset) is not None for name, _ in hats)
    return hats if known >= min(2, len(hats)) else []


def _items(line: str, ruleset: Ruleset) -> Iterator[str]:
    """`fez and crown` is two, but `black and white beanie` and `fez (old, red)` are one each."""
    unfinished = ""
    for part in _SEPARATOR.split(line):
        item = f"{unfinished}, {part}" if unfinished else part
        unfinished = item if item.count("(") > item.count(")") else ""
        if not unfinished:
            halves = _AND.split(item)
            whole = ":" in item or ruleset.kind(_LEAD_IN.sub("", item))
            yield from halves if not whole and kind_of(halves[0], ruleset) else [item]
    if unfinished:
        yield unfinished


def _counted(line: str, ruleset: Ruleset) -> tuple[str, int]:
    for pattern in _COUNTS:
        if match := pattern.fullmatch(line):
            name = singular(match["name"], ruleset) or match["name"]
            return name + (match.groupdict().get("note") or ""), int(match["count"])
    if (noted := _NOTE.fullmatch(line)) and (plain := _counted(noted[1], ruleset))[1] > 1:
        return plain  # the note in `two caps (one red, one blue)` is not true of each
    if (match := _LEADING.fullmatch(line)) and not ruleset.kind(line):
        typed, name = match["count"].lower(), match["name"]
        count = _NUMBERS.index(typed) + 1 if typed in _NUMBERS else int(typed)
        # "2 cowboy hats" is two, but "10 gallon hat" and "three cornered hat" are one each.
        if known := singular(name, ruleset):
            return known, count
        if count == 1 or kind_of(name, ruleset):
            return name, count
        if re.search("[^s]s$", name, re.IGNORECASE):
            return re.sub("(?i)(?<=ch|sh|ss)es$|(?<=[xz])es$|s$", "", name), count
    return line, 1
