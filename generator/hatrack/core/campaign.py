"""A campaign once read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hatrack.core.diagnostics import Location
from hatrack.core.game import AnyGame
from hatrack.core.pages import Page


@dataclass(frozen=True)
class LoadedCharacter:
    stem: str
    path: Path
    file: str  # as problems name it
    character: Any  # the game's character model; `portrait` is an asset name
    sheet: Any


@dataclass(frozen=True)
class SourceText:
    """A text that the user typed, so that a fault on a printed page can be traced back to it."""

    text: str
    location: Location
    owner: str  # the character or entry, if it has a name
    key: str


@dataclass(frozen=True)
class Campaign:
    root: Path
    game: AnyGame
    ruleset: Any
    title: str = ""
    paper: str = "a4"
    style: str = "color"
    language: str = "en"
    publish_characters: bool = True
    characters: tuple[LoadedCharacter, ...] = ()  # by file name, the retired included
    foes: tuple[Any, ...] = ()
    pages: tuple[Page, ...] = ()
    # style.css, made safe. Its url()s are asset names, so it belongs at the assets' root.
    stylesheet: str = ""
    stylesheet_assets: tuple[str, ...] = ()
    # The campaign's own pictures and fonts, made safe, by asset name: "own/3f9c….png".
    # Any other asset name is a path under content/GAME/: "art/fez.svg".
    assets: Mapping[str, bytes] = field(default_factory=dict)
    source_texts: tuple[SourceText, ...] = ()
    single: bool = False  # one character file was asked for, and is the only member
    unread: tuple[Path, ...] = ()  # character files too faulty to give a member

    @property
    def party(self) -> tuple[LoadedCharacter, ...]:
        return tuple(loaded for loaded in self.characters if not loaded.character.retired)
