"""The table of games. Each is a package of pure rules with a `GAME` record."""

from importlib import import_module

from hatrack.core.game import AnyGame

# Imported on demand: a command pays for one game's models only. The first is the default.
GAMES = {
    "game-of-hats": "hatrack.games.game_of_hats",
}
DEFAULT_GAME = next(iter(GAMES))


def game_named(key: str) -> AnyGame:
    game: AnyGame = import_module(GAMES[key]).GAME
    return game
