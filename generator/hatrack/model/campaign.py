"""A campaign once read and checked, and the part of it that players may see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from hatrack.core.diagnostics import Location
from hatrack.core.fields import Model, Names, ShortName
from hatrack.core.text import match_key
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.characters import CharacterSheet, Opponent, PlayerCharacter
from hatrack.model.documents import DEFAULT_PACKET, Kind
from hatrack.model.game import AnyGame
from hatrack.model.hidden_names import without_names
from hatrack.model.pages import Page
from hatrack.model.sessions import Session, chronicle, is_dealt, is_made_up


class Setting(Model):
    """The GM's own town and its people, which pregens and adventures draw on first."""

    place: ShortName = Field(default="", description="The town where the adventures happen.")
    names: Names[ShortName] = Field(default=(), description="Names for its people.")
    jobs: Names[ShortName] = Field(default=(), description="What they do, such as lock keeper.")


@dataclass(frozen=True)
class LoadedCharacter:
    """A character's file, what is typed in it, and the sheet that the rules made of it."""

    stem: str
    path: Path
    file: str  # as diagnostics name it
    character: PlayerCharacter  # with the private keys
    sheet: CharacterSheet  # without them


@dataclass(frozen=True)
class SourceText:
    """A text that the user typed, so that a fault on a printed page can be traced back to it."""

    text: str
    location: Location
    owner: str  # the character or entry, if it has a name
    key: str


@dataclass(frozen=True)
class Stylesheet:
    """A campaign's style.css, made safe."""

    css: str = ""  # its url()s are asset names, so it belongs at the assets' root
    assets: tuple[str, ...] = ()
    font_selectors: tuple[str, ...] = ()  # of the rules that change how wide text is


@dataclass(frozen=True)
class PublicCampaign:
    """All of a campaign that the site and the players' pages are made from. Nothing is private."""

    game: AnyGame
    ruleset: object
    title: str
    language: str
    stylesheet: Stylesheet
    assets: Mapping[str, bytes]
    party: tuple[CharacterSheet, ...]
    published: Mapping[str, CharacterSheet]  # the characters on the site, by their files' stems
    site_url: str
    chronicle: tuple[Session, ...]  # the sessions that have a recap, in order
    kids: bool = False


@dataclass(frozen=True)
class Campaign:
    """Everything in a campaign's folder, the GM's secrets included."""

    root: Path
    game: AnyGame
    ruleset: object  # only the game looks inside it
    title: str = ""
    paper: str = "a4"
    style: str = "color"
    duplex: str | None = None
    language: str = "en"
    publish_characters: bool = True
    public_folders: tuple[str, ...] = ()
    packet: tuple[Kind, ...] = DEFAULT_PACKET
    fillable: bool = False
    site_url: str = ""  # it ends in a slash
    kids: bool = False
    setting: Setting = field(default_factory=Setting)
    characters: tuple[LoadedCharacter, ...] = ()  # by file name, the retired included
    foes: tuple[Opponent, ...] = ()
    adventures: tuple[LoadedAdventure, ...] = ()  # by file name, the played included
    pages: tuple[Page, ...] = ()
    stylesheet: Stylesheet = Stylesheet()
    # The campaign's own pictures and fonts, made safe, by asset name: "own/3f9c….png".
    # Any other asset name is a path under content/GAME/: "art/fez.svg".
    assets: Mapping[str, bytes] = field(default_factory=dict)
    source_texts: tuple[SourceText, ...] = ()
    single: bool = False  # one character file was asked for, and is the only character
    unread: tuple[Path, ...] = ()  # character files too faulty to give a character

    @property
    def party(self) -> tuple[LoadedCharacter, ...]:
        """The characters who have not retired."""
        return tuple(loaded for loaded in self.characters if not loaded.character.retired)

    @property
    def unplayed(self) -> list[LoadedAdventure]:
        """The adventures that have yet to be played, in the order of play."""
        waiting = (loaded for loaded in self.adventures if not loaded.adventure.played)
        return sorted(waiting, key=lambda loaded: loaded.adventure.number or 0)

    @property
    def has_begun(self) -> bool:
        """Whether any adventure or session has been played."""
        played = any(loaded.adventure.played for loaded in self.adventures)
        return played or not all(is_made_up(c.character.sessions) for c in self.characters)

    def has_played(self, character: PlayerCharacter) -> bool:
        """Return whether a character has been in a game, and so can't be dealt again."""
        parties = (each.adventure.party for each in self.adventures if each.adventure.played)
        took_part = any(match_key(character.name) in map(match_key, names) for names in parties)
        has_a_past = character.retired or character.imported or not is_dealt(character.entries)
        return took_part or bool(has_a_past)

    def party_at(self, table: str) -> list[LoadedCharacter]:
        """Return those whom a table's adventure is fitted to. With no table, it is the party's."""
        aptitudes = self.game.adventures().aptitudes
        seated = (
            c for c in self.party if not table or match_key(c.character.table) == match_key(table)
        )
        return [loaded for loaded in seated if aptitudes(self.ruleset, loaded.sheet)]

    @property
    def public(self) -> PublicCampaign:
        """The part that players may see."""
        published = self.characters if self.publish_characters else ()
        hidden = () if self.publish_characters else self.characters
        sessions = chronicle(loaded.character.sessions for loaded in self.characters)
        return PublicCampaign(
            game=self.game,
            ruleset=self.ruleset,
            title=self.title,
            language=self.language,
            stylesheet=self.stylesheet,
            assets=self.assets,
            party=tuple(loaded.sheet for loaded in self.party),
            published={loaded.stem: loaded.sheet for loaded in published},
            site_url=self.site_url,
            chronicle=without_names(sessions, (loaded.character.name for loaded in hidden)),
            kids=self.kids,
        )
