"""What the commands share in reading their arguments, and in suggesting the next command."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

import click


def choice(words: Iterable[str]) -> click.Choice[str]:
    """Return the type of an option that takes one of these words, in any letter case."""
    return click.Choice(list(words), case_sensitive=False)


def as_argument(value: Path | str) -> str:
    """Return a value as it must be typed in this system's shell."""
    if sys.platform != "win32":
        return shlex.quote(str(value))
    # cmd.exe doesn't understand single quotes, and PowerShell takes double ones too.
    return str(value) if re.fullmatch(r"[\w.:/\\-]+", str(value)) else f'"{value}"'
