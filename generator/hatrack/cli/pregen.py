"""`hatrack pregen`."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import value_of
from hatrack.core import limits
from hatrack.core.text import counted
from hatrack.games import GAMES


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path)
)
@click.option(
    "--count",
    type=click.IntRange(1, limits.CHARACTER_FILES),
    default=5,
    show_default=True,
    help="How many characters.",
)
@click.option("--seed", type=int, help="The same seed gives the same files.")
@click.option(
    "--hats",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A text file of the real hats that you own, one a line.",
)
@click.option(
    "--earned",
    type=click.IntRange(0, limits.NUMBER),
    help="Make veterans, with this many points earned.",
)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="The game, where DIR is not a campaign yet.",
)
def pregen(
    folder: Path,
    count: int,
    seed: int | None,
    hats: Path | None,
    earned: int | None,
    game: str | None,
) -> None:
    """Write ready-to-play characters into DIR/characters/."""
    from hatrack.edits.pregens import PregenOptions

    made = value_of(api.pregen(folder, PregenOptions(count, seed, hats, earned, game)))
    for file, character in list(made.characters.items())[:20]:
        click.echo(f"{file}: {character['name']}. {character['concept']}.")
    for remark in made.remarks:
        click.echo(remark)
    click.echo(f"Wrote {counted(count, 'character')} in {made.folder}, with --seed {made.seed}.")
