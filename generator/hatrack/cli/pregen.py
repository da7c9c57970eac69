"""`hatrack pregen`."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.arguments import ListFile, choice
from hatrack.cli.report import value_of
from hatrack.core import limits
from hatrack.core.text import counted

_MOST_LISTED = 20


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path)
)
@click.option(
    "--count",
    type=click.IntRange(1, limits.CHARACTER_FILES),
    help="How many characters to make.  [default: 5]",
)
@click.option(
    "--players",
    type=ListFile(),
    help="Make a character for each player in this list or sign-up sheet (CSV) who has none.",
)
@click.option("--seed", type=int, help="The same seed gives the same files in this version.")
@click.option(
    "--hats",
    type=ListFile(),
    help="Deal from the real hats in this list (one a line) or spreadsheet (CSV).",
)
@click.option(
    "--share", is_flag=True, help="If there are too few real hats, share some or improvise more."
)
@click.option(
    "--earned",
    type=click.IntRange(0, limits.NUMBER),
    help="Make veterans, with this many points earned.",
)
@click.option(
    "--game",
    type=choice(api.GAMES),
    help="The game, where DIR is not a campaign yet.",
)
def pregen(
    folder: Path,
    count: int | None,
    players: Path | None,
    seed: int | None,
    hats: Path | None,
    share: bool,
    earned: int | None,
    game: str | None,
) -> None:
    """Write ready-to-play characters into DIR/characters/.

    \b
    Examples:
      hatrack pregen my-game --count 4 --hats cupboard.txt --share
      hatrack pregen my-game --players sign-up.csv
    """
    if count and players:
        raise click.UsageError("--players says how many characters to make; leave --count out")
    options = api.PregenOptions(
        players or count or api.PregenOptions.players, seed, hats, earned, game, share
    )
    made = value_of(api.pregen(folder, options))
    for file, character in list(made.characters.items())[:_MOST_LISTED]:
        player = f", for {character['player']}" if "player" in character else ""
        click.echo(f"{file}: {character['name']}{player}. {character['concept']}.")
    for remark in made.remarks:
        click.echo(remark)
    if made.characters:
        characters = counted(len(made.characters), "character")
        click.echo(f"Wrote {characters} in {made.folder}, with --seed {made.seed}.")
    else:
        click.echo("Every player has a character, so nothing was written.")
