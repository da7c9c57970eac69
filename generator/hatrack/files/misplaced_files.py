"""Files that were meant to be read, and would otherwise be left out without a word."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.files.reading import YAML_SUFFIXES, children, display_path, files_under
from hatrack.files.yaml.reader import read_yaml
from hatrack.model.game import AnyGame

FOLDERS = {"characters": YAML_SUFFIXES, "adventures": YAML_SUFFIXES, "pages": (".md",)}
_TEXT = (".txt", ".rtf")


def top_files(game: AnyGame) -> dict[str, tuple[str, ...]]:
    """Return the stem of each file that a campaign may have, and its endings."""
    stems = ("campaign", "foes", *(catalogue.stem for catalogue in game.catalogues))
    return dict.fromkeys(stems, YAML_SUFFIXES) | {"style": (".css",)}


def misplaced_files(
    root: Path, game: AnyGame, read: Callable[[Path], bytes]
) -> Iterator[Diagnostic]:
    """Yield a warning for each file that seems meant to be read, but is not."""

    def is_character(path: Path) -> bool:
        with suppress(InputError):  # some other program's file
            source = read_yaml(read(path), display_path(path))
            return bool(source.get("name") and source.get(game.signature_key))
        return False

    found = list(_at_top(root, top_files(game), is_character))
    for folder in children(root):
        if (name := folder.name.lower()) in FOLDERS and _is_folder(folder):
            found += _within(folder, FOLDERS[name], is_character)
    for path, fix in found:
        yield Location(display_path(path)).warning("unread-file", f"this is not read; {fix}")


def _at_top(
    root: Path, files: dict[str, tuple[str, ...]], is_character: Callable[[Path], bool]
) -> Iterator[tuple[Path, str]]:
    paths = list(children(root))
    known = files | dict.fromkeys(FOLDERS, ("",))
    present = [path for path in paths if path.suffix.lower() in known.get(path.stem.lower(), ())]
    absent = known.keys() - {path.stem.lower() for path in present}
    for path in (path for path in paths if path not in present):
        suffix = path.suffix.lower()
        closest = "".join(get_close_matches(path.stem.lower()[:80], absent, n=1, cutoff=0.8))
        if suffix in _TEXT and Path(path.stem).suffix.lower() in files.get(_first(path), ()):
            yield path, _save_as(path.stem)
        elif suffix in YAML_SUFFIXES and is_character(path):
            yield path, "move this character into the characters folder"
        elif suffix in files.get(closest, ()):
            yield path, f"if it should be, name it {closest}{suffix}"
        elif closest in FOLDERS and _holds(path, FOLDERS[closest]):
            yield path, f"if it should be, name the folder {closest}"


def _within(
    folder: Path, suffixes: tuple[str, ...], is_character: Callable[[Path], bool]
) -> Iterator[tuple[Path, str]]:
    for path in children(folder):
        suffix = path.suffix.lower()
        if ".yaml" in suffixes and _holds(path, suffixes):
            yield path, f"move its files up into {folder.name}, or the folder out of it"
        elif suffix in _TEXT and Path(path.stem).suffix.lower() in suffixes:
            yield path, _save_as(path.stem)
        elif ".md" in suffixes and suffix in (*_TEXT, ".markdown"):
            yield path, _save_as(f"{path.stem}.md")
        elif ".yaml" in suffixes and suffix in (*_TEXT, "") and is_character(path):
            yield path, _save_as(f"{path.stem}.yaml")


def _first(path: Path) -> str:
    return path.name.lower().partition(".")[0]


def _save_as(name: str) -> str:
    """Notepad and TextEdit add an ending of their own, and then hide it."""
    return f"save it as plain text, named {name}"


def _is_folder(path: Path) -> bool:
    # A link may lead outside the campaign.
    return path.is_dir() and not path.is_symlink()


def _holds(path: Path, suffixes: tuple[str, ...]) -> bool:
    return _is_folder(path) and any(files_under(path, suffixes))
