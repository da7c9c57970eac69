"""A YAML file as the parts that a command can add, and taking some out with the rest untouched."""

import re
from collections.abc import Iterator, Set

import yaml

from hatrack.core.diagnostics import InputError, KeyPath
from hatrack.core.text import match_key
from hatrack.files.reading import decode
from hatrack.files.yaml.log_edit import _MARKS, _end
from hatrack.files.yaml.reader import plain_layout, read_yaml

Parts = dict[KeyPath, object]

_REST_OF_LINE = re.compile("[^\r\n]*")


def parts_of(data: bytes, file: str) -> Parts:
    """Return each value by its key, its index and any key within that: ("log", 2, "award").

    A lone value counts as a list of one.
    """
    source, parts = read_yaml(data, file), Parts()
    for key in map(match_key, source.data if isinstance(source.data, dict) else ()):
        value = source.get(key) or []
        for index, item in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(item, dict):
                parts |= {(key, index, match_key(inner)): item[inner] for inner in item}
            else:
                parts[key, index] = item
    return parts


def without_parts(data: bytes, file: str, removed: Set[KeyPath]) -> bytes | None:
    """Return a file's bytes less some parts, or None if it wouldn't read back as just the rest."""
    kept = {path: value for path, value in parts_of(data, file).items() if path not in removed}
    text = decode(data, file)
    root = next(yaml.compose_all(plain_layout(text), yaml.CBaseLoader))
    for start, end in reversed(
        list(_spans(text, root, (), _holders(removed), _holders(kept.keys())))
    ):
        text = text[:start] + text[end:]
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    result = mark + text.encode(_MARKS.get(mark, "utf-8"))
    try:
        return result if parts_of(result, file) == kept else None
    except InputError:
        return None


def _holders(paths: Set[KeyPath]) -> set[KeyPath]:
    """Return the paths, and those of all that they are inside."""
    return {path[: depth + 1] for path in paths for depth in range(len(path))}


def _spans(
    text: str, node: yaml.Node, path: KeyPath, removed: Set[KeyPath], kept: Set[KeyPath]
) -> Iterator[tuple[int, int]]:
    """Yield the text to cut, in order. A key or an entry goes when nothing in it is kept."""
    if isinstance(node, yaml.MappingNode):
        path = (*path, 0) if len(path) == 1 else path
        children = [((*path, match_key(key.value)), key, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [((*path, index), item, item) for index, item in enumerate(node.value)]
    else:
        return
    previous = node.start_mark.index
    for inner, first, last in children:
        if inner in removed and inner in kept:
            yield from _spans(text, last, inner, removed, kept)
        elif inner in removed:
            yield (previous, _end(last)) if node.flow_style else _lines(text, first, last)
        previous = _end(last)


def _lines(text: str, first: yaml.Node, last: yaml.Node) -> tuple[int, int]:
    """Return from the end of the line before, so that a file with no final line end stays so."""
    start = max(text.rfind(end, 0, first.start_mark.index) for end in "\r\n")
    start -= text[start - 1 : start + 1] == "\r\n"
    rest = _REST_OF_LINE.match(text, len(text[: _end(last)].rstrip()))
    assert rest
    return max(start, 0), rest.end()
