"""`hatrack rename`."""

from os.path import isfile
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.plans import offer
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import shortened

_BEFORE, _WIDTH = 30, 80  # of the part of a changed line that is shown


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
        for lines in edit.lines:
            for number, (old, new) in enumerate(
                zip(lines.old, lines.new, strict=False), lines.number
            ):
                # An adventure has dozens of lines such as `Fez (Nell): 1`.
                if not new.startswith("digest:") and f"({name}):" not in new:
                    click.echo(f"{number:6}  {_around_change(old, new)}")
    offer(folder, plan, yes)


def _around_change(old: str, new: str) -> str:
    alike = next((at for at, letter in enumerate(new) if letter != old[at : at + 1]), len(new))
    start = new.rfind(" ", 0, max(0, alike - _BEFORE)) + 1
    return "…" * bool(new[:start].strip()) + shortened(new[start:].strip(), _WIDTH)
