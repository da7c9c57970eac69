"""Adding entries to a character's log, with every other byte of the file left as it was."""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from hatrack.core.diagnostics import InputError, Location
from hatrack.core.text import match_key
from hatrack.files.reading import decode
from hatrack.files.yaml.reader import plain_layout, read_yaml
from hatrack.files.yaml.writer import to_yaml

Entries = Sequence[Mapping[str, Any]]

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LINE_END = re.compile("\r\n|\r|\n")


def append_to_log(data: bytes, file: str, entries: Entries) -> bytes:
    """Return the file's new bytes, having read them back as the old data and the entries."""
    before = read_yaml(data, file)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    if before.data and isinstance(before.data, dict):
        inserted = _LogInsertion(decode(data, file), entries).result()
        result = mark + inserted.encode(_MARKS.get(mark, "utf-8"))
        key = next((key for key in before.data if match_key(key) == "log"), "log")
        old = before.data.get(key) or []
        added = read_yaml(to_yaml(list(entries)).encode(), file).data
        expected = before.data | {key: [*(old if isinstance(old, list) else [old]), *added]}
        try:
            if read_yaml(result, file).data == expected:
                return result
        except InputError:
            pass
    message = (
        "this file's layout is too unusual to add to safely, so it is unchanged; end it with "
        "`log:` on a line of its own, and a dash before each entry"
    )
    location = before.locate(("log",)) if before.data else Location(file)
    raise InputError(location.error("log-layout", message))


@dataclass
class _LogInsertion:
    """A file's text, and the entries to insert into it."""

    text: str
    entries: Entries

    def result(self) -> str:
        root = next(yaml.compose_all(plain_layout(self.text), yaml.CBaseLoader))
        assert isinstance(root, yaml.MappingNode)
        pairs = {match_key(key.value): (key, value) for key, value in reversed(root.value)}
        if "log" not in pairs:
            if root.flow_style:
                return self.within_brackets(root, f"log: [{self.inline()}]")
            margin = " " * root.value[0][0].start_mark.column
            return self.below(root, f"{margin}log:\n{self.block(self.usual_indent(root))}")
        key, log = pairs["log"]
        start, end = log.start_mark.index, log.end_mark.index
        if isinstance(log, yaml.SequenceNode) and log.value:
            if log.flow_style:
                return self.within_brackets(log, self.inline())
            return self.below(log, self.block(log.start_mark.column))
        if isinstance(log, yaml.MappingNode) and log.value:
            return self.as_list_of_one(log)
        if root.flow_style or log.start_mark.line > key.start_mark.line:
            return f"{self.text[:start]} [{self.inline()}]{self.text[end:]}"
        # `log:` or `log: []`
        before = self.text[:start].rstrip(" ") if end > start else self.text[:start]
        self.text = before + self.text[end:]
        return self.below(key, self.block(self.usual_indent(root)))

    def as_list_of_one(self, log: yaml.MappingNode) -> str:
        start, end = log.start_mark.index, _end(log)
        if log.flow_style:
            return f"{self.text[:start]}[{self.text[start:end]}, {self.inline()}]{self.text[end:]}"
        text = self.below(log, self.block(log.start_mark.column))
        indented = _LINE_END.sub(r"\g<0>  ", text[start:end].rstrip())
        return f"{text[:start]}- {indented}{text[start + len(text[start:end].rstrip()) :]}"

    def usual_indent(self, root: yaml.MappingNode) -> int:
        lists = (v for _, v in root.value if isinstance(v, yaml.SequenceNode) and not v.flow_style)
        return next((int(v.start_mark.column) for v in lists), root.start_mark.column + 2)

    def block(self, indent: int) -> str:
        lines = to_yaml(list(self.entries)).removesuffix("\n").split("\n")
        return "\n".join(" " * indent + line for line in lines)

    def inline(self) -> str:
        style: dict[str, Any] = {"default_flow_style": True, "default_style": '"', "width": 2**30}
        entries = [{key: str(value) for key, value in entry.items()} for entry in self.entries]
        return str(yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, **style)).strip()[
            1:-1
        ]

    def within_brackets(self, node: yaml.CollectionNode, addition: str) -> str:
        last = node.value[-1]
        at = _end(last[1] if isinstance(last, tuple) else last)
        return f"{self.text[:at]}, {addition}{self.text[at:]}"

    def below(self, node: yaml.Node, lines: str) -> str:
        """After the node's last line, so that a comment there stays with it."""
        usual = _LINE_END.search(self.text)
        newline = usual[0] if usual else "\n"
        found = _LINE_END.search(self.text, len(self.text[: _end(node)].rstrip()))
        at = found.start() if found else len(self.text)
        return self.text[:at] + f"\n{lines}".replace("\n", newline) + self.text[at:]


def _end(node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it; its last value's doesn't."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(last, tuple) else last
    return int(node.end_mark.index)
