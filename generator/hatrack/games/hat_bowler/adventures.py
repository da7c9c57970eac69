"""Adventures in HAT: a scene is a task or a Contest, and it suits traits."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from pydantic import Field

from hatrack.core.dice import at_least_half
from hatrack.core.fields import Many
from hatrack.core.text import counted, match_key, signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS_BY_ID, Sheet
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import Foe, TypedTrait
from hatrack.model import adventures
from hatrack.model.adventure_rules import AdventureRules, Aptitude, Attempt
from hatrack.model.adventures import Adventure, Challenge, Positive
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


class Roll(adventures.Roll):
    """One obstacle. Every key may be left out."""

    level: Positive | None = Field(default=None, description="The levels that the task needs.")

    def challenge(self, foe: Opponent | None, change: int = 0) -> Challenge | None:
        """Return the levels of its task, or else a Contest with its foe."""
        if self.level is not None:
            level = max(1, self.level + change)
            return Challenge(f"Needs {counted(level, 'level')}", level, opposed=False)
        if isinstance(foe, Foe):
            label = f"Contest with {foe.name}: each attack"
            return Challenge(label, sum(map(advantage, foe.adjectives)), opposed=True)
        return None


class Scene(Roll, adventures.Scene):
    """One scene, or place on the map. The keys of a roll that stand in it are its first roll."""

    rolls: Many[Roll] = Field(default=(), max_length=adventures.MOST_ITEMS)


def _party_chance(attempts: Sequence[Attempt], number: int, opposed: bool) -> Fraction:
    return at_least_half([trait.chance(number, opposed, bonus) for trait, bonus in attempts])


def _foe_numbers(foe: Foe) -> str:
    numbers = (f"HP {foe.hp}", f"AC {foe.ac}", f"Modifier {signed(foe.modifier)}")
    return ", ".join((*numbers, *foe.adjectives))


def _foe_data(adjectives: Mapping[str, int], villain: bool) -> FileData:
    return {**(_VILLAIN if villain else _MINOR_FOE), "adjectives": list(adjectives)}


ADVENTURES: AdventureRules[Ruleset, Sheet, Foe] = AdventureRules(
    model=Adventure[Scene, Foe],
    noun="trait",
    party_chance=_party_chance,
    aptitudes=_aptitudes,
    foe_numbers=_foe_numbers,
    motivation=lambda sheet: sheet.character.story,
    number_key=lambda opposed: "level",
    foe_data=_foe_data,
)
