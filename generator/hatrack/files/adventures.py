"""A campaign's adventures, each read and checked against its foes and its party."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, KeyPath, Location, Problem
from hatrack.core.text import did_you_mean, match_key, nearest, quoted
from hatrack.files.settings import refuse_newer
from hatrack.files.validation import validate
from hatrack.files.yaml.reader import YamlFile
from hatrack.model.adventures import Adventure, LoadedAdventure, Scene
from hatrack.model.campaign import Campaign
from hatrack.model.characters import Opponent
from hatrack.model.game import AnyGame


def read_adventure(
    path: Path, source: YamlFile, campaign: Campaign
) -> tuple[LoadedAdventure | None, list[Diagnostic]]:
    """Return an adventure, or None if the file is too faulty, and its problems."""
    if source.get("title") is None and source.get("scenes") is None:
        # The GM's own jottings must not stop a build.
        message = "this is not read as an adventure; if it should be, give it `title` and `scenes`"
        return None, [Location(source.file).warning("unread-file", message)]
    refuse_newer(source)
    adventure, diagnostics = validate(campaign.game.adventures().model, source.data, source)
    if adventure is None:
        return None, diagnostics
    problems = [*_foe_problems(adventure, campaign)]
    # The party moves on after a game; and a character who can't be read may have anything.
    if campaign.party and not (adventure.played or campaign.unread):
        problems += _party_problems(adventure, campaign)
    diagnostics += map(source.diagnostic, problems)
    return LoadedAdventure(path.stem, source.file, adventure), diagnostics


def adventure_schema(game: AnyGame) -> dict[str, object]:
    """Return the JSON Schema of an adventure for one game."""
    return game.adventures().model.model_json_schema() | {"title": Adventure.__name__}


def _foe_problems(adventure: Adventure[Scene, Opponent], campaign: Campaign) -> Iterator[Problem]:
    """Yield what is wrong with its foes, and with what each scene is rolled against."""
    for index, own in enumerate(adventure.foes):
        if adventure.foe_named(own.name, ()) is not own:
            message = f"this adventure already has a foe called {quoted(own.name)}; rename one"
            yield Problem("duplicate-name", message, ("foes", index, "name"))
    names = [foe.name for foe in (*adventure.foes, *campaign.foes)]
    for index, scene in enumerate(adventure.scenes):
        at = ("scenes", index)
        foe = adventure.foe_named(scene.foe, campaign.foes)
        if scene.foe and foe is None:
            fix = _suggestion(scene.foe, names) or "add it under `foes`, or to foes.yaml"
            message = f"there is no foe called {quoted(scene.foe)}; {fix}"
            yield Problem("unknown-foe", message, (*at, "foe"))
        yield from (replace(p, path=(*at, *p.path)) for p in scene.problems(foe))


def _party_problems(adventure: Adventure[Scene, Opponent], campaign: Campaign) -> Iterator[Problem]:
    """Yield a warning for a table that nobody sits at, or else for each suit that nobody has."""
    rules = campaign.game.adventures()
    party = [loaded for loaded in campaign.party if adventure.is_for(loaded.character.table)]
    if not party:
        tables = dict.fromkeys(c.character.table for c in campaign.party if c.character.table)
        fix = did_you_mean(adventure.table, tables)
        message = f"nobody sits at table {quoted(adventure.table)}; {fix}"
        yield Problem("unknown-table", message, ("table",), "warning")
        return
    held = [each for loaded in party for each in rules.aptitudes(campaign.ruleset, loaded.sheet)]
    for path, name in _suits(adventure):
        if not any(each.answers_to(name) for each in held):
            fix = _suggestion(name, [each.name for each in held]) or "name one that somebody has"
            where = f"at table {quoted(adventure.table)}" if adventure.table else "in the party"
            message = f"nobody {where} has a {rules.noun} called {quoted(name)}; {fix}"
            yield Problem("nobody-suited", message, path, "warning")


def _suits(adventure: Adventure[Scene, Opponent]) -> Iterator[tuple[KeyPath, str]]:
    for index, scene in enumerate(adventure.scenes):
        for number, name in enumerate(scene.suits):
            yield ("scenes", index, "suits", number), name
        for name in scene.ways:
            if match_key(name) not in map(match_key, scene.suits):
                yield ("scenes", index, "ways", name), name


def _suggestion(typed: str, names: Sequence[str]) -> str:
    return did_you_mean(typed, names) if nearest(typed, names) else ""
