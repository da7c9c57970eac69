"""The output folder. Only what a build wrote, and nobody has changed, is replaced or removed."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count, takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from hatrack.build.manifest import STATE, Manifest, digest, file_digest
from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, Location
from hatrack.files.reading import display_path
from hatrack.files.writing import when_free, write_whole

STEPS = f"{STATE}/steps"


@dataclass
class OutputFolder:
    """The folder that a build writes to, and the warnings about files in its way."""

    root: Path
    manifest: Manifest = field(default_factory=Manifest)
    warnings: list[Diagnostic] = field(default_factory=list)
    _folders: set[Path] = field(default_factory=set)

    @property
    def steps(self) -> Path:
        """The folder where finished steps are kept."""
        return self.root / STEPS

    @contextmanager
    def locked(self, on_waiting: Callable[[], None]) -> Iterator[None]:
        """Hold the folder against other builds, and read its manifest.

        If the first build into it is refused, what was made for the lock is removed again.
        """
        state = self.root / STATE
        made = list(takewhile(lambda path: not os.path.lexists(path), (state, *state.parents)))
        self.root.mkdir(parents=True, exist_ok=True)
        self._make_folder(self.root / STEPS)
        lock = FileLock(self.root / STATE / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_waiting()
            lock.acquire()
        try:
            self.steps.mkdir(parents=True, exist_ok=True)
            self.manifest = Manifest.read(self.root)
            yield
        except (InputError, CommandError):
            if made and not self.manifest.files:
                lock.release()  # Windows won't delete it while it is held
                shutil.rmtree(state, ignore_errors=True)
                with suppress(OSError):
                    for folder in made[1:]:
                        folder.rmdir()
            raise
        finally:
            lock.release()

    def obstacles(
        self, files: Mapping[str, Callable[[], bytes]], stale: Iterable[str]
    ) -> list[Diagnostic]:
        """Return what `write` and `remove` would warn of, without touching anything."""
        folders = {self.root / parent for path in files for parent in Path(path).parents[:-1]}
        in_the_way = [folder for folder in folders if folder.is_symlink() or folder.is_file()]
        in_the_way += (
            self.root / path
            for path, content in files.items()
            if self._is_foreign(path) and file_digest(self.root / path) != digest(content())
        )
        message = "this is not as a build left it; move it, or drop --strict to have it kept aside"
        kept = [Location(display_path(path)).warning("kept", message) for path in in_the_way]
        return kept + [self._left(path) for path in stale if self._is_foreign(path)]

    def _is_foreign(self, path: str) -> bool:
        return os.path.lexists(self.root / path) and not self.manifest.owns(self.root, path)

    def _left(self, path: str) -> Diagnostic:
        message = "no build makes this now, but it has been changed, so it is yours to remove"
        return Location(display_path(self.root / path)).warning("stale", message)

    def remove(self, paths: Iterable[str]) -> list[str]:
        """Remove files, and return those that went. A changed one stays, as the user's."""
        removed = []
        for path in paths:
            folders = [self.root / parent for parent in Path(path).parents[:-1]]
            if self.manifest.owns(self.root, path) and not any(map(Path.is_symlink, folders)):
                when_free(self.root / path, (self.root / path).unlink)
                removed.append(path)
                with suppress(OSError):
                    for folder in folders:
                        folder.rmdir()
            elif self._is_foreign(path):
                self.warnings.append(self._left(path))
            del self.manifest.files[path]
            self.manifest.steps.pop(path, None)
            self.manifest.sheets.pop(path, None)
        return removed

    def unpublish(self, paths: Iterable[str]) -> None:
        """Move files that are not ours to delete out of the site, to a folder beside it."""
        for path in paths:
            source, target = (
                self.root / path,
                self.root / "unpublished" / path.removeprefix("site/"),
            )
            self._make_folder(target.parent)
            self._keep_aside(target)
            when_free(source, partial(source.rename, target))
            with suppress(OSError):
                source.parent.rmdir()
            location = Location(display_path(source))
            self.warnings = [each for each in self.warnings if each.location != location]
            message = (
                f"this may show a character, so it is moved off the site, to {display_path(target)}"
            )
            self.warnings.append(location.warning("kept", message))

    def write(self, files: Mapping[str, Callable[[], bytes]]) -> list[str]:
        """Write files, and return those that changed."""
        manifest = self.manifest
        digests = {path: digest(content()) for path, content in files.items()}
        # Claimed first, so that after an interruption both old and new are known to be ours.
        manifest.request = ""
        for path, new in digests.items():
            manifest.files[path] = sorted({*manifest.files.get(path, ()), new})
        manifest.write(self.root)
        changed = []
        for path, content in files.items():
            target = self.root / path
            self._make_folder(target.parent)
            if (present := file_digest(target)) != digests[path]:
                if present not in manifest.files[path]:
                    self._keep_aside(target)
                write_whole(target, content(), self.root / STEPS)
                changed.append(path)
            manifest.files[path] = [digests[path]]
        return changed

    def _make_folder(self, folder: Path) -> None:
        if folder != self.root and folder not in self._folders:
            self._make_folder(folder.parent)
            # Through a link, a stranger's campaign could have us write anywhere.
            if folder.is_symlink() or folder.is_file():
                self._keep_aside(folder)
            folder.mkdir(exist_ok=True)
            self._folders.add(folder)

    def _keep_aside(self, path: Path) -> None:
        if not os.path.lexists(path):
            return
        names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        when_free(path, partial(path.rename, kept))
        message = f"this is not as a build left it, so it is kept as {kept.name}"
        self.warnings.append(Location(display_path(path)).warning("kept", message))
