"""The lookups behind the builder and the play page."""

from itertools import cycle, islice

from hatrack.core.text import match_key
from hatrack.games.hat_bowler.rules import currencies, rolling
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, Sheet
from hatrack.games.hat_bowler.rules.traits import MOST_TO_A_TRAIT, POINTS
from hatrack.games.hat_bowler.schema import TYPES, ListedTrait
from hatrack.model.player_pages import (
    Builder,
    BuilderEntry,
    Ideas,
    Lookups,
    chance_text,
    lookup,
)
from hatrack.model.pregen import Words

_MIX = ("attribute", "ability", "aspect", "attribute", "ability")
_MOST_OFFERED = 5  # of each number that the GM may add to a roll


def builder(ruleset: Ruleset, words: Words) -> Builder:
    """Return how an Adventurer is made under a campaign's house rules."""
    level = ruleset.rules.task_level
    # From a Modifier that can't reach an ordinary task to one that only a low die stops.
    modifiers = range(level * rolling.LEVEL - rolling.SIDES - 1, level * rolling.LEVEL)
    traits = ruleset.traits.values()
    return Builder(
        noun="trait",
        mix=list(islice(cycle(_MIX), max(len(_MIX), ruleset.rules.starting_traits))),
        count=ruleset.rules.starting_traits,
        pool=POINTS,
        limits={
            "attribute": (0, MOST_TO_A_TRAIT),
            "ability": (0, 0),
            "aspect": (0, MOST_TO_A_TRAIT),
            "additional": (0, POINTS),
        },
        scores=ADDITIONALS,
        entries=[_entry(ruleset, t, words) for type_ in TYPES for t in ruleset.of_type(type_)],
        ideas={
            **_ideas(words["general"]),
            "ability": [
                f"{c.when}. {c.earn}." for t in traits for c in t.clauses if not c.cost.price
            ],
            "aspect": [trait.usurp for trait in traits if trait.usurp],
        },
        forms={"concept": ["{epithets} {callings} {habits}"], "story": ["{stories}"]},
        rules={"odds": lookup(modifiers, lambda modifier: _odds(level, modifier))},
    )


def _odds(level: int, modifier: int) -> list[str]:
    return [chance_text(rolling.chance(level, modifier, lead)) for lead in (0, 1)]


def _entry(ruleset: Ruleset, trait: ListedTrait, words: Words) -> BuilderEntry:
    granted = {} if trait.modifier is None else {trait.name: trait.modifier}
    return BuilderEntry(
        trait.name,
        trait.type,
        trait,
        ruleset.origin(trait.name),
        _ideas(words.get(ruleset.ids.get(match_key(trait.name), ""), {})),
        grants={**trait.grants, **(granted if trait.type == "aspect" else {})},
        fixed=bool(trait.adjectives if trait.type == "attribute" else granted),
    )


def _ideas(words: Ideas) -> Ideas:
    parts = {part: part for part in ("epithets", "callings", "habits", "stories")}
    parts["phrases"] = "adjectives"
    return {part: words[source] for part, source in parts.items() if source in words}


def play(ruleset: Ruleset, sheet: Sheet) -> Lookups:
    """Return all that an Adventurer's page needs to roll dice and count HP, AC and XP."""
    aspects = {t.name: t.modifier for t in sheet.of_type("aspect") if t.modifier}
    totals = set(range(1 - _MOST_OFFERED, rolling.SIDES + _MOST_OFFERED + 1))
    for scores in (sheet.modifiers, sheet.scores, aspects):
        totals = {total + number for total in totals for number in (0, *scores.values())}
    return {
        "tallies": {verb: sheet.tallies.get(verb, 0) for verb in ("award", "spend", "debt", "pay")},
        "hp": sheet.hp,
        "ac": sheet.ac,
        "xp": sheet.xp,
        "xpInHand": sheet.xp_in_hand,
        "advancements": len(sheet.advancements),
        "xpAnAdvancement": currencies.XP_AN_ADVANCEMENT,
        "draftHp": currencies.DRAFT_HP,
        "debts": [(debt.text or str(debt.rating), debt.rating) for debt in sheet.debts],
        "aspects": aspects,
        "mostOffered": _MOST_OFFERED,
        "sides": rolling.SIDES,
        "lowDie": rolling.LOW_DIE,
        "levels": {str(n): levels for n in sorted(totals) if (levels := rolling.levels(n))},
    }
