"""The file of players that `--players` names: a name on each line, or a sign-up sheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.core.text import listed, quoted
from hatrack.core.typed_list import ListLine, has_words, list_lines, without_bullet
from hatrack.files.spreadsheet import (
    Spreadsheet,
    is_csv,
    list_file,
    read_spreadsheet,
    rows_without_headings,
)
from hatrack.model.characters import PlayerCharacter
from hatrack.model.pregen import Seat
from hatrack.model.sign_up import seats_to_fill

# A heading counts only if all its other words are these, so that no other column is ever stored:
# "Player email", "Character name" and "Are you happy to share a table?" are left alone.
_SMALL_WORDS = re.compile(
    r"\b(what|whats|which|s|is|are|your|you|i|ll|d|my|the|of|at|to|do|can|will|would|like|want|be|"
    r"please|enter|list|choose|pick|select|full|real|own|have|bring|bringing|with|sit|sitting|"
    r"play|playing|join|joining|prefer|preferred|preference|choice|assigned|game|tonight)\b"
)
_FIRST, _LAST = "(first|given|fore) ?name", "(last|family|sur) ?name"
# Other words for whoever signed up. Their columns are read only if no plainer one has the names.
_PERSON = "(sign ?up|participant|attendee|registrant|respondent|member|student|guest|child)"
_HEADINGS = {
    "player": r"(players?|participants?|attendees?)( names?)?|name (player|participant|attendee)",
    "name": r"names?( (as|for) .*badge| (or )?nickname)?|first (and )?last name|name and surname",
    "first": f"(player )?{_FIRST}",
    "last": f"(player )?{_LAST}",
    "other name": rf"{_PERSON} name|name\d",  # Microsoft Forms numbers a second `Name`
    "other first": f"{_PERSON} {_FIRST}",
    "other last": f"{_PERSON} {_LAST}",
    "table": r"tables?( (number|no|nr|name|#))?",
    "hats": r"(three |3 )?hats?( brought)?|headgear",
}
_NAME_COLUMNS = (  # the best first
    ["player"],
    ["first", "last"],
    ["name", "last"],
    ["name"],
    ["first"],
    ["other first", "other last"],
    ["other name"],
    ["other first"],
)
_TABLE_HEADING = re.compile(r"table (\d+|\w):?|table (\S.*):", re.IGNORECASE)
_MORE_THAN_A_NAME = re.compile(r";|\w@\w|,.*,|,\S|, \d|\d{5}")
_BLANK = r"[\W_]*|#?n/?a|null|none|no|yes|tb[acd]"
_NO_ANSWER = {
    "table": re.compile(rf"{_BLANK}|any( table)?|either|no preference|don.?t (mind|care)", re.I),
    "hats": re.compile(rf"{_BLANK}|\d+|(no|none|nope|not|sorry|i don.?t|i have no(ne)?)\b.*", re.I),
}
_NO_HEADINGS = (
    "no heading says which column has the players' names; head it `name`, "
    "or make a list with one name on each line and nothing else"
)


def read_sign_up(
    path: Path, *, with_hats: bool, characters: Sequence[PlayerCharacter] = ()
) -> tuple[list[Seat], list[str]]:
    """Return a seat for each player who has none of these characters, and remarks on the file."""
    with list_file(path) as text:
        purpose = partial(_purpose, with_hats=with_hats)
        sheet = read_spreadsheet(text, purpose, saved_as_csv=is_csv(path))
        if sheet:
            seats, remarks = _from_columns(sheet)
        else:
            lines = _single_cells(text) if is_csv(path) else _single_names(text)
            seats, remarks = list(_from_list(lines)), []
        if not seats:
            raise LineError(1, "missing", "there are no players in this file; add their names")
        if len(seats) > limits.CHARACTER_FILES:
            message = (
                f"this is over the limit of {limits.CHARACTER_FILES:,} players; split the file"
            )
            raise LineError(seats[limits.CHARACTER_FILES].line, "limit", message)
    seats, seating = seats_to_fill(seats, characters)
    return seats, [*remarks, *seating]


def _purpose(words: str, with_hats: bool) -> str | None:
    words = " ".join(_SMALL_WORDS.sub("", words).split())
    purpose = next((key for key, form in _HEADINGS.items() if re.fullmatch(form, words)), None)
    return purpose if with_hats or purpose != "hats" else None


def _from_columns(sheet: Spreadsheet) -> tuple[list[Seat], list[str]]:
    names = _name_columns(sheet)
    seats, nameless = [], []
    for line, row in sheet.rows:
        name = without_bullet(" ".join(filter(None, (row[key] for key in names))))
        table, hats = (_answer(row, key) for key in ("table", "hats"))
        if _TABLE_HEADING.fullmatch(name):
            message = f"{quoted(name)} is not a player; put the tables in a column headed `table`"
            raise LineError(line, "columns", message)
        if has_words(name):
            seats.append(Seat(name, table, hats, line))
        else:
            nameless.append(str(line))
    used = [key for key in sheet.headings if key in (*names, "table", "hats")]
    others = [*sheet.others, *(text for key, text in sheet.headings.items() if key not in used)]
    left_out = f" Nothing was kept from {listed(map(quoted, others), 'or')}." if others else ""
    remarks = [f"Read {listed(quoted(sheet.headings[key]) for key in used)}.{left_out}"]
    if nameless:
        remarks.append(f"These lines have no name, so they were skipped: {listed(nameless)}.")
    return seats, remarks


def _answer(row: dict[str, str], key: str) -> str:
    return "" if _NO_ANSWER[key].fullmatch(row.get(key, "")) else row[key]


def _name_columns(sheet: Spreadsheet) -> list[str]:
    """Beside a player column, a name is the character's, unless the players are just numbered."""
    choices = [keys for keys in _NAME_COLUMNS if all(key in sheet.headings for key in keys)]
    if not choices:
        raise LineError(sheet.line, "columns", _NO_HEADINGS)
    worded = (
        keys for keys in choices if any(re.search(r"[^\W\d]", r[keys[0]]) for _, r in sheet.rows)
    )
    return next(worded, choices[0])


def _single_cells(text: str) -> Iterator[ListLine]:
    for line, cells in rows_without_headings(text):
        if len(cells) > 1:
            raise LineError(line, "columns", _NO_HEADINGS)
        yield ListLine(line, without_bullet(cells[0]), underlined=False)


def _single_names(text: str) -> Iterator[ListLine]:
    """One name may have a comma in it, but if they all do, these are columns."""
    lines, typed = list(list_lines(text)), text.splitlines()
    all_commas = all("," in line.text for line in lines)
    for line in lines:
        tabbed = re.search(r"\w\t+\w", typed[line.number - 1])
        if all_commas or tabbed or _MORE_THAN_A_NAME.search(line.text):
            raise LineError(line.number, "columns", _NO_HEADINGS)
        yield line


def _from_list(lines: Iterable[ListLine]) -> Iterator[Seat]:
    """A line such as `Table 2:` seats the players under it."""
    table = ""
    for line in lines:
        is_title = line.text.endswith(":") or _purpose(line.text.lower(), with_hats=False)
        if heading := _TABLE_HEADING.fullmatch(line.text):
            table = heading[1] or heading[2]
        elif has_words(line.text) and not (is_title or line.underlined):
            yield Seat(line.text, table, line=line.number)
