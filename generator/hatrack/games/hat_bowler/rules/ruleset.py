"""A campaign's house rules and its catalogue of traits."""

from collections.abc import Mapping
from dataclasses import dataclass

from hatrack.core.diagnostics import Problem
from hatrack.core.text import match_key
from hatrack.games.hat_bowler.rules.traits import forbidden, lacking
from hatrack.games.hat_bowler.schema import TYPES, HouseRules, ListedTrait, TypedTrait
from hatrack.model.game import Catalogue, RulesSource
from hatrack.model.origins import Origin

# Saved campaigns may have used these names for traits of their own, which must take nothing
# from ours.
_LATER_IDS = ("brawl", "footwork", "hard", "reflexes")
TRAITS = Catalogue(
    "traits", ListedTrait, TYPES, suppressed_codes=("substance",), never_inherited=_LATER_IDS
)


@dataclass(frozen=True)
class Ruleset:
    """The house rules and the traits that a campaign plays with."""

    rules: HouseRules
    traits: Mapping[str, ListedTrait]  # by folded name
    own: frozenset[str]  # the folded names that the campaign added or changed
    ids: Mapping[str, str]  # of the bundled traits, by folded name

    def of_type(self, type_: str) -> list[ListedTrait]:
        """Return the catalogue's Attributes, Abilities or Aspects."""
        return [trait for trait in self.traits.values() if trait.type == type_]

    def origin(self, name: str) -> Origin | None:
        """Return whose the trait of this name is, or None if it is the author's."""
        listed = self.traits.get(match_key(name))
        if listed is None or match_key(name) in self.own:
            return "homebrew"
        return "ideas" if listed.ours else None

    def entry_for(self, typed: TypedTrait) -> ListedTrait | None:
        """Return the catalogue's entry that supplies what a character's trait leaves out."""
        key = match_key(typed.name)
        listed = self.traits.get(key)
        if listed is None or listed.type != typed.type:
            return None
        namesake = typed.clauses and self.ids.get(key) in _LATER_IDS and key not in self.own
        return None if namesake else listed


def make_ruleset(source: RulesSource) -> tuple[Ruleset, list[Problem]]:
    """Return a campaign's ruleset, and the problems in its own traits."""
    rules, entries = source.house_rules(HouseRules), source.entries(TRAITS)
    problems: list[Problem] = []
    for index, trait in enumerate(entries.own):
        at = ("traits", index)
        problems += forbidden(trait, at)
        if trait.type != "attribute":
            problems += lacking(trait, at)
        elif trait.modifier is not None:
            message = "each character states an Attribute's Modifier, so this one is not used"
            problems.append(
                Problem("unused", f"{message}; remove it", (*at, "modifier"), "warning")
            )
    traits = {match_key(trait.name): trait for trait in (*entries.bundled.values(), *entries.own)}
    own = frozenset(match_key(trait.name) for trait in entries.own)
    ids = {match_key(trait.name): id_ for id_, trait in entries.bundled.items()}
    return Ruleset(rules, traits, own, ids), problems
