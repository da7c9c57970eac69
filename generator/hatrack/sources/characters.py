"""One character file, read and put through its game's rules."""

from pathlib import Path
from typing import Any

from hatrack.core.campaign import Member
from hatrack.core.game import AnyGame
from hatrack.core.problems import InputError, Located
from hatrack.games import GAMES, game_named
from hatrack.sources.catalogues import SMALL_PICTURE
from hatrack.sources.pictures import Pictures
from hatrack.sources.settings import refuse_newer, stated_game
from hatrack.sources.shape import fit
from hatrack.sources.yaml_reader import YamlFile


def read_member(
    path: Path, source: YamlFile, game: AnyGame, ruleset: Any, pictures: Pictures
) -> tuple[Member | None, list[Located]]:
    """With no ruleset, because the campaign's own files are faulty, only the shape is checked."""
    refuse_newer(source)
    _refuse_other_game(source, game)
    character: Any
    character, problems = fit(game.character_model, source.data or {}, source)
    if character is None:
        return None, problems
    if character.portrait:
        place = source.locate(("portrait",))
        portrait = pictures.add(character.portrait, path.parent, place, SMALL_PICTURE)
        character = character.model_copy(update={"portrait": portrait})
    if ruleset is None:
        return None, problems
    sheet, broken_rules = game.derive(character, ruleset)
    if problems:
        # The character is a best guess, so what it seems to owe may not be so.
        return None, problems + [source.located(p) for p in broken_rules if p.severity == "error"]
    member = Member(path.stem, path, source.file, character, sheet)
    return member, [source.located(problem) for problem in broken_rules]


def _refuse_other_game(source: YamlFile, game: AnyGame) -> None:
    key, where = stated_game(source), "game"
    if key is None and source.get(game.telltale) is None:
        key = next((k for k in GAMES if source.get(game_named(k).telltale) is not None), None)
        where = game_named(key).telltale if key else where
    if key not in (None, game.key):
        message = (
            f"this character is for {game_named(key).title}, but the campaign plays {game.title}; "
            f"move the file to another campaign, or put `game: {key}` in campaign.yaml"
        )
        raise InputError(source.locate((where,)).error("wrong-game", message))
