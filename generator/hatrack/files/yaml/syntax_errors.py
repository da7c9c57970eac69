"""YAML's syntax errors, put as the fix that a game master needs."""

import re
from dataclasses import replace

import yaml

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, Location

_VALUE = re.compile(r"\s*(?:-\s+)*(?:[\w ]+:\s+)?(?P<value>.*)")
_UNSPACED = re.compile(r"\s*(?:-[^\s-]|(?:- +)?[\w ]+:\S)")
_SPECIAL = tuple("*&!%@`|>,")
_NEEDS_KEY = "this line needs a key and a colon; if it goes on from the line above, indent it"
_NEEDS_SPACE = "this line needs a space after its colon or dash"
_CLOSERS = {'"': '"', "'": "'", "[": "]", "{": "}"}


def needs_quotes(character: str) -> str:
    """Return the message for a text that starts with one of YAML's special characters."""
    return f'text that starts with {character} needs quotes around all of it: "{character}..."'


def _start_of(number: int, lines: list[str], file: str) -> Location:
    line = lines[number - 1]
    return Location(file, number, len(line) - len(line.lstrip()) + 1)


def explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Diagnostic:
    """Return a parser's error as a diagnostic that says how to fix it."""

    def at(mark: yaml.Mark) -> tuple[Location, str, str]:
        line = lines[mark.line] if mark.line < len(lines) else ""
        return Location(file, mark.line + 1, mark.column + 1), line, line[mark.column :][:1]

    assert error.problem_mark
    location, line, character = at(error.problem_mark)
    start, start_line, opener = at(error.context_mark or error.problem_mark)
    match = _VALUE.match(line)
    assert match
    value, in_value = match["value"], location.column > match.start("value") + 1
    earlier = range(min(location.line - 1, len(lines)), 0, -1)
    above = next((number for number in earlier if lines[number - 1].strip()), None)

    if len(re.findall(r"[\[{]", line[: location.column])) > limits.NESTING:
        return location.error("limit", f"nesting is over the limit of {limits.NESTING} levels")
    if character == "\t" or "\t" in line[: len(line) - len(line.lstrip())]:
        message = "this line has a tab in it; indent with spaces instead"
    elif line.startswith("```"):
        message = (
            "``` marks a block in a chat or on a web page; delete this line, and the closing one"
        )
    elif re.match(r"\s*[*•] ", start_line):
        location, message = start, "an item of a list starts with a dash and a space: `- like this`"
    elif character == ":" and re.fullmatch(r"[\w ]+:", line[: location.column]) and above:
        if _UNSPACED.match(lines[above - 1]):
            location, message = _start_of(above, lines, file), _NEEDS_SPACE
        else:
            location = _start_of(location.line, lines, file)
            message = (
                "this line is indented too far; line it up with the key above or, if it goes on "
                "with that key's text, put all of the text in quotes"
            )
    elif opener == '"' and "\\" in line:
        message = "inside double quotes \\ is special; use 'single quotes', or / in a file name"
    elif opener in _CLOSERS and (start.line != location.line or opener in "[{"):
        location = start
        message = (
            f"this {opener} has no matching {_CLOSERS[opener]}, or what follows is not a clean "
            "list; close it, or put all of the text in quotes"
        )
    elif above and not line.strip():
        location = _start_of(above, lines, file)
        message = "the file ends here with a [ or { still open; close it"
        if not re.search(r"[\[{]", lines[above - 1]):
            message = _NEEDS_SPACE if _UNSPACED.match(lines[above - 1]) else _NEEDS_KEY
    elif value.startswith(_SPECIAL):
        location, message = (
            replace(location, column=match.start("value") + 1),
            needs_quotes(value[0]),
        )
    elif value[:1] in _CLOSERS and in_value:
        other = "'single quotes'" if value[0] == '"' else '"double quotes"'
        message = f"the text goes on after its closing mark; put all of it in {other}"
    elif character == ":" and match.start("value") and ":" in line[: match.start("value")]:
        message = 'text with a colon in it needs quotes around all of it: "like: this"'
        if re.match(r"(?i)\s*hats:", line):
            message = "on one line, list the Hats without colons: `hats: Fez 3, Beanie 2, Crown 2`"
    elif character == "-" and ":" in line[: location.column]:
        message = "start a list on the next line, or put text that starts with - in quotes"
    elif isinstance(error, yaml.scanner.ScannerError) and error.context_mark and start != location:
        location = start
        message = _NEEDS_SPACE if _UNSPACED.match(start_line) else _NEEDS_KEY
    elif _UNSPACED.match(line):
        message = _NEEDS_SPACE
    else:
        message = (
            "this line doesn't fit with the one above; line up keys that belong together, and "
            "check that each has a colon and a space after it"
        )
    return location.error("syntax", message)
