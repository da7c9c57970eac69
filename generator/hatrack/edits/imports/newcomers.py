"""A character that a player made, checked and written out as a file of our own making."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, KeyPath, Location, has_errors
from hatrack.core.text import listed, quoted
from hatrack.files.characters import read_character
from hatrack.files.media.pictures import Pictures
from hatrack.files.reading import display_path
from hatrack.files.settings import refuse_newer
from hatrack.files.validation import validate
from hatrack.files.yaml.reader import YamlFile, read_yaml
from hatrack.files.yaml.writer import to_yaml
from hatrack.games import DEFAULT_GAME
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.characters import PlayerCharacter
from hatrack.model.imports.changes import digest
from hatrack.model.imports.form import SourceError
from hatrack.model.pregen import FileData

_FIRST_KEYS = ("game", "name", "player", "concept")


def as_file(data: Mapping[str, object], name: str) -> YamlFile:
    """Return a link's or a form's keys as a file that has no lines to point at."""
    return replace(read_yaml(to_yaml(data).encode(), name), nodes={}, problems=[])


def validated(source: YamlFile, campaign: Campaign) -> PlayerCharacter:
    """Return the character in a file, or raise the errors in its keys and values."""
    refuse_newer(source)
    character, problems = validate(campaign.game.character_model, source.data, source)
    if character is None or has_errors(problems := [*source.problems, *problems]):
        raise _refusal(problems, source)
    return character


def typed_keys(character: PlayerCharacter) -> FileData:
    """Return the keys that a character was given, as a file should have them."""
    data = character.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return {key: data[key] for key in (*_FIRST_KEYS, *data) if key in data}


def sent_keys(character: PlayerCharacter) -> FileData:
    """Return the keys that describe a character, whether they came in a link or in a file."""
    return {k: v for k, v in typed_keys(character).items() if k not in ("game", "format", "id")}


def with_id(character: PlayerCharacter) -> PlayerCharacter:
    """Return a character with an id: the one that was sent, or else a digest of the rest."""
    return character.model_copy(update={"id": character.id or digest(sent_keys(character))})


def id_on_blank(data: FileData, signature_key: str) -> str:
    """Return an id from the names on a blank form, which stay when the player writes more."""
    items = cast("list[FileData]", data[signature_key])
    return digest(data["name"], [next(iter(item.values())) for item in items])


def refuse_gm_keys(character: PlayerCharacter, campaign: Campaign) -> None:
    """Raise an error if a character has keys that are not a player's to choose."""
    allowed = campaign.game.importer().player_keys
    if keys := list(dict.fromkeys(_other_keys(typed_keys(character), "", allowed))):
        raise SourceError(
            "gm-only",
            f"this character has {listed(f'`{key}`' for key in keys)}, which only the "
            f"{campaign.game.gm_title} may set; ask the player to make them in the site's builder "
            "or, if you trust a file, copy it into characters/ yourself",
        )


def _other_keys(value: object, under: str, allowed: Mapping[str, frozenset[str]]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _other_keys(item, under, allowed)
    elif isinstance(value, dict) and under in allowed:
        for key, item in value.items():
            yield from _other_keys(item, key, allowed) if key in allowed[under] else [key]


def new_file(
    character: PlayerCharacter, source: YamlFile, campaign: Campaign, path: Path, *, lenient: bool
) -> tuple[bytes, LoadedCharacter, list[Diagnostic]]:
    """Return a legal character's file, what it loads as, and its warnings.

    With `lenient`, having more than a newcomer may is only a warning.
    """
    game = campaign.game
    # Without this line, a file of any other game would be read as the default one's.
    stated = {} if game.key == DEFAULT_GAME else {"game": game.key}
    data = to_yaml(stated | typed_keys(character)).encode()
    if len(data) > limits.FILE_BYTES:
        raise SourceError("limit", "this character is too long for a file; shorten their texts")
    written = read_yaml(data, display_path(path))
    loaded, problems = read_character(
        path, written, game, campaign.ruleset, set(), Pictures(campaign.root)
    )
    for problem in game.importer().check_newcomer(character, campaign.ruleset):
        problems.append(
            written.diagnostic(replace(problem, severity="warning") if lenient else problem)
        )
    if loaded is None or has_errors(problems):
        raise _refusal(problems, source)
    return data, loaded, problems


def _refusal(problems: list[Diagnostic], source: YamlFile) -> InputError:
    """Return the errors as faults of what the player sent, each saying whom it is about."""
    name = source.get("name")
    who = quoted(name) if isinstance(name, str) and name else "this character"
    errors = []
    for each in (each for each in problems if each.severity == "error"):
        location = source.locate(each.path) if each.path else each.location
        if not source.nodes:
            location = Location(source.file)
        message = f"{who} is not legal yet{_within(each.path, source)}: {each.message}"
        errors.append(location.error(each.code, f"{message}. Ask the player to fix that."))
    return InputError(*errors)


def _within(path: KeyPath, source: YamlFile) -> str:
    """Return which item of a list a fault is in, where no line number can tell."""
    match path:
        case (str(key), int(index), *_) if not source.nodes:
            return f" (number {index + 1} of the {key})"
        case _:
            return ""
