"""The log of a pre-made Adventurer who has already earned some XP."""

from collections.abc import Sequence

from hatrack.core.seeded_random import NoRepeatPicker, SeededRandom
from hatrack.core.text import slug
from hatrack.games.hat_bowler.rules.advancement import HP
from hatrack.games.hat_bowler.rules.currencies import advancements_earned
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.schema import MOST_STARTING_TRAITS, ListedTrait
from hatrack.model.pregen import FileData
from hatrack.model.sessions import DEALT


def veteran_log(
    traits: Sequence[ListedTrait], earned: int, ruleset: Ruleset, rng: SeededRandom
) -> list[FileData]:
    """Return an award of this much XP, and every Advancement that it earns."""
    held = [trait.name for trait in traits if slug(trait.name)]
    abilities = (trait.name for trait in ruleset.of_type("ability"))
    unlearnt = rng.shuffled(name for name in abilities if slug(name) and name not in held)
    del unlearnt[max(0, MOST_STARTING_TRAITS - len(traits)) :]
    # Each trait is improved once, beginning with the best Attribute, and after that only Modifiers.
    once = iter(held)
    again = NoRepeatPicker(rng, [t.name for t in traits if t.type != "ability" and t.name in held])
    kinds = NoRepeatPicker(rng, ("hp", "add", "improve"))
    log: list[FileData] = [{"award": earned}]
    for _ in range(advancements_earned(earned) if held else 0):
        kind, improve = kinds.draw(), next(once, None) or again.draw()
        other = None
        if kind == "add" and unlearnt:
            other = unlearnt.pop()
        elif kind == "improve":
            other = next(once, None) or again.draw_other_than([improve])
        log.append({"advance": f"{other or HP}, {improve}"})
    return [*log[:-1], {**log[-1], "note": DEALT}]
