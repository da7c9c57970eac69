"""The table of games. Each is a package of pure rules with a `GAME` record."""

from collections.abc import Callable
from importlib import import_module

from hatrack.core.diagnostics import CommandError
from hatrack.core.game import AnyGame
from hatrack.core.text import listed

# Imported on demand: a command pays for one game's models only. The first is the default.
GAMES = {
    "game-of-hats": "hatrack.games.game_of_hats.game",
    "hat-bowler": "hatrack.games.hat_bowler.game",
}
DEFAULT_GAME = next(iter(GAMES))


def game_named(key: str) -> AnyGame:
    game: AnyGame = import_module(GAMES[key]).GAME
    return game


def not_for(game: AnyGame, feature: str, has_it: Callable[[AnyGame], object]) -> CommandError:
    owners = listed(other.title for other in map(game_named, GAMES) if has_it(other))
    return CommandError(f"{feature} belongs to {owners}, and this campaign plays {game.title}")
