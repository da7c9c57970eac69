"""A whole campaign for one evening: its settings, a party, and an adventure for each table."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from hatrack.core.diagnostics import CommandError, InputError, has_errors
from hatrack.core.fields import FORMAT
from hatrack.core.plots import Tone
from hatrack.edits.adventures import AdventureOptions, NewAdventures, new_adventures
from hatrack.edits.new_campaign import InitOptions, new_campaign
from hatrack.edits.pregens import NewPregens, PregenOptions, new_pregens
from hatrack.files.campaign import load_campaign
from hatrack.files.writing import write_together
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import DEFAULT_GAME

# All that five people need, on ten leaves when it is printed on both sides.
_PACKET = ("gm", "adventures", "print-sections", "sheets", "summary")
_SETTINGS = "campaign.yaml"
_FOLDERS = (".schemas", "characters", "adventures", "output")


@dataclass(frozen=True)
class OneShotOptions:
    """What evening to make."""

    pregens: PregenOptions  # its seed and game are the whole evening's
    tone: Tone | None = None
    paper: str = "a4"
    style: str = "color"


@dataclass(frozen=True)
class OneShot:
    """The party and the adventures that were written."""

    pregens: NewPregens
    adventures: NewAdventures


@contextmanager
def one_shot_campaign(folder: Path, options: OneShotOptions) -> Iterator[OneShot]:
    """Write a new campaign. If that fails, or the block does, the folder is left as it was."""
    game = options.pregens.game or DEFAULT_GAME
    files = new_campaign(folder, InitOptions(game, empty=True)) | {
        folder / _SETTINGS: _settings(game, options)
    }
    with _undone_on_failure(folder):
        write_together(files)
        pregens = new_pregens(folder, replace(options.pregens, game=game))
        write_together(pregens.files)
        campaign, diagnostics = load_campaign(folder)
        if has_errors(diagnostics):
            raise InputError(*diagnostics)
        adventures = new_adventures(campaign, AdventureOptions(pregens.seed, options.tone))
        write_together(adventures.files)
        yield OneShot(pregens, adventures)


def _settings(game: str, options: OneShotOptions) -> bytes:
    settings = {"format": FORMAT, "title": "Tonight’s Game", "game": game}
    return (
        "# yaml-language-server: $schema=.schemas/campaign.json\n"
        + to_yaml({**settings, "paper": options.paper, "style": options.style})
        + "# What goes in packet.pdf, in order. You can add tents, cards, blank and rulebook.\n"
        + f"packet: [{', '.join(_PACKET)}]\n"
    ).encode()


@contextmanager
def _undone_on_failure(folder: Path) -> Iterator[None]:
    """Refuse a folder that has anything of ours in it; then all of that is ours to remove."""
    for path in folder.iterdir() if folder.is_dir() else ():
        if path.name.casefold() in (_SETTINGS, *_FOLDERS):
            raise CommandError(f"{path} is already there, so nothing was written; pick a new DIR")
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        yield
    except BaseException:
        for name in _FOLDERS:
            shutil.rmtree(folder / name, ignore_errors=True)
        with suppress(OSError):
            (folder / _SETTINGS).unlink()
        for path in new_folders:
            with suppress(OSError):
                path.rmdir()
        raise
