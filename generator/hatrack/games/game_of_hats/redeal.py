"""A new Hatmancer in another's place, who wears the same real hats."""

import re
from dataclasses import replace
from typing import cast

from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.games.game_of_hats.generate.pregen import pregen
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import Hatmancer, TypedHat
from hatrack.model.pregen import FileData, PregenRequest, Pregens
from hatrack.model.sessions import FIRST_MARK

_THE_WEARERS = {"rank", "marks", "drawbacks", "extras"}  # a Hat's other keys describe the real hat


def redeal(request: PregenRequest[Ruleset, Sheet], old: Hatmancer) -> Pregens:
    """Return a Hatmancer with the old one's hats in a new order, and their ties to the party."""
    # The first gets the best Rank, so shared ones come last.
    hats = sorted(SeededRandom(request.seed).shuffled(old.hats), key=lambda h: bool(h.shared_with))
    listed: dict[str, TypedHat] = {}
    for hat in hats:
        # As a player would list it, in words that can't be read as a count or as two hats.
        kind = request.ruleset.kind(hat.kind or hat.name)
        name = kind.name if kind else " ".join(re.findall(r"[^\W\d]+", hat.name))
        while not name or match_key(name) in map(match_key, listed):
            name = f"other {name or 'hat'}"
        listed[name] = hat
    seat = replace(request.seats[0], props=", ".join(listed))
    earned = (old.earned or 0) + sum(entry.award or 0 for entry in old.log)
    one_shot = any(entry.note == FIRST_MARK for entry in old.log)
    alike = replace(request, seats=[seat], earned=max(earned, 0), one_shot=one_shot)
    new = dict(pregen(alike).characters[0])
    for hat, entry in zip(hats, cast(list[FileData], new["hats"]), strict=False):
        for logged in cast(list[FileData], new.get("log", [])):
            logged |= {key: hat.name for key, value in logged.items() if value == entry["name"]}
        for key in entry.keys() - _THE_WEARERS - {"name"}:
            del entry[key]
        entry |= hat.model_dump(mode="json", exclude_defaults=True, exclude=_THE_WEARERS)
    new.pop("brings", None)  # every hat was listed as the player's own
    new |= {"brings": list(old.brings)} if old.brings else {}
    # The other half of each tie is in someone else's file.
    friends = [sheet.character.name for sheet in request.party]
    ties = [hook for hook in old.hooks if any(friend in hook for friend in friends)]
    return Pregens([new | {"hooks": ties or new["hooks"]}])
