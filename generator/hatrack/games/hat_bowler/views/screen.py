"""What the GM screen says of an Adventurer, and of a foe's dice."""

from collections.abc import Sequence

from hatrack.core.text import counted, listed, signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.model.adventure_rules import FoeDice
from hatrack.model.standing import Standing


def standing(sheet: Sheet) -> Standing:
    """Return their HP, AC and XP, their Story Debts, and any Advancement that they have earned."""
    earned = f"They have {counted(sheet.advancements_owed, 'Advancement')} to take after the game."
    return Standing(
        f"HP {sheet.hp}, AC {sheet.ac}, and {sheet.xp_in_hand:,} XP in hand.",
        {debt.text or str(debt.rating): f"worth {debt.rating:,} XP" for debt in sheet.debts},
        [earned] if sheet.advancements_owed else [],
    )


def foe_dice(foe: Fighter, lead: int, target: str = "") -> FoeDice:
    """Return a foe's attack, with this lead."""
    count = rolling.dice_for(lead)

    def explain(dice: Sequence[int]) -> list[str]:
        die = rolling.kept(dice)
        total = str(die + foe.modifier).replace("-", "−")
        outcome = counted(rolling.outcome(die, foe.modifier), "level")
        shown = listed(map(str, dice))
        shown = f"The dice show {shown}, and it keeps {die}" if dice[1:] else f"The die shows {die}"
        rule = f"Each full {rolling.LEVEL} is a level."
        if price := rolling.low_die_price(die, foe.modifier):
            rule = f"A die that low earns none, unless it pays {price} HP for as many levels."
        return [
            f"{foe.name} rolled {outcome}{f' against {target}' if target else ''}.",
            f"{shown}. With Modifier {signed(foe.modifier)}, that makes {total}. {rule}",
        ]

    dice = f"{count}d{rolling.SIDES}{signed(foe.modifier)}"
    use = f"against {target}" if target else f"(lead {lead})"
    return FoeDice(f"Roll {dice} {use}", count, rolling.SIDES, explain)
