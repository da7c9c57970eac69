"""The limits on Markdown, which keep the time that a page takes in step with its length."""

from collections.abc import Sequence

from hatrack.core import limits
from hatrack.core.diagnostics import InputError, Location
from hatrack.files.markdown.source import Source

TOO_DEEP = f"nesting is over the limit of {limits.NESTING} levels"
INLINE_NESTING = 2 * limits.NESTING
TABLE_COLUMNS = 50
MISSING_CELLS = 200  # in a table, and one more for each of its characters
ADDRESS_CHARACTERS = 4_000_000  # in all, as one [label]: may be used again and again


def refuse_deep_nesting(depth: int, source: Source, line: int) -> None:
    """Raise an error if lists or quotations are nested too deeply."""
    if depth > limits.NESTING:
        raise InputError(Location(source.file, line + 1).error("limit", TOO_DEEP))


def refuse_long_addresses(characters: int, source: Source, line: int) -> None:
    """Raise an error if a page's links and pictures have too much address between them."""
    if characters > ADDRESS_CHARACTERS:
        over = f"this page's addresses are over the limit of {ADDRESS_CHARACTERS:,} characters"
        raise InputError(Location(source.file, line + 1).error("limit", f"{over}; use fewer links"))


def paragraph_fault(text: str) -> str | None:
    """Return why a paragraph is refused. Its time can grow with the square of its length."""
    if len(text) > limits.LONG_TEXT:
        over = f"this paragraph is over the limit of {limits.LONG_TEXT:,} characters"
        return f"{over}; break it up with blank lines"
    if text.count("[") - text.count("[[") > limits.LINKS:
        return f"this paragraph is over the limit of {limits.LINKS} links; make it a list"
    if "`" * (limits.NESTING + 1) in text:
        return f"a run of ` in this paragraph is over the limit of {limits.NESTING}"
    return None


def table_fault(rows: Sequence[str], widths: Sequence[int]) -> str | None:
    """Return why a table is not laid out, given its rows and the number of cells in each."""
    if max(map(len, rows)) > limits.LONG_TEXT:
        over = f"a row of this table is over the limit of {limits.LONG_TEXT:,} characters"
    elif widths[0] > TABLE_COLUMNS:
        over = f"this table is over the limit of {TABLE_COLUMNS} columns"
    elif sum(max(widths[0] - width, 0) for width in widths) > MISSING_CELLS + sum(map(len, rows)):
        over = "the cells that this table's short rows leave out are over the limit"
    else:
        return None
    return f"{over}, so it prints as it was typed; make it smaller"
