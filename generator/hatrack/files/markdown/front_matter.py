"""The settings that note-taking programs put at the top of a page. Only the title prints."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

import yaml

from hatrack.core.text import quoted
from hatrack.files.markdown.source import Source

_OPENING = re.compile(r"\s*(?:-{3,}+(?: ?yaml| ?toml)?|\+{3,})\s*")
_CLOSING = re.compile(r"(?:-{3,}|\+{3,}|\.{3})\s*")
_SETTING = re.compile(r"""\s*+(?:["'\w$@][^:=]{0,60}[:=]|- |\{)""")
_PART_OF_A_SETTING = re.compile(r"[\s#\[\]}]|$")
_TITLE = re.compile(r"""(?im)^["']?title["']? *[:=] *(.*(?:\n +.*)*)""")
_LONGEST_TITLE = 300
_BLANK_OR_COMMENT = re.compile(r"\s*+(?:(?:<!--.*-->|%%.*%%)\s*)?")
_PLAIN_SETTING = re.compile(r"[a-z][a-z_-]*: .*")
_SAYS_PRIVATE = re.compile(
    r"(?i)(?:(?:dg-)?publish(?:ed)?|public|share) *[:=] *(?:false|no)\s*(?:#.*)?"
    r"|(?:[gd]m(?:.?only)?|private|secret|hidden|draft) *[:=] *(?:true|yes)\s*(?:#.*)?"
    r"|(?:visibility|audience|access) *[:=] *(?:[gd]m|private|secret|hidden)\b.*"
)


class FrontMatter(NamedTuple):
    """How many lines the front matter takes, its title, and whether it hides the whole page."""

    lines: int = 0
    title: str = ""
    private: bool = False


def read_front_matter(source: Source) -> FrontMatter:
    """Return a page's front matter. A rule with prose under it is not that."""
    lines = source.lines
    first = next((n for n, line in enumerate(lines) if not _BLANK_OR_COMMENT.fullmatch(line)), 0)
    if not _OPENING.fullmatch(lines[first]):
        return _unopened(source, first)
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
    return FrontMatter(after, _title(inside), _is_private(source, first, inside))


def _unopened(source: Source, first: int) -> FrontMatter:
    """Settings with no --- above them would otherwise be an underlined heading."""
    inside = list(takewhile(_PLAIN_SETTING.fullmatch, source.lines[first:]))
    after = first + len(inside) + 1
    if not inside or "".join(source.lines[after - 1 : after]).rstrip() != "---":
        return FrontMatter()
    message = (
        f"everything down to line {after} is read as front matter, and is printed nowhere; "
        "put --- above it or, if it is a heading, start it with a capital"
    )
    source.warn(source.starts[first], "front-matter", message)
    return FrontMatter(after, _title(inside), _is_private(source, first, inside))


def _is_private(source: Source, first: int, settings: list[str]) -> bool:
    unquoted = (re.sub("[\"']", "", line) for line in settings)
    if setting := next(filter(_SAYS_PRIVATE.fullmatch, unquoted), ""):
        message = (
            f"{quoted(setting.strip())} is taken to hide the whole page from the players; "
            "write <GM> on a line above the page's first heading instead"
        )
        source.warn(source.starts[first], "gm-tag", message)
    return bool(setting)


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
