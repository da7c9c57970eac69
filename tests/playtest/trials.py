"""Dealing parties, making their adventures, and playing each many times.

Each game has a module here, named for its key, with its `Played` evening and its `FIGURES`.
"""

from functools import cache
from importlib import import_module
from random import Random
from statistics import fmean

from adventure_helpers import book, fitted
from hatrack.files.starter import pregen_word_lists
from hatrack.games import game_named
from hatrack.model.pregen import PregenRequest, Seat
from helpers import ruleset
from playtest.evening import Packet, Trial

PARTY_SIZES = (2, 3, 4, 5)


def side_of(key):
    """Return the module that plays a game."""
    return import_module(f"playtest.{key.replace('-', '_')}")


@cache
def _word_lists(key):
    return pregen_word_lists(game_named(key))


def dealt(key, players, seed):
    """Return a party as `hatrack one-shot` deals it."""
    seats = [Seat()] * players
    request = PregenRequest(ruleset(key), [], [], _word_lists(key), seats, seed, one_shot=True)
    return game_named(key).pregen(request).characters


def trials(key, plot, parties, evenings, length="full"):
    """Yield a trial for so many parties of each size, each played so often in both ways."""
    rng, played = Random(plot), side_of(key).Played
    telling = frozenset(s.title for s in book(key).plots[plot].scenes if s.tells_weakness)
    for players in PARTY_SIZES * parties:
        seed = rng.randrange(10**6)
        packet = Packet(fitted(key, plot, dealt(key, players, seed), seed, length=length), telling)
        straight, well = (
            [played(packet, rng).play(is_straight).tally for _ in range(evenings)]
            for is_straight in (True, False)
        )
        yield Trial(packet, straight, well)


def measured(figure, some_trials):
    """Return a figure's mean over some trials, or None if none of them bears on it."""
    values = [value for trial in some_trials for value in figure.values(trial)]
    return fmean(values) if values else None


def margin(figure, value):
    """Return how far inside its target a value is. A miss is below 0."""
    above = [] if figure.least is None else [value - figure.least]
    below = [] if figure.most is None else [figure.most - value]
    return min(above + below, default=0)
