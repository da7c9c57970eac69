"""The numbers with which Adventurers and foes enter a Contest."""

from hatrack.games.hat_bowler.rules.contest import Fighter
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, Sheet
from hatrack.games.hat_bowler.rules.traits import total_advantage
from hatrack.games.hat_bowler.schema import Foe


def adventurer_fighter(sheet: Sheet) -> Fighter:
    """Return them with their highest Attribute and its Adjectives, and their highest Additional."""
    additional = max(sheet.scores.get(name, 0) for name in ADDITIONALS)
    adjectives = {trait.name: trait.adjectives for trait in sheet.of_type("attribute")}
    rolls = [
        (modifier + additional, total_advantage(adjectives.get(name, ())))
        for name, modifier in sheet.modifiers.items()
    ]
    modifier, advantage = max([*rolls, (additional, 0)])
    return Fighter(sheet.character.name, sheet.hp, sheet.ac, modifier, advantage)


def foe_fighter(foe: Foe) -> Fighter:
    """Return a foe, with all of its Adjectives counted."""
    return Fighter(foe.name, foe.hp, foe.ac, foe.modifier, total_advantage(foe.adjectives))
