"""`hatrack one-shot`."""

import re
from pathlib import Path
from typing import Any

import click

from hatrack import api
from hatrack.cli.adventure import list_adventures, plot_options
from hatrack.cli.arguments import ListFile, as_argument, choice
from hatrack.cli.build import engine_option, listener, open_in_viewer, open_option
from hatrack.cli.report import value_of
from hatrack.core import limits
from hatrack.core.text import counted
from hatrack.model.options import DUPLEXES, PAPERS, STYLES


def _players(ctx: click.Context, param: click.Parameter, typed: str) -> object:
    if re.fullmatch(r"[+-]?\d{1,30}", typed):
        return click.IntRange(1, limits.CHARACTER_FILES).convert(int(typed), param, ctx)
    if typed.isalpha() and not Path(typed).exists():
        raise click.BadParameter("type a number in digits, such as 4, or the name of a file")
    return ListFile().convert(typed, param, ctx)


@click.command("one-shot")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--hats",
    type=ListFile(),
    help="Deal from the real hats in this list (one a line) or spreadsheet (CSV).",
)
@click.option(
    "--players",
    metavar="N|FILE",
    default="5",
    show_default=True,
    callback=_players,
    help="How many players, or a list of their names or a sign-up sheet (CSV).",
)
@click.option("--seed", type=int, help="The same seed gives the same files in this version.")
@click.option(
    "--game",
    type=choice(api.GAMES),
    default=api.DEFAULT_GAME,
    help="The game to play.",
    show_default=True,
)
@plot_options
@click.option(
    "--paper", type=choice(PAPERS), default=PAPERS[0], show_default=True, help="The size of paper."
)
@click.option(
    "--style", type=choice(STYLES), default=STYLES[0], show_default=True, help="How the pages look."
)
@click.option(
    "--duplex",
    type=choice(DUPLEXES),
    help="Lay the packet out for printing on both sides, flipped on the long or short edge.",
)
@engine_option
@open_option
def one_shot(folder: Path, open_packet: bool, **choices: Any) -> None:
    """Make a whole evening: a party, an adventure and a PDF.

    \b
    Examples:
      hatrack one-shot tonight --hats cupboard.txt --duplex long
      hatrack one-shot club-night --players sign-up.csv --kids --length short
    """
    output = folder / "output"
    options = api.OneShotOptions(**choices)
    made = value_of(api.one_shot(folder, options, listener(output)))

    characters = counted(len(made.pregens.characters), "character")
    click.echo(f"Wrote {characters} in {made.pregens.folder}, with --seed {made.pregens.seed}.")
    list_adventures(made.adventures.adventures)
    for remark in made.pregens.remarks:
        click.echo(remark)
    packet = output / "print" / "packet.pdf"
    click.echo(f"Print this: {packet}")
    if any("table" in each for each in made.adventures.adventures.values()):
        click.echo(f"Each table's own packet is in {packet.with_name('packets')}.")
        click.echo(f"Who sits where, and the hats to bring: {packet.with_name('roster.pdf')}")
    again = f"hatrack build {as_argument(folder)} --only packet"
    duplex = f" --duplex {options.duplex}" if options.duplex else ""
    click.echo(f"If you edit the files, run: {again}{duplex}")
    if open_packet:
        open_in_viewer(packet)
