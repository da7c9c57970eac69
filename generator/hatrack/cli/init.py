"""`hatrack init`."""

import shlex
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import value_of
from hatrack.games import DEFAULT_GAME, GAMES


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="The game to play.",
)
@click.option("--empty", is_flag=True, help="Leave out the sample character.")
def init(folder: Path, game: str, empty: bool) -> None:
    """Start a small campaign that builds as it is."""
    value_of(api.init(folder, game, empty=empty))
    where = shlex.quote(str(folder))
    click.echo(f"Started a campaign in {folder}. Next:")
    click.echo(f"  type your players into {folder / 'characters'}, or run: hatrack pregen {where}")
    click.echo(f"  then print them with: hatrack build {where}")
