"""A new Adventurer in another's place."""

import re
from dataclasses import replace

from hatrack.games.hat_bowler.generate.pregen import pregen
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import Adventurer
from hatrack.model.pregen import PregenRequest, Pregens


def redeal(request: PregenRequest[Ruleset, Sheet], old: Adventurer) -> Pregens:
    """Return an Adventurer with the old one's XP, and their ties to the party."""
    earned = old.xp + sum(entry.award or 0 for entry in old.log)
    new = pregen(replace(request, earned=max(earned, 0))).characters[0]
    friends = [sheet.character.name for sheet in request.party]

    def sentences(story: str, *, ties: bool) -> list[str]:
        parts = re.split(r"(?<=[.!?])\s+", story)
        return [part for part in parts if any(friend in part for friend in friends) == ties]

    # The other half of each tie is in someone else's file.
    if ties := sentences(old.story, ties=True):
        new["story"] = " ".join([*sentences(str(new["story"]), ties=False), *ties])
    return Pregens([new])
