"""The files of new pre-made characters."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import CommandError, InputError, has_errors
from hatrack.core.text import counted
from hatrack.edits.file_names import free_paths
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import display_path
from hatrack.files.sign_up import read_sign_up
from hatrack.files.spreadsheet import errors_in, read_list
from hatrack.files.starter import pregen_word_lists
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import DEFAULT_GAME, not_for
from hatrack.model.campaign import Campaign
from hatrack.model.characters import CharacterSheet
from hatrack.model.game import AnyGame
from hatrack.model.pregen import FileData, OwnWords, PregenRequest, Pregens, Seat, parties

_MOST_AT_ONE_TABLE = 8


@dataclass(frozen=True)
class PregenOptions:
    """What characters to make."""

    players: int | Path | Seat = 5  # how many, a file of their names, or just one
    seed: int | None = None
    hats: Path | None = None  # --hats: a list of the game's props
    earned: int | None = None
    game: str | None = None  # where the folder is not a campaign yet
    share: bool = False  # makes too few props go round
    one_shot: bool = False  # for one evening. It also seats a crowd that has no tables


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
    game, box = campaign.game, options.hats
    if options.game and options.game != game.key:
        raise CommandError(f"{folder} plays {game.title}; leave --game out, or pick a new DIR")
    if (box or options.share) and not game.props:
        raise not_for(game, "--hats" if box else "--share", lambda other: other.props)
    if has_errors(problems):
        raise InputError(*problems)
    if isinstance(options.players, Path):
        characters = [loaded.character for loaded in campaign.characters]
        seats, remarks = read_sign_up(options.players, game.props, characters)
    elif isinstance(options.players, Seat):
        seats, remarks = [options.players], []
    else:
        seats, remarks = [Seat()] * options.players, []
    if len(campaign.characters) + len(seats) > limits.CHARACTER_FILES:
        raise CommandError(f"that would be over the limit of {limits.CHARACTER_FILES:,} characters")
    if options.one_shot and (tables := _new_tables(seats)):
        seats = [replace(seat, table=tables.get(i, seat.table)) for i, seat in enumerate(seats)]
        made_up = counted(len(set(tables.values())), "new table")
        remarks.append(f"Seated {counted(len(tables), 'player')} with no table at {made_up}.")
    with errors_in(box or folder):
        rows, read = read_list(box, game.props.box) if box and game.props else (None, [])
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        request = replace(
            pregen_request(campaign, seats, seed),
            box=rows,
            earned=options.earned,
            share=options.share,
            one_shot=options.one_shot,
        )
        made = game.pregen(request) if seats else Pregens([])

    home = CampaignFolder(campaign.root).named("characters", ("",)) or campaign.root / "characters"
    names = [str(character["name"]) for character in made.characters]
    placed = map(seated, made.characters, seats)
    by_path = dict(zip(free_paths(home, names), placed, strict=True))
    return NewPregens(
        {path: pregen_file(game, data) for path, data in by_path.items()},
        {display_path(path): data for path, data in by_path.items()},
        display_path(home),
        request.seed,
        [*remarks, *read, *made.remarks],
    )


def pregen_request(
    campaign: Campaign, seats: Sequence[Seat], seed: int
) -> PregenRequest[object, CharacterSheet]:
    """Return the request for characters who will join this campaign."""
    characters = [loaded.character for loaded in campaign.characters]
    players = [each.player for each in characters] + [seat.player for seat in seats]
    return PregenRequest(
        campaign.ruleset,
        [loaded.sheet for loaded in campaign.party],
        [*(each.name for each in characters), *filter(None, players)],
        pregen_word_lists(campaign.game, kids=campaign.kids),
        seats,
        seed,
        own_words=OwnWords(**campaign.setting.model_dump()),
    )


def pregen_file(game: AnyGame, character: FileData) -> bytes:
    """Return the bytes of a new character's file."""
    # Without this line, a file of any other game would be read as the default one's.
    stated = {} if game.key == DEFAULT_GAME else {"game": game.key}
    return to_yaml({**stated, **character}).encode()


def _new_tables(seats: Sequence[Seat]) -> dict[int, str]:
    """A numbered table for each seat that needs one, by the seat's index."""
    groups = [party for party in parties(seats) if not seats[party[0]].table]
    if len(groups) == 1 and len(groups[0]) == len(seats):
        if len(seats) <= _MOST_AT_ONE_TABLE:
            return {}
        groups = [groups[0][::2], groups[0][1::2]]
    taken = {re.sub(r"\D", "", seat.table) for seat in seats}
    numbers = (str(number) for number in count(1) if str(number) not in taken)
    return {index: name for group, name in zip(groups, numbers, strict=False) for index in group}


def seated(character: FileData, seat: Seat) -> FileData:
    """Return a character with their player and table."""
    keys = {"name": character["name"], "player": seat.player, "table": seat.table}
    return {key: value for key, value in keys.items() if value} | character
