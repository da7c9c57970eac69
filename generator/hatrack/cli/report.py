"""Telling the user about problems."""

from collections.abc import Iterable
from pathlib import Path
from typing import TextIO, TypeVar

import click

from hatrack.api import Result, campaigns_inside
from hatrack.cli.arguments import as_argument
from hatrack.core.diagnostics import Diagnostic

T = TypeVar("T")


def report(diagnostics: Iterable[Diagnostic], stream: TextIO | None = None) -> None:
    """Print each diagnostic, by default on standard error."""
    for diagnostic in diagnostics:
        if diagnostic.code != "interrupted":  # which was printed as it happened
            click.echo(str(diagnostic), stream, err=True)


def value_of(result: Result[T]) -> T:
    """Report a result's diagnostics, and return its value or else end with status 1."""
    report(result.diagnostics)
    if result.value is None:
        raise click.exceptions.Exit(1)
    return result.value


def note_wrong_folder(path: Path) -> None:
    """Say so if a command seems to be run from one folder above its campaign."""
    for campaign in campaigns_inside(path if path.exists() else Path())[:1]:
        click.echo(
            f"hatrack: note: this folder is not a campaign, but {campaign} is; "
            f"to use that one, first run: cd {as_argument(campaign)}",
            err=True,
        )
