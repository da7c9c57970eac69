"""A whole campaign for one evening: its settings, a party, and an adventure for each table."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hatrack.adventures.plots import Tone
from hatrack.core.diagnostics import CommandError
from hatrack.edits.adventures import AdventureOptions, NewAdventures, new_adventures
from hatrack.edits.new_campaign import InitOptions, new_campaign
from hatrack.edits.plan import loaded_with
from hatrack.edits.pregens import NewPregens, PregenOptions, new_pregens
from hatrack.files.transaction import transaction
from hatrack.games import DEFAULT_GAME
from hatrack.model.adventures import Length

# All that five people need, on ten leaves when it is printed on both sides.
_PACKET = ["gm", "adventures", "print-sections", "sheets", "summary"]
_SETTINGS = "campaign.yaml"
_FOLDERS = (".schemas", "characters", "adventures", "output")


@dataclass(frozen=True)
class OneShotOptions:
    """What evening to make."""

    players: int | Path = 5  # how many, or a file of their names
    hats: Path | None = None  # a list of real hats, which are shared if they are too few
    seed: int | None = None
    game: str = DEFAULT_GAME
    tone: Tone | Literal["any"] | None = None  # these four are as for an adventure
    length: Length | None = None
    kids: bool = False
    plot: str | None = None
    paper: str = "a4"
    style: str = "color"
    duplex: str | None = None
    engine: str = "auto"
    title: str = "Tonight’s Game"


@dataclass(frozen=True)
class OneShot:
    """The party and the adventures that were written."""

    pregens: NewPregens
    adventures: NewAdventures


@contextmanager
def one_shot_campaign(folder: Path, options: OneShotOptions) -> Iterator[OneShot]:
    """Write a new campaign. If that fails, or the block does, the folder is left as it was."""
    game, hats = options.game, options.hats
    party = PregenOptions(
        options.players, options.seed, hats, game=game, share=hats is not None, one_shot=True
    )
    settings: dict[str, object] = {
        "title": options.title,
        "paper": options.paper,
        "style": options.style,
        "packet": _PACKET,
    }
    settings |= {"kids": True} if options.kids else {}
    settings |= {"duplex": options.duplex} if options.duplex else {}
    with transaction(folder) as write, _own_folders(folder):
        write(new_campaign(folder, InitOptions(game, empty=True, settings=settings)))
        pregens = new_pregens(folder, party)
        write(pregens.files)
        wanted = AdventureOptions(
            pregens.seed, options.tone, None, options.length, options.kids, options.plot
        )
        adventures = new_adventures(loaded_with(folder, {}), wanted)
        write(adventures.files)
        yield OneShot(pregens, adventures)


@contextmanager
def _own_folders(folder: Path) -> Iterator[None]:
    """Refuse to mix our files with others. On a failure, remove the folders that were made."""
    for path in sorted(folder.iterdir(), key=lambda path: (path.name.startswith("."), path)):
        if path.name.casefold() in (_SETTINGS, *_FOLDERS) and not _is_left_over(path):
            raise CommandError(
                f"{path} is already there, so nothing was written; "
                "to deal a new game, name a folder that doesn't exist yet"
            )
    new = [folder / name for name in _FOLDERS if not (folder / name).exists()]
    try:
        yield
    except BaseException:
        for path in new:
            shutil.rmtree(path, ignore_errors=True)
        raise


def _is_left_over(path: Path) -> bool:
    """Return whether a folder is as a killed `one-shot` leaves it: empty, or a build's own."""
    if not path.is_dir() or path.is_symlink():
        return False
    return not any(path.iterdir()) or (path.name == "output" and (path / ".hatrack").is_dir())
