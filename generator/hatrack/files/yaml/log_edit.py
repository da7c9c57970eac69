"""Changing the end of a character's log or `imported`, with every other byte left as it was."""

import codecs
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

import yaml

from hatrack.core.data import YamlValue
from hatrack.core.diagnostics import InputError, Location
from hatrack.core.text import match_key
from hatrack.files.reading import decode
from hatrack.files.yaml.reader import YamlFile, plain_layout, read_yaml
from hatrack.files.yaml.writer import to_yaml

Entries = Sequence[Mapping[str, object]]
_Items = Entries | Sequence[str]

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_IDS_A_LINE = 8
_LINE_END = re.compile("\r\n|\r|\n")


def log_of(data: bytes, file: str) -> list[dict[str, YamlValue]]:
    """Return the keys and values of each entry in a file's log, as they are typed."""
    return [entry if isinstance(entry, dict) else {} for entry in _log(data, file)]


def _log(data: bytes, file: str) -> list[YamlValue]:
    return listed(read_yaml(data, file), "log")


def listed(source: YamlFile, key: str) -> list[YamlValue]:
    """Return the list under a key of a file. A lone item is a list of one."""
    items = source.get(key) or []
    return items if isinstance(items, list) else [items]


def record_imported(data: bytes, file: str, ids: Sequence[str]) -> bytes:
    """Return the file's bytes with more ids under `imported`."""
    lines = [" ".join(ids[at : at + _IDS_A_LINE]) for at in range(0, len(ids), _IDS_A_LINE)]
    expected = [*listed(read_yaml(data, file), "imported"), *lines]
    return _edited(data, file, expected, lambda text: text.append(lines), "imported")


def append_to_log(data: bytes, file: str, entries: Entries) -> bytes:
    """Return the file's bytes with entries added to its log."""
    entries = list(map(dict, entries))
    added = map(as_read, entries)
    return _edited(data, file, [*_log(data, file), *added], lambda text: text.append(entries))


def add_to_entry(data: bytes, file: str, index: int, key: str, value: str) -> bytes:
    """Return the file's bytes with one more key in an entry of its log."""
    log = _log(data, file)
    entry = log[index]
    assert isinstance(entry, dict)
    entry[key] = value
    return _edited(data, file, log, lambda text: text.add_key(index, {key: value}))


def remove_from_log(data: bytes, file: str, count: int) -> bytes:
    """Return the file's bytes without the last entries of its log."""
    return _edited(data, file, _log(data, file)[:-count], lambda text: text.remove(count))


def as_read(data: object) -> YamlValue:
    """Return data as it would read back from a file, with every number as text."""
    return read_yaml(to_yaml(data).encode(), "").data


def _edited(
    data: bytes,
    file: str,
    items: list[YamlValue],
    edit: Callable[["_LogText"], str],
    name: str = "log",
) -> bytes:
    """Return the edited bytes, having read them back as the old data with just this list."""

    def the_rest(source: YamlFile) -> object:
        pairs = source.data.items() if isinstance(source.data, dict) else ()
        return [(key, value) for key, value in pairs if match_key(key) != name]

    before = read_yaml(data, file)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    if before.data and isinstance(before.data, dict):
        result = mark + edit(_LogText(decode(data, file), name)).encode(_MARKS.get(mark, "utf-8"))
        with suppress(InputError):
            after = read_yaml(result, file)
            if (the_rest(after), listed(after, name)) == (the_rest(before), items):
                return result
    message = (
        "this file's layout is too unusual to change safely, so it is left as it is; end it with "
        f"`{name}:` on a line of its own, and a dash before each entry"
    )
    location = before.locate((name,)) if before.data else Location(file)
    raise InputError(location.error("log-layout", message))


class _LogText:
    """A file's text, with the parser's nodes to tell where its log, or another list, is."""

    def __init__(self, text: str, name: str, under: str = "") -> None:
        root = next(yaml.compose_all(plain_layout(text), yaml.CBaseLoader))
        if under:  # the keys of that top-level key stand for the file's own
            root = next(value for key, value in root.value if match_key(key.value) == under)
        assert isinstance(root, yaml.MappingNode)
        self.text, self.root, self.name = text, root, name
        pairs = ((key, value) for key, value in root.value if match_key(key.value) == name)
        self.key: yaml.Node | None
        self.log: yaml.Node | None
        self.key, self.log = next(pairs, (None, None))

    def append(self, entries: _Items) -> str:
        root, key, log = self.root, self.key, self.log
        if key is None or log is None:
            if root.flow_style:
                return self.within_brackets(root, f"{self.name}: [{_inline(entries)}]")
            margin = " " * root.value[0][0].start_mark.column
            lines = f"{margin}{self.name}:\n{_block(entries, self.usual_indent(root))}"
            # The log stays last, where the GM adds to it.
            ends_in_log = match_key(root.value[-1][0].value) == "log"
            return self.above(root.value[-1][0], lines) if ends_in_log else self.below(root, lines)
        start, end = log.start_mark.index, log.end_mark.index
        if isinstance(log, yaml.SequenceNode) and log.value:
            if log.flow_style:
                return self.within_brackets(log, _inline(entries))
            return self.below(log, _block(entries, log.start_mark.column))
        if log.value and str(log.value).lower() not in ("~", "null"):
            return self.as_list_of_one(log, entries)
        if root.flow_style or log.start_mark.line > key.start_mark.line:
            return f"{self.text[:start]} [{_inline(entries)}]{self.text[end:]}"
        # `log:`, `log: []` or `log: ~`
        before = self.text[:start].rstrip(" ") if end > start else self.text[:start]
        self.text = before + self.text[end:]
        return self.below(key, _block(entries, self.usual_indent(root)))

    def add_key(self, index: int, pair: Mapping[str, str]) -> str:
        entry = self.entries()[index]
        if entry.flow_style:
            return self.within_brackets(entry, _inline(pair))
        return self.below(entry, _block(pair, entry.value[0][0].start_mark.column))

    def remove(self, count: int) -> str:
        entries, text = self.entries(), self.text
        assert self.key and isinstance(self.log, yaml.CollectionNode)
        if self.log.flow_style or self.root.flow_style:
            if count < len(entries):
                return text[: _end(entries[-count - 1])] + text[_end(entries[-1]) :]
            return f"{text[: self.log.start_mark.index]}[]{text[_end(self.log) :]}"
        # From the end of the line before, so that a file with no final line end stays so.
        first = entries[-count] if count < len(entries) else self.key
        start = max(text.rfind(end, 0, first.start_mark.index) for end in "\r\n")
        start -= text[start - 1 : start + 1] == "\r\n"
        return text[: max(start, 0)] + text[self.end_of_line(entries[-1]) :]

    def entries(self) -> list[yaml.MappingNode]:
        nodes = self.log.value if isinstance(self.log, yaml.SequenceNode) else [self.log]
        return [node for node in nodes if isinstance(node, yaml.MappingNode)]

    def as_list_of_one(self, log: yaml.Node, entries: _Items) -> str:
        start, end = log.start_mark.index, _end(log)
        if not isinstance(log, yaml.MappingNode) or log.flow_style:
            both = f"[{self.text[start:end]}, {_inline(entries)}]"
            return f"{self.text[:start]}{both}{self.text[end:]}"
        text = self.below(log, _block(entries, log.start_mark.column))
        indented = _LINE_END.sub(r"\g<0>  ", text[start:end].rstrip())
        return f"{text[:start]}- {indented}{text[start + len(text[start:end].rstrip()) :]}"

    def usual_indent(self, root: yaml.MappingNode) -> int:
        lists = (v for _, v in root.value if isinstance(v, yaml.SequenceNode) and not v.flow_style)
        return next((int(v.start_mark.column) for v in lists), root.start_mark.column + 2)

    def within_brackets(self, node: yaml.CollectionNode, addition: str) -> str:
        last = node.value[-1]
        at = _end(last[1] if isinstance(last, tuple) else last)
        return f"{self.text[:at]}, {addition}{self.text[at:]}"

    def above(self, key: yaml.Node, lines: str) -> str:
        """Before a key's line, and before any comment on the lines over it."""
        before = self.text[: key.start_mark.index - key.start_mark.column].splitlines(keepends=True)
        while before and before[-1].startswith("#"):
            before.pop()
        return self.inserted(sum(map(len, before)), f"{lines}\n")

    def below(self, node: yaml.Node, lines: str) -> str:
        """After the node's last line, so that a comment there stays with it."""
        return self.inserted(self.end_of_line(node), f"\n{lines}")

    def inserted(self, at: int, lines: str) -> str:
        usual = _LINE_END.search(self.text)
        return self.text[:at] + lines.replace("\n", usual[0] if usual else "\n") + self.text[at:]

    def end_of_line(self, node: yaml.Node) -> int:
        found = _LINE_END.search(self.text, len(self.text[: _end(node)].rstrip()))
        return found.start() if found else len(self.text)


def _block(data: _Items | Mapping[str, object], indent: int) -> str:
    lines = to_yaml(data).removesuffix("\n").split("\n")
    return "\n".join(" " * indent + line for line in lines)


def _inline(data: _Items | Mapping[str, object]) -> str:
    """Return entries, or keys, as they are written between brackets."""
    dump = partial(yaml.safe_dump, sort_keys=False, allow_unicode=True, width=2**30)
    return str(dump(as_read(data), default_flow_style=True, default_style='"')).strip()[1:-1]


def _end(node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it; its last value's doesn't."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(last, tuple) else last
    return int(node.end_mark.index)
