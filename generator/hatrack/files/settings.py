"""campaign.yaml, and the two keys that it shares with a character: `format` and `game`."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field

from hatrack.core.diagnostics import InputError
from hatrack.core.fields import FORMAT, Format, Many, Model, Name, field_error, keyword, short_for
from hatrack.core.text import match_key, quoted
from hatrack.files.yaml.reader import YamlFile
from hatrack.games import DEFAULT_GAME, GAMES
from hatrack.model.campaign import Setting
from hatrack.model.documents import DEFAULT_PACKET, PACKET_PARTS
from hatrack.model.options import DUPLEXES, PAPERS, STYLES


def _language(tag: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        raise field_error(
            "choice", f"{quoted(tag)} is not a language code; use one like en or pt-BR"
        )
    return tag


def _site_url(address: str) -> str:
    """Return the address of the site's folder, ending in a slash."""
    whole = address if "://" in address else f"https://{address}"
    if not re.fullmatch(r"(?i)https?://[\w-]+(\.[\w-]+)*(:\d+)?(/[^\s?#]*)?", whole):
        message = "is not a web address; type the site's, like https://example.org/hats/"
        raise field_error("choice", f"{quoted(address)} {message}")
    return whole.removesuffix("index.html").rstrip("/") + "/"


def _between_commas(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _choice(choices: tuple[str, ...], description: str) -> Any:
    return Field(choices[0], description=description, json_schema_extra={"enum": list(choices)})


class Settings(Model):
    """A campaign's settings."""

    names_something: ClassVar[tuple[str, ...]] = ("game", "paper", "style", "language", "site_url")

    format: Format = Field(default=FORMAT, description="The version of this file format.")
    title: Name = Field(default="", description="Printed on every page, and the site's name.")
    game: Annotated[str, keyword(*GAMES)] = _choice(tuple(GAMES), "The game that is played.")
    paper: Annotated[str, keyword(*PAPERS)] = _choice(PAPERS, "The paper in your printer.")
    style: Annotated[str, keyword(*STYLES)] = _choice(STYLES, "How the printouts look.")
    duplex: Annotated[str, keyword(*DUPLEXES)] | None = Field(
        default=None,
        description="Lays the packet and the cards out for printing on both sides.",
        json_schema_extra={"enum": list(DUPLEXES)},
    )
    language: Annotated[Name, AfterValidator(_language)] = Field(
        default="en", description="The language that screen readers are told, such as en or pt-BR."
    )
    publish_characters: bool = Field(
        default=True, description="False keeps the characters off the site."
    )
    public_folders: Many[Name] = Field(
        default=(), description="The folders of pages/ to publish, with all that is in them."
    )
    packet: Annotated[
        tuple[Annotated[str, keyword(*PACKET_PARTS)], ...], BeforeValidator(_between_commas)
    ] = Field(
        default=tuple(kind.value.id for kind in DEFAULT_PACKET),
        description="The parts of the packet, in the order that they print.",
        json_schema_extra={"items": {"enum": list(PACKET_PARTS)}},
    )
    fillable: bool = Field(
        default=False, description="True makes the sheets and the blank sheet PDF forms."
    )
    site_url: Annotated[Name, AfterValidator(_site_url)] = Field(
        default="", description="Where the site is published, for the QR codes on the sheets."
    )
    kids: bool = Field(default=False, description="True makes pregens and adventures for children.")
    setting: Annotated[Setting, short_for("place")] = Field(
        default_factory=Setting, description="Your town, names and jobs."
    )
    rules: dict[str, object] = Field(default={}, description="House rules.")


def refuse_newer(source: YamlFile) -> None:
    """Raise an error for a newer format, whose keys would only look like mistakes."""
    typed = source.get("format")
    if isinstance(typed, str) and re.fullmatch(r"\d{1,9}(\.\d+)?", typed) and float(typed) > FORMAT:
        message = f"this file is format {typed}, and this version reads {FORMAT}; upgrade hatrack"
        raise InputError(source.locate(("format",)).error("format", message))


def stated_game(source: YamlFile) -> str | None:
    """Return the known game that a file's `game` names, if any."""
    typed = source.get("game")
    return next(
        (key for key in GAMES if isinstance(typed, str) and match_key(key) == match_key(typed)),
        None,
    )


def shared_game(characters: list[YamlFile], default: str) -> str:
    """Return the game that all the characters state, for a folder with no campaign.yaml."""
    stated = {stated_game(source) for source in characters}
    if not stated:
        return default
    return (stated.pop() if len(stated) == 1 else None) or DEFAULT_GAME
