"""Telling the user about problems."""

from collections.abc import Iterable

import click

from hatrack.core.diagnostics import Diagnostic, has_errors


def report(problems: Iterable[Diagnostic]) -> None:
    for problem in sorted(set(problems)):
        click.echo(str(problem), err=True)


def report_or_exit(problems: Iterable[Diagnostic], *, strict: bool = False) -> None:
    """Report, and end with status 1 on an error or, if `strict`, on a warning."""
    problems = list(problems)
    report(problems)
    if has_errors(problems) or (strict and problems):
        raise click.exceptions.Exit(1)
