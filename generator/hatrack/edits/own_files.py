"""The text files that a campaign is made of, found even while it has errors."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hatrack.core.diagnostics import InputError
from hatrack.edits.plan import bytes_in
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.misplaced_files import FOLDERS, top_files
from hatrack.files.reading import children, files_under
from hatrack.files.settings import stated_game
from hatrack.files.yaml.reader import read_yaml
from hatrack.games import DEFAULT_GAME, GAMES, game_named
from hatrack.model.game import AnyGame


def own_files(root: Path) -> dict[str, Path]:
    """Return the files that Hatrack reads as text, by their paths in the campaign.

    A link is left out: it leads either to another of them, or to a file that is not one.
    """
    real = root.resolve()
    found = ((path.relative_to(root).as_posix(), path) for path in _candidates(root))
    return {
        name: path
        for name, path in found
        if _can_be_shown(name) and path.is_file() and path.resolve() == real / name
    }


def name_in(root: Path, file: str) -> str:
    """Return the path in the campaign of a file that a message names, or else nothing."""
    whole, top = (Path(os.path.abspath(path)) for path in (file, root))  # noqa: PTH100
    return whole.relative_to(top).as_posix() if whole.is_relative_to(top) else ""


def game_of(root: Path) -> AnyGame:
    """Return a campaign's game, or the default one if its errors hide that."""
    with suppress(InputError):
        if (path := CampaignFolder(root).named("campaign")) is None:
            return load_campaign(root)[0].game
        return game_named(stated_game(read_yaml(bytes_in(root, path), "")) or DEFAULT_GAME)
    return game_named(DEFAULT_GAME)


def _candidates(root: Path) -> Iterator[Path]:
    at_top = {stem: ends for key in GAMES for stem, ends in top_files(game_named(key)).items()}
    for path in children(root):
        name = path.name.lower()
        if path.suffix.lower() in at_top.get(path.stem.lower(), ()):
            yield path
        elif name in FOLDERS and path.is_dir() and not path.is_symlink():
            yield from (files_under if name == "pages" else children)(path, FOLDERS[name])


def _can_be_shown(name: str) -> bool:
    """A name that is not text, or has a line break in it, can't be put in an address."""
    return not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)
