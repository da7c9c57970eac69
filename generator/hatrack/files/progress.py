"""The record of how far each table has got, which the GM screen keeps beside the campaign."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from hatrack.adventures.progress import Progress
from hatrack.core import limits
from hatrack.core.diagnostics import InputError, Location
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.recording import Versions

_RECORD = ".hatrack/screen.json"
_MOST_KEPT = 50
_BY_KEY = TypeAdapter(dict[str, Progress])


def read_progress(root: Path) -> dict[str, Progress]:
    """Return the progress by each screen's key. A damaged record is as none."""
    with suppress(InputError, ValueError):
        return _BY_KEY.validate_json(read_bytes(record_path(root), "", 64 * limits.FILE_BYTES))
    return {}


def progress_file(
    root: Path, saved: Mapping[str, Progress], key: str, progress: Progress
) -> dict[Path, bytes | None]:
    """Return the record with one screen's new progress. Those unused for longest are dropped."""
    others = [item for item in saved.items() if item[0] != key]
    return {record_path(root): _BY_KEY.dump_json(dict([*others, (key, progress)][-_MOST_KEPT:]))}


def without(change: Versions, now: bytes | None) -> bytes:
    """Return a record in which the screens that one change moved are back where they were."""
    before, after, left = (
        _BY_KEY.validate_json(data or b"{}") for data in (change.before, change.after, now)
    )
    moved = {key: before.get(key, Progress()) for key in after if after[key] != before.get(key)}
    return _BY_KEY.dump_json(left | moved)


def record_path(root: Path) -> Path:
    """Return where the record is kept."""
    confine(path := root / _RECORD, root, Location(display_path(path)))
    return path
