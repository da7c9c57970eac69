"""Pre-made Adventurers."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any

from hatrack.core.game import PregenOrder, Pregens
from hatrack.core.seeded_random import Dealer, Deck, Names, Unused
from hatrack.core.text import fold, shortened
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, Sheet
from hatrack.games.hat_bowler.schema import STARTING_HP, TYPES, ListedTrait
from hatrack.games.hat_bowler.views.facts import MOST_TO_A_TRAIT, POINTS

_PATTERN = ("attribute", "ability", "aspect", "attribute", "ability")


def pregen(order: PregenOrder[Ruleset, Sheet]) -> Pregens:
    rules, dealer = order.ruleset.rules, Dealer(order.seed)
    writer = _Writer(order, dealer)
    decks = {type_: Deck(dealer, order.ruleset.of_type(type_)) for type_ in TYPES}
    names = Names(dealer, **order.tables["names"], taken=order.taken_names)
    cast = [names.draw() for _ in range(order.count)]
    friends = [*cast[1:], order.party[0].character.name if order.party else cast[0]]
    characters = []
    for name, friend in zip(cast, friends, strict=True):
        hand: list[ListedTrait] = []
        for type_ in islice(cycle(_PATTERN), rules.starting_traits * len(_PATTERN)):
            if len(hand) < rules.starting_traits and (trait := decks[type_].draw_other_than(hand)):
                hand.append(trait)
        traits, scores = _spend_points(hand, dealer, writer)
        words = writer.write(hand, "an old friend" if friend == name else friend)
        numbers = {"hp": STARTING_HP, "ac": rules.starting_ac, "xp": 0, "scores": scores}
        characters.append({"name": name, **words, **numbers, "traits": traits})
    return Pregens(characters)


def _spend_points(
    hand: Sequence[ListedTrait], dealer: Dealer, writer: "_Writer"
) -> tuple[list[dict[str, Any]], dict[str, int]]:
    """The first Attribute gets most, and at least one point is kept for an Additional."""
    left, wish = POINTS, MOST_TO_A_TRAIT - dealer.below(2)
    traits = []
    for trait in sorted(hand, key=lambda trait: TYPES.index(trait.type)):
        typed: dict[str, Any] = {trait.type: trait.name}
        if trait.type == "attribute":
            typed["modifier"] = min(wish, left - 1)
            left, wish = left - typed["modifier"], 1
            typed["adjectives"] = [*trait.adjectives, writer.draw(trait, "adjectives")]
        traits.append(typed)
    picks = [dealer.pick(ADDITIONALS) for _ in range(left)]
    return traits, {name: picks.count(name) for name in ADDITIONALS}


class _Writer:
    def __init__(self, order: PregenOrder[Ruleset, Sheet], dealer: Dealer) -> None:
        self._decks = {
            (id_, part): Deck(dealer, texts)
            for id_, parts in order.tables["words"].items()
            for part, texts in parts.items()
        }
        self._ids = order.ruleset.ids
        self._concepts = Unused(sheet.character.concept for sheet in order.party)

    def draw(self, trait: ListedTrait | None, part: str, **names: str) -> str:
        id_ = self._ids.get(fold(trait.name), "") if trait else ""
        deck = self._decks.get((id_, part), self._decks["general", part])
        return str(deck.draw()).format(**names)

    def write(self, hand: Sequence[ListedTrait], friend: str) -> dict[str, str]:
        attribute, ability, aspect = (next((t for t in hand if t.type == k), None) for k in TYPES)

        def concepts() -> Iterator[str]:
            for fitting in (True, False):
                for _ in range(200):
                    epithet, calling = (
                        self.draw(attribute, "epithets"),
                        self.draw(aspect, "callings"),
                    )
                    yield f"{epithet} {calling} {self.draw(ability if fitting else None, 'habits')}"

        tie = self.draw(None, "ties", friend=shortened(friend, 80))
        return {
            "concept": self._concepts.first(concepts()),
            "story": f"{self.draw(aspect, 'stories')} {tie}",
        }
