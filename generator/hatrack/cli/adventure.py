"""`hatrack adventure`."""

from collections.abc import Mapping
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.arguments import as_argument, choice
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import counted
from hatrack.model.pregen import FileData
from hatrack.model.seating import table_title

tone_option = click.option(
    "--tone",
    type=choice(api.TONES),
    help="Choose only from the plots of this tone.",
)


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option("--seed", type=int, help="The same seed gives the same file in this version.")
@tone_option
@click.option("--table", metavar="TABLE", help="For this table only. The default is one for each.")
def adventure(folder: Path, seed: int | None, tone: api.Tone | None, table: str | None) -> None:
    """Write an adventure, fitted to the party, into DIR/adventures/.

    \b
    Examples:
      hatrack adventure my-game
      hatrack adventure my-game --tone straight --table 2
    """
    note_wrong_folder(folder)
    made = value_of(api.adventure(folder, api.AdventureOptions(seed, tone, table)))
    list_adventures(made.adventures)
    count = counted(len(made.adventures), "adventure")
    click.echo(f"Wrote {count}, with --seed {made.seed}.")
    click.echo(f"To print, run: hatrack build {as_argument(folder)}")


def list_adventures(adventures: Mapping[str, FileData]) -> None:
    """Print the file and title of each new adventure."""
    for file, data in adventures.items():
        table = f" ({table_title(str(data['table']))})" if "table" in data else ""
        click.echo(f"{file}: {data['title']}{table}")
