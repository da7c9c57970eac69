"""`hatrack init`."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.arguments import as_argument, choice
from hatrack.cli.report import value_of
from hatrack.model.options import PAPERS, STYLES


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game",
    type=choice(api.GAMES),
    default=api.DEFAULT_GAME,
    show_default=True,
    help="The game to play.",
)
@click.option("--empty", is_flag=True, help="Leave out the sample character.")
@click.option("--title", help="The campaign's title, printed on every page.")
@click.option("--paper", type=choice(PAPERS), help="The paper in your printer.")
@click.option("--style", type=choice(STYLES), help="How the printouts look.")
def init(folder: Path, game: str, empty: bool, **settings: str | None) -> None:
    """Start a small campaign that builds as it is.

    \b
    Example:
      hatrack init my-game --title "The Haunted Haberdashery" --paper letter
    """
    given = {key: value for key, value in settings.items() if value is not None}
    value_of(api.init(folder, api.InitOptions(game, empty, given)))
    where = as_argument(folder)
    click.echo(f"Started a campaign in {folder}. Next:")
    click.echo(f"  type your players into {folder / 'characters'}, or run: hatrack pregen {where}")
    click.echo(f"  then print them with: hatrack build {where}")
