"""The Advancements that an Adventurer can choose among."""

from dataclasses import replace
from itertools import combinations

from hatrack.core.text import match_key, slug
from hatrack.games.hat_bowler.rules.advancement import HP
from hatrack.games.hat_bowler.rules.currencies import ADVANCEMENT_HP, XP_AN_ADVANCEMENT
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import TypedTrait
from hatrack.games.hat_bowler.views.trait_text import rules_of, sentence, titled
from hatrack.model.between_games import Blank, Offer, UsualAward

USUAL_AWARD = UsualAward(
    5, "XP", "An Encounter earns 1 to 3 XP, which makes about 5 for an evening’s adventure."
)
_PRICE = "1 Advancement"


def offers(ruleset: Ruleset, sheet: Sheet) -> list[Offer]:
    """Return each kind of Advancement, if they have one to take."""
    if not sheet.advancements_owed:
        return []
    # The log knows a trait by the letters of its name.
    held = [(trait.name, titled(trait)) for trait in sheet.traits if slug(trait.name)]
    taken = {match_key(trait.name) for trait in sheet.traits}
    listed = [trait for key, trait in ruleset.traits.items() if key not in taken and slug(key)]
    new = sorted((trait.name, f"{trait.name} ({trait.type.capitalize()})") for trait in listed)
    meanings = sorted((trait.name, _meaning(trait)) for trait in listed)
    pairs = [(f"{a[0]}, {b[0]}", f"{a[1]} and {b[1]}") for a, b in combinations(held, 2)]
    improve, add = Blank("The trait to improve", held), Blank("The new trait", new, (), meanings)
    twice = [(f"{name}, {name}", label) for name, label in new]
    kinds = (
        (f"Gain {ADVANCEMENT_HP} HP, and improve a trait", HP, (improve,)),
        ("Improve two traits", "", (Blank("The two traits", pairs),)),
        ("Add a trait, and improve another", "", (add, improve)),
        ("Add a trait, and improve it", "", (replace(add, choices=twice),)),
    )
    return [
        *(
            Offer(label, _PRICE, "advance", value, blanks=blanks)
            for label, value, blanks in kinds
            if all(blank.choices for blank in blanks)
        ),
        *(
            Offer(f"Pay off “{name}”", _PRICE, "advance", name, effect="This earns no XP.")
            for name in dict.fromkeys(debt.name for debt in sheet.debts)
        ),
    ]


def why_no_offers(sheet: Sheet) -> str:
    """Return how far off their next Advancement is."""
    needed = (len(sheet.advancements) + 1) * XP_AN_ADVANCEMENT - sheet.xp
    return (
        f"They need {needed:,} more XP for their next Advancement, which adds or improves a trait. "
        f"One comes with every {XP_AN_ADVANCEMENT} XP that they earn."
    )


def _meaning(trait: TypedTrait) -> str:
    adjectives = (f"Adjective: {text}." for text in trait.adjectives)
    rules = (f"{line.lead} {line.text}" for line in rules_of(trait, counted=False))
    return " ".join([sentence(trait.text), *adjectives, *rules]).strip()
