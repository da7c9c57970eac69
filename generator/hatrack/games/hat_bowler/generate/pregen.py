"""Pre-made Adventurers, who differ from the others at their table and have ties to them."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice

from hatrack.core.seeded_random import NameGenerator, NoRepeatPicker, SeededRandom, UniqueTexts
from hatrack.games.hat_bowler.generate.veteran_log import veteran_log
from hatrack.games.hat_bowler.generate.words import TableWords, nth
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS, Sheet
from hatrack.games.hat_bowler.rules.traits import MOST_TO_A_TRAIT, POINTS
from hatrack.games.hat_bowler.schema import STARTING_HP, TYPES, ListedTrait
from hatrack.model.concepts import backgrounds
from hatrack.model.pregen import FileData, PregenRequest, Pregens, parties

# Everyone starts with one trait of each type. These are the ways to go on.
_SHAPES = (
    ("attribute", "ability"),
    ("attribute", "attribute"),
    ("ability", "ability"),
    ("attribute", "aspect"),
    ("ability", "aspect"),
)


def pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    """Return new Adventurers, as their files should read."""
    ruleset, word_lists, rng = request.ruleset, request.word_lists, SeededRandom(request.seed)
    generator = NameGenerator(
        rng,
        word_lists.given_names,
        word_lists.family_names,
        request.taken_names,
        request.own_words.names,
    )
    in_play = [sheet.character.concept for sheet in request.party]
    concepts, origins = UniqueTexts(in_play), backgrounds(request.own_words, in_play, rng)
    old_hands = {sheet.character.table: sheet.character.name for sheet in request.party}
    seats, made = request.seats, dict[int, FileData]()
    for party in parties(seats):
        words = TableWords(word_lists.words, ruleset, rng)
        supply = _TraitSupply(ruleset, words, rng)
        names = [generator.draw() for _ in party]
        ties = words.ties(names, old_hands.pop(seats[party[0]].table, None))
        for seat, name, own_ties in zip(party, names, ties, strict=True):
            traits = supply.choose()
            made[seat] = {
                "name": name,
                "concept": concepts.first(words.concepts(traits, next(origins))),
                "story": " ".join([words.draw(nth(traits, "aspect"), "stories"), *own_ties]),
                "hp": STARTING_HP,
                "ac": ruleset.rules.starting_ac,
                "xp": 0,
                **_spend_points(traits, words, rng),
            }
            if request.earned:
                made[seat]["log"] = veteran_log(traits, request.earned, ruleset, rng)
    return Pregens([made[seat] for seat in sorted(made)])


class _TraitSupply:
    """The catalogue as one table draws from it: whatever has been taken least comes first."""

    def __init__(self, ruleset: Ruleset, words: TableWords, rng: SeededRandom) -> None:
        self._ruleset, self._words, self._rng = ruleset, words, rng
        self._shapes = NoRepeatPicker(rng, _SHAPES)
        self._specialities = NoRepeatPicker(rng, ruleset.of_type("attribute"))
        self._taken = Counter[str]()

    def choose(self) -> list[ListedTrait]:
        """Return one Adventurer's traits, by type. The first Ability suits the first Attribute."""
        count, pattern = self._ruleset.rules.starting_traits, (*TYPES, *self._shapes.draw())
        held = [self._specialities.draw()] if self._ruleset.of_type("attribute") else []
        for type_ in islice(cycle(pattern), 1, count * len(pattern)):
            free = [trait for trait in self._ruleset.of_type(type_) if trait not in held]
            if free and len(held) < count:
                held.append(min(self._rng.shuffled(free), key=lambda t: self._rank(t, held)))
        self._taken.update(trait.name for trait in held)
        return sorted(held, key=lambda trait: TYPES.index(trait.type))

    def _rank(self, trait: ListedTrait, held: Sequence[ListedTrait]) -> tuple[int, bool]:
        suited = self._words.listed(nth(held, "attribute"), "abilities")
        wanted = nth(held, "ability") is None and self._words.id_of(trait) in suited
        return self._taken[trait.name], not wanted


def _spend_points(traits: Sequence[ListedTrait], words: TableWords, rng: SeededRandom) -> FileData:
    """Return `scores` and `traits`. The first Attribute gets most; one Adjective is Incredible."""
    attributes = [trait for trait in traits if trait.type == "attribute"]
    incredible = rng.pick([*attributes, *attributes[:1]]) if attributes else None
    left, wish = POINTS, MOST_TO_A_TRAIT - (1 if len(attributes) > 2 else rng.below(2))
    typed: list[FileData] = [{trait.type: trait.name} for trait in traits]
    for trait, entry in zip(attributes, typed, strict=False):
        modifier = entry["modifier"] = min(wish, left)
        left, wish = left - modifier, 1
        adjective = words.draw(trait, "adjectives") + ("!" if trait is incredible else "")
        entry["adjectives"] = [*trait.adjectives, adjective]
    suited = words.draw(nth(traits, "attribute"), "additionals")
    picks = [suited, *rng.shuffled(ADDITIONALS), *ADDITIONALS][:left]
    return {"scores": {name: picks.count(name) for name in ADDITIONALS}, "traits": typed}
