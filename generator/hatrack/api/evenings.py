"""What a page needs round a new evening: the games, a folder for it, drawings and a way back."""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.core.diagnostics import CommandError
from hatrack.core.resources import CONTENT
from hatrack.core.text import file_stem
from hatrack.files.reading import file_key
from hatrack.files.recording import Recording
from hatrack.files.transaction import transaction
from hatrack.games import GAMES, game_named

if TYPE_CHECKING:
    from hatrack.edits.adventures import ListedPlot
    from hatrack.model.adventures import LoadedAdventure
    from hatrack.model.game import AnyGame

# With one of these in it, the folder above would be taken for a campaign, or built into.
_RESERVED = ("characters", "adventures", "pages", "output")


def games() -> list[AnyGame]:
    """Return every game, with the default first."""
    return list(map(game_named, GAMES))


def offered_plots(
    game: AnyGame, kids: bool, adventures: Sequence[LoadedAdventure] = ()
) -> list[ListedPlot]:
    """Return the plots to choose among, given the adventures that a campaign has had."""
    from hatrack.edits.adventures import listed_plots

    plots = listed_plots(game, [each.adventure.plot for each in adventures])
    return [plot for plot in plots if plot.kids or not kids]


def warm_up() -> None:
    """Load what dealing an evening needs, so that the first is as quick as any other."""
    for module in ("edits.one_shot", "edits.redeal", "edits.log_history", "render.plan"):
        import_module(f"hatrack.{module}")
    for game in games():
        game.views()
        game.adventures()


def new_folder(parent: Path, title: str) -> Path:
    """Return a subfolder for a campaign, with a name that is safe and is not in use."""
    taken, stem = {*_RESERVED, *(file_key(p.name) for p in parent.iterdir())}, file_stem(title)
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return parent / next(name for name in names if file_key(name) not in taken)


def drawing(game: AnyGame, name: str, own: Mapping[str, bytes] | None = None) -> str:
    """Return a picture as a `data:` address, by its asset name. `own` has a campaign's assets."""
    data = (own or {}).get(name) or (CONTENT / game.key / name).read_bytes()
    kind = Path(name).suffix[1:].replace("svg", "svg+xml")
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def discard(folder: Path, written: Sequence[Recording]) -> None:
    """Remove a campaign's folder, unless any file in it is not as one of these records left it."""
    ours = {(path, versions.after) for record in written for path, versions in record.items()}
    with transaction(folder) as write:
        # A hidden file, such as the lock, is simply left. Our own records go.
        top = folder.resolve()
        files = [path for path in top.rglob("[!.]*") if path.is_file()]
        for path in files:
            is_record = ".hatrack" in path.relative_to(top).parts
            if not is_record and (path, path.read_bytes()) not in ours:
                raise CommandError(
                    f"you have saved {path.name} since the deal, so the evening is kept; "
                    f"to be rid of it, delete the folder {folder}"
                )
        write(dict.fromkeys(files))
    for inner, _, _ in os.walk(folder, topdown=False):
        with suppress(OSError):
            Path(inner).rmdir()
