"""The files of new adventures."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hatrack.adventures.plots import PlotBook, Tone
from hatrack.adventures.writer import AdventureWriter, Order
from hatrack.core.diagnostics import CommandError
from hatrack.core.resources import CONTENT
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import did_you_mean, match_key, quoted
from hatrack.edits.file_names import free_paths
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import display_path
from hatrack.files.starter import pregen_word_lists
from hatrack.files.yaml.reader import read_bundled
from hatrack.files.yaml.writer import to_yaml
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.game import AnyGame
from hatrack.model.pregen import FileData

_MOST_PLAYERS = 30
_SCHEMA = ".schemas/adventure.json"


@dataclass(frozen=True)
class AdventureOptions:
    """What adventures to make."""

    seed: int | None = None
    tone: Tone | None = None  # None: either
    table: str | None = None  # None: one for each table, or one for the party if it has none


@dataclass(frozen=True)
class NewAdventures:
    """The adventures that were made, and the files that hold them."""

    files: Mapping[Path, bytes]
    adventures: Mapping[str, FileData]  # by file, as messages name it
    seed: int


def plot_book(game: AnyGame) -> PlotBook:
    """Return a game's plots, with its tables for fitting them to a party."""
    folder = CONTENT / game.key
    plots = {path.stem: read_bundled(path) for path in sorted((folder / "plots").glob("*.yaml"))}
    stems = read_bundled(CONTENT / "shared" / "approaches.yaml")
    tables = read_bundled(folder / "adventures.yaml")
    aims = pregen_word_lists(game).aims
    return PlotBook.model_validate({"plots": plots, "stems": stems, "aims": aims, **tables})


def new_adventures(campaign: Campaign, options: AdventureOptions) -> NewAdventures:
    """Return a new adventure for the party, or for each of its tables. Nothing is written."""
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    rng, book = SeededRandom(seed), plot_book(campaign.game)
    used = [loaded.adventure.plot for loaded in campaign.adventures]
    made = []
    for table, characters in _parties(campaign, options.table).items():
        if len(characters) > _MOST_PLAYERS:
            raise CommandError(
                f"{len(characters):,} characters are too many for one adventure; "
                f"give each a `table`, with {_MOST_PLAYERS} or fewer at any one"
            )
        party = [(loaded.character.name, loaded.sheet) for loaded in characters]
        writer = AdventureWriter(campaign.game.adventures(), campaign.ruleset, book, party)
        used.append(book.least_used(used, options.tone, rng))
        made.append(writer.write(Order(used[-1], rng.below(10**6), table=table)))

    home = CampaignFolder(campaign.root).named("adventures", ("",)) or campaign.root / "adventures"
    by_path = dict(zip(free_paths(home, [str(data["title"]) for data in made]), made, strict=True))
    has_schema = (campaign.root / _SCHEMA).is_file()
    heading = f"# yaml-language-server: $schema=../{_SCHEMA}\n" if has_schema else ""
    return NewAdventures(
        {path: (heading + to_yaml(data)).encode() for path, data in by_path.items()},
        {display_path(path): data for path, data in by_path.items()},
        seed,
    )


def _parties(campaign: Campaign, wanted: str | None) -> dict[str, Sequence[LoadedCharacter]]:
    """Return those who need an adventure, by their table: "" in a campaign that has none."""
    aptitudes = campaign.game.adventures().aptitudes
    party = [loaded for loaded in campaign.party if aptitudes(campaign.ruleset, loaded.sheet)]
    if not party:
        raise CommandError(
            "an adventure is fitted to the party, and there is nobody in it; "
            "type some characters, or make some with `hatrack pregen`"
        )
    by_key: dict[str, list[LoadedCharacter]] = {}
    for loaded in party:
        if loaded.character.table:
            by_key.setdefault(match_key(loaded.character.table), []).append(loaded)
    tables: dict[str, Sequence[LoadedCharacter]] = {
        seated[0].character.table: seated for seated in by_key.values()
    }
    if wanted is None:
        return tables or {"": party}
    if seated := by_key.get(match_key(wanted)):
        return {seated[0].character.table: seated}
    fix = did_you_mean(wanted, tables) if tables else "no character has a `table`, so leave it out"
    raise CommandError(f"nobody sits at table {quoted(wanted)}; {fix}")
