"""Tables, built by Python-Markdown's extension, with no cell lost and within a limit."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, zip_longest
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.tables import TableProcessor

from hatrack.core.text import counted
from hatrack.files.markdown import limits
from hatrack.files.markdown.document import Document
from hatrack.files.markdown.source import Line, Source

_DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[\s:|-]+")
_PIPE_IN_LINK = re.compile(r"(\[\[[^\[\]|]*)(?<!\\)\|(?=[^\[\]|]*\]\])")
_LETTERS_ACROSS = 42  # the booklet's page, in large print


class _Tables(TableProcessor):
    """The library's processor, which can also say what cells a row has."""

    def cells(self, row: str) -> list[str]:
        """Return the cells of a row of the table that was last tested."""
        return self._split_row(row)  # type: ignore[attr-defined,no-any-return]


@cache
def _tables() -> _Tables:
    return _Tables(Markdown().parser, {"use_align_attribute": False})


def _row(text: str) -> str:
    return _PIPE_IN_LINK.sub(r"\1\\|", text.strip())


def starts_table(header: str, following: str) -> bool:
    """Return whether a line is a table's header, given the line after it."""
    divider = following.lstrip(" \t>").expandtabs(1)
    if "|" not in header or not _DIVIDER.fullmatch(divider) or limits.is_long_row(header):
        return False
    return _tables().test(Element("div"), f"{_row(header)}\n{divider}")


def add_table(document: Document, parent: Element, lines: Sequence[Line], source: Source) -> None:
    """Add a table or, if it is over a limit, its lines as they were typed."""
    tables, rows = _tables(), [_row(line.text) for line in lines]
    tables.test(parent, "\n".join(rows[:2]))
    long_row = any(map(limits.is_long_row, rows))
    cells = [] if long_row else [tables.cells(row) for row in rows]
    if fault := limits.table_fault([len(row) for row in cells], sum(map(len, rows))):
        source.warn(source.starts[lines[0].number], "limit", fault)
        document.add_code(parent, lines)
        return
    tables.run(parent, ["\n".join(rows)])
    table, columns = parent[-1], len(cells[0])
    if len(rows) == 2:
        del table[1]  # the library's empty row
    typed = list(zip(lines, cells, strict=True))
    for row, (line, texts) in zip(table.iter("tr"), typed[:1] + typed[2:], strict=True):
        if extra := [text.strip() for text in texts[columns:] if text.strip()]:
            row[-1].text = " | ".join([row[-1].text or "", *extra])
            message = (
                f"this row has {len(texts)} cells but the table has {counted(columns, 'column')}, "
                "so the rest print in the last one; add a column, or write \\| for a | in a cell"
            )
            source.warn(source.starts[line.number], "table", message)
        for cell in row:
            if cell.text:
                cell.text = cell.text.replace("\\|", "|")
                document.lines[cell] = range(line.number, line.number + 1)


def mark_if_crowded(table: Element) -> None:
    """Mark a table whose words are too wide to size its columns by."""
    rows = (["".join(cell.itertext()).split() for cell in row] for row in table.iter("tr"))
    longest = (max(map(len, chain([""], *column))) for column in zip_longest(*rows, fillvalue=[]))
    if sum(letters + 2 for letters in longest) > _LETTERS_ACROSS:
        table.set("data-crowded", "")
