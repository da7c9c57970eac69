"""`hatrack check`."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import counted


@click.command()
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(path: Path, strict: bool) -> None:
    """Report every problem in a campaign, or in one character file.

    \b
    Example:
      hatrack check my-game
    """
    note_wrong_folder(path)
    result = api.check(path, strict=strict)
    campaign, warnings = value_of(result), len(result.diagnostics)
    verdict = f"no errors, {counted(warnings, 'warning')}" if warnings else "no problems"
    click.echo(f"Checked {counted(len(campaign.characters), 'character')}: {verdict}.")
