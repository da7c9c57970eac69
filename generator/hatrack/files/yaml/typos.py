"""Finding a missing colon, bracket or quote, which the parser notices only some lines later.

Each likely line is repaired in turn. The one whose repair gets the parser further is the typo.
"""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

import yaml

from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.core.text import quoted

_MOST_TRIES = 20
_LONGEST_LINE = 2_500
_VALUE_START = r"(?:^\s*(?:-\s+)*|:\s+|[\[{,]\s*)"
_QUOTED = re.compile(rf"""{_VALUE_START}(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!\w))""")
_OPEN_QUOTE = re.compile(rf"""{_VALUE_START}(["'])""")
_FLOW_START = re.compile(r"\s*(?:-\s+)*(?:[^:\[{]+:\s+)?(?=[\[{])")
_NO_COLON = re.compile(r"(\s*(?:-\s+)?)([A-Za-z_]+)(?:[;=]| [-=])?(\s+[^:]*|\s+[\[{].*|)")
_CLOSERS = {"[": "]", "{": "}"}


def first_error(lines: list[str]) -> yaml.MarkedYAMLError | None:
    """Return the parser's error for a text, if it has one."""
    try:
        deque(yaml.parse("\n".join(lines), yaml.CBaseLoader), maxlen=0)
    except yaml.MarkedYAMLError as error:
        return error
    return None


def find_typo(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Diagnostic | None:
    """Return the typo at or above a parser's error, if one small repair explains the error."""
    last = min(_line_of(error), len(lines) - 1)
    repairs = (
        (number, *repair)
        for number in range(last, -1, -1)
        if len(lines[number]) <= _LONGEST_LINE
        for repair in _repairs(lines[number], may_lack_colon=_is_near(lines, number, last))
    )
    for number, column, repaired, message in islice(repairs, _MOST_TRIES):
        later = first_error([*lines[:number], repaired, *lines[number + 1 :]])
        if later is None or _line_of(later) > last + 1:
            return Location(file, number + 1, column + 1).error("syntax", message)
    return None


def _line_of(error: yaml.MarkedYAMLError) -> int:
    return error.problem_mark.line if error.problem_mark else 0


def _is_near(lines: list[str], number: int, last: int) -> bool:
    """Return whether a line has no key between it and the error, which a bare word can't pass."""
    return last - number < 40 and not any(": " in line for line in lines[number + 1 : last])


def _repairs(line: str, *, may_lack_colon: bool) -> Iterator[tuple[int, str, str]]:
    """Yield the column, the repaired line and the message for each typo that a line may have."""
    bare = _QUOTED.sub(_blanked, line)
    bare = re.sub(r"(^|\s)#.*", "", bare).rstrip()
    if quote := _OPEN_QUOTE.search(bare):
        at, mark = quote.start(1), quote[1]
        message = f"this {mark} is never closed; put another at the end of the text, or remove it"
        yield at, f"{line[:at]} {line[at + 1 :]}", message
    if flow := _FLOW_START.match(bare):
        opened: list[int] = []
        for bracket in re.finditer(r"[\[\]{}]", bare[flow.end() :]):
            if bracket[0] in _CLOSERS:
                opened.append(flow.end() + bracket.start())
            elif opened and _CLOSERS[bare[opened[-1]]] == bracket[0]:
                opened.pop()
        if opened:
            opener = bare[opened[-1]]
            message = f"this {opener} is still open; close it with a {_CLOSERS[opener]}"
            yield opened[-1], f"{line[: flow.end()]}x", message
    if may_lack_colon and (key := _NO_COLON.fullmatch(bare)) and (key[3] == "" or key[2].islower()):
        message = f"{quoted(key[2])} needs a colon after it: `{key[2]}:`"
        if key[3]:
            message += " (or, if this line goes on from the one above, indent it further)"
        yield key.start(2), f"{key[1]}{key[2]}:{key[3]}", message


def _blanked(closed: re.Match[str]) -> str:
    """Return a closed quotation as filler of the same length, so that columns stay true."""
    start = re.search("[\"']", closed[0])
    assert start
    return closed[0][: start.start()].ljust(len(closed[0]), "x")
