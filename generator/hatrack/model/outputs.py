"""What rendering hands to the build: finished files, and the steps that would make each PDF."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from hatrack.core.diagnostics import Diagnostic


@dataclass(frozen=True)
class LayoutWarning:
    """Something that a page check found, to be traced back to the text that caused it."""

    code: str
    message: str
    text: str = ""  # the words or characters at fault


@dataclass(frozen=True)
class StepResult:
    """The file that a step made, and the faults found on its pages."""

    pdf: bytes
    layout_warnings: tuple[LayoutWarning, ...] = ()  # this step's own, not its inputs'


# Given the key of some work on bundled text alone, and a way to do it, this returns its result.
# It does the work only if this computer has not done so before, for any campaign.
Shared = Callable[[str, Callable[[], StepResult]], StepResult]


def key_of(*parts: object) -> str:
    """Return a hash of some values."""
    digest = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass")
        digest.update(len(data).to_bytes(8) + data)
    return digest.hexdigest()


class Step(Protocol):
    """Slow work, such as laying out or merging. It pickles, and touches no output."""

    @property
    def key(self) -> str:
        """A hash of all that decides the result, inputs included, bar our own files' versions."""

    @property
    def inputs(self) -> Sequence["Step"]:
        """The steps whose results it needs."""

    @property
    def weight(self) -> int:
        """Roughly how long it takes, so that the longest can start first."""

    @property
    def needs_printer(self) -> bool:
        """Whether it prints HTML."""

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return its result, given its inputs' bytes."""


@dataclass(frozen=True)
class Output:
    """A file of the output folder. Two may share a step, or a step's inputs."""

    path: str  # with forward slashes: "print/sheets/odile.pdf"
    content: bytes | Step
    source: str = ""  # for a character's sheet, the file that it comes from


@dataclass(frozen=True)
class Plan:
    """Every output of a build, and the problems found while rendering them."""

    outputs: tuple[Output, ...]
    problems: tuple[Diagnostic, ...] = ()
