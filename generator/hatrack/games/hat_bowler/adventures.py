"""Adventures in HAT: a scene is a task or a Contest, and it suits traits.

What shared code calls a modifier is Advantage here. A foe's, and whatever makes a roll harder,
is taken off it, since only the lead counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from pydantic import Field

from hatrack.core.dice import at_least_half
from hatrack.core.fields import Many
from hatrack.core.text import counted, match_key, signed
from hatrack.games.hat_bowler.generate.foes import adjectives_worth, fitted_foe
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import HEAVY, Fighter, losing_total
from hatrack.games.hat_bowler.rules.contest_odds import contest_odds
from hatrack.games.hat_bowler.rules.fighters import foe_fighter
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, ADDITIONALS_BY_ID, Sheet
from hatrack.games.hat_bowler.rules.traits import advantage, total_advantage
from hatrack.games.hat_bowler.schema import Foe, HouseRules, TypedTrait
from hatrack.games.hat_bowler.views.screen import foe_dice
from hatrack.model import adventures
from hatrack.model.adventure_rules import (
    AdventureRules,
    Aptitude,
    Attempt,
    FoeDice,
    FoeOrder,
    RoundRules,
    Rounds,
)
from hatrack.model.adventures import Adventure, Challenge, Positive
from hatrack.model.characters import Opponent
from hatrack.model.pregen import FileData

# The Attribute and the Additional that are rolled when a task calls on each bundled trait.
_ROLLS = {
    ("strength", "stunt"): "strength smash brawl bodyguard",
    ("constitution", "stunt"): "constitution steady hard last-stand",
    ("dexterity", "stunt"): "dexterity blitz reflexes footwork dead-eye riposte tumble",
    ("dexterity", "trick"): "ambush light-fingers",
    ("intelligence", "acumen"): "intelligence well-read firebrand",
    ("wisdom", "acumen"): "wisdom field-surgeon",
    ("charisma", "trick"): "silver-tongue",
    ("charisma", ""): "charisma rally",
}
_ROLL_BY_ID = {id_: roll for roll, ids in _ROLLS.items() for id_ in ids.split()}
_MOST_LEADS = 6  # that a foe has buttons for


@dataclass(frozen=True, eq=False, kw_only=True)
class Trait(Aptitude):
    """An Adventurer's trait, with the numbers that they take into a Contest if they use it."""

    is_attribute: bool
    modifier: int  # in a task
    fighter: Fighter
    rules: HouseRules


def _dice(modifier: int, lead: int) -> str:
    return f"{rolling.dice_for(lead)}d{rolling.SIDES}{signed(modifier)}"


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
        base = sheet.modifiers.get(attribute, 0) + (0 if trait.attribute else trait.modifier or 0)
        modifier = base + additional
        offered = (each for each in sheet.traits if each.name in (trait.name, attribute))
        adjectives = [word for each in offered for word in each.adjectives]
        lead = max(map(advantage, adjectives), default=0)
        # As on the GM's sheet, an attack has the highest Additional and all the Adjectives.
        attack = base + max(sheet.scores.get(name, 0) for name in ADDITIONALS)
        words = (trait.name, trait.text, trait.usurp, *(clause.when for clause in trait.clauses))
        usurp = f"(Usurp, {trait.cost.price or 'free'})" if trait.aspect else ""
        # An Ability is no score, so its dice say whose they are.
        named = f"{attribute}, " if attribute and not trait.attribute else ""
        return Trait(
            owner=sheet.character.name,
            name=trait.name,
            keys=frozenset({match_key(trait.name)}),
            id=id_,
            own_words="" if id_ else " ".join(words),
            strength=modifier + lead,
            rating_with=lambda more: usurp or f"({named}{_dice(modifier, lead + more)})",
            chance=lambda level, _, more: rolling.chance(level, modifier, lead + more),
            is_rolled=not usurp,
            is_spare=not (attribute or usurp),
            based_on=""
            if trait.attribute or usurp
            else _ROLL_BY_ID.get(id_, [id_of(attribute)])[0],
            is_attribute=bool(trait.attribute),
            modifier=modifier,
            fighter=Fighter(trait.name, sheet.hp, sheet.ac, attack, total_advantage(adjectives)),
            rules=ruleset.rules,
        )

    return [aptitude(trait) for trait in sheet.traits]


class Roll(adventures.Roll):
    """One obstacle. Every key may be left out."""

    level: Positive | None = Field(default=None, description="The levels that the task needs.")

    def challenge(self, foe: Opponent | None, change: int = 0) -> Challenge | None:
        """Return the levels of its task, or else a Contest. A foe's Adjectives count in both."""
        against = change + (foe_fighter(foe).advantage if isinstance(foe, Foe) else 0)
        if self.level is not None:
            return Challenge(f"Needs {counted(self.level, 'level')}", self.level, False, -against)
        return Challenge("Contest", HEAVY, True, -against, foe) if foe else None


class Scene(Roll, adventures.Scene):
    """One scene, or place on the map. The keys of a roll that stand in it are its first roll."""

    rolls: Many[Roll] = Field(default=(), max_length=adventures.MOST_ITEMS)


def _party_chance(attempts: Sequence[Attempt], number: int, opposed: bool) -> Fraction:
    return at_least_half([trait.chance(number, opposed, bonus) for trait, bonus in attempts])


def _has_numbers(foe: Foe) -> bool:
    """Return whether it has more than the Adjectives that a task needs."""
    return any((foe.hp, foe.ac, foe.modifier))


def _foe_numbers(foe: Foe) -> str:
    numbers = (f"HP {foe.hp}", f"AC {foe.ac}", f"Modifier {signed(foe.modifier)}")
    return ", ".join((*(numbers if _has_numbers(foe) else ()), *foe.adjectives))


def _sides(attempts: Sequence[Attempt], foe: Opponent) -> tuple[tuple[Fighter, ...], Fighter]:
    """Return the fighters, with the foe's Advantage already taken off the party's."""
    party = ((cast(Trait, trait).fighter, more) for trait, more in attempts)
    ours = (replace(each, advantage=each.advantage + more) for each, more in party)
    return tuple(ours), replace(foe_fighter(cast(Foe, foe)), advantage=0)


def _choose(held: Sequence[Aptitude]) -> Aptitude:
    """Return their highest Attribute, as the GM's sheet assumes, or failing that any trait."""
    traits = (cast(Trait, each) for each in held)
    return max(traits, key=lambda t: (t.is_attribute, t.fighter.modifier, t.fighter.advantage))


def _attack(attempt: Attempt, foe: Opponent) -> tuple[Fraction, str]:
    (ours,), theirs = _sides([attempt], foe)
    out, back = (ours.modifier, ours.lead_over(theirs)), (theirs.modifier, theirs.lead_over(ours))
    return rolling.chance(HEAVY, *out), f"({_dice(*out)}; foe {_dice(*back)})"


def _foe_dice(foe: Foe) -> list[FoeDice]:
    """Return its roll with each lead that its Adjectives could give it."""
    fighter = foe_fighter(foe)
    return [foe_dice(fighter, lead) for lead in range(min(fighter.advantage, _MOST_LEADS) + 1)]


def _opposing_dice(challenge: Challenge, attempts: Sequence[Attempt]) -> list[FoeDice]:
    """Return the foe's attack on each Adventurer in a Contest. Nothing rolls against a task."""
    if challenge.rounds_with is None:
        return []
    raised = [(trait, more + challenge.modifier) for trait, more in attempts]
    ours, theirs = _sides(raised, challenge.rounds_with)
    targets = zip(attempts, ours, strict=True)
    return [foe_dice(theirs, theirs.lead_over(each), trait.owner) for (trait, _), each in targets]


def _forecast(attempts: Sequence[Attempt], foe: Opponent) -> Rounds:
    rules = cast(Trait, attempts[0][0]).rules
    odds = contest_odds(*_sides(attempts, foe), rules)
    return Rounds(odds.wins, round(odds.rounds), losing_total(len(attempts), rules))


def _fit(order: FoeOrder, party: Sequence[Aptitude]) -> tuple[FileData, int]:
    traits = [cast(Trait, each) for each in party]
    foe = fitted_foe(order, [each.fighter for each in traits], traits[0].rules)
    data: FileData = {"hp": foe.hp, "ac": foe.ac, "modifier": foe.modifier}
    adjectives: FileData = {"adjectives": adjectives_worth(foe.advantage, order.traits)}
    return (data | adjectives if order.fights else adjectives), -foe.advantage


ADVENTURES: AdventureRules[Ruleset, Sheet, Foe] = AdventureRules(
    model=Adventure[Scene, Foe],
    noun="trait",
    party_chance=_party_chance,
    aptitudes=_aptitudes,
    foe_numbers=_foe_numbers,
    foe_dice=_foe_dice,
    opposing_dice=_opposing_dice,
    motivation=lambda sheet: sheet.character.story,
    number_key=lambda opposed: "level",
    foe_data=lambda levels: {},
    rounds=RoundRules(_choose, _attack, _forecast, _fit),
)
