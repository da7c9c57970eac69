"""The columns that we want from a spreadsheet saved as CSV, found by their headings."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

from hatrack.core.diagnostics import InputError, LineError, Location
from hatrack.core.text import match_key, quoted
from hatrack.core.typed_list import has_words, tidy
from hatrack.files.reading import display_path, read_text

Row = tuple[int, list[str]]  # the line that it starts on, and its cells

_DELIMITERS = "\t;,|"
_HEADING_ROWS = 20  # titles and notes may stand above the headings
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SAVE_AS_CSV = 'save or export it as CSV in UTF-8 (Excel calls that "CSV UTF-8")'
_RICH_TEXT = "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"
_TOTAL = re.compile(r"(grand |sub ?)?totals?\b[\W\d]*", re.IGNORECASE)


@dataclass(frozen=True)
class Spreadsheet:
    """The rows under the headings. They hold the wanted columns and no others."""

    line: int  # of the headings
    headings: Mapping[str, str]  # as typed, by what the column is for
    others: list[str]  # the headings of the columns that were left out
    rows: list[tuple[int, dict[str, str]]]  # each with its line


@contextmanager
def list_file(path: Path) -> Iterator[str]:
    """Give the text of a list or CSV file, and name that file in any error about its lines."""
    file = display_path(path)
    if path.suffix.lower() in _WORKBOOKS:
        message = f"this is a spreadsheet program's own kind of file; {_SAVE_AS_CSV}"
        raise InputError(Location(file).error("encoding", message))
    try:
        text = read_text(path, file)
        if text.startswith("{\\rtf"):
            raise LineError(1, "encoding", _RICH_TEXT)
        yield text
    except LineError as error:
        raise InputError(Location(file, error.line).error(error.code, error.message)) from None
    except InputError as error:
        (problem,) = error.problems
        if problem.code == "encoding" and is_csv(path):
            message = f"this file is not UTF-8; {_SAVE_AS_CSV}"
            raise InputError(problem.location.error(problem.code, message)) from None
        raise


def is_csv(path: Path) -> bool:
    """Return whether a file's name says that a spreadsheet saved it."""
    return path.suffix.lower() in (".csv", ".tsv")


def read_spreadsheet(
    text: str, purpose_of: Callable[[str], str | None], *, saved_as_csv: bool
) -> Spreadsheet | None:
    """Return the wanted columns, or None if no row is a row of headings.

    `purpose_of` is given a heading's words in lower case. A file that was not `saved_as_csv`
    may be a typed list instead.
    """

    def purposes(cells: list[str]) -> list[str | None]:
        return [purpose_of(_words(cell)) for cell in cells]

    candidates = [
        (
            (len({*purposes(cells)} - {None}), _filled(cells), -line, len(cells)),
            delimiter,
            line,
            cells,
        )
        for delimiter in _DELIMITERS
        for (line, cells), (_, below) in pairwise([*_first_rows(text, delimiter), (0, [])])
        if any(purposes(cells)) and (saved_as_csv or not _is_line_of_list(cells, below))
    ]
    if not candidates:
        return None
    _, delimiter, heading_line, headings = max(candidates, key=lambda candidate: candidate[0])
    if len(headings) == 1:
        delimiter = _commonest_delimiter(text)
    body = []
    for line, cells in _rows(text, delimiter, strict=True):
        if line <= heading_line or _is_total_or_headings(cells, headings):
            continue
        if _filled(cells[len(headings) :]):
            message = "this row has more cells than there are headings; "
            raise LineError(
                line, "syntax", f"{message}put quotes round a cell with a {delimiter!r}"
            )
        body.append((line, cells + [""] * len(headings)))
    columns = _columns((heading_line, headings), purposes(headings), body)
    return Spreadsheet(
        heading_line,
        {key: " ".join(headings[index].split()) for key, index in columns.items()},
        [" ".join(h.split()) for i, h in enumerate(headings) if h and i not in columns.values()],
        [(n, {key: _cell(row[index], n) for key, index in columns.items()}) for n, row in body],
    )


def rows_without_headings(text: str) -> list[Row]:
    """Return the cells that are filled in each row of a CSV file that has no headings."""
    rows = _rows(text, _commonest_delimiter(text), strict=True)
    return [(line, [_cell(cell, line) for cell in cells if cell]) for line, cells in rows]


def _commonest_delimiter(text: str) -> str:
    return max(_DELIMITERS, key=re.sub('"[^"]*"', "", text).count)


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    """Blank rows are left out, and so is the `sep=` that Excel reads on the first line."""
    # Strict reading would refuse a space between a closing quote and the end of its cell.
    text = re.sub(f'" +(?=[{delimiter}\r\n]|$)', '"', text)
    stream = io.StringIO(text, newline=None)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for typed in reader:
            cells = [cell.strip() for cell in typed]
            if any(map(has_words, cells)) and not (line == 1 and cells[0].startswith("sep=")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        message = (
            "a cell in this row opens with a quote, but doesn't end with one; add or remove it"
        )
        raise LineError(line, "syntax", message) from None


def _first_rows(text: str, delimiter: str) -> Iterator[Row]:
    try:
        yield from islice(_rows(text, delimiter, strict=False), _HEADING_ROWS)
    except LineError:
        return  # The true delimiter is another, or else reading the rows will report it.


def _is_line_of_list(cells: list[str], below: list[str]) -> bool:
    """A typed list has one thing on a line, though a comment in it may have commas."""
    return _filled(cells) < 2 or (cells[0].startswith("#") and len(below) < 2)


def _columns(top: Row, purposes: list[str | None], body: list[Row]) -> dict[str, int]:
    """Of two columns with one purpose, an empty one gives way, as a form's own `Name` often is."""
    line, headings = top

    def is_filled(index: int) -> bool:
        return any(cells[index] for _, cells in body)

    columns: dict[str, int] = {}
    for index, purpose in enumerate(purposes):
        if purpose and (first := columns.setdefault(purpose, index)) != index and is_filled(index):
            if is_filled(first):
                both = f"{quoted(headings[first])} and {quoted(headings[index])}"
                message = f"the columns {both} seem to say the same thing; rename or remove one"
                raise LineError(line, "columns", message)
            columns[purpose] = index
    return columns


def _is_total_or_headings(cells: list[str], headings: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    repeated = [*map(match_key, filled)] == [match_key(cell) for cell in headings if cell]
    return repeated or bool(_TOTAL.fullmatch(filled[0]))


def _words(heading: str) -> str:
    """`What's your name? (optional)` gives `what s your name`."""
    before_any_note = re.split(r"[(\[?]", heading[:200].casefold())[0]
    return " ".join(re.findall(r"[^\W_]+|#", before_any_note))


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _cell(typed: str, line: int) -> str:
    """The lines of a cell become items of a list."""
    return tidy(re.sub(r"[,;]?\n\s*", ", ", typed), line)
