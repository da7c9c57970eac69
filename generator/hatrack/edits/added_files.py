"""A new file for a campaign, with enough in it to show what goes there."""

import re
from pathlib import Path

from hatrack.core.diagnostics import CommandError
from hatrack.core.resources import CONTENT
from hatrack.core.text import CONTROL_CHARACTER
from hatrack.edits.file_names import free_paths
from hatrack.edits.keys import settings_with
from hatrack.edits.own_files import game_of
from hatrack.files.folder import CampaignFolder
from hatrack.files.misplaced_files import top_files
from hatrack.files.yaml.text_edit import with_key
from hatrack.files.yaml.writer import to_yaml

_STYLE = """\
/* These colours are used in print and on the site. */
:root {
  --accent: #1d4e89;          /* headings, labels and rules */
  --accent-on-dark: #9cc3f5;  /* the same, in the site's dark scheme */
  --tint: #e8f0fa;            /* fills */
}
"""
_SCENES = """\
scenes:
  - title: The first scene
"""


def missing_top_files(root: Path) -> list[str]:
    """Return the names of the files that a campaign may have one of, and has not."""
    folder, possible = CampaignFolder(root), top_files(game_of(root))
    return [stem + ends[0] for stem, ends in possible.items() if not folder.named(stem, ends)]


def added_file(root: Path, kind: str, title: str) -> tuple[Path, bytes]:
    """Return a new file's path and bytes.

    The kind is "page", "private-page", "character", "adventure" or one of `missing_top_files`.
    """
    if kind in missing_top_files(root):
        return root / kind, _top_file(root, kind)
    if kind not in ("page", "private-page", "character", "adventure"):
        raise CommandError("the campaign has that file already, or can't have one of that kind")
    if not (title := " ".join(CONTROL_CHARACTER.sub(" ", title).split())):
        raise CommandError("type a name for it")
    name = f"{kind.removeprefix('private-')}s"
    folder = CampaignFolder(root).named(name, ("",)) or root / name
    if folder.resolve() != root.resolve() / folder.name:
        raise CommandError(f"{folder.name} is a link to another folder, so add the file there")
    (path,) = free_paths(folder, [title])
    if kind == "character":
        sample = CONTENT / game_of(root).key / "starter/characters/sample.yaml"
        return path, with_key(sample.read_bytes(), sample.name, "name", title)
    if kind == "adventure":
        return path, (to_yaml({"title": title}) + _SCENES).encode()
    heading = re.sub(r"[\\`*_\[\]<>#~=%&]", r"\\\g<0>", title)
    mark = "<GM>\n" if kind == "private-page" else ""
    return path.with_suffix(".md"), f"# {heading}\n{mark}\n".encode()


def _top_file(root: Path, name: str) -> bytes:
    if name == "style.css":
        return _STYLE.encode()
    if name == "campaign.yaml":
        return settings_with(root, {"format": 1})[root / name]
    example = (CONTENT / game_of(root).key / "example" / name).read_text(encoding="utf-8")
    lines = example.partition("\n\n")[0].splitlines()
    shown = "".join(f"#{line}\n" for line in lines if not line.lstrip().startswith("art:"))
    return f"# Here is an example. To use it, remove the # from each line below.\n{shown}".encode()
