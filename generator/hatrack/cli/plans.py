"""Showing a planned change, asking about it, and applying it."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.arguments import as_argument
from hatrack.cli.report import value_of
from hatrack.core.diagnostics import CommandError


def carry_out(folder: Path, plan: "api.EditPlan") -> None:
    """Apply a plan that needs no yes, and say what it did."""
    value_of(api.apply_plan(folder, plan))
    for sentence in (*plan.summary, *plan.remarks):
        click.echo(sentence)


def offer(folder: Path, plan: "api.EditPlan", yes: bool) -> None:
    """Say what a plan would do, and apply it after a yes."""
    for sentence in (*plan.summary, *plan.remarks):
        click.echo(sentence)
    if not plan.edits:
        return
    if (agreed := yes or ask("Go ahead?", False)) is None:
        raise CommandError("no file has changed, since nobody answered; add --yes")
    if agreed:
        value_of(api.apply_plan(folder, plan))
        root = api.campaign_root(folder)
        where = "" if root.samefile(Path()) else f" {as_argument(root)}"
        click.echo(f"Done. To take it back, run: hatrack log{where} --undo")
    else:
        click.echo("No file has changed.")


def ask(question: str, default: bool) -> bool | None:
    """Return the answer, or None if nobody is there to give one."""
    try:
        return click.confirm(question, default)
    except click.Abort as abort:
        click.echo()
        if isinstance(abort.__context__, KeyboardInterrupt):
            raise KeyboardInterrupt from None
        return None
