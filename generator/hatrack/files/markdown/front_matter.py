"""The settings that note-taking programs put at the top of a page. Only the title is used."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

import yaml

from hatrack.files.markdown.source import Source

_OPENING = re.compile(r"\s*(?:-{3,}+(?: ?yaml| ?toml)?|\+{3,})\s*")
_CLOSING = re.compile(r"(?:-{3,}|\+{3,}|\.{3})\s*")
_SETTING = re.compile(r"""\s*+(?:["'\w$@][^:=]{0,60}[:=]|- |\{)""")
_PART_OF_A_SETTING = re.compile(r"[\s#\[\]}]|$")
_TITLE = re.compile(r"""(?im)^["']?title["']? *[:=] *(.*(?:\n +.*)*)""")
_LONGEST_TITLE = 300


class FrontMatter(NamedTuple):
    """How many lines the front matter takes, and the title that it gives."""

    lines: int = 0
    title: str = ""


def read_front_matter(source: Source) -> FrontMatter:
    """Return a page's front matter. A rule with prose under it is not that."""
    lines = source.lines
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    if not _OPENING.fullmatch(lines[first]):
        return FrontMatter()
    inside = list(takewhile(lambda line: not _CLOSING.fullmatch(line), lines[first + 1 :]))
    closed = first + 1 + len(inside) < len(lines)
    if not closed:
        blank = len(list(takewhile(lambda line: not line.strip(), inside)))
        inside[blank:] = takewhile(lambda line: line.strip() and line[0] != "#", inside[blank:])
    if not (closed and "+" in lines[first]) and not _are_settings(inside):
        return FrontMatter()
    after = first + 1 + len(inside) + closed
    if not closed:
        message = f"this front matter is never closed, so it is taken to end at line {after}"
        source.warn(source.starts[first], "unclosed", f"{message}; put --- after it")
    elif not all(_SETTING.match(line) or _PART_OF_A_SETTING.match(line) for line in inside):
        message = (
            f"everything down to line {after} is read as front matter, and is printed nowhere; "
            "if it is part of the page, remove this line"
        )
        source.warn(source.starts[first], "front-matter", message)
    return FrontMatter(after, _title(inside))


def _are_settings(lines: list[str]) -> bool:
    filled = [line for line in lines if line.strip() and line[0] != "#"]
    if not filled:
        return not any(map(str.strip, lines))
    opening = takewhile(str.strip, lines)
    return any(map(_SETTING.match, (filled[0], *opening)))


def _title(lines: list[str]) -> str:
    # In TOML, what follows a [table] belongs to that table.
    top = "\n".join(takewhile(lambda line: not line.startswith("["), lines))
    found = _TITLE.search(top)
    if not found:
        return ""
    title = found[1][:_LONGEST_TITLE]
    # Read apart from the other settings, which need not be valid.
    with suppress(yaml.YAMLError, RecursionError):
        if isinstance(value := yaml.load(f"t: {title}", yaml.BaseLoader)["t"], str):
            return " ".join(value.split())
    return title.partition("\n")[0].partition(" #")[0].strip()
