"""`hatrack pregen`."""

from pathlib import Path

import click

from hatrack import api
from hatrack.cli.arguments import ListFile, choice, refuse_mixed
from hatrack.cli.plans import offer
from hatrack.cli.report import note_wrong_folder, value_of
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
@click.option(
    "--redeal",
    metavar="CHARACTER",
    help="Make another in this one's place, for the same player, table and real hats.",
)
@click.option("--yes", is_flag=True, help="Redeal without asking.")
def pregen(
    folder: Path,
    count: int | None,
    players: Path | None,
    seed: int | None,
    hats: Path | None,
    share: bool,
    earned: int | None,
    game: str | None,
    redeal: str | None,
    yes: bool,
) -> None:
    """Write ready-to-play characters into DIR/characters/.

    \b
    Examples:
      hatrack pregen my-game --count 4 --hats cupboard.txt --share
      hatrack pregen my-game --players sign-up.csv
      hatrack pregen my-game --redeal Nell
    """
    refuse_mixed("redeal", goes_with=("seed", "yes"), only_with=("yes",))
    if redeal is not None:
        note_wrong_folder(folder)
        offer(folder, value_of(api.plan_redeal(folder, redeal, seed)), yes)
        return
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
