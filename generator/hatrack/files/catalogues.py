"""A game's bundled catalogues, with a campaign's own entries laid over them."""

from typing import Any, NamedTuple

from hatrack.core.diagnostics import Located
from hatrack.core.fields import Model, is_empty
from hatrack.core.game import Catalogue, Entries
from hatrack.core.resources import CONTENT
from hatrack.core.text import fold, quoted
from hatrack.files.media.pictures import Pictures
from hatrack.files.validation import fit
from hatrack.files.yaml.reader import YamlFile, read_bundled

# No drawing or portrait prints wider than 60 mm.
SMALL_PICTURE = 720


class Read(NamedTuple):
    entries: Entries[Any]  # less any that is too faulty to stand in for
    indices: list[int]  # where in the file each own entry is
    problems: list[Located]


def items_of(source: YamlFile) -> list[Any]:
    """A file that is one entry is a list of one."""
    return source.data if isinstance(source.data, list) else [source.data] if source.data else []


def read_catalogue(
    game_key: str, catalogue: Catalogue, source: YamlFile | None, pictures: Pictures
) -> Read:
    items = read_bundled(CONTENT / game_key / f"{catalogue.stem}.yaml")
    ids = [item.pop("id") for item in items]
    bundled = dict(zip(ids, map(catalogue.model.model_validate, items), strict=True))
    if source is None:
        return Read(Entries(bundled), [], [])
    by_name = {fold(_name(item, catalogue)): item for item in items}
    own: dict[int, Model] = {}
    problems: list[Located] = []
    first_lines: dict[str, int] = {}
    for index, item in enumerate(items_of(source)):
        name, place = _name(item, catalogue), source.locate((index,))
        if name and fold(name) in first_lines:
            message = f"{quoted(name)} is already on line {first_lines[fold(name)]}; keep one"
            problems.append(place.error("duplicate-name", message))
        first_lines.setdefault(fold(name), place.line)
        entry, misfits = fit(
            catalogue.model, _over(by_name.get(fold(name)), item, catalogue), source, (index,)
        )
        problems += misfits
        art = getattr(entry, "art", None)
        if entry and art and _given(item).get("art"):
            asset = pictures.add(art, pictures.root, source.locate((index, "art")), SMALL_PICTURE)
            entry = entry.model_copy(update={"art": asset})
        if entry:
            own[index] = entry
    return Read(Entries(bundled, tuple(own.values())), list(own), problems)


def _given(item: Any) -> dict[str, Any]:
    pairs = item.items() if isinstance(item, dict) else ()
    return {fold(key): value for key, value in pairs if not is_empty(value)}


def _name(item: Any, catalogue: Catalogue) -> str:
    given = _given(item)
    return next((given[key] for key in catalogue.name_keys if isinstance(given.get(key), str)), "")


def _over(bundled: dict[str, Any] | None, item: Any, catalogue: Catalogue) -> Any:
    # Named by another key, it is another sort of thing that happens to share the name.
    if bundled is None or not any(k in bundled and k in _given(item) for k in catalogue.name_keys):
        return item
    replaced = {*_given(item), *catalogue.name_keys}
    kept = {key: value for key, value in bundled.items() if fold(key) not in replaced}
    inherited = set(map(fold, kept))
    return kept | {key: value for key, value in item.items() if fold(key) not in inherited}
