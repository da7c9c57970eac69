"""Which pages in the folders of pages/ are published. The rest are kept back, unread."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

import webencodings

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.core.text import nearest, quoted
from hatrack.files.reading import confine, file_key, read_bytes
from hatrack.files.yaml.reader import YamlFile

# Stricter than the front matter that hides a page: where there is a doubt, it is kept back.
_FRONT_MATTER = re.compile(r"\s*+--- *+\n(.*?)^--- *$", re.DOTALL | re.MULTILINE)
_PUBLISH = re.compile(r"""(?im)^publish *: *["']?(true|yes)["']?[ \t]*(#.*)?$""")


def is_published(path: Path, folder: str, public_folders: Sequence[str], root: Path) -> bool:
    """Return whether a page is in pages/ itself or a public folder, or says `publish: true`."""
    if not folder or _is_public(folder, {*map(_key, public_folders)}):
        return True
    with suppress(InputError):
        confine(path, root, Location(""))
        text = webencodings.decode(read_bytes(path, "", limits.IMAGE_BYTES), "utf-8")[0]
        front_matter = _FRONT_MATTER.match(re.sub(r"\r\n?", "\n", text))
        return bool(front_matter and _PUBLISH.search(front_matter[1]))
    return False


def unknown_folders(
    public_folders: Sequence[str], pages: Mapping[Path, str], settings: YamlFile
) -> Iterator[Diagnostic]:
    """Yield a warning for each of `public_folders` that has no pages."""
    known = {_key(name): name for folder in pages.values() for name in _with_parents(folder)}
    for index, typed in enumerate(public_folders):
        if _key(typed) not in known:
            inner = (name for key, name in known.items() if key.endswith(f"/{_key(typed)}"))
            guess = next(inner, None) or nearest(typed.removeprefix("pages/"), [*known.values()])
            fix = f"did you mean {quoted(guess)}?" if guess else "check its name"
            message = f"pages/ has no folder {quoted(typed)} with pages in it; {fix}"
            yield settings.locate(("public_folders", index)).warning("unknown-folder", message)


def _is_public(folder: str, named: set[str]) -> bool:
    """A folder that is called the game master's is not published with the one above it."""
    from hatrack.files.markdown.tags import marks_heading  # slow, and only folders need it

    above, _, name = folder.rpartition("/")
    return _key(folder) in named or bool(
        above and not marks_heading(name) and _is_public(above, named)
    )


def _with_parents(folder: str) -> list[str]:
    path = PurePosixPath(folder)
    return [str(each) for each in (path, *path.parents) if each.name]


def _key(folder: str) -> str:
    return file_key(folder.replace("\\", "/").strip("/"))
