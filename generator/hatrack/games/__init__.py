"""The list of games. Each is a package of pure rules, whose game.py has a `GAME` record."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, cast

from hatrack.core.diagnostics import CommandError
from hatrack.core.text import listed
from hatrack.games import game_of_hats, hat_bowler

if TYPE_CHECKING:
    from hatrack.model.game import AnyGame
    from hatrack.model.log_verbs import Verb

# Each game is imported when it is asked for, so that a command pays for one game's models only.
# The casts forget the game's own types. That is safe because a campaign has one game, and hands
# it back only the ruleset, characters, sheets and foes that the same game made.


def _game_of_hats() -> "AnyGame":
    from hatrack.games.game_of_hats.game import GAME

    return cast("AnyGame", GAME)


def _hat_bowler() -> "AnyGame":
    from hatrack.games.hat_bowler.game import GAME

    return cast("AnyGame", GAME)


# By the word that users type as `game`. The first is the default.
GAMES = {"game-of-hats": _game_of_hats, "hat-bowler": _hat_bowler}
DEFAULT_GAME = next(iter(GAMES))

# What the YAML reader must know of the games' keys, before it can tell whose file it has.
RANKED_LISTS = game_of_hats.RANKED_LISTS  # which may be typed as `NAME: RANK` lines
NAME_LISTS = (*game_of_hats.NAME_LISTS, *hat_bowler.NAME_LISTS)  # of names, not of sentences


def game_named(key: str) -> "AnyGame":
    """Return the game that a file or an option names."""
    return GAMES[key]()


def every_log_verb() -> list["Verb"]:
    """Return the verbs in every game's log_schema.py, without loading the rest of any game."""
    modules = (import_module(f"{__name__}.{key.replace('-', '_')}.log_schema") for key in GAMES)
    return [verb for module in modules for verb in module.VERBS.values()]


def not_for(game: "AnyGame", feature: str, has_it: Callable[["AnyGame"], object]) -> CommandError:
    """Return the error for a feature that only other games have."""
    owners = listed(other.title for other in map(game_named, GAMES) if has_it(other))
    return CommandError(f"{feature} belongs to {owners}, and this campaign plays {game.title}")
