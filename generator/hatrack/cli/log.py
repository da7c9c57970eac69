"""`hatrack log`."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hatrack import api
from hatrack.cli.report import report
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.core.text import CONTROL_CHARACTER, listed

# Each log key, in the order that an entry is written.
_KEYS = {
    "session": ("TITLE", "Start a session first."),
    "date": ("TEXT", "The session's date, printed as typed."),
    "award": ("N", "Give Advancement Points; negative takes them back."),
    "raise": ("HAT", "Raise a Hat by one Rank."),
    "new_hat": ("NAME", "Buy a new Hat."),
    "kind": ("HAT", "The new Hat's catalogue entry."),
    "powers": ("TEXT", "What the new Hat can do."),
    "extra": ("NAME", "Buy an Extra."),
    "mark": ("HAT", "Put an X on a Hat."),
    "drawback": ("TEXT", "Give the --hat a Drawback."),
    "lift": ("TEXT", "Take a Drawback off the --hat."),
    "lose_hat": ("HAT", "Remove a Hat."),
    "check": ("passed|failed", "A purchase's Control Check, or one that the --hat owes."),
    "hat": ("HAT", "The Hat that the entry is about."),
    "cost": ("N", "A purchase's price, if not the usual one."),
    "note": ("TEXT", "For your own record."),
}
_FOR_A_PARTY = ("session", "date", "award", "note")
_DETAILS = ("kind", "powers", "check", "hat", "cost", "note")


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def _key_options(command: Callable[..., None]) -> Callable[..., None]:
    for key, (metavar, text) in reversed(_KEYS.items()):
        kind = click.INT if metavar == "N" else click.STRING
        # `multiple`, so that a flag given twice is refused and not half ignored.
        option = click.option(_flag(key), key, metavar=metavar, type=kind, multiple=True, help=text)
        command = option(command)
    return command


@click.command()
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@_key_options
@click.option("--except", "absent", metavar="NAME", multiple=True, help="Leave one of a party out.")
def log(path: Path, absent: tuple[str, ...], **flags: tuple[Any, ...]) -> None:
    """Add to one character's log or, given a folder, to the whole party's."""
    result = api.log(path, _entries(flags), absent)
    diagnostics = [
        _as_flags(each) if each.path[:1] == ("entries",) else each for each in result.diagnostics
    ]
    for each in diagnostics:
        if each.path[:1] == ("entries",) and each.code in ("log-entry", "choice"):
            raise click.UsageError(each.message)
    report(diagnostics)
    if result.value is None:
        raise CommandError("nothing was logged, and no file has changed")
    for logged in result.value:
        click.echo(f"Logged for {logged.name}.")
        for line in logged.changes:
            click.echo(f"  {line}")


def _as_flags(diagnostic: Diagnostic) -> Diagnostic:
    """Return a new entry's fault with its keys named as the flags that they were typed as."""
    keys = rf"`({'|'.join(_KEYS)})(?::( [^`]+))?`"
    message = re.sub(keys, lambda m: _flag(m[1]) + (m[2] or ""), diagnostic.message)
    return replace(diagnostic, message=message)


def _entries(flags: dict[str, tuple[Any, ...]]) -> list[dict[str, Any]]:

    for key, values in flags.items():
        flag = _flag(key)
        if len(values) > 1:
            raise click.UsageError(f"{flag} is given twice; log one entry at a time.")
        if values and not str(values[0]).strip():
            raise click.UsageError(f"{flag} is empty.")
        if values and re.search(f"{CONTROL_CHARACTER.pattern}|[\ud800-\udfff]", str(values[0])):
            raise click.UsageError(f"{flag} has a character that is not text; type it again.")
    entry = {key: flags[key][0] for key in _KEYS if flags[key]}
    session: dict[str, Any] = {key: entry.pop(key) for key in ("session", "date") if key in entry}
    if session and "session" not in session:
        raise click.UsageError("--date goes with --session.")
    if len(verbs := [_flag(key) for key in entry if key not in _DETAILS]) > 1:
        raise click.UsageError(f"{listed(verbs)} are separate entries; log one at a time.")
    if set(entry) <= {"note"}:
        if not session:
            raise click.UsageError("Say what happened, such as --award 4 or --mark HAT.")
        return [session | entry]
    return [session, entry] if session else [entry]
