"""Finding and reading a campaign's files, and no others."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import webencodings

from hatrack.core import limits
from hatrack.core.diagnostics import InputError, Location
from hatrack.core.text import CONTROL_CHARACTER
from hatrack.files.read_tracker import record_file, record_folder

YAML_SUFFIXES = (".yaml", ".yml")


def display_path(path: Path) -> str:
    """Return a file's name in messages: from the current folder, if it is inside that."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (resolve() would name a link's target)
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def campaign_root(path: Path) -> Path:
    """Return the campaign that a folder is, or that a file or a subfolder is part of."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100
    folder = whole.parent if whole.exists() and not whole.is_dir() else whole
    if whole.suffix.lower() == ".md" and not (folder.parent / "campaign.yaml").exists():
        folder = next((up for up in whole.parents if up.name.lower() == "pages"), folder)
    part = folder.name.lower() == "characters" or whole.suffix.lower() == ".md"
    if (
        folder != whole and folder.name.lower() == "adventures"
    ):  # unless that is the campaign's name
        part |= any((folder.parent / name).exists() for name in ("characters", "campaign.yaml"))
    is_root = any(child.stem.lower() == "campaign" for child in children(folder, YAML_SUFFIXES))
    return folder.parent if part and not is_root else folder


def children(folder: Path, suffixes: tuple[str, ...] | None = None) -> Iterator[Path]:
    """Return a folder's entries by name, less the hidden ones and editors' lock files."""
    entries = (path.name for path in (folder.iterdir() if folder.exists() else ()))
    names = sorted((name for name in entries if not name.startswith((".", "~$"))), key=_by_name)
    record_folder(folder, names)
    paths = (folder / name for name in names)
    return (path for path in paths if suffixes is None or path.suffix.lower() in suffixes)


def files_under(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Yield a folder's files, and then each of its folders', bar linked ones and builds' output."""
    entries = list(children(folder))
    yield from (p for p in entries if not p.is_dir() and p.suffix.lower() in suffixes)
    for path in entries:
        with suppress(OSError):  # a folder that we may not read
            if path.is_dir() and not path.is_symlink() and not (path / ".hatrack").exists():
                yield from files_under(path, suffixes)


def file_key(name: str) -> str:
    """Return the form in which Windows and macOS compare files' names."""
    return unicodedata.normalize("NFC", name).casefold()


def _by_name(name: str) -> tuple[list[str], str]:
    """2-monsters.md comes before 10-maps.md."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [part.zfill(12) if index % 2 else part for index, part in enumerate(parts)], name


def confine(path: Path, root: Path, location: Location) -> None:
    """Raise an error if a path, with its links followed, leads outside the campaign."""
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        message = (
            f"{display_path(path)} leads outside the campaign; copy it into the campaign's folder"
        )
        raise InputError(location.error("outside-campaign", message))


def read_bytes(
    path: Path, file: str, limit: int = limits.FILE_BYTES, location: Location | None = None
) -> bytes:
    """Return a file's bytes. A problem is reported at `location`, if another file named it."""
    location = location or Location(file)
    try:
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise InputError(location.error("unreadable", f"{file} is not an ordinary file"))
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        message = f"can't read {file}: {error.strerror}"
        raise InputError(location.error("unreadable", message)) from None
    if len(data) > limit:
        message = f"{file} is over the limit of {limit // 2**20} MB; make it smaller"
        raise InputError(location.error("limit", message))
    record_file(path, data)
    return data


def decode(data: bytes, file: str) -> str:
    """Return bytes as text: UTF-8, or what a byte-order mark says."""
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        message = "this file is not UTF-8; in your editor, choose Save As and save it as UTF-8"
        raise InputError(location_after(before, file).error("encoding", message)) from None
    if "\0" in text:
        message = "this file is not plain text; in your editor, choose Save As and save it as UTF-8"
        raise InputError(location_after(text.partition("\0")[0], file).error("encoding", message))
    if control := CONTROL_CHARACTER.search(text):
        message = f"there is an invisible control character here ({control[0]!a}); delete it"
        raise InputError(location_after(text[: control.start()], file).error("syntax", message))
    return text


def read_text(path: Path, file: str) -> str:
    """Return a file's text."""
    return decode(read_bytes(path, file), file)


def location_after(before: str, file: str) -> Location:
    """Return the place in a file that comes just after some of its text."""
    return Location(file, before.count("\n") + 1, len(before) - before.rfind("\n"))


def _is_campaign(path: Path) -> bool:
    return os.path.lexists(path / "campaign.yaml") or os.path.lexists(path / "characters")


def has_campaign_files(folder: Path) -> bool:
    """Return whether a folder holds any of the files that a campaign is made of."""
    names = ("pages", "adventures", "foes.yaml", "style.css")
    return _is_campaign(folder) or any(os.path.lexists(folder / name) for name in names)


def campaigns_in(folder: Path) -> list[Path]:
    """Return the campaigns in a folder's own subfolders."""
    return list(filter(_is_campaign, children(folder))) if folder.is_dir() else []


def campaigns_inside(folder: Path) -> list[Path]:
    """Return the campaigns in a folder that is not one itself, and so may be a mistake."""
    return [] if _is_campaign(campaign_root(folder)) else campaigns_in(folder)
