"""The file of real hats that `--hats` names: a typed list, or a spreadsheet saved as CSV."""

import re
from collections.abc import Iterator
from pathlib import Path

from hatrack.core.diagnostics import LineError
from hatrack.core.text import quoted
from hatrack.core.typed_list import has_words
from hatrack.files.spreadsheet import is_csv, list_file, read_spreadsheet, rows_without_headings
from hatrack.model.pregen import HatRow

_HEADINGS = {
    "hat": r"(my |which |(type|kind|name) of )?(hats?|headgear|headwear)( name| type)?",
    "name": r"name|items?( name)?",
    "count": r"count|quantity|qty|amount|copies|how many( hats)?|(number|no|#) of hats|number",
    "powers": r"(hat )?(powers?|ability|abilities)",
}
_NUMBER = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})?", re.IGNORECASE)
# Rows pasted from a spreadsheet into a list: `Fez,2`.
_COUNT_CELL = re.compile(r"(?<=[^\s,])[,\t] ?(?=\d{1,2}[ \t\r]*$)", re.MULTILINE)


def read_hat_box(path: Path) -> str | list[HatRow]:
    """Return a spreadsheet's rows, or else the text of a typed list for the game to read."""
    with list_file(path) as text:
        sheet = read_spreadsheet(text, _purpose, saved_as_csv=is_csv(path))
        # Beside a hat column, a name is its owner's.
        column = next((key for key in ("hat", "name") if sheet and key in sheet.headings), None)
        if sheet and column:
            return [
                HatRow(line, row[column], _count(row.get("count"), line), row.get("powers", ""))
                for line, row in sheet.rows
                if has_words(row[column])
            ]
        if is_csv(path):
            return list(_bare_rows(text))
        return _COUNT_CELL.sub(" x", text)


def _purpose(words: str) -> str | None:
    return next((key for key, heading in _HEADINGS.items() if re.fullmatch(heading, words)), None)


def _count(typed: str | None, line: int) -> int:
    if not typed:
        return 1
    if number := _NUMBER.fullmatch(typed):
        return int(number[1])
    message = f"{quoted(typed)} is not a number of hats; type plain digits, like 2"
    raise LineError(line, "number", message)


def _bare_rows(text: str) -> Iterator[HatRow]:
    """Without headings, only a hat and a number can be told apart."""
    for line, cells in rows_without_headings(text):
        numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
        names = [cell for cell in cells if cell not in numbers]
        count = _count(", ".join(numbers), line)
        if names:
            yield HatRow(line, ", ".join(names), count, unheaded=len(names) > 1)
