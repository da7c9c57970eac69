"""A file that lists things: a spreadsheet saved as CSV, read by its headings, or a typed list."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice, pairwise
from pathlib import Path

from hatrack.core.diagnostics import InputError, LineError, Location
from hatrack.core.text import listed, match_key, quoted
from hatrack.core.typed_list import Columns, Row, has_words, tidy, typed_rows
from hatrack.files.reading import display_path, read_text

NO_NAMES = (
    "no heading says which column has the names; head it `name`, "
    "or make a list with one name on each line and nothing else"
)
_DELIMITERS = "\t;,|"
_HEADING_ROWS = 20  # titles and notes may stand above the headings
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SAVE_AS_CSV = 'save or export it as CSV in UTF-8 (Excel calls that "CSV UTF-8")'
_RICH_TEXT = "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"
_OPEN_QUOTE = "a cell in this row opens with a quote, but doesn't end with one; add or remove it"
_TOTAL = re.compile(r"(grand |sub ?)?totals?\b[\W\d]*", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d]")


@contextmanager
def errors_in(path: Path) -> Iterator[None]:
    """Name a list's file in any error about its lines."""
    try:
        yield
    except LineError as error:
        location = Location(display_path(path), error.line)
        raise InputError(location.error(error.code, error.message)) from None


def read_list(path: Path, wanted: Columns) -> tuple[list[Row], list[str]]:
    """Return every row but the headings, and a remark on which columns were read."""
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    text = _text(path, is_csv)
    delimiter = max(_DELIMITERS, key=re.sub('"[^"]*"', "", text).count)
    if candidates := list(_heading_rows(text, wanted, typed=not is_csv)):
        _, its_delimiter, top = max(candidates, key=lambda candidate: candidate[0])
        return _by_headings(text, its_delimiter if top.cells[1:] else delimiter, top, wanted)
    if not is_csv:
        return list(typed_rows(text)), []
    return [Row(r.line, [_cell(r, c) for c in r.cells if c]) for r in _rows(text, delimiter)], []


def _text(path: Path, is_csv: bool) -> str:
    if path.suffix.lower() in _WORKBOOKS:
        message = f"this is a spreadsheet program's own kind of file; {_SAVE_AS_CSV}"
        raise LineError(1, "encoding", message)
    try:
        text = read_text(path, display_path(path))
    except InputError as error:
        (problem,) = error.problems
        if problem.code == "encoding" and is_csv:
            message = f"this file is not UTF-8; {_SAVE_AS_CSV}"
            raise InputError(problem.location.error(problem.code, message)) from None
        raise
    if text.startswith("{\\rtf"):
        raise LineError(1, "encoding", _RICH_TEXT)
    return text


def _rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[Row]:
    """Blank rows are left out, and so is the `sep=` that Excel reads on the first line."""
    # Strict reading would refuse a space between a closing quote and the end of its cell.
    stream = io.StringIO(re.sub(f'" +(?=[{delimiter}\r\n]|$)', '"', text), newline=None)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(map(has_words, cells)) and not (line == 1 and cells[0].startswith("sep=")):
                yield Row(line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        raise LineError(line, "syntax", _OPEN_QUOTE) from None


def _heading_rows(
    text: str, wanted: Columns, *, typed: bool
) -> Iterator[tuple[tuple[int, ...], str, Row]]:
    """Each row that may be the headings, after how likely that is and the delimiter for it."""
    for delimiter in _DELIMITERS:
        rows: list[Row] = []
        with suppress(LineError):  # if this is the true delimiter, reading the rows will report it
            rows += islice(_rows(text, delimiter, strict=False), _HEADING_ROWS)
        for row, below in pairwise([*rows, Row(0, [])]):
            known, filled = {*map(wanted.purpose, row.cells)} - {None}, sum(map(bool, row.cells))
            # A typed list has one thing on a line, though a comment in it may have commas.
            is_comment = row.cells[0].startswith("#") and len(below.cells) < 2
            if known and not (typed and (filled < 2 or is_comment)):
                yield (len(known), filled, -row.line, len(row.cells)), delimiter, row


def _by_headings(
    text: str, delimiter: str, top: Row, wanted: Columns
) -> tuple[list[Row], list[str]]:
    rows, width = [row for row in _rows(text, delimiter) if row.line != top.line], len(top.cells)
    body = {
        row.line: [*row.cells, *[""] * width]
        for row in rows
        if row.line > top.line and match_key("".join(row.cells)) != match_key("".join(top.cells))
    }
    places = _places(top, wanted, list(body.values()))
    choices = [keys for keys in wanted.names if places.keys() >= set(keys)]
    if not choices:
        raise LineError(top.line, "columns", NO_NAMES)
    # A column that only numbers the rows gives way to the next.
    worded = (k for k in choices if any(_LETTER.search(c[places[k[0]]]) for c in body.values()))
    names, rivals = next(worded, choices[0]), {key for keys in wanted.names for key in keys}
    places = {key: at for key, at in places.items() if key in names or key not in rivals}

    def read(row: Row) -> Row:
        if not (cells := body.get(row.line)):
            return Row(row.line, [])
        if any(cells[width:]):
            fix = f"put quotes round a cell with a {delimiter!r}"
            raise LineError(row.line, "syntax", f"this row has more cells than headings; {fix}")
        columns = {key: _cell(row, cells[at]) for key, at in places.items()}
        name = " ".join(filter(None, map(columns.get, names)))
        # A team or a shelf may be called Total, but then the name beside it is not a count.
        is_total = any(map(_TOTAL.fullmatch, cells)) and not _LETTER.match(_TOTAL.sub("", name))
        return Row(row.line, [name] if has_words(name) and not is_total else [], columns)

    headings = {at: quoted(" ".join(cell.split())) for at, cell in enumerate(top.cells) if cell}
    remark = f"Read {listed([headings.pop(at) for at in places.values()])}."
    left_out = f" Nothing was kept from {listed(headings.values(), 'or')}." if headings else ""
    return list(map(read, rows)), [remark + left_out]


def _places(top: Row, wanted: Columns, body: Sequence[Sequence[str]]) -> dict[str, int]:
    """Of two columns with one purpose, an empty one gives way, as a form's own `Name` often is."""
    places: dict[str, int] = {}
    for at, purpose in enumerate(map(wanted.purpose, top.cells)):
        if purpose and (first := places.setdefault(purpose, at)) != at and any(c[at] for c in body):
            if any(cells[first] for cells in body):
                both = f"{quoted(top.cells[first])} and {quoted(top.cells[at])}"
                message = f"the columns {both} seem to say the same thing; rename or remove one"
                raise LineError(top.line, "columns", message)
            places[purpose] = at
    return places


def _cell(row: Row, typed: str) -> str:
    """The lines of a cell become items of a list."""
    return tidy(re.sub(r"[,;]?\n\s*", ", ", typed), row.line)
