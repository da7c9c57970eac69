"""The words of one table's pre-made Adventurers: concepts, Stories, ties and Adjectives."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hatrack.core.seeded_random import NoRepeatPicker, SeededRandom
from hatrack.core.text import match_key
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.schema import ListedTrait
from hatrack.model.concepts import Background, concept_from, name_in_tie
from hatrack.model.pregen import Words

_GENERAL = "general"
_TRIES = 100  # at a new concept, before it stops having to fit the Ability


class TableWords:
    """A source of words that repeats nothing at one table until a list runs out."""

    def __init__(self, words: Words, ruleset: Ruleset, rng: SeededRandom) -> None:
        self._words, self._ids, self._rng = words, ruleset.ids, rng
        self._pickers: dict[tuple[str, str], NoRepeatPicker[str]] = {}

    def id_of(self, trait: ListedTrait | None) -> str:
        """Return a bundled trait's id. Any other trait has the general words."""
        return self._ids.get(match_key(trait.name), _GENERAL) if trait else _GENERAL

    def listed(self, trait: ListedTrait | None, part: str) -> Sequence[str]:
        """Return a trait's own list for this part, which may be empty."""
        return self._words.get(self.id_of(trait), {}).get(part, ())

    def draw(self, trait: ListedTrait | None, part: str) -> str:
        """Return the next text for this part, from the trait's list or else the general one."""
        id_ = self.id_of(trait) if self.listed(trait, part) else _GENERAL
        if (id_, part) not in self._pickers:
            self._pickers[id_, part] = NoRepeatPicker(self._rng, self._words[id_][part])
        return self._pickers[id_, part].draw()

    def concepts(self, traits: Sequence[ListedTrait], background: Background) -> Iterator[str]:
        """Yield concepts that suit these traits, for the caller to take the first that is new."""
        first, second = nth(traits, "attribute"), nth(traits, "attribute", 1)
        for fitting in (nth(traits, "ability"), None):
            for _ in range(_TRIES):
                if background.suits(form := self.draw(None, "concepts"), "calling"):
                    slots = {
                        "epithet": self.draw(first, "epithets").lower(),
                        "other_epithet": self.draw(second, "epithets").lower(),
                        "calling": background.job or self.draw(nth(traits, "aspect"), "callings"),
                        "trade": self.draw(None, "callings"),
                        "habit": self.draw(fitting, "habits"),
                        "place": background.place or self.draw(None, "places"),
                    }
                    yield from concept_from(form, slots)

    def ties(self, names: Sequence[str], old_hand: str | None) -> list[list[str]]:
        """Return each Adventurer's ties to their neighbours, and the first one's to an old hand."""
        ties: list[list[str]] = [[] for _ in names]
        if old_hand:
            ties[0].append(self._tie()[0].format(friend=name_in_tie(old_hand)))
        for one, other in pairwise(range(len(names))):
            given, returned = self._tie()
            ties[one].append(given.format(friend=names[other]))
            ties[other].append(returned.format(friend=names[one]))
        # With no subject, a tie would seem to be about whoever the Story last mentioned.
        for name, own in zip(names, ties, strict=True):
            own[:1] = [f"{name} {tie[0].lower()}{tie[1:]}" for tie in own[:1]]
        return ties

    def _tie(self) -> list[str]:
        return self.draw(None, "ties").split(" | ")


def nth(traits: Sequence[ListedTrait], type_: str, index: int = 0) -> ListedTrait | None:
    """Return the first (or a later) trait of a type, if there is one."""
    return next(iter([trait for trait in traits if trait.type == type_][index:]), None)
