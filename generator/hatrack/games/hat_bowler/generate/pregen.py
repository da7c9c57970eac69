"""Pre-made Adventurers."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from hatrack.core.pregen import FileData, PregenRequest, Pregens
from hatrack.core.seeded_random import NameGenerator, NoRepeatPicker, SeededRandom, UniqueTexts
from hatrack.core.text import match_key, shortened
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, Sheet
from hatrack.games.hat_bowler.rules.traits import MOST_TO_A_TRAIT, POINTS
from hatrack.games.hat_bowler.schema import STARTING_HP, TYPES, ListedTrait

_PATTERN = ("attribute", "ability", "aspect", "attribute", "ability")


def pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    """Return new Adventurers, as their files should read."""
    rules, rng = request.ruleset.rules, SeededRandom(request.seed)
    writer = _CharacterText(request, rng)
    pickers = {type_: NoRepeatPicker(rng, request.ruleset.of_type(type_)) for type_ in TYPES}
    names = NameGenerator(
        rng, request.tables.given_names, request.tables.family_names, request.taken_names
    )
    named = [names.draw() for _ in range(request.count)]
    friends = [*named[1:], request.party[0].character.name if request.party else named[0]]
    characters: list[FileData] = []
    for name, friend in zip(named, friends, strict=True):
        hand: list[ListedTrait] = []
        for type_ in islice(cycle(_PATTERN), rules.starting_traits * len(_PATTERN)):
            if len(hand) < rules.starting_traits and (
                trait := pickers[type_].draw_other_than(hand)
            ):
                hand.append(trait)
        traits, scores = _spend_points(hand, rng, writer)
        words = writer.write(hand, "an old friend" if friend == name else friend)
        numbers = {"hp": STARTING_HP, "ac": rules.starting_ac, "xp": 0, "scores": scores}
        characters.append({"name": name, **words, **numbers, "traits": traits})
    return Pregens(characters)


def _spend_points(
    hand: Sequence[ListedTrait], rng: SeededRandom, writer: "_CharacterText"
) -> tuple[list[dict[str, object]], dict[str, int]]:
    """The first Attribute gets most, and at least one point is kept for an Additional."""
    left, wish = POINTS, MOST_TO_A_TRAIT - rng.below(2)
    traits = []
    for trait in sorted(hand, key=lambda trait: TYPES.index(trait.type)):
        typed: dict[str, object] = {trait.type: trait.name}
        if trait.type == "attribute":
            modifier = typed["modifier"] = min(wish, left - 1)
            left, wish = left - modifier, 1
            typed["adjectives"] = [*trait.adjectives, writer.draw(trait, "adjectives")]
        traits.append(typed)
    picks = [rng.pick(ADDITIONALS) for _ in range(left)]
    return traits, {name: picks.count(name) for name in ADDITIONALS}


class _CharacterText:
    """A writer of concepts, stories and Adjectives."""

    def __init__(self, request: PregenRequest[Ruleset, Sheet], rng: SeededRandom) -> None:
        self._pickers = {
            (id_, part): NoRepeatPicker(rng, texts)
            for id_, parts in request.tables.words.items()
            for part, texts in parts.items()
        }
        self._ids = request.ruleset.ids
        self._concepts = UniqueTexts(sheet.character.concept for sheet in request.party)

    def draw(self, trait: ListedTrait | None, part: str, **names: str) -> str:
        id_ = self._ids.get(match_key(trait.name), "") if trait else ""
        picker = self._pickers.get((id_, part), self._pickers["general", part])
        return str(picker.draw()).format(**names)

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
