"""Loading a campaign: every file read, checked, and every problem gathered in one run."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.files.adventures import read_adventure
from hatrack.files.catalogues import items_of
from hatrack.files.characters import problems_between, read_character, refuse_other_format
from hatrack.files.folder import CampaignFolder
from hatrack.files.media.pictures import Pictures
from hatrack.files.misplaced_files import misplaced_files, top_files
from hatrack.files.public_pages import is_published, unknown_folders
from hatrack.files.reading import campaign_root, confine, decode, display_path, read_bytes
from hatrack.files.ruleset import RulesetReader
from hatrack.files.settings import Settings, refuse_newer, shared_game, stated_game
from hatrack.files.validation import validate
from hatrack.files.yaml.reader import YamlFile, read_yaml
from hatrack.games import DEFAULT_GAME, game_named
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.campaign import Campaign, LoadedCharacter, SourceText
from hatrack.model.characters import Opponent
from hatrack.model.documents import PACKET_PARTS
from hatrack.model.game import AnyGame
from hatrack.model.pages import Page

_READ_APART = ("format", "game", "rules", "packet")  # of the settings


def load_campaign(
    path: Path, replaced: Mapping[Path, bytes] | None = None, default_game: str = DEFAULT_GAME
) -> tuple[Campaign, list[Diagnostic]]:
    """Return the campaign in a folder, or one character file's, and all its problems.

    `replaced` gives bytes to read in place of some files', to check an edit before it is written.
    A campaign that comes with errors is not fit to build.
    """
    loader = _Loader(campaign_root(path), replaced or {})
    try:
        campaign = loader.load(path, default_game)
    except InputError as error:
        raise InputError(*loader.all_problems(), *error.problems) from None
    return campaign, loader.all_problems()


class _Loader:
    """One reading of a campaign, with the problems found so far."""

    def __init__(self, root: Path, replaced: Mapping[Path, bytes]) -> None:
        self.root = root
        self.replaced = {path.resolve(): data for path, data in replaced.items()}
        self.folder = CampaignFolder(root)
        self.pictures = Pictures(root)
        self.problems: list[Diagnostic] = []
        self.source_texts: list[SourceText] = []
        self.suppressed_codes: set[str] = (
            set()
        )  # codes that a faulty catalogue may be the real cause of
        self.house_rules_faulty = False

    def all_problems(self) -> list[Diagnostic]:
        return sorted({*self.problems, *self.folder.problems, *self.pictures.problems})

    @contextmanager
    def collecting_errors(self) -> Iterator[None]:
        """One file's fatal problem doesn't stop the check of the others."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def load(self, path: Path, default_game: str) -> Campaign:
        settings_path = self.folder.named("campaign")
        if not settings_path and (self.root / "campaign.yaml").resolve() in self.replaced:
            settings_path = self.root / "campaign.yaml"  # which an edit is about to make
        source = self.yaml(settings_path)
        settings = self.settings(source) or Settings()
        game = game_named((source and stated_game(source)) or DEFAULT_GAME)
        single = path.is_file() and not self.is_campaign_file(path, game)
        if single:
            refuse_other_format(path)
        paths = [path.absolute()] if single else self.folder.characters()
        sources_by_path = {path: read for path in paths if (read := self.yaml(path))}
        if settings_path is None:
            game = game_named(shared_game(list(sources_by_path.values()), default_game))
        ruleset = self.ruleset(game, source, kids=settings.kids)
        if settings_path and (source is None or (source.get("game") and not stated_game(source))):
            raise InputError  # with the game unknown, all else would be guesswork

        characters: list[LoadedCharacter] = []
        for file, character in sources_by_path.items():
            with self.collecting_errors():
                loaded, problems = read_character(
                    file, character, game, ruleset, self.suppressed_codes, self.pictures
                )
                self.problems += problems
                characters += [loaded] if loaded else []
        self.problems += problems_between(characters, sources_by_path, game)
        campaign = Campaign(
            self.root,
            game,
            ruleset,
            **{key: value for key, value in settings if key not in _READ_APART},
            packet=tuple(dict.fromkeys(PACKET_PARTS[part] for part in settings.packet)),
            characters=tuple(characters),
            single=single,
            unread=tuple(sorted({*paths} - {loaded.path for loaded in characters})),
        )
        if not single:
            pages = self.pages(settings.public_folders, source)
            campaign = replace(campaign, foes=self.foes(game), pages=pages)
            campaign = replace(campaign, adventures=self.adventures(campaign))
            self.problems += misplaced_files(self.root, game, self.read)
        campaign = self.styled(campaign)
        if self.house_rules_faulty:
            raise InputError  # not even the rules text could be made from them
        return replace(campaign, assets=self.pictures.assets, source_texts=tuple(self.source_texts))

    def is_campaign_file(self, path: Path, game: AnyGame) -> bool:
        at_top = path.absolute().parent.resolve() == self.root.resolve()
        suffix, endings = path.suffix.lower(), top_files(game).get(path.stem.lower(), ())
        in_adventures = not at_top and path.absolute().parent.name.lower() == "adventures"
        return suffix == ".md" or in_adventures or (at_top and bool(endings) and suffix != ".pdf")

    def read(self, path: Path) -> bytes:
        confine(path, self.root, Location(display_path(path)))
        if self.replaced and path.resolve() in self.replaced:
            return self.replaced[path.resolve()]
        return read_bytes(path, display_path(path))

    def yaml(self, path: Path | None) -> YamlFile | None:
        if path is not None:
            with self.collecting_errors():
                source = read_yaml(self.read(path), display_path(path))
                self.problems += source.problems
                self.source_texts += _source_texts(source)
                return source
        return None

    def settings(self, source: YamlFile | None) -> Settings | None:
        if source is None:
            return Settings()
        refuse_newer(source)
        settings, problems = validate(Settings, source.data or {}, source)
        self.problems += problems
        return settings

    def ruleset(self, game: AnyGame, source: YamlFile | None, *, kids: bool) -> object:
        settings = source or YamlFile("campaign.yaml")
        reader = RulesetReader(game, settings, self.folder, self.pictures, self.yaml, kids)
        ruleset = reader.read()
        self.problems += reader.problems
        self.suppressed_codes = reader.suppressed_codes
        self.house_rules_faulty = reader.house_rules_faulty
        return ruleset

    def foes(self, game: AnyGame) -> tuple[Opponent, ...]:
        source = self.yaml(self.folder.named("foes"))
        foes = []
        for index, item in enumerate(items_of(source) if source else ()):
            assert source
            foe, problems = validate(game.foe_model, item, source, (index,))
            self.problems += problems
            foes += [foe] if foe else []
        return tuple(foes)

    def adventures(self, campaign: Campaign) -> tuple[LoadedAdventure, ...]:
        adventures = []
        for path in self.folder.adventures():
            if source := self.yaml(path):
                with self.collecting_errors():
                    loaded, problems = read_adventure(path, source, campaign)
                    self.problems += problems
                    adventures += [loaded] if loaded else []
        return tuple(adventures)

    def pages(self, public: tuple[str, ...], settings: YamlFile | None) -> tuple[Page, ...]:
        folders = self.folder.pages()
        self.problems += unknown_folders(public, folders, settings) if settings else ()
        on_site = {p: posixpath.join("pages", at, f"{p.stem}.html") for p, at in folders.items()}
        published = [p for p, at in folders.items() if is_published(p, at, public, self.root)]
        pages = [Page(on_site[p], display_path(p), ()) for p in sorted({*folders} - {*published})]
        for path in self.folder.distinct(published):
            from hatrack.files.markdown.page import (
                read_page,  # slow to import, and often not needed
            )

            with self.collecting_errors():
                file = display_path(path)
                text = decode(self.read(path), file)
                add = partial(self.page_picture, path.parent)
                page, problems = read_page(text, on_site[path], file, add)
                self.problems += problems
                pages.append(page)
                self.source_texts += (
                    SourceText(line, Location(file, number), path.name, "text")
                    for number, line in enumerate(text.split("\n"), 1)
                    if line.strip()
                )
        return tuple(pages)

    def page_picture(self, folder: Path, typed: str, location: Location) -> str | None:
        return self.pictures.add_to_page(typed, folder, location)

    def styled(self, campaign: Campaign) -> Campaign:
        if path := self.folder.named("style", (".css",)):
            from hatrack.files.media.stylesheet import read_stylesheet

            with self.collecting_errors():
                text = decode(self.read(path), display_path(path))
                stylesheet, problems = read_stylesheet(
                    text, path, display_path(path), self.pictures
                )
                self.problems += problems
                return replace(campaign, stylesheet=stylesheet)
        return campaign


def _source_texts(source: YamlFile) -> Iterator[SourceText]:
    for path, node in source.nodes.items():
        if node.text and path and not node.text.isdigit():
            entry = path[:1] if isinstance(path[0], int) else ()
            name = source.nodes.get((*entry, "name"))
            key = next((part for part in reversed(path) if isinstance(part, str)), "text")
            yield SourceText(
                node.text, node.value, (name and name.text) or "", source.typed_keys.get(key, key)
            )
