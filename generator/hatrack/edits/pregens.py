"""The files of new pre-made characters."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError, InputError, LineError, Location, has_errors
from hatrack.core.game import AnyGame
from hatrack.core.pregen import FileData, PregenOption, PregenRequest
from hatrack.edits.file_names import free_paths
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import display_path, read_text
from hatrack.files.starter import pregen_tables
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import DEFAULT_GAME, not_for


@dataclass(frozen=True)
class PregenOptions:
    """What characters to make."""

    count: int = 5
    seed: int | None = None
    hats: Path | None = None  # a list of real hats
    earned: int | None = None
    game: str | None = None  # where the folder is not a campaign yet


@dataclass(frozen=True)
class NewPregens:
    """The characters that were made, and the files that hold them."""

    files: Mapping[Path, bytes]
    characters: Mapping[str, FileData]  # by file, as messages name it
    folder: str
    seed: int
    remarks: Sequence[str]


def new_pregens(folder: Path, options: PregenOptions) -> NewPregens:
    """Return new characters for a campaign, under its house rules. Nothing is written."""
    campaign, problems = load_campaign(folder, default_game=options.game or DEFAULT_GAME)
    game, hats = campaign.game, options.hats
    if options.game and options.game != game.key:
        raise CommandError(f"{folder} plays {game.title}; leave --game out, or pick a new DIR")
    if hats:
        _require(game, "--hats")
    if options.earned is not None:
        _require(game, "--earned")
    if has_errors(problems):
        raise InputError(*problems)
    if len(campaign.characters) + options.count > limits.CHARACTER_FILES:
        raise CommandError(f"that would be over the limit of {limits.CHARACTER_FILES:,} characters")
    request = PregenRequest(
        campaign.ruleset,
        [loaded.sheet for loaded in campaign.party],
        [loaded.character.name for loaded in campaign.characters],
        pregen_tables(game),
        options.count,
        secrets.randbelow(10**6) if options.seed is None else options.seed,
        read_text(hats, display_path(hats)) if hats else None,
        options.earned,
    )
    try:
        made = game.pregen(request)
    except LineError as error:
        location = Location(display_path(hats or folder), error.line)
        raise InputError(location.error(error.code, error.message)) from None

    # Without this line, a file of any other game would be read as the default one's.
    stated = {} if game.key == DEFAULT_GAME else {"game": game.key}
    home = CampaignFolder(campaign.root).named("characters", ("",)) or campaign.root / "characters"
    names = [str(character["name"]) for character in made.characters]
    by_path = dict(zip(free_paths(home, names), made.characters, strict=True))
    return NewPregens(
        {path: to_yaml({**stated, **data}).encode() for path, data in by_path.items()},
        {display_path(path): data for path, data in by_path.items()},
        display_path(home),
        request.seed,
        made.remarks,
    )


def _require(game: AnyGame, option: PregenOption) -> None:
    if option not in game.pregen_options:
        raise not_for(game, option, lambda other: option in other.pregen_options)
