"""Changing one top-level key of a YAML file, or words in its texts, and no other byte."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

import yaml

from hatrack.core.diagnostics import InputError, Location
from hatrack.core.text import match_key
from hatrack.files.reading import decode
from hatrack.files.yaml.log_edit import _LINE_END, _MARKS, _block, _end, _inline, _LogText, as_read
from hatrack.files.yaml.parts import _lines
from hatrack.files.yaml.reader import plain_layout, read_yaml

# Given the keys that a text stands under, folded and from the top down, and the text.
Rewrite = Callable[[tuple[str, ...], str], str]


def with_key(data: bytes, file: str, key: str, value: object, after: str = "") -> bytes:
    """Return a file's bytes with a key set or, for None, removed. A new key follows `after`."""
    old, text = read_yaml(data, file).data, decode(data, file)
    if old is None:
        usual = _LINE_END.search(text)
        added = "\n" * (text[-1:] not in "\r\n") + _block({key: value}, 0) + "\n"
        text += "" if value is None else added.replace("\n", usual[0] if usual else "\n")
    elif isinstance(old, dict):
        text = _with_key(_LogText(text, match_key(key)), key, value, match_key(after))
    else:
        raise _too_unusual(file)
    wanted = {match_key(k): v for k, v in (old or {}).items() if match_key(k) != match_key(key)}
    wanted |= {} if value is None else {match_key(key): as_read(value)}
    with suppress(InputError):
        new = read_yaml(result := encoded_like(text, data), file).data or {}
        if isinstance(new, dict) and {match_key(k): v for k, v in new.items()} == wanted:
            return result
    raise _too_unusual(file)


def _with_key(source: _LogText, key: str, value: object, after: str) -> str:
    text, root, old_key, old = source.text, source.root, source.key, source.log
    line = _block({key: value}, root.value[0][0].start_mark.column if root.value else 0)
    if old_key is None or old is None:
        if value is None:
            return text
        if root.flow_style and not root.value:
            return text[: _end(root) - 1] + _inline({key: value}) + text[_end(root) - 1 :]
        if root.flow_style:
            return source.within_brackets(root, _inline({key: value}))
        if before := [node for each, node in root.value if match_key(each.value) == after]:
            return source.below(before[0], line)
        last = root.value[-1][0]  # a log stays last, where the GM adds to it
        is_log = match_key(last.value) == "log"
        return source.above(last, line) if is_log else source.below(root, line)
    if isinstance(value, dict) and isinstance(old, yaml.MappingNode) and not old.flow_style:
        typed_keys = [each.value for each, _ in old.value]
        if value and all(each == match_key(each) for each in typed_keys):
            return _with_inner_keys(text, source.name, typed_keys, value)
    start, end = old_key.start_mark.index, len(text[: _end(old)].rstrip())
    if root.flow_style:
        if value is not None:
            return text[:start] + _inline({key: value}) + text[end:]
        return text[:start] + re.sub(r"^\s*,\s*", "", text[end:])
    if value is None:
        start, end = _lines(text, old_key, old)
        return text[:start] + (text[end:] if start else text[end:].lstrip("\r\n"))
    if isinstance(value, list) and getattr(old, "flow_style", False):
        flow = yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, width=2**30)
        line = f"{key}: {flow.strip()}"
    typed = text[start : old_key.end_mark.index] + line.lstrip().removeprefix(key)
    return source.inserted(start, typed).removesuffix(text[start:]) + text[end:]


def _with_inner_keys(text: str, under: str, old: list[str], new: dict[str, object]) -> str:
    """Set the keys under a top-level one singly, so that the comments among them stay."""
    was = read_yaml(text.encode(), "").get(under)
    for key, value in (new | {key: None for key in old if key not in new}).items():
        if not isinstance(was, dict) or value is None or was.get(key) != as_read(value):
            text = _with_key(_LogText(text, match_key(key), under), key, value, "")
    return text


def with_texts(data: bytes, file: str, rewrite: Rewrite) -> bytes:
    """Return a file's bytes with its keys and values rewritten, in quotes if they now need them."""
    text = decode(data, file)
    nodes = list(_scalars(text))
    wanted = [rewrite(keys, node.value) for keys, node in nodes]
    for in_quotes in (False, True):
        parts, at = [], 0
        for (keys, node), new in zip(nodes, wanted, strict=True):
            if new != node.value:
                start, end = node.start_mark.index, node.end_mark.index
                if in_quotes and node.style not in ("|", ">"):
                    typed = json.dumps(new, ensure_ascii=False)
                else:
                    typed = rewrite(keys, text[start:end])
                parts += [text[at:start], typed]
                at = end
        result = "".join([*parts, text[at:]])
        with suppress(yaml.YAMLError):
            if [node.value for _, node in _scalars(result)] == wanted:
                return encoded_like(result, data) if parts else data
    raise _too_unusual(file)


def _scalars(text: str) -> Iterator[tuple[tuple[str, ...], yaml.ScalarNode]]:
    """Yield every value, and every key but those at the top, after the keys that it is under."""

    def walk(node: yaml.Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], yaml.Node]]:
        yield keys, node
        for child in node.value if isinstance(node, yaml.CollectionNode) else ():
            if isinstance(child, tuple):
                yield from walk(child[0], keys) if keys else ()
                yield from walk(child[1], (*keys, match_key(str(child[0].value))))
            else:
                yield from walk(child, keys)

    for root in yaml.compose_all(plain_layout(text), yaml.CBaseLoader):
        yield from ((k, node) for k, node in walk(root, ()) if isinstance(node, yaml.ScalarNode))


def encoded_like(text: str, like: bytes) -> bytes:
    """Return a text in the encoding that another file's mark names, with that mark."""
    mark = next((mark for mark in _MARKS if like.startswith(mark)), b"")
    return mark + text.encode(_MARKS.get(mark, "utf-8"))


def _too_unusual(file: str) -> InputError:
    message = "this file's layout is too unusual to change safely, so edit it yourself"
    return InputError(Location(file).error("log-layout", message))
