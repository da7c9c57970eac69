"""The file of players that `--players` names: a name on each line, or a sign-up sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import LineError
from hatrack.core.text import quoted
from hatrack.core.typed_list import Columns, Row, has_words, skipped, without_bullet
from hatrack.files.spreadsheet import NO_NAMES, errors_in, read_list
from hatrack.model.characters import PlayerCharacter
from hatrack.model.pregen import Props, Seat
from hatrack.model.sign_up import seats_to_fill

# A heading counts only if all its other words are these, so that no other column is ever stored:
# "Player email", "Character name" and "Are you happy to share a table?" are left alone.
_FILLER = (
    "what|whats|which|s|is|are|your|you|i|ll|d|my|the|of|at|to|do|can|will|would|like|want|be|"
    "please|enter|list|choose|pick|select|full|real|own|have|bring|bringing|with|sit|sitting|"
    "play|playing|join|joining|prefer|preferred|preference|choice|assigned|game|tonight"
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
}
# Beside a player column, a name is the character's.
_NAMES = (
    *(["player"], ["first", "last"], ["name", "last"], ["name"], ["first"]),
    *(["other first", "other last"], ["other name"], ["other first"]),
)
_TABLE_HEADING = re.compile(r"table (\d+|\w):?|table (\S.*):", re.IGNORECASE)
_NOT_A_NAME = re.compile(r";|\w@\w|,.*,|,\S|, \d|\d{5}")
_BETWEEN_NAMES = re.compile(r" ?[,;] ?(?:and |& )?| (?:and|&) ", re.IGNORECASE)
_BLANK = r"[\W_]*|#?n/?a|null|none|no|yes|tb[acd]"
_NO_ANSWER = {
    "table": re.compile(rf"{_BLANK}|any( table)?|either|no preference|don.?t (mind|care)", re.I),
    "props": re.compile(rf"{_BLANK}|\d+|(no|no(ne|pe|t)|sorry|i don.?t|i have no(ne)?)\b.*", re.I),
}


def read_sign_up(
    path: Path, props: Props | None, characters: Sequence[PlayerCharacter] = ()
) -> tuple[list[Seat], list[str]]:
    """Return a seat for each player who has none of these characters, and remarks on the file."""
    wanted = Columns(_HEADINGS | ({"props": props.sign_up} if props else {}), _NAMES, _FILLER)
    with errors_in(path):
        rows, remarks = read_list(path, wanted)
        rows = list(_one_name_each(rows))
        # One typed name may have a comma in it, but if they all do, these are columns.
        all_commas = all(row.typed and "," in row.cells[0] for row in rows)
        for row in rows:
            if row.cells[1:] or all_commas or (row.typed and _NOT_A_NAME.search(row.cells[0])):
                raise LineError(row.line, "columns", NO_NAMES)
        read = list(_seats(rows, wanted))
        seats, most = [seat for seat in read if seat.player], limits.CHARACTER_FILES
        if not seats:
            raise LineError(1, "missing", "there are no players in this file; add their names")
        if len(seats) > most:
            message = f"this is over the limit of {most:,} players; split the file"
            raise LineError(seats[most].line, "limit", message)
    seats, seating = seats_to_fill(seats, characters)
    return seats, [*remarks, *skipped(rows, {seat.line for seat in read}, "player"), *seating]


def _one_name_each(rows: Sequence[Row]) -> Iterator[Row]:
    """`Al, Bo` is two players if it is the whole file, and `Al, Bo, Cy` if it is a whole table."""
    for _, group in groupby(rows, key=_is_heading):
        lines = [(row, "\t".join(row.cells)) for row in group]
        are_columns = all("," in line for _, line in lines)
        for row, line in lines:
            names = list(filter(None, _BETWEEN_NAMES.split(line)))
            is_list = row.typed and len(names) > (2 if rows[1:] else 1)
            if lines[1:]:
                is_list = is_list and not are_columns and _reads_as_names(line, names)
            if is_list and not re.search(r"[\d@:(\t]", line):
                yield from (replace(row, cells=[name]) for name in names)
            else:
                yield row


def _is_heading(row: Row) -> bool:
    text = "".join(row.cells)
    return row.underlined or text.endswith(":") or bool(_TABLE_HEADING.fullmatch(text))


def _reads_as_names(line: str, names: Sequence[str]) -> bool:
    """`Al, Bo and Cy` does, but `Al, vegan, paid` and `Al, fez and crown` are notes on a player."""
    has_notes = names[0][0].isupper() and any(name[0].islower() for name in names)
    return bool(re.search(" (and|&) ", line, re.IGNORECASE)) and not has_notes


def _seats(rows: Sequence[Row], wanted: Columns) -> Iterator[Seat]:
    """A line such as `Table 2:` seats the players under it, and gives a seat with no player."""
    table = ""
    for row in rows:
        name = without_bullet("".join(row.cells))
        is_title = row.underlined or name.endswith(":") or wanted.purpose(name)
        if heading := _TABLE_HEADING.fullmatch(name):
            if row.columns:
                fix = "put the tables in a column headed `table`"
                raise LineError(row.line, "columns", f"{quoted(name)} is not a player; {fix}")
            table = heading[1] or heading[2]
            yield Seat(line=row.line)
        elif has_words(name) and (row.columns or not is_title):
            yield Seat(name, _answer(row, "table") or table, _answer(row, "props"), row.line)


def _answer(row: Row, key: str) -> str:
    return "" if _NO_ANSWER[key].fullmatch(typed := row.columns.get(key, "")) else typed
