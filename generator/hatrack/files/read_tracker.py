"""A record of all that loading looked at, so that a later build can tell that nothing changed."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

# By path: a file's digest, or a folder's names.
Seen = dict[str, str | list[str]]

_seen: ContextVar[Seen | None] = ContextVar("seen", default=None)


@contextmanager
def witnessing() -> Iterator[Seen]:
    seen: Seen = {}
    token = _seen.set(seen)
    try:
        yield seen
    finally:
        _seen.reset(token)


def saw_file(path: Path, data: bytes) -> None:
    if (seen := _seen.get()) is not None:
        # A link may be pointed elsewhere, even outside the campaign, at the very same bytes.
        target = os.fsencode(os.path.realpath(path))
        seen[str(path)] = hashlib.sha256(target + b"\0" + data).hexdigest()


def saw_folder(path: Path, names: list[str]) -> None:
    if (seen := _seen.get()) is not None:
        seen[str(path)] = names
