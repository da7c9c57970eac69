"""`hatrack adventure`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from hatrack import api
from hatrack.cli.arguments import as_argument, choice, refuse_mixed
from hatrack.cli.plans import carry_out
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import counted
from hatrack.model.adventures import LENGTHS, OUTCOMES, Outcome
from hatrack.model.pregen import FileData
from hatrack.model.seating import table_title


def plot_options(command: Callable[..., None]) -> Callable[..., None]:
    """Return a command with the options that choose a plot, and how much of it."""
    for option in (
        click.option("--plot", metavar="ID", help="This plot, from `hatrack adventure --list`."),
        click.option(
            "--tone",
            type=choice((*api.TONES, "any")),
            help="Choose from the plots of this tone.  [default: silly; for HAT, any]",
        ),
        click.option("--kids", is_flag=True, help="For children. It is saved as a setting."),
        click.option(
            "--length", type=choice(LENGTHS), help="Short takes about an hour.  [default: full]"
        ),
    ):
        command = option(command)
    return command


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option("--seed", type=int, help="The same seed gives the same file in this version.")
@plot_options
@click.option("--table", metavar="TABLE", help="For this table only. The default is one for each.")
@click.option("--list", "list_plots", is_flag=True, help="List the plots, and write nothing.")
@click.option("--refit", is_flag=True, help="Fit the unplayed adventures to the party as it is.")
@click.option("--played", type=choice(OUTCOMES), help="Record how an adventure went.")
@click.option("--name", metavar="STEM", help="Which adventure to refit, or was played.")
def adventure(
    folder: Path,
    list_plots: bool,
    refit: bool,
    played: Outcome | None,
    name: str | None,
    **choices: Any,
) -> None:
    """Write an adventure, fitted to the party, into DIR/adventures/.

    \b
    Examples:
      hatrack adventure my-game
      hatrack adventure my-game --tone straight --table 2
      hatrack adventure my-game --played won
    """
    refuse_mixed("list")
    refuse_mixed("refit", goes_with=("name",))
    refuse_mixed("played", goes_with=("name",))
    if name is not None and not (refit or played):
        raise click.UsageError("--name goes only with --refit or --played.")
    note_wrong_folder(folder)
    if list_plots:
        _list_plots(folder)
    elif refit:
        carry_out(folder, value_of(api.plan_refit(folder, name)))
    elif played:
        carry_out(folder, value_of(api.plan_played(folder, played, name)))
    else:
        made = value_of(api.adventure(folder, api.AdventureOptions(**choices)))
        list_adventures(made.adventures)
        click.echo(f"Wrote {counted(len(made.adventures), 'adventure')}, with --seed {made.seed}.")
        if choices["kids"]:
            click.echo("The setting `kids` is on, for later adventures and pregens too.")
        click.echo(f"To print, run: hatrack build {as_argument(folder)}")


def list_adventures(adventures: Mapping[str, FileData]) -> None:
    """Print the file and title of each new adventure."""
    for file, data in adventures.items():
        table = f" ({table_title(str(data['table']))})" if "table" in data else ""
        click.echo(f"{file}: {data['title']}{table}")


def _list_plots(folder: Path) -> None:
    for plot in value_of(api.plots(folder)):
        notes = [plot.tone, *["suits children"] * plot.kids, *["had already"] * plot.had]
        click.echo(f"{plot.id} ({', '.join(notes)})\n  {plot.pitch}")
