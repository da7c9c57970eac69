"""The bundled plots, and parties to fit them to."""

from functools import cache
from random import Random

import yaml

from hatrack.adventures.odds import adventure_odds
from hatrack.adventures.writer import AdventureWriter, Order
from hatrack.edits.adventures import plot_book
from hatrack.games import GAMES, game_named
from hatrack.model.campaign import Campaign, LoadedCharacter
from helpers import ROOT, derive, ruleset

HATS, HAT = GAMES
PLOTS = [
    (key, path.stem) for key in GAMES for path in sorted(ROOT.glob(f"content/{key}/plots/*.yaml"))
]


@cache
def book(key):
    return plot_book(game_named(key))


@cache
def bundled(key):
    """The catalogue's entries, by id."""
    stem = game_named(key).catalogues[0].stem
    entries = yaml.load((ROOT / "content" / key / f"{stem}.yaml").read_bytes(), yaml.CSafeLoader)
    return {entry["id"]: entry for entry in entries if entry["id"] != "general"}


def someone(key, number, rng):
    entries, name = list(bundled(key).values()), f"Player{number}"
    if key == HATS:
        ranks = rng.choice([(4, 2, 1), (3, 3, 1), (3, 2, 2), (6, 4, 2)])
        hats = [
            {"name": entry["name"], "rank": rank}
            for entry, rank in zip(rng.sample(entries, 3), ranks, strict=True)
        ]
        return {"name": name, "hats": hats, "motivation": f"Owes ${number} to {{them}}."}
    attributes = rng.sample([entry for entry in entries if "attribute" in entry], 2)
    traits = [
        {"attribute": entry["attribute"], "modifier": modifier, "adjectives": [adjective]}
        for entry, modifier, adjective in zip(attributes, (3, 1), ("Keen!", "Wry"), strict=True)
    ]
    for entry in rng.sample([entry for entry in entries if "attribute" not in entry], 3):
        traits.append({type_: entry[type_] for type_ in ("ability", "aspect") if type_ in entry})
    return {"name": name, "traits": traits, "story": f"Owes ${number} to {{them}}."}


def some_party(key, size, seed):
    rng = Random(f"{seed}{size}")
    return [someone(key, number, rng) for number in range(size)]


def fitted(key, plot, characters, seed=1, **order):
    """The odds of an adventure made for these characters."""
    game = game_named(key)
    party = [
        LoadedCharacter("", ROOT, "", game.character_model.model_validate(c), derive(key, c)[0])
        for c in characters
    ]
    named = [(loaded.character.name, loaded.sheet) for loaded in party]
    writer = AdventureWriter(game.adventures(), ruleset(key), book(key), named)
    adventure = game.adventures().model.model_validate(writer.write(Order(plot, seed, **order)))
    return adventure_odds(Campaign(ROOT, game, ruleset(key), characters=tuple(party)), adventure)
