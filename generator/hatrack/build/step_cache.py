"""Finished PDF steps, kept on disk between builds and passed between processes."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

from hatrack.build.manifest import digest
from hatrack.files.writing import when_free, write_whole
from hatrack.model.outputs import LayoutWarning, Step, StepResult


@dataclass
class StepCache:
    """A folder of finished steps.

    Each file is a line of JSON, with a digest and the warnings, and then the PDF.
    """

    folder: Path
    version: str
    browser: str = ""  # the one that is printing, if any; another printer's steps are not reused

    def name(self, step: Step) -> str:
        """Return the name of a step's file."""
        return digest(f"{self.version} {step.key}".encode())

    def names(self, step: Step) -> list[str]:
        """Return the name of every step behind an output."""
        return list(map(self.name, with_inputs(step)))

    def get(self, name: str) -> StepResult | None:
        """Return a finished step, or None if it is missing or damaged."""
        try:
            head, _, pdf = (self.folder / name).read_bytes().partition(b"\n")
            expected, browser, layout_warnings = json.loads(head)
            result = StepResult(
                pdf, tuple(LayoutWarning(*layout_warning) for layout_warning in layout_warnings)
            )
        except (OSError, ValueError, TypeError):
            return None
        return result if (digest(pdf), self.browser) == (expected, browser) else None

    def pdf(self, name: str) -> bytes:
        """Return the bytes of a step that is known to be finished."""
        return (self.folder / name).read_bytes().partition(b"\n")[2]

    def put(self, name: str, result: StepResult) -> None:
        """Save a finished step."""
        head = json.dumps(
            [digest(result.pdf), self.browser, list(map(astuple, result.layout_warnings))]
        )
        write_whole(self.folder / name, head.encode() + b"\n" + result.pdf)

    def keep_only(self, names: Collection[str]) -> None:
        """Delete every other step."""
        for path in self.folder.iterdir():
            if path.name not in names and re.fullmatch(
                r"[0-9a-f]{64}|\.hatrack-\w+\.tmp", path.name
            ):
                when_free(path, path.unlink)


def with_inputs(step: Step) -> Iterator[Step]:
    """Yield a step's inputs, and theirs, and then the step."""
    for part in step.inputs:
        yield from with_inputs(part)
    yield step
