"""Which file is which in a campaign's folder."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.files.reading import (
    YAML_SUFFIXES,
    children,
    confine,
    display_path,
    file_key,
    files_under,
)


@dataclass
class CampaignFolder:
    """A campaign's folder, and the problems found in listing it."""

    root: Path
    problems: list[Diagnostic] = field(default_factory=list)

    def named(self, stem: str, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> Path | None:
        """Return a top-level file or folder, in any letter case."""
        found = self.distinct(p for p in children(self.root, suffixes) if p.stem.lower() == stem)
        return found[0] if found else None

    def characters(self) -> list[Path]:
        """Return the character files, in order."""
        files = self._within("characters", YAML_SUFFIXES)
        if len(files) > limits.CHARACTER_FILES:
            message = (
                f"{len(files):,} character files are over the limit of {limits.CHARACTER_FILES:,};"
                " move some to another campaign"
            )
            raise InputError(
                Location(display_path(files[limits.CHARACTER_FILES])).error("limit", message)
            )
        return files

    def adventures(self) -> list[Path]:
        """Return the adventure files, in order."""
        return self._within("adventures", YAML_SUFFIXES)

    def pages(self) -> dict[Path, str]:
        """Return the Markdown files in pages/, in order, with the folder that each is in there."""
        top = self._folder("pages")
        files = files_under(top, (".md",)) if top else ()
        return {path: "/".join(path.relative_to(self.root).parts[1:-1]) for path in files}

    def _within(self, name: str, suffixes: tuple[str, ...]) -> list[Path]:
        folder = self._folder(name)
        return self.distinct(children(folder, suffixes)) if folder else []

    def _folder(self, name: str) -> Path | None:
        folder = self.named(name, ("",))
        if folder is None or not folder.is_dir():
            return None
        confine(folder, self.root, Location(display_path(folder)))
        return folder

    def distinct(self, paths: Iterable[Path]) -> list[Path]:
        """Return the first file of each stem: two would print to one on Windows and macOS."""
        firsts: dict[str, Path] = {}
        for path in paths:
            first = firsts.setdefault(file_key(str(path.with_suffix(""))), path)
            if first != path:
                message = (
                    f"this file has the same name as {display_path(first)}; rename or remove one"
                )
                self.problems.append(Location(display_path(path)).error("duplicate-file", message))
        return list(firsts.values())
