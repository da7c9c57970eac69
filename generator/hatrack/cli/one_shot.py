"""`hatrack one-shot`."""

import shlex
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.adventure import list_adventures, tone_option
from hatrack.cli.report import value_of
from hatrack.core import limits
from hatrack.core.documents import Kind
from hatrack.core.options import DUPLEXES, PAPERS, STYLES, Options
from hatrack.core.plots import Tone
from hatrack.core.text import counted
from hatrack.games import DEFAULT_GAME, GAMES

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("one-shot")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--hats", type=_FILE, help="Deal from the real hats in this list or spreadsheet.")
@click.option("--players", type=click.IntRange(1, limits.CHARACTER_FILES), default=5)
@click.option("--seed", type=int, help="The same seed gives the same files in this version.")
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="The game to play.",
)
@tone_option
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default=PAPERS[0],
    show_default=True,
    help="The size of paper.",
)
@click.option(
    "--style",
    type=click.Choice(STYLES, case_sensitive=False),
    default=STYLES[0],
    show_default=True,
    help="How the pages look.",
)
@click.option(
    "--duplex",
    type=click.Choice(DUPLEXES, case_sensitive=False),
    help="Lay the packet out for printing on both sides, flipped on this edge.",
)
def one_shot(
    folder: Path,
    hats: Path | None,
    players: int,
    seed: int | None,
    game: str,
    tone: Tone | None,
    paper: str,
    style: str,
    duplex: str | None,
) -> None:
    """Make a whole evening: a party, an adventure, and one PDF to print."""
    from hatrack.edits.one_shot import OneShotOptions
    from hatrack.edits.pregens import PregenOptions

    options = OneShotOptions(PregenOptions(players, seed, hats, game=game), tone, paper, style)
    printing = Options(kinds=(Kind.PACKET,), formats=("pdf",), duplex=duplex)
    made = value_of(api.one_shot(folder, options, printing))
    characters = counted(len(made.pregens.characters), "character")
    click.echo(f"Wrote {characters} in {made.pregens.folder}, with --seed {made.pregens.seed}.")
    list_adventures(made.adventures.adventures)
    for remark in made.pregens.remarks:
        click.echo(remark)
    click.echo(f"Print this: {api.default_output(folder) / 'print' / 'packet.pdf'}")
    click.echo(
        f"If you edit the files, print them again with: hatrack build {shlex.quote(str(folder))}"
    )
