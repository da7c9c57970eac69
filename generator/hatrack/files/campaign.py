"""Loading a campaign: every file read, checked, and every problem gathered in one run."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from hatrack.core.campaign import Campaign, Member, Passage
from hatrack.core.diagnostics import InputError, Located, Place, has_errors
from hatrack.core.game import AnyGame
from hatrack.core.pages import Page
from hatrack.files.catalogues import items_of, read_catalogue
from hatrack.files.characters import read_member
from hatrack.files.folder import Folder
from hatrack.files.media.pictures import Pictures
from hatrack.files.misplaced_files import strays, top_files
from hatrack.files.reading import campaign_root, confine, decode, label, read_bytes
from hatrack.files.settings import Settings, refuse_newer, shared_game, stated_game
from hatrack.files.validation import fit
from hatrack.files.yaml.reader import YamlFile, read_yaml
from hatrack.games import DEFAULT_GAME, game_named


def load_campaign(
    path: Path, replaced: Mapping[Path, bytes] | None = None, default_game: str = DEFAULT_GAME
) -> tuple[Campaign, list[Located]]:
    """`path` is a campaign's folder or one character file.

    `replaced` stands in for files' bytes, to check an edit before it is written.
    A campaign that comes with errors is not fit to build.
    """
    loader = _Loader(campaign_root(path), replaced or {})
    try:
        campaign = loader.load(path, default_game)
    except InputError as error:
        raise InputError(*loader.all_problems(), *error.problems) from None
    return campaign, loader.all_problems()


class _Loader:
    def __init__(self, root: Path, replaced: Mapping[Path, bytes]) -> None:
        self.root = root
        self.replaced = {path.resolve(): data for path, data in replaced.items()}
        self.folder = Folder(root)
        self.pictures = Pictures(root)
        self.problems: list[Located] = []
        self.passages: list[Passage] = []
        self.doubts: set[str] = set()  # codes that a faulty catalogue may be the real cause of

    def all_problems(self) -> list[Located]:
        return sorted({*self.problems, *self.folder.problems, *self.pictures.problems})

    @contextmanager
    def noting(self) -> Iterator[None]:
        """One file's fatal problem doesn't stop the check of the others."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def load(self, path: Path, default_game: str) -> Campaign:
        settings_path = self.folder.named("campaign")
        source = self.yaml(settings_path)
        settings = self.settings(source)
        game = game_named((source and stated_game(source)) or DEFAULT_GAME)
        single = path.is_file() and not self.is_campaign_file(path, game)
        paths = [path.absolute()] if single else self.folder.characters()
        characters = {path: read for path in paths if (read := self.yaml(path))}
        if settings_path is None:
            game = game_named(shared_game(list(characters.values()), default_game))
        ruleset = self.ruleset(game, settings, source)
        if settings_path and (source is None or (source.get("game") and not stated_game(source))):
            raise InputError  # with the game unknown, all else would be guesswork

        members: list[Member] = []
        for file, character in characters.items():
            with self.noting():
                member, problems = read_member(
                    file, character, game, ruleset, self.doubts, self.pictures
                )
                self.problems += problems
                members += [member] if member else []
        campaign = Campaign(
            self.root,
            game,
            ruleset,
            **(settings or Settings()).model_dump(exclude={"format", "game", "rules"}),
            members=tuple(members),
            single=single,
            unread=tuple(sorted({*paths} - {member.path for member in members})),
        )
        if not single:
            campaign = replace(campaign, foes=self.foes(game), pages=self.pages())
            self.problems += strays(self.root, game, self.read)
        campaign = self.styled(campaign)
        if ruleset is None:
            raise InputError
        return replace(campaign, assets=self.pictures.assets, passages=tuple(self.passages))

    def is_campaign_file(self, path: Path, game: AnyGame) -> bool:
        at_top = path.absolute().parent.resolve() == self.root.resolve()
        return path.suffix.lower() == ".md" or (at_top and path.stem.lower() in top_files(game))

    def read(self, path: Path) -> bytes:
        confine(path, self.root, Place(label(path)))
        if self.replaced and path.resolve() in self.replaced:
            return self.replaced[path.resolve()]
        return read_bytes(path, label(path))

    def yaml(self, path: Path | None) -> YamlFile | None:
        if path is not None:
            with self.noting():
                source = read_yaml(self.read(path), label(path))
                self.problems += source.problems
                self.passages += _passages(source)
                return source
        return None

    def settings(self, source: YamlFile | None) -> Settings | None:
        if source is None:
            return Settings()
        refuse_newer(source)
        settings, problems = fit(Settings, source.data or {}, source)
        self.problems += problems
        return settings

    def ruleset(self, game: AnyGame, settings: Settings | None, source: YamlFile | None) -> Any:
        """None where the house rules can't be read: any verdict might be wrong."""
        sources = {"campaign": source or YamlFile("campaign.yaml")}
        typed = sources["campaign"].get("rules") or {}
        rules, problems = fit(game.rules_model, typed, sources["campaign"], ("rules",))
        self.problems += problems if isinstance(typed, dict) or settings else []
        catalogues, indices = {}, {}
        for catalogue in game.catalogues:
            stem, path = catalogue.stem, self.folder.named(catalogue.stem)
            own = self.yaml(path)
            read = read_catalogue(game.key, catalogue, own, self.pictures)
            catalogues[stem], indices[stem] = read.entries, read.indices
            sources[stem] = own or YamlFile(f"{stem}.yaml")
            self.problems += read.problems
            if path and (own is None or len(read.indices) < len(items_of(own))):
                self.doubts.update(catalogue.doubts)
        if rules is None:
            return None
        ruleset, broken = game.ruleset(rules, catalogues)
        for problem in broken:
            file, first, *rest = problem.path
            within = (indices[str(file)][first] if isinstance(first, int) else first, *rest)
            self.problems.append(sources[str(file)].located(replace(problem, path=within)))
        return None if has_errors(p for p in broken if p.path[0] == "campaign") else ruleset

    def foes(self, game: AnyGame) -> tuple[Any, ...]:
        source = self.yaml(self.folder.named("foes"))
        foes = []
        for index, item in enumerate(items_of(source) if source else ()):
            assert source
            foe, problems = fit(game.foe_model, item, source, (index,))
            self.problems += problems
            foes += [foe] if foe else []
        return tuple(foes)

    def pages(self) -> tuple[Page, ...]:
        pages = []
        for path in self.folder.pages():
            from hatrack.files.markdown.page import (
                read_page,  # slow to import, and often not needed
            )

            with self.noting():
                file = label(path)
                text = decode(self.read(path), file)
                add = partial(self.page_picture, path.parent)
                page, problems = read_page(text, f"pages/{path.stem}.html", file, add)
                self.problems += problems
                pages.append(page)
                self.passages += (
                    Passage(line, Place(file, number), path.name, "text")
                    for number, line in enumerate(text.split("\n"), 1)
                    if line.strip()
                )
        return tuple(pages)

    def page_picture(self, folder: Path, typed: str, place: Place) -> str | None:
        return self.pictures.add(typed, folder, place)

    def styled(self, campaign: Campaign) -> Campaign:
        if path := self.folder.named("style", (".css",)):
            from hatrack.files.media.stylesheet import read_stylesheet

            with self.noting():
                text = decode(self.read(path), label(path))
                css, assets, problems = read_stylesheet(text, path, label(path), self.pictures)
                self.problems += problems
                return replace(campaign, stylesheet=css, stylesheet_assets=assets)
        return campaign


def _passages(source: YamlFile) -> Iterator[Passage]:
    for path, spot in source.spots.items():
        if spot.text and path and not spot.text.isdigit():
            entry = path[:1] if isinstance(path[0], int) else ()
            name = source.spots.get((*entry, "name"))
            key = next((part for part in reversed(path) if isinstance(part, str)), "text")
            yield Passage(spot.text, spot.value, (name and name.text) or "", key)
