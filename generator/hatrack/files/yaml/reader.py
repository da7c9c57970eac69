"""YAML as dicts, lists and strings, with the place of every value.

Values are built from the parser's events, so `No` and `010` stay as typed.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NoReturn

import yaml

from hatrack.core import limits
from hatrack.core.data import YamlValue
from hatrack.core.diagnostics import Diagnostic, InputError, KeyPath, Location, Problem
from hatrack.core.fields import is_null
from hatrack.core.text import CONTROL_CHARACTER, match_key, quoted
from hatrack.files.reading import decode
from hatrack.files.yaml.syntax_errors import explain, needs_quotes
from hatrack.files.yaml.typos import find_typo, first_error
from hatrack.games import NAME_LISTS, RANKED_LISTS

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# Text pasted from a web page has no-break spaces where YAML needs plain ones.
_LAYOUT = re.compile(r"^[ \xa0-]*(?:\w[\w ]{0,40}:[ \xa0]+)?", re.MULTILINE)
# Lists of names, where lower case after a comma is no sign of a sentence cut in two.
_NAME_LISTS = ("suits", "packet", "names", "jobs", "party", "leadsto", *NAME_LISTS)


@dataclass(frozen=True)
class NodeLocation:
    """Where a value, and the key before it, stand in a file."""

    key: Location
    value: Location
    text: str | None = None  # a scalar's
    in_brackets: bool = False


@dataclass
class YamlFile:
    """A YAML file's data, with the place of every value."""

    file: str
    data: YamlValue = None
    nodes: dict[KeyPath, NodeLocation] = field(default_factory=dict)  # by folded path
    typed_keys: dict[str, str] = field(default_factory=dict)  # by their folded forms
    problems: list[Diagnostic] = field(default_factory=list)

    def node(self, path: KeyPath) -> NodeLocation:
        """Return the place of the deepest part of a path that is in the file."""
        found: KeyPath = ()
        for part in path:
            step = (*found, match_key(part) if isinstance(part, str) else part)
            if step in self.nodes:
                found = step
            elif isinstance(part, int) and (keys := self._keys_for_items(found)[part : part + 1]):
                found = keys[0]
            elif part != 0:  # a lone item stands for a list of one
                break
        node = self.nodes.get(found) or NodeLocation(Location(self.file), Location(self.file))
        return replace(node, key=replace(node.key, path=path), value=replace(node.value, path=path))

    def _keys_for_items(self, path: KeyPath) -> list[KeyPath]:
        """Return the keys of a list that is typed as `NAME: RANK` lines."""
        if not path or path[-1] not in RANKED_LISTS or (*path, "name") in self.nodes:
            return []
        return [each for each in self.nodes if each[:-1] == path]

    def locate(self, path: KeyPath) -> Location:
        """Return where the value at a path is."""
        return self.node(path).value

    def diagnostic(self, problem: Problem) -> Diagnostic:
        """Return a rule's problem with its line and column."""
        return Diagnostic(
            self.locate(problem.path), problem.severity, problem.code, problem.message
        )

    def get(self, key: str) -> YamlValue:
        """Return a top-level value, before any model has read the file."""
        items = self.data.items() if isinstance(self.data, dict) else ()
        found = next((value for typed, value in items if match_key(typed) == match_key(key)), None)
        return None if is_null(found) else found


def read_yaml(data: bytes, file: str) -> YamlFile:
    """Return a YAML file, or raise an error that explains its syntax."""
    text = decode(data, file)
    reader = _Reader(plain_layout(text), file)
    try:
        return reader.read()
    except InputError:
        # After an unclosed bracket, what follows can look like a different mistake.
        if (error := first_error(reader.lines)) and (typo := find_typo(error, reader.lines, file)):
            raise InputError(typo.showing(reader.lines)) from None
        raise
    except yaml.MarkedYAMLError as error:
        typo = find_typo(error, reader.lines, file) or explain(error, reader.lines, file)
        # What was read after the typo was misread, so its problems are not real.
        earlier = (each for each in reader.result.problems if each.location < typo.location)
        raise InputError(*earlier, typo.showing(reader.lines)) from None


def plain_layout(text: str) -> str:
    """Return the text with plain spaces wherever YAML's layout needs them."""
    return _LAYOUT.sub(lambda m: m[0].replace("\xa0", " "), text) if "\xa0" in text else text


def read_bundled(path: Path) -> Any:
    """Return the data in one of our own YAML files."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)  # as text, and quicker with no places


class _Reader:
    """A builder of data and places from the parser's events."""

    def __init__(self, text: str, file: str) -> None:
        self.lines = _LINE_END.split(text)
        self.events = yaml.parse(text, yaml.CBaseLoader)
        self.result = YamlFile(file)

    def read(self) -> YamlFile:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if self.result.data is None:
                    self.result.data = self.value(event, (), self.location(event), False)
                elif getattr(event, "value", None) != "":
                    self.stop(event, "a second document starts here; move it to a file of its own")
        if is_null(self.result.data):
            self.result.data = None
        return self.result

    def location(self, event: yaml.Event) -> Location:
        assert event.start_mark
        return Location(self.result.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def stop(self, event: yaml.Event, message: str, code: str = "syntax") -> NoReturn:
        error = self.location(event).error(code, message)
        if code == "syntax":
            error = error.showing(self.lines)
        raise InputError(*self.result.problems, error)

    def refuse_extensions(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.AliasEvent):
            self.stop(event, f"{needs_quotes('*')} (YAML aliases are not read)")
        if getattr(event, "anchor", None):
            self.stop(event, f"{needs_quotes('&')} (YAML anchors and aliases are not read)")
        if getattr(event, "tag", None):
            self.stop(event, f"{needs_quotes('!')} (YAML tags are not read)")

    def value(
        self, event: yaml.Event, path: KeyPath, key: Location, in_brackets: bool
    ) -> YamlValue:
        self.refuse_extensions(event)
        if isinstance(event, yaml.ScalarEvent):
            self.result.nodes[path] = NodeLocation(
                key, self.location(event), event.value, in_brackets
            )
            return self.scalar(event)
        if len(path) >= limits.NESTING:
            self.stop(event, f"nesting is over the limit of {limits.NESTING} levels", "limit")
        assert isinstance(event, yaml.CollectionStartEvent)
        flow = bool(event.flow_style)
        self.result.nodes[path] = NodeLocation(
            key, self.location(event) if flow else key, None, flow
        )
        if isinstance(event, yaml.SequenceStartEvent):
            return self.sequence(path, flow)
        return self.mapping(path, flow)

    def scalar(self, event: yaml.ScalarEvent) -> str | None:
        if event.style:
            if CONTROL_CHARACTER.search(event.value):
                self.stop(event, "\\ makes a control character here; use 'single quotes' instead")
            # Whether a block ends in a line break depends only on what follows it.
            return event.value.rstrip("\n") if event.style in "|>" else event.value
        end = event.end_mark
        assert end
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        # After a number, only "#1" could be more of the same text.
        after = r"\d" if event.value.lstrip("+-").isdigit() else r"[^\s#]"
        if cut := re.compile(rf"\s+(#{after}.*)").match(line, end.column):
            location = Location(self.result.file, end.line + 1, cut.start(1) + 1)
            message = (
                f"{quoted(cut[1])} is read as a comment and won't print; put all of the text in "
                "quotes, or, if it is a comment, a space after the #"
            )
            self.result.problems.append(location.warning("cut-at-hash", message))
        return event.value or None

    def sequence(self, path: KeyPath, flow: bool) -> list[YamlValue]:
        items: list[YamlValue] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            location = self.location(event)
            item = self.value(event, (*path, len(items)), location, flow)
            bare = isinstance(event, yaml.ScalarEvent) and not event.style
            if item is None or (bare and item in ("~", "null")):
                continue
            prose = flow and bare and not (path and path[-1] in _NAME_LISTS)
            before = items[-1] if prose and items else None
            if isinstance(before, str) and isinstance(item, str) and _goes_on(before, item):
                message = (
                    f"the comma splits this in two, {quoted(before)} and {quoted(item)}; "
                    "put each whole text in quotes"
                )
                self.result.problems.append(location.warning("cut-at-comma", message))
            items.append(item)
        return items

    def mapping(self, path: KeyPath, flow: bool) -> dict[str, YamlValue]:
        items: dict[str, YamlValue] = {}
        seen: dict[str, Location] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            self.refuse_extensions(event)
            if not isinstance(event, yaml.ScalarEvent):
                self.stop(event, "text that starts with { or [ needs quotes around all of it")
            key, location = match_key(event.value), self.location(event)
            if key in seen:
                message = (
                    f"{quoted(event.value)} is already given on line {seen[key].line}; keep one, "
                    "or if a new item starts here, put a dash before it"
                )
                self.result.problems.append(location.error("duplicate-key", message))
                self.value(next(self.events), (*path, -1), location, flow)
            else:
                seen[key] = location
                self.result.typed_keys.setdefault(key, event.value)
                items[event.value] = self.value(next(self.events), (*path, key), location, flow)
        return items


def _goes_on(before: str, text: str) -> bool:
    return text[0].islower() and (" " in before or not before.islower())
