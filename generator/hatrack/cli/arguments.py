"""What the commands share in reading their arguments, and in suggesting the next command."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from hatrack.core.text import nearest, quoted


class ListFile(click.Path):
    """The type of an option that names a list. Notepad and TextEdit hide a file's real ending."""

    def __init__(self) -> None:
        super().__init__(exists=True, dir_okay=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Return the path, or refuse it with the nearest name that its folder has."""
        path = Path(value)
        if not os.path.lexists(path):
            guess = nearest(path.name, (other.name for other in path.parent.glob("*.*")))
            fix = f"did you mean {quoted(guess)}?" if guess else "check its name and its folder"
            self.fail(f"there is no file called {quoted(str(value))}; {fix}", param, ctx)
        return super().convert(value, param, ctx)


def choice(words: Iterable[str]) -> click.Choice[str]:
    """Return the type of an option that takes one of these words, in any letter case."""
    return click.Choice(list(words), case_sensitive=False)


def refuse_mixed(mode: str, goes_with: Iterable[str] = (), only_with: Iterable[str] = ()) -> None:
    """Refuse the options that would be ignored with the option `--MODE`, or without it."""
    ctx = click.get_current_context()
    typed = [
        param.opts[0].removeprefix("--")
        for param in ctx.command.params
        if isinstance(param, click.Option)
        and ctx.get_parameter_source(param.name or "") is click.core.ParameterSource.COMMANDLINE
    ]
    for name in typed:
        if mode in typed and name not in (mode, *goes_with):
            raise click.UsageError(f"--{name} doesn't go with --{mode}; leave one out.")
        if mode not in typed and name in only_with:
            raise click.UsageError(f"--{name} goes only with --{mode}.")


def as_argument(value: Path | str) -> str:
    """Return a value as it must be typed in this system's shell."""
    if sys.platform != "win32":
        return shlex.quote(str(value))
    # cmd.exe doesn't understand single quotes, and PowerShell takes double ones too.
    return str(value) if re.fullmatch(r"[\w.:/\\-]+", str(value)) else f'"{value}"'
