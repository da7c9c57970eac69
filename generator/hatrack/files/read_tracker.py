"""A record of all that loading looked at, so that a later build can tell that nothing changed."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

# By path: a file's digest, or a folder's names.
InputDigests = dict[str, str | list[str]]

_inputs: ContextVar[InputDigests | None] = ContextVar("seen", default=None)


@contextmanager
def tracking_reads() -> Iterator[InputDigests]:
    """Yield a record that gathers every file and folder read meanwhile."""
    inputs: InputDigests = {}
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def record_file(path: Path, data: bytes) -> None:
    """Note a file's contents, if reads are being tracked."""
    if (inputs := _inputs.get()) is not None:
        # A link may be pointed elsewhere, even outside the campaign, at the very same bytes.
        target = os.fsencode(os.path.realpath(path))
        inputs[str(path)] = hashlib.sha256(target + b"\0" + data).hexdigest()


def record_folder(path: Path, names: list[str]) -> None:
    """Note a folder's names, if reads are being tracked."""
    if (inputs := _inputs.get()) is not None:
        inputs[str(path)] = names
