"""What the GM screen says of a Hatmancer, and of a foe's dice."""

from collections.abc import Sequence

from hatrack.core.dice import percent
from hatrack.core.text import listed
from hatrack.games.game_of_hats.rules.actions import DICE, PLAIN, total
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.model.adventure_rules import FoeDice
from hatrack.model.standing import Standing


def standing(sheet: Sheet) -> Standing:
    """Return their Control, and each Hat's Xs and Drawbacks."""
    chance = percent(sheet.check_chance) if sheet.check_chance else 0
    return Standing(
        f"Control {sheet.control}: in a check, the two lowest dice must reach it ({chance}%).",
        {hat.name: f"Rank {hat.rank}, {hat.marks} of {MARKS} Xs" for hat in sheet.hats},
        [f"{hat.name}: {text}" for hat in sheet.hats for text in hat.drawbacks],
    )


def foe_dice(name: str, rank: int) -> FoeDice:
    """Return the other side's roll in a Dynamic Conflict."""

    def explain(dice: Sequence[int]) -> list[str]:
        rolled = total(dice, rank)
        return [
            f"{name or 'The other side'} rolled {rolled}, so a player needs {rolled} or more.",
            f"The dice show {listed(map(str, dice))}. "
            f"The highest, {PLAIN.score(dice)}, plus Rank {rank} makes {rolled}.",
        ]

    return FoeDice(f"Roll {name or 'Rank'} {rank}", DICE, 6, explain)
