"""Taking back whatever some use cases wrote, as the GM's pages do."""

from pathlib import Path

from hatrack.files.recording import Recording, taken_back
from hatrack.files.transaction import transaction


def take_back(folder: Path, record: Recording) -> None:
    """Put back every file that was changed during a `recording`, or none if one has changed since.

    The history that `undo_log` reads is one of those files, so it stays true.
    """
    with transaction(folder) as write:
        write(taken_back(record))
