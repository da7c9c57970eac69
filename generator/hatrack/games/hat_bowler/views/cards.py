"""What the cards and the name tents say."""

from collections.abc import Sequence

from hatrack.core.cards import Block, Card, Grid, Line
from hatrack.core.dice import percent
from hatrack.core.text import signed
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import TYPES, TypedTrait
from hatrack.games.hat_bowler.views.trait_text import rules_of, worth

_PLURALS = dict(zip(TYPES, ("Attributes", "Abilities", "Aspects"), strict=True))


def cards(ruleset: Ruleset, party: Sequence[Sheet]) -> list[Card]:
    """Return a card for each of the party's traits or, with no party, for the author's."""
    if party:
        return [_card(trait, sheet, ruleset) for sheet in party for trait in sheet.traits]
    known = (trait for trait in ruleset.traits.values() if not trait.ours)
    return [_card(trait, None, ruleset) for trait in known if trait.type != "attribute"]


def tent(sheet: Sheet) -> list[Card]:
    """Return a name tent's panels: one for each type of trait."""

    def lines(trait: TypedTrait) -> list[Line]:
        modifier = "" if trait.modifier is None else f" {signed(trait.modifier)}"
        adjectives = (
            [Line(" · ".join(trait.adjectives), style="flavour")] if trait.adjectives else []
        )
        usurp = [Line(trait.usurp, style="flavour")] if trait.usurp else []
        return [Line(trait.name + modifier, style="heading"), *adjectives, *usurp]

    return [
        Card("", title, tuple(line for t in sheet.of_type(type_) for line in lines(t)), ruled=True)
        for type_, title in _PLURALS.items()
    ]


def _card(trait: TypedTrait, sheet: Sheet | None, ruleset: Ruleset) -> Card:
    blocks: list[Block] = [Line(trait.text, style="flavour")] if trait.text else []
    blocks += rules_of(trait)
    blocks += (Line(text, lead=f"{worth(text)}:") for text in trait.adjectives)
    if sheet and trait.type == "attribute":
        odds = (
            (str(n), *map(percent, sheet.odds(trait.modifier or 0, n).values())) for n in range(3)
        )
        blocks.append(Line("Outcome at least, in %", style="heading"))
        blocks.append(Grid((("Lead", *map(str, sheet.levels_shown)), *odds)))
    if origin := ruleset.origin(trait.name):
        blocks.append(Line(f"{origin}.", style="flavour"))
    kicker = trait.type.capitalize() + (f" · {sheet.character.name}" if sheet else "")
    badge = None if trait.modifier is None else ("Modifier", signed(trait.modifier))
    return Card(kicker, trait.name, tuple(blocks), badge=badge, ruled=True)
