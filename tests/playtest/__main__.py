"""`make playtest`: each figure overall, by the size of the party, and for the worst plot."""

import argparse
import sys

from adventure_helpers import book
from hatrack.core.text import counted
from hatrack.games import GAMES, game_named
from hatrack.model.adventures import LENGTHS
from playtest.trials import PARTY_SIZES, margin, measured, side_of, trials


def shown(figure, value):
    if value is None:
        return ""
    return f"{value:.0%}" if figure.is_share else f"{value:.1f}"


def target(figure):
    least, most = shown(figure, figure.least), shown(figure, figure.most)
    if figure.is_share and figure.least == 1:
        return "all"
    if least and most:
        return f"{least} to {most}"
    return (least and f"{least} or more") or (most and f"{most} or less")


def report(key, options):
    """Print one game's table, and return whether it meets every target overall."""
    by_plot = {
        plot: list(trials(key, plot, options.parties, options.evenings, options.length))
        for plot in book(key).plots
        if options.plot in plot
    }
    every = [trial for some in by_plot.values() for trial in some]
    if not every:
        return True
    evenings = 2 * options.evenings * len(every)
    print(f"\n{game_named(key).title}: {counted(len(by_plot), 'plot')}, {evenings:,} evenings")
    row = "{:<44}{:>12}{:>9}" + "{:>7}" * len(PARTY_SIZES) + "{:>12}  {}"
    print(row.format("", "Target", "Overall", *(f"For {n}" for n in PARTY_SIZES), "Worst plot", ""))
    is_met = True
    for figure in side_of(key).FIGURES:
        overall = measured(figure, every)
        sizes = ([trial for trial in every if trial.players == size] for size in PARTY_SIZES)
        values = [shown(figure, measured(figure, some)) for some in (every, *sizes)]
        plots = {plot: measured(figure, some) for plot, some in by_plot.items()}
        worst = min(plots, key=lambda plot: margin(figure, plots[plot]))
        cells = (shown(figure, plots[worst]), worst) if target(figure) else ("", "")
        missed = margin(figure, overall) < 0
        is_met &= not missed
        print(row.format(figure.label + " MISSED" * missed, target(figure), *values, *cells))
    return is_met


parser = argparse.ArgumentParser(prog="playtest", description=__doc__)
parser.add_argument("--game", choices=GAMES)
parser.add_argument("--plot", default="", help="only the plots with this in their id")
parser.add_argument("--parties", type=int, default=6, help="of each size, for each plot")
parser.add_argument("--evenings", type=int, default=40, help="for each party, in both ways")
parser.add_argument("--length", choices=LENGTHS, default="full", help="the targets are for full")
options = parser.parse_args()
results = [report(key, options) for key in GAMES if options.game in (None, key)]
sys.exit(not all(results))
