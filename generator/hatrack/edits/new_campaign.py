"""The files of a new campaign."""

from contextlib import suppress
from pathlib import Path

from hatrack.core.diagnostics import CommandError, InputError, Location
from hatrack.files.characters import game_meant
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.starter import starter_files
from hatrack.files.yaml.reader import read_yaml
from hatrack.games import game_named


def new_campaign(folder: Path, game: str, *, empty: bool) -> dict[Path, bytes]:
    """Return each file to write, or raise an error if the folder already holds a campaign."""
    files = starter_files(game_named(game), empty=empty)
    taken = [folder / name for name in files if (folder / name).exists()]
    if folder.is_dir() and (settings := CampaignFolder(folder).named("campaign")):
        taken.insert(0, settings)
    if taken:
        raise CommandError(f"{taken[0]} is already there, so nothing was written; pick a new DIR")
    _refuse_other_characters(folder, game)
    return {folder / name: text.encode() for name, text in files.items()}


def _refuse_other_characters(folder: Path, game: str) -> None:

    for path in CampaignFolder(folder).characters():
        with suppress(InputError):  # `check` will tell of it
            confine(path, folder, Location(display_path(path)))
            source = read_yaml(read_bytes(path, display_path(path)), display_path(path))
            if (key := game_meant(source, game_named(game))[0]) != game:
                raise CommandError(
                    f"{source.file} is for {game_named(key).title}, so nothing was written; "
                    f"use --game {key}, or pick a new DIR"
                )
