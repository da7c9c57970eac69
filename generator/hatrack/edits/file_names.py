"""Names for new files in a campaign."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from hatrack.core.text import file_stem


def free_paths(folder: Path, titles: Iterable[str]) -> list[Path]:
    """Return a YAML file's path for each title, such that none overwrites another file."""
    taken = {path.stem.casefold() for path in folder.iterdir()} if folder.is_dir() else set()
    paths = []
    for base in map(file_stem, titles):
        stems = (f"{base}-{number}" if number > 1 else base for number in count(1))
        taken.add(stem := next(stem for stem in stems if stem not in taken))
        paths.append(folder / f"{stem}.yaml")
    return paths
