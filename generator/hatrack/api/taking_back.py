"""Taking back whatever some use cases wrote, as the GM's pages do."""

from pathlib import Path

from hatrack.files.recording import Recording, taken_back
from hatrack.files.transaction import transaction


def take_back(folder: Path, record: Recording) -> None:
    """Put back every file that was changed during a `recording`, or none if one has changed since.

    Hatrack's own records are shared by every table, so they lose only what was recorded then.
    """
    from hatrack.files import history, progress

    with transaction(folder) as write:
        shared = {each.record_path(folder).resolve(): each.without for each in (history, progress)}
        write(taken_back(record, shared))
