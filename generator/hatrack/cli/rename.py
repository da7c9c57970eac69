"""`hatrack rename`."""

from os.path import isfile
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.plans import offer
from hatrack.cli.report import note_wrong_folder, value_of


@click.command()
@click.argument("character")
@click.argument("name")
@click.option("--yes", is_flag=True, help="Make the changes without asking.")
def rename(character: str, name: str, yes: bool) -> None:
    """Give a character a new name, all through the campaign.

    CHARACTER is their file or, inside the campaign's folder, their name or their player's.

    \b
    Examples:
      hatrack rename Nell "Ines Vale"
      hatrack rename my-game/characters/nell.yaml Ines --yes
    """
    folder = Path(character) if isfile(character) else Path()  # noqa: PTH113 (it may be too long)
    note_wrong_folder(folder)
    plan = value_of(api.plan_rename(folder, character, name))
    for edit in plan.edits:
        click.echo(f"In {edit.file}:")
        for number, excerpt in edit.renamed_lines(name):
            click.echo(f"{number:6}  {excerpt}")
    offer(folder, plan, yes)
