"""Real hats as people list them: a whole hat box, or the few that one player brings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.core.text import quoted
from hatrack.core.typed_list import Columns, Row, without_bullet
from hatrack.games.game_of_hats.generate.hat_names import kind_of, singular
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.model.pregen import Props

_HEADINGS = {
    "hat": r"(my |which |(type|kind|name) of )?(hats?|headgear|headwear)( name| type)?",
    "name": r"name|items?( name)?",  # beside a hat column, a name is its owner's
    "count": r"count|quantity|qty|amount|copies|how many( hats)?|(number|no|#) of hats|number",
    "powers": r"(hat )?(powers?|ability|abilities)",
}
REAL_HATS = Props(Columns(_HEADINGS, (["hat"], ["name"])), r"(three |3 )?hats?( brought)?|headgear")

_NUMBER_CELL = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})?", re.IGNORECASE)
# A number with a sign that it is a count: `Fez x2`, `Fez - 2`, `Fez (2)`, `Fez 2x`, `2x Fez`.
_COUNT = re.compile(
    r"(?<=.)(?:(?:[ ,:]+[x*]|[ ,]*×| [-–—=]|:) ?(\d+)(?P<note> ?\(.*\))?"
    r"| ?\([x×]? ?(\d{1,3}) ?[x×]?\)|,? (\d+) ?[x×])$|^(\d+) ?(?:x |× ?)(?=.)",
    re.IGNORECASE,
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LEADING = re.compile(rf"(?P<count>\d{{1,2}}|{'|'.join(_NUMBERS)}) (?P<name>.+)", re.IGNORECASE)
_NOTE = re.compile(r"([^(]+?) ?\(.*\)")
_POWERS = re.compile(r"(.+?) ?:(?! ?[x×]? ?\d+ ?(?:\(.*\))?$|\d\d) ?(.+)")
# What follows a comma, up to the next that is outside brackets.
_ITEM = re.compile(r"(?:[,;] ?(?:and |& )?)?((?:\((?:[^()]|\([^()]*\))*\)?|[^,;(])+)")
_AND = re.compile(r" (?:and|&|\+|/) (?![^(]*\))")  # outside brackets
_AND_ANOTHER = re.compile(r" (?:and|&|\+) (?:an?|my) (?!bit |little |half |[^(]*\))", re.IGNORECASE)
_WITH = re.compile(r" with (?![^(]*\))", re.IGNORECASE)
# After one of these, `and a` may be more about the same hat: `hat from me and my dad`.
_CLAUSE = re.compile(r" (?:with|from|by|for|that|which) (?![^(]*\))", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:(?i:an?) |(?i:the|my) (?![A-Z]))")  # but not that of `My Little Pony`
_SMALL_WORDS = ("a", "an", "and", "de", "for", "from", "in", "of", "on", "or", "the", "with")
_LEAD_IN = re.compile(
    r"^(?:I(?: have|['’]ve got|(?: can| will|['’]ll) bring) )?(?:(?:an?|my) )?", re.I
)


@dataclass(frozen=True)
class ListedHat:
    """So many real hats, by the name that their owner gave them."""

    name: str
    count: int = 1
    powers: str = ""


def read_hat_row(row: Row, ruleset: Ruleset) -> Iterator[ListedHat]:
    """Yield the hats in one row of a list. Without headings, a cell is a hat or a count."""
    numbers = [] if row.columns else list(filter(_NUMBER_CELL.fullmatch, row.cells))
    names = [cell for cell in row.cells if cell not in numbers]
    text = (" " if row.typed else ", ").join(names)
    typed = row.columns.get("count") or ", ".join(numbers) or "1"
    # A hat may stand just above a dividing rule.
    if not text or (row.underlined and not kind_of(text, ruleset, in_full=True)):
        return
    if not (number := _NUMBER_CELL.fullmatch(typed)):
        message = f"{quoted(typed)} is not a number of hats; type plain digits, like 2"
        raise LineError(row.line, "number", message)
    if names[1:] and not (row.typed or _several(text, ruleset)):
        message = (
            "no heading says which of these cells is the hat; add a first row that heads "
            "the columns `hat` and, if you have them, `count` and `powers`"
        )
        raise LineError(row.line, "columns", message)
    for hat in _hats(text, ruleset):
        if (total := hat.count * int(number[1])) > limits.NUMBER:
            raise LineError(row.line, "limit", f"this is over the limit of {limits.NUMBER:,} hats")
        name = (total > hat.count and singular(hat.name, ruleset)) or hat.name
        yield ListedHat(name, total, row.columns.get("powers") or hat.powers)


def read_own_hats(cell: str, ruleset: Ruleset) -> Iterator[ListedHat]:
    """Yield the hats in a cell of a sign-up sheet, where every comma starts another."""
    for item in _items(cell, ruleset):
        for hat in _hats(without_bullet(item).rstrip(".!"), ruleset):
            if name := _LEAD_IN.sub("", hat.name):
                yield ListedHat(name, powers=hat.powers)


def printed_name(typed: str) -> str:
    """Return a hat's name with no article and, unless it has its own, the catalogue's capitals."""
    name, bracket, note = _ARTICLE.sub("", typed).partition("(")
    if name[1:] == name[1:].lower():
        name = re.sub(
            r"(?<![^ ])\w+",
            lambda word: (
                word[0] if word.start() and word[0] in _SMALL_WORDS else word[0].capitalize()
            ),
            name,
        )
    return name + bracket + note


def _hats(line: str, ruleset: Ruleset) -> list[ListedHat]:
    """A heading gives none, and `Attic: fez, crown` is a heading with its list."""
    if line.endswith(":") or line.casefold() in ("hats", "my hats"):
        return []
    if not (match := _POWERS.fullmatch(line)) or ruleset.kind(line):
        return _several(line, ruleset) or [ListedHat(*_counted(line, ruleset))]
    is_heading = re.search("[,;]", match[2]) and not kind_of(match[1], ruleset, in_full=True)
    under = _several(match[2], ruleset) if is_heading else []
    return under or [ListedHat(*_counted(match[1], ruleset), match[2])]


def _several(line: str, ruleset: Ruleset) -> list[ListedHat]:
    """`fez, beret and sock` is three hats, but `fez, dented` and `top hat and tails` are one."""
    hats = [ListedHat(*_counted(item, ruleset)) for item in _items(line, ruleset)]
    known = [kind.name for hat in hats if (kind := kind_of(hat.name, ruleset, in_full=True))]
    if hats[1:] and _AND_ANOTHER.search(line) and not _CLAUSE.search(line):
        return hats
    if re.search("[,;]", line):
        return hats if len(known) >= min(2, len(hats)) else []
    # Two names of one Hat are its parts, as in `pirate hat and eyepatch`.
    return hats if len({*known}) > 1 and not _WITH.search(line) else []


def _items(line: str, ruleset: Ruleset) -> Iterator[str]:
    """`fez and crown` is two, but `black and white beanie` and `fez (old, red)` are one each."""
    for item in map(str.strip, _ITEM.findall(line)):
        halves, whole = _AND.split(item), ":" in item or ruleset.kind(_LEAD_IN.sub("", item))
        if whole or (_CLAUSE.search(halves[0]) and not kind_of(halves[-1], ruleset, in_full=True)):
            yield item  # as for `fez with a tassel and a pin`
        else:
            is_known = kind_of(halves[0], ruleset, in_full=True)
            yield from halves if is_known else _AND_ANOTHER.split(item)


def _counted(line: str, ruleset: Ruleset) -> tuple[str, int]:
    if match := _COUNT.search(line):
        name = line[: match.start()] or line[match.end() :]
        count = next(filter(None, match.groups()))
        return (singular(name, ruleset) or name) + (match["note"] or ""), int(count)
    if (noted := _NOTE.fullmatch(line)) and (plain := _counted(noted[1], ruleset))[1] > 1:
        return plain  # the note in `two caps (one red, one blue)` is not true of each
    if (match := _LEADING.fullmatch(line)) and not ruleset.kind(line):
        typed, name = match["count"].lower(), match["name"]
        number = _NUMBERS.index(typed) + 1 if typed in _NUMBERS else int(typed)
        # "2 cowboy hats" is two, but "10 gallon hat" and "three cornered hat" are one each.
        if (known := singular(name, ruleset)) or number == 1 or kind_of(name, ruleset):
            return known or name, number
        if re.search("[^s]s$", name, re.IGNORECASE):
            return re.sub("(?i)(?<=ch|sh|ss)es$|(?<=[xz])es$|s$", "", name), number
    return line, 1
