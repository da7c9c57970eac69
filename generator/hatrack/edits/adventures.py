"""The files of new adventures."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from hatrack.adventures.memory import remembered, setting_words, threads_had
from hatrack.adventures.plots import PlotBook, Tone
from hatrack.adventures.writer import AdventureWriter, Order
from hatrack.core.diagnostics import CommandError
from hatrack.core.resources import CONTENT
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import did_you_mean, match_key, quoted
from hatrack.edits.adventure_files import adventure_file
from hatrack.edits.file_names import free_paths
from hatrack.edits.keys import settings_with
from hatrack.files.folder import CampaignFolder
from hatrack.files.reading import display_path
from hatrack.files.starter import pregen_word_lists
from hatrack.files.yaml.reader import read_bundled
from hatrack.games import GAMES
from hatrack.model.adventures import AnyAdventure, Length, Sequel
from hatrack.model.campaign import Campaign
from hatrack.model.game import AnyGame
from hatrack.model.pregen import FileData

_MOST_PLAYERS = 30


@dataclass(frozen=True)
class AdventureOptions:
    """What adventures to make."""

    seed: int | None = None
    tone: Tone | Literal["any"] | None = None  # None: the game's own, or that of `plot`
    table: str | None = None  # None: one for each table, or one for the party if it has none
    length: Length | None = None  # None: full, or that of the adventure that it replaces
    kids: bool = False  # it is saved as a setting
    plot: str | None = None  # None: one that the campaign has had least


@dataclass(frozen=True)
class NewAdventures:
    """The adventures that were made, and the files that hold them."""

    files: Mapping[Path, bytes]
    adventures: Mapping[str, FileData]  # by file, as messages name it
    seed: int


@dataclass(frozen=True)
class ListedPlot:
    """A plot as it is offered to the GM. None of it spoils the story."""

    id: str
    tone: Tone
    kids: bool
    pitch: str
    had: bool  # the campaign has an adventure that was made from it


def plot_book(game: AnyGame) -> PlotBook:
    """Return a game's plots, with its tables for fitting them to a party."""
    folder = CONTENT / game.key
    plots = {path.stem: read_bundled(path) for path in sorted((folder / "plots").glob("*.yaml"))}
    stems = read_bundled(CONTENT / "shared" / "approaches.yaml")
    tables = read_bundled(folder / "adventures.yaml")
    aims = pregen_word_lists(game).aims
    return PlotBook.model_validate({"plots": plots, "stems": stems, "aims": aims, **tables})


def listed_plots(game: AnyGame, used: Sequence[str]) -> list[ListedPlot]:
    """Return a game's plots, given the ids of those that a campaign has had."""
    return [replace(plot, had=plot.id in used) for plot in _listed(game.key)]


@cache  # a page that lists them is shown again after every click
def _listed(game: str) -> list[ListedPlot]:
    return [
        ListedPlot(id_, plot.tone, plot.kids, plot.varied(SeededRandom(0), (), {}).pitch, had=False)
        for id_, plot in plot_book(GAMES[game]()).plots.items()
    ]


def new_adventures(campaign: Campaign, options: AdventureOptions) -> NewAdventures:
    """Return a new adventure for the party, or for each of its tables. Nothing is written."""
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    rng, book = SeededRandom(seed), plot_book(campaign.game)
    allowed = allowed_plots(campaign, book, options)
    used = [loaded.adventure.plot for loaded in campaign.adventures]
    made = []
    for table in _tables(campaign, options.table):
        used.append(least_used(allowed, used, rng))
        order = Order(used[-1], rng.below(10**6), options.length or "full", table)
        made.append(written(campaign, book, order))

    home = CampaignFolder(campaign.root).named("adventures", ("",)) or campaign.root / "adventures"
    by_path = dict(zip(free_paths(home, [str(data["title"]) for data in made]), made, strict=True))
    number = next_number(campaign)
    files = {path: adventure_file(campaign.root, data, number) for path, data in by_path.items()}
    return NewAdventures(
        files | kids_setting(campaign, options),
        {display_path(path): data for path, data in by_path.items()},
        seed,
    )


def written(
    campaign: Campaign, book: PlotBook, order: Order, old: "AnyAdventure | None" = None
) -> FileData:
    """Return an adventure for the order's table, with all that it takes from the campaign.

    `old` is the one that it replaces, if it is a refit.
    """
    characters = campaign.party_at(order.table)
    if len(characters) > _MOST_PLAYERS:
        raise CommandError(
            f"{len(characters):,} characters are too many for one adventure; "
            f"give each a `table`, with {_MOST_PLAYERS} or fewer at any one"
        )
    before = remembered(campaign, order.table, order.plot)
    if old and not before.last_time:
        before = Sequel(last_time=old.last_time, returning=old.returning)
    order = replace(
        order,
        words=setting_words(campaign, order.seed),
        before=before,
        had=threads_had(campaign, order.plot, old),
        keeps={thread.who: thread.number for thread in (old.threads if old else ())},
    )
    party = sorted(((c.character.name, c.sheet) for c in characters), key=lambda pair: pair[0])
    return AdventureWriter(campaign.game.adventures(), campaign.ruleset, book, party).write(order)


def allowed_plots(campaign: Campaign, book: PlotBook, options: AdventureOptions) -> list[str]:
    """Return the ids of the plots that the options and the setting `kids` leave: at least one."""
    tone, kids = options.tone or campaign.game.tone, options.kids or campaign.kids
    ids, subject = list(book.plots), f"{campaign.game.title} has no plot that"
    if options.plot is not None:
        ids = [id_ for id_ in ids if match_key(id_) == match_key(options.plot)]
        if not ids:
            fix = did_you_mean(options.plot, book.plots)
            raise CommandError(f"there is no plot called {quoted(options.plot)}; {fix}")
        tone, subject = options.tone or "any", f"{quoted(ids[0])} is not a plot that"
    see = "`hatrack adventure --list` shows them all"
    if not (ids := [id_ for id_ in ids if tone in ("any", book.plots[id_].tone)]):
        raise CommandError(f"{subject} is {tone}; {see}")
    if not (ids := [id_ for id_ in ids if book.plots[id_].kids or not kids]):
        also = "" if tone == "any" else f" is {tone} and"
        asker = "--kids" if options.kids else "the setting `kids`"
        raise CommandError(f"{subject}{also} suits children, as {asker} asks; {see}")
    return ids


def least_used(ids: Sequence[str], used: Sequence[str], rng: SeededRandom) -> str:
    """Return one of the plots that have been used least."""
    return min(rng.shuffled(ids), key=Counter(used).__getitem__)


def next_number(campaign: Campaign) -> int:
    """Return the place in the order of play that follows all the campaign's adventures."""
    return 1 + max((each.adventure.number or 0 for each in campaign.adventures), default=0)


def kids_setting(campaign: Campaign, options: AdventureOptions) -> dict[Path, bytes]:
    """Return campaign.yaml, if it has yet to say `kids` and the options do."""
    is_new = options.kids and not campaign.kids
    return settings_with(campaign.root, {"kids": True}) if is_new else {}


def _tables(campaign: Campaign, wanted: str | None) -> list[str]:
    """Return the tables that need an adventure: just "" in a campaign that has none."""
    party = campaign.party_at("")
    if not party:
        raise CommandError(
            "an adventure is fitted to the party, and there is nobody in it; "
            "type some characters, or make some with `hatrack pregen`"
        )
    tables: dict[str, str] = {}
    for table in filter(None, (loaded.character.table for loaded in party)):
        tables.setdefault(match_key(table), table)
    if wanted is None:
        return list(tables.values()) or [""]
    if match_key(wanted) in tables:
        return [tables[match_key(wanted)]]
    fix = "no character has a `table`, so leave it out"
    fix = did_you_mean(wanted, tables.values()) if tables else fix
    raise CommandError(f"nobody sits at table {quoted(wanted)}; {fix}")
