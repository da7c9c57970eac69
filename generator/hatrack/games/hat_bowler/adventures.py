"""Adventures in HAT: a scene is a task or a Contest, and it suits traits."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from pydantic import Field

from hatrack.core.text import counted, match_key, signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS_BY_ID, Sheet
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import Foe, TypedTrait
from hatrack.model import adventures
from hatrack.model.adventures import Adventure, AdventureRules, Aptitude, Challenge, Positive
from hatrack.model.characters import Opponent
from hatrack.model.pregen import FileData

# The Attribute and the Additional that are rolled when a task calls on each bundled trait.
_ROLLS = {
    ("strength", "stunt"): "strength smash brawl bodyguard old-soldier",
    ("constitution", "stunt"): "constitution steady hard last-stand",
    ("dexterity", "stunt"): "dexterity blitz reflexes footwork elf dead-eye riposte tumble",
    ("dexterity", "trick"): "ambush light-fingers guild-thief",
    ("intelligence", "acumen"): "intelligence well-read firebrand",
    ("wisdom", "acumen"): "wisdom field-surgeon raised-by-wolves seventh-child pilgrim",
    ("charisma", "trick"): "silver-tongue",
    ("charisma", ""): "charisma rally disgraced-noble",
}
_ROLL_BY_ID = {id_: roll for roll, ids in _ROLLS.items() for id_ in ids.split()}

_VILLAIN = {"hp": 12, "ac": 4, "modifier": 4}
_MINOR_FOE = {"hp": 3, "ac": 1, "modifier": 1}


def _chance(modifier: int, own_advantage: int, number: int, opposed: bool, bonus: int) -> Fraction:
    """Against a foe, whose Advantage is `number`, an attack needs just one level."""
    if opposed:
        return rolling.chance(1, modifier, own_advantage + bonus - number)
    return rolling.chance(number, modifier, own_advantage + bonus)


def _aptitudes(ruleset: Ruleset, sheet: Sheet) -> list[Aptitude]:
    def id_of(name: str) -> str:
        return ruleset.ids.get(match_key(name), "")

    def roll_for(trait: TypedTrait) -> tuple[str, int]:
        """Return the name of the Attribute to roll, if they have it, and the Additional's score."""
        if roll := _ROLL_BY_ID.get(id_of(trait.name)):
            attribute = next((name for name in sheet.modifiers if id_of(name) == roll[0]), "")
            return attribute, sheet.scores.get(ADDITIONALS_BY_ID.get(roll[1], ""), 0)
        best = max(sheet.modifiers, key=sheet.modifiers.__getitem__, default="")
        return trait.attribute or best, 0

    def aptitude(trait: TypedTrait) -> Aptitude:
        id_, (attribute, additional) = id_of(trait.name), roll_for(trait)
        modifier = sheet.modifiers.get(attribute, 0) + additional
        modifier += 0 if trait.attribute else trait.modifier or 0
        offered = (each for each in sheet.traits if each.name in (trait.name, attribute))
        lead = max((advantage(word) for each in offered for word in each.adjectives), default=0)
        words = (trait.name, trait.text, trait.usurp, *(clause.when for clause in trait.clauses))
        return Aptitude(
            owner=sheet.character.name,
            name=trait.name,
            keys=frozenset({match_key(trait.name)}),
            id=id_,
            own_words="" if id_ else " ".join(words),
            strength=modifier + lead,
            rating=f"({rolling.dice_for(lead)}d{rolling.SIDES}{signed(modifier)})",
            chance=partial(_chance, modifier, lead),
        )

    return [aptitude(trait) for trait in sheet.traits]


class Scene(adventures.Scene):
    """One scene. Every key may be left out."""

    level: Positive | None = Field(default=None, description="The levels that the task needs.")

    def challenge(self, foe: Opponent | None) -> Challenge | None:
        """Return the levels of its task, or else a Contest with its foe."""
        if self.level is not None:
            return Challenge(f"Needs {counted(self.level, 'level')}", self.level, opposed=False)
        if isinstance(foe, Foe):
            label = f"Contest with {foe.name}: each attack"
            return Challenge(label, sum(map(advantage, foe.adjectives)), opposed=True)
        return None


def _hooks(sheet: Sheet) -> list[str]:
    """Return the first sentence of their Story, since a scene asks about just one thing."""
    story = " ".join(sheet.character.story.split())
    return re.findall(r"^.{20,}?[.!?](?= [A-Z“]|$)|^.+", story)


def _foe_numbers(foe: Foe) -> str:
    numbers = (f"HP {foe.hp}", f"AC {foe.ac}", f"Modifier {signed(foe.modifier)}")
    return ", ".join((*numbers, *foe.adjectives))


def _foe_data(adjectives: Mapping[str, int], villain: bool) -> FileData:
    return {**(_VILLAIN if villain else _MINOR_FOE), "adjectives": list(adjectives)}


ADVENTURES: AdventureRules[Ruleset, Sheet, Foe] = AdventureRules(
    model=Adventure[Scene, Foe],
    noun="trait",
    odds_note="Odds are exact for the roll shown, with no Push: keep the best die, and each full "
    f"{rolling.LEVEL} is a level. Setting a task’s levels is our rule, not the author’s.",
    aptitudes=_aptitudes,
    foe_numbers=_foe_numbers,
    hooks=_hooks,
    number_key=lambda opposed: "level",
    foe_data=_foe_data,
)
