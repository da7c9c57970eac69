"""What the cards and the name tents say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hatrack.core.dice import percent
from hatrack.core.text import signed
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import TYPES, TypedTrait
from hatrack.games.hat_bowler.views.trait_text import rules_of, titled, worth
from hatrack.model.cards import Block, Card, Grid, Line

_PLURALS = dict(zip(TYPES, ("Attributes", "Abilities", "Aspects"), strict=True))


def cards(ruleset: Ruleset, party: Sequence[Sheet]) -> list[Card]:
    """Return a card for each Adventurer and each of their traits, or else the author's traits.

    One trait seldom fills a card, so the packet has only the Adventurers' own.
    """
    if not party:
        known = (trait for trait in ruleset.traits.values() if not trait.ours)
        return [_card(trait, None, ruleset) for trait in known if trait.type != "attribute"]
    whole = (card for card in map(_adventurer_card, party) if card.blocks)
    return [*whole, *(_card(trait, sheet, ruleset) for sheet in party for trait in sheet.traits)]


def _adventurer_card(sheet: Sheet) -> Card:
    blocks: list[Block] = []
    for trait in (*sheet.of_type("ability"), *sheet.of_type("aspect")):
        blocks.append(Line(titled(trait), style="heading", origin=sheet.origins[trait.name]))
        blocks += (*_adjectives(trait), *rules_of(trait.model_copy(update={"grants": {}})))
    return Card("Abilities and Aspects", sheet.character.name, tuple(blocks), ruled=True)


def _adjectives(trait: TypedTrait) -> Iterator[Line]:
    return (Line(f"gives {worth(text)}.", lead=text) for text in trait.adjectives)


def tent(sheet: Sheet) -> list[Card]:
    """Return a name tent's panels: the names of each type of trait that the Adventurer has."""
    return [
        Card("", title, tuple(Line(titled(trait)) for trait in sheet.of_type(type_)))
        for type_, title in _PLURALS.items()
        if sheet.of_type(type_)
    ]


def _card(trait: TypedTrait, sheet: Sheet | None, ruleset: Ruleset) -> Card:
    blocks: list[Block] = [Line(trait.text, style="flavour")] if trait.text else []
    blocks += _adjectives(trait)
    blocks += rules_of(trait, counted=sheet is not None)
    if sheet and trait.type == "attribute":
        blocks += _odds(sheet, trait.modifier or 0)
    card = Card(trait.type.capitalize(), trait.name, tuple(blocks), ruled=True)
    if trait.modifier is not None:
        card = replace(card, badge=("Modifier", signed(trait.modifier)))
    if sheet is None:
        return replace(card, origin=ruleset.origin(trait.name))
    return replace(
        card,
        kicker=f"{card.kicker} · {sheet.character.name}",
        origin=sheet.origins[trait.name],
        spare=True,
    )


def _odds(sheet: Sheet, modifier: int) -> Iterator[Block]:
    rows = ((str(lead), *map(percent, sheet.odds(modifier, lead).values())) for lead in range(3))
    yield Line("Your % chance of at least each number of levels:")
    yield Grid((("Lead", *map(str, sheet.levels_shown)), *rows))
