"""A generated adventure's file, and telling whether the GM has edited it."""

from itertools import count
from pathlib import Path

from hatrack.files.reading import decode
from hatrack.files.transaction import digest
from hatrack.files.yaml.reader import read_yaml
from hatrack.files.yaml.text_edit import with_key
from hatrack.files.yaml.writer import to_yaml
from hatrack.model.pregen import FileData

_SCHEMA = ".schemas/adventure.json"


def adventure_file(root: Path, data: FileData, number: int) -> bytes:
    """Return a generated adventure's bytes, with its place in the order of play and its digest."""
    has_schema = (root / _SCHEMA).is_file()
    heading = f"# yaml-language-server: $schema=../{_SCHEMA}\n" if has_schema else ""
    text = heading + to_yaml(data)
    return with_digest(with_key(text.encode(), "", "number", number, after="seed"))


def with_digest(data: bytes) -> bytes:
    """Return an adventure's bytes, marked as being just what we wrote."""
    return with_key(data, "", "digest", digest_of(data), after="seed")


def digest_of(data: bytes) -> str:
    """Return the digest of an adventure's lines, comments included, however they are saved."""
    lines = decode(with_key(data, "", "digest", None), "").splitlines()
    return str(digest("\n".join(filter(None, map(str.rstrip, lines))).encode()))[:12]


def is_edited(data: bytes) -> bool:
    """Return whether an adventure's file is anything other than what we wrote."""
    return read_yaml(data, "").get("digest") != digest_of(data)


def kept_path(path: Path) -> Path:
    """Return where to keep an edited file that is to be replaced, overwriting nothing."""
    names = (f"{path.name}{f'.{number}' if number > 1 else ''}.kept" for number in count(1))
    return next(kept for kept in map(path.with_name, names) if not kept.exists())
