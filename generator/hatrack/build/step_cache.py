"""Finished PDF steps, kept on disk between builds and passed between processes."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

from hatrack.build.manifest import digest
from hatrack.core.outputs import Flaw, Printed, Step
from hatrack.files.writing import write_whole


@dataclass(frozen=True)
class Shelf:
    """Each file is a line of JSON, with a digest and the flaws, and then the PDF."""

    folder: Path
    version: str

    def name(self, step: Step) -> str:
        return digest(f"{self.version} {step.key}".encode())

    def names(self, step: Step) -> list[str]:
        """Of every step behind a file."""
        return list(map(self.name, with_inputs(step)))

    def get(self, name: str) -> Printed | None:
        try:
            head, _, pdf = (self.folder / name).read_bytes().partition(b"\n")
            expected, flaws = json.loads(head)
            printed = Printed(pdf, tuple(Flaw(*flaw) for flaw in flaws))
        except (OSError, ValueError, TypeError):
            return None
        return printed if digest(pdf) == expected else None

    def pdf(self, name: str) -> bytes:
        return (self.folder / name).read_bytes().partition(b"\n")[2]

    def put(self, name: str, printed: Printed) -> None:
        head = json.dumps([digest(printed.pdf), list(map(astuple, printed.flaws))])
        write_whole(self.folder / name, head.encode() + b"\n" + printed.pdf)

    def keep_only(self, names: Collection[str]) -> None:
        for path in self.folder.iterdir():
            if path.name not in names and re.fullmatch(
                r"[0-9a-f]{64}|\.hatrack-\w+\.tmp", path.name
            ):
                path.unlink()


def with_inputs(step: Step) -> Iterator[Step]:
    """Inputs first."""
    for part in step.inputs:
        yield from with_inputs(part)
    yield step
