"""A game's bundled catalogues, with a campaign's own entries laid over them."""

from functools import cache
from typing import Generic, NamedTuple

from hatrack.core.data import YamlValue
from hatrack.core.diagnostics import Diagnostic
from hatrack.core.fields import Model, is_empty
from hatrack.core.resources import CONTENT
from hatrack.core.text import match_key, quoted
from hatrack.files.audience import for_audience
from hatrack.files.media.pictures import Pictures
from hatrack.files.validation import validate
from hatrack.files.yaml.reader import YamlFile, read_bundled
from hatrack.model.game import Catalogue, Entries, M

# No drawing or portrait prints wider than 60 mm.
SMALL_PICTURE = 720

_bundled = cache(read_bundled)  # `for_audience` makes a copy, so this is never changed


class CatalogueRead(NamedTuple, Generic[M]):
    """A catalogue's entries, and the problems found in the campaign's own."""

    entries: Entries[M]  # less any that is too faulty to use
    indices: list[int]  # where in the file each own entry is
    problems: list[Diagnostic]


def items_of(source: YamlFile) -> list[YamlValue]:
    """Return a file's entries. A file that is one entry is a list of one."""
    return source.data if isinstance(source.data, list) else [source.data] if source.data else []


def read_catalogue(
    game_key: str,
    catalogue: Catalogue[M],
    source: YamlFile | None,
    pictures: Pictures,
    *,
    kids: bool = False,
) -> CatalogueRead[M]:
    """Return a game's bundled entries, and those of the campaign's file if it has one."""
    items = for_audience(_bundled(CONTENT / game_key / f"{catalogue.stem}.yaml"), kids=kids)
    ids = [item.pop("id") for item in items]
    bundled = dict(zip(ids, map(catalogue.model.model_validate, items), strict=True))
    if source is None:
        return CatalogueRead(Entries(bundled), [], [])
    by_name = {
        match_key(_name(item, catalogue)): item
        for id_, item in zip(ids, items, strict=True)
        if id_ not in catalogue.never_inherited
    }
    own: dict[int, M] = {}
    problems: list[Diagnostic] = []
    first_lines: dict[str, int] = {}
    for index, item in enumerate(items_of(source)):
        name, location = _name(item, catalogue), source.locate((index,))
        if name and match_key(name) in first_lines:
            message = f"{quoted(name)} is already on line {first_lines[match_key(name)]}; keep one"
            problems.append(location.error("duplicate-name", message))
        first_lines.setdefault(match_key(name), location.line)
        entry, errors_found = validate(
            catalogue.model, _over(by_name.get(match_key(name)), item, catalogue), source, (index,)
        )
        problems += errors_found
        art = getattr(entry, "art", None)
        if entry and art and _given(item).get("art"):
            asset = pictures.add(art, pictures.root, source.locate((index, "art")), SMALL_PICTURE)
            entry = entry.model_copy(update={"art": asset})
        if entry:
            own[index] = entry
    return CatalogueRead(Entries(bundled, tuple(own.values())), list(own), problems)


def _given(item: YamlValue) -> dict[str, YamlValue]:
    pairs = item.items() if isinstance(item, dict) else ()
    return {match_key(key): value for key, value in pairs if not is_empty(value)}


def _name(item: YamlValue, catalogue: Catalogue[Model]) -> str:
    given = _given(item)
    return next((name for name in map(given.get, catalogue.name_keys) if isinstance(name, str)), "")


def _over(
    bundled: dict[str, YamlValue] | None, item: YamlValue, catalogue: Catalogue[Model]
) -> YamlValue:
    if bundled is None or not isinstance(item, dict):
        return item
    # Named by another key, it is another sort of thing that happens to share the name.
    if not any(k in bundled and k in _given(item) for k in catalogue.name_keys):
        return item
    replaced = {*_given(item), *catalogue.name_keys}
    kept = {key: value for key, value in bundled.items() if match_key(key) not in replaced}
    inherited = set(map(match_key, kept))
    return kept | {key: value for key, value in item.items() if match_key(key) not in inherited}
