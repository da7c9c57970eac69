"""What is wrong with a user's input, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from hatrack.core.text import shortened

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    """A fault that a rule found, at a path into the data such as ("hats", 1, "rank")."""

    code: str
    message: str
    path: KeyPath = ()
    severity: Severity = "error"


@dataclass(frozen=True, order=True)
class Location:
    """A place in a file, named as the user would from where they typed the command."""

    file: str
    line: int = 1
    column: int = 1
    path: KeyPath = field(default=(), compare=False)  # in a YAML file, the keys that lead here

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def error(self, code: str, message: str) -> "Diagnostic":
        """Return an error at this place."""
        return Diagnostic(self, "error", code, message)

    def warning(self, code: str, message: str) -> "Diagnostic":
        """Return a warning at this place."""
        return Diagnostic(self, "warning", code, message)


@dataclass(frozen=True, order=True)
class Diagnostic:
    """A problem as the user sees it."""

    location: Location
    severity: Severity
    code: str
    message: str
    excerpt: str = ""  # the faulty line, where seeing it helps

    def showing(self, lines: Sequence[str]) -> "Diagnostic":
        """Return it with its line, out of all the lines of its file, as the excerpt."""
        line = "".join(lines[self.location.line - 1 : self.location.line]).rstrip()
        return replace(self, excerpt=shortened(line, 160))

    @property
    def path(self) -> KeyPath:
        """The keys that lead to the faulty value, so that a form can point at its field."""
        return self.location.path

    def __str__(self) -> str:
        line = f"{self.location}: {self.severity}: {' '.join(self.message.split())} [{self.code}]"
        return f"{line}\n{self.location.line:6} | {self.excerpt}" if self.excerpt else line


class InputError(Exception):
    """Problems that stop the work in hand. They are the user's to fix, so get no traceback."""

    def __init__(self, *problems: Diagnostic) -> None:
        super().__init__(*problems)
        self.problems = problems


@dataclass
class LineError(Exception):
    """A fault in a text that a game was handed without its file's name."""

    line: int
    code: str
    message: str


class CommandError(Exception):
    """A failure that belongs to no line of a file: too few hats, a full disk, no Pango."""


class UsageError(CommandError):
    """A request that makes no sense as it was put, such as two options that exclude each other."""


def has_errors(problems: Iterable[Problem | Diagnostic]) -> bool:
    """Return whether any problem is an error."""
    return any(problem.severity == "error" for problem in problems)
