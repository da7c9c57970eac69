"""One character file, read and put through its game's rules."""

from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.core.text import match_key, quoted
from hatrack.files.catalogues import SMALL_PICTURE
from hatrack.files.media.pictures import Pictures
from hatrack.files.reading import display_path
from hatrack.files.settings import refuse_newer, stated_game
from hatrack.files.validation import validate_with_fallbacks
from hatrack.files.yaml.reader import YamlFile
from hatrack.games import GAMES, game_named
from hatrack.model.campaign import LoadedCharacter
from hatrack.model.game import AnyGame

_OTHER_FORMATS = (
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".htm", ".zip"),
    *(".csv", ".xls", ".xlsx", ".ods", ".numbers"),
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".svg"),
)


def read_character(
    path: Path,
    source: YamlFile,
    game: AnyGame,
    ruleset: object,
    suppressed_codes: Set[str],
    pictures: Pictures,
) -> tuple[LoadedCharacter | None, list[Diagnostic]]:
    """Return a character, or None if the file is too faulty, and its problems.

    A broken rule whose code is in `suppressed_codes` may follow from another problem, so it is
    not reported.
    """
    refuse_newer(source)
    _refuse_other_game(source, game)
    character, problems, own_suppressed = validate_with_fallbacks(
        game.character_model, source.data or {}, source
    )
    if character is None:
        return None, problems
    if character.portrait:
        location = source.locate(("portrait",))
        portrait = pictures.add(character.portrait, path.parent, location, SMALL_PICTURE)
        character = character.model_copy(update={"portrait": portrait})
    sheet, broken_rules = game.derive(character, ruleset)
    suppressed = suppressed_codes | own_suppressed
    broken_rules = [
        p
        for p in broken_rules
        if not {p.code, f"{p.path[0] if p.path else ''}: {p.code}"} & suppressed
    ]
    if problems:
        # The character is a best guess, so what it seems to owe may not be so.
        return None, problems + [
            source.diagnostic(p) for p in broken_rules if p.severity == "error"
        ]
    loaded = LoadedCharacter(path.stem, path, source.file, character, sheet)
    return loaded, [source.diagnostic(problem) for problem in broken_rules]


def problems_between(
    characters: Sequence[LoadedCharacter], sources: Mapping[Path, YamlFile], game: AnyGame
) -> Iterator[Diagnostic]:
    """Yield the problems that no one character's file shows alone."""
    firsts: dict[str, LoadedCharacter] = {}
    for loaded in characters:
        name = loaded.character.name
        if (first := firsts.setdefault(match_key(name), loaded)) is not loaded:
            message = (
                f"{first.file} is called {quoted(name)} too, so gifts and players' news "
                "can't tell them apart by name; change one of the names"
            )
            yield sources[loaded.path].locate(("name",)).warning("same-name", message)
    for index, problem in game.party_problems([loaded.character for loaded in characters]):
        yield sources[characters[index].path].diagnostic(problem)


def refuse_other_format(path: Path) -> None:
    """Raise an error for a file whose ending says that it is a document or a picture."""
    if path.suffix.lower() in _OTHER_FORMATS:
        fix = "name a character's .yaml file, or the campaign's folder"
        if path.suffix.lower() == ".pdf":
            fix += "; to read a filled-in form, use `hatrack import`"
        message = f"this is a {path.suffix[1:].upper()} file, not a character; {fix}"
        raise InputError(Location(display_path(path)).error("not-a-character", message))


def game_of_file(source: YamlFile, game: AnyGame) -> tuple[str, str]:
    """Return the game that a character is for (`game` if nothing says) and the key that tells."""
    key, where = stated_game(source), "game"
    if key is None and source.get(game.signature_key) is None:
        key = next((k for k in GAMES if source.get(game_named(k).signature_key) is not None), None)
        where = game_named(key).signature_key if key else where
    return key or game.key, where


def _refuse_other_game(source: YamlFile, game: AnyGame) -> None:
    key, where = game_of_file(source, game)
    if key != game.key:
        message = (
            f"this character is for {game_named(key).title}, but the campaign plays {game.title}; "
            f"move the file to another campaign, or put `game: {key}` in campaign.yaml"
        )
        raise InputError(source.locate((where,)).error("wrong-game", message))
