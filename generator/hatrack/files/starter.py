"""What new files are made from: the starter campaign, its JSON Schemas, and pregen's word lists."""

import json

from pydantic.json_schema import JsonSchemaValue

from hatrack.core.fields import Model
from hatrack.core.resources import CONTENT
from hatrack.files.adventures import adventure_schema
from hatrack.files.audience import for_audience
from hatrack.files.settings import Settings
from hatrack.files.yaml.reader import read_bundled
from hatrack.model.game import AnyGame
from hatrack.model.pregen import WordLists

_SCHEMAS = ".schemas"


def starter_files(game: AnyGame, *, empty: bool) -> dict[str, str]:
    """Return the text of each file of a new campaign, by its path there."""
    starter = CONTENT / game.key / "starter"
    schemas = _schemas(game)
    files = {}
    for path in sorted(starter.rglob("*.yaml")):
        name = path.relative_to(starter).as_posix()
        is_character = name.startswith("characters/")
        schema = f"../{_SCHEMAS}/character" if is_character else f"{_SCHEMAS}/{path.stem}"
        if not (empty and is_character):
            text = path.read_text(encoding="utf-8")
            files[name] = f"# yaml-language-server: $schema={schema}.json\n{text}"
    for name, content in schemas.items():
        files[f"{_SCHEMAS}/{name}.json"] = json.dumps(content, indent=2) + "\n"
    return files


def pregen_word_lists(game: AnyGame, *, kids: bool = False) -> WordLists:
    """Return the names and words that a game's pre-made characters are written from."""
    names = read_bundled(CONTENT / "shared" / "names.yaml")
    words = for_audience(read_bundled(CONTENT / game.key / "pregen" / "words.yaml"), kids=kids)
    aims = {}
    for lines in (lines for parts in words.values() for lines in parts.values()):
        for index, line in enumerate(lines):
            lines[index], _, aim = line.partition(" => ")
            if aim:
                aims[lines[index]] = aim
    return WordLists(names["given"], names["family"], words, aims)


def _schemas(game: AnyGame) -> dict[str, JsonSchemaValue]:
    settings = Settings.model_json_schema()
    settings["properties"]["rules"] = game.rules_model.model_json_schema()
    schemas = {"campaign": settings, "character": game.character_model.model_json_schema()}
    schemas["adventure"] = adventure_schema(game)
    schemas["foes"] = _list_of(game.foe_model)
    for catalogue in game.catalogues:
        schemas[catalogue.stem] = _list_of(catalogue.model)
        # An entry that overrides a bundled one may leave anything out.
        schemas[catalogue.stem]["items"].pop("required", None)
    return schemas


def _list_of(model: type[Model]) -> JsonSchemaValue:
    item = model.model_json_schema()
    return {"type": "array", "$defs": item.pop("$defs", {}), "items": item}
