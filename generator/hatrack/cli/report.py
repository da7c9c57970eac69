"""Telling the user about problems."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

import click

from hatrack.core.diagnostics import Diagnostic

if TYPE_CHECKING:
    from hatrack.api import Result

T = TypeVar("T")


def report(diagnostics: Iterable[Diagnostic]) -> None:
    """Print each diagnostic on standard error."""
    for diagnostic in diagnostics:
        click.echo(str(diagnostic), err=True)


def value_of(result: "Result[T]") -> T:
    """Report a result's diagnostics, and return its value or else end with status 1."""
    report(result.diagnostics)
    if result.value is None:
        raise click.exceptions.Exit(1)
    return result.value
