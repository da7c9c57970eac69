"""The files of a new campaign."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from hatrack.core.diagnostics import CommandError, InputError, Location, UsageError
from hatrack.core.text import CONTROL_CHARACTER
from hatrack.files.characters import game_of_file
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.settings import Settings
from hatrack.files.starter import starter_files
from hatrack.files.validation import validate
from hatrack.files.yaml.reader import read_yaml
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import game_named


@dataclass(frozen=True)
class InitOptions:
    """What a new campaign plays, and the settings that differ from the starter's."""

    game: str
    empty: bool = False  # leave out the sample character
    settings: Mapping[str, object] = field(default_factory=dict)  # by their keys in campaign.yaml


def new_campaign(folder: Path, options: InitOptions) -> dict[Path, bytes]:
    """Return each file to write, or raise an error if the folder already holds a campaign."""
    files = starter_files(game_named(options.game), empty=options.empty)
    for key, value in options.settings.items():
        files["campaign.yaml"] = _with_setting(files["campaign.yaml"], key, value)
    source = read_yaml(files["campaign.yaml"].encode(errors="replace"), "campaign.yaml")
    for problem in validate(Settings, source.data, source)[1]:
        raise UsageError(f"--{problem.path[0]}: {problem.message}")
    taken = [folder / name for name in files if (folder / name).exists()]
    if folder.is_dir() and (settings := CampaignFolder(folder).named("campaign")):
        taken.insert(0, settings)
    if taken:
        raise CommandError(f"{taken[0]} is already there, so nothing was written; pick a new DIR")
    _refuse_other_characters(folder, options.game)
    return {folder / name: text.encode() for name, text in files.items()}


def _with_setting(text: str, key: str, value: object) -> str:
    """Return the starter's settings with one changed, or added in place of its commented line."""
    if CONTROL_CHARACTER.search(str(value)):
        raise UsageError(f"--{key} has a character that is not text; type it again.")
    line = (
        f"{key}: [{', '.join(value)}]"
        if isinstance(value, list)
        else to_yaml({key: value}).rstrip()
    )
    old = re.search(rf"(?m)^(?:# )?{key}:.*", text)
    if old is None:
        return f"{text}{line}\n"
    return text[: old.start()] + line + text[old.end() :]


def _refuse_other_characters(folder: Path, game: str) -> None:

    for path in CampaignFolder(folder).characters():
        with suppress(InputError):  # `check` will tell of it
            confine(path, folder, Location(display_path(path)))
            source = read_yaml(read_bytes(path, display_path(path)), display_path(path))
            if (key := game_of_file(source, game_named(game))[0]) != game:
                raise CommandError(
                    f"{source.file} is for {game_named(key).title}, so nothing was written; "
                    f"use --game {key}, or pick a new DIR"
                )
