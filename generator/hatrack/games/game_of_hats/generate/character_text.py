"""A pre-made character's words, drawn from the tables of the Hats that they wear."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from hatrack.core.seeded_random import NoRepeatPicker, SeededRandom, UniqueTexts
from hatrack.core.text import shortened
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset

_STRANGER = ("an old friend", "Top Hat")  # for a character with nobody to be tied to
_TRIES = 12


class CharacterText:
    """A writer of concepts, motivations, hooks and Awesomes."""

    def __init__(
        self,
        words: Mapping[str, Mapping[str, Sequence[str]]],
        ruleset: Ruleset,
        rng: SeededRandom,
        taken: Iterable[str],
    ) -> None:
        self._ruleset = ruleset
        self._pickers = {
            hat: {part: NoRepeatPicker(rng, texts) for part, texts in parts.items()}
            for hat, parts in words.items()
        }
        self._any_job = NoRepeatPicker(
            rng, (job for parts in words.values() for job in parts["jobs"])
        )
        self._concepts = UniqueTexts(taken)

    def write(self, hand: Sequence[DealtHat], friend: tuple[str, str] | None) -> dict[str, object]:
        """Return a character's words. Each of the first three Hats, best first, has a say."""
        best, second, third = (hand[place % len(hand)] for place in range(3))
        name, their_hat = friend or _STRANGER
        others = {"friend": shortened(name, 80), "their_hat": _after_the(their_hat)}
        return {
            "concept": self._concepts.first(self._concept_ideas(hand)),
            "motivation": self._draw(best, "motivations"),
            "hooks": [self._draw(second, "hooks", **others)],
            "awesome": self._draw(third, "awesome"),
        }

    def _concept_ideas(self, hand: Sequence[DealtHat]) -> Iterator[str]:
        for job, quirk in list(permutations(hand[:3], 2)) or [(hand[0], hand[0])]:
            for _ in range(_TRIES):
                yield f"{self._draw(job, 'jobs')} {self._draw(quirk, 'quirks')}"
        # Only a crowd in the very same Hats gets this far.
        for _ in range(2000):
            yield f"{self._any_job.draw()} {self._draw(DealtHat(hand[0].name, None), 'quirks')}"

    def _draw(self, hat: DealtHat, part: str, **others: str) -> str:
        pickers = self._pickers.get(self._ruleset.id_of(hat.kind), self._pickers[GENERAL])
        return pickers[part].draw().format(hat=_after_the(hat.name), **others)


def _after_the(name: str) -> str:
    """`my old fez` and `Uncle's Fez` don't follow "the"; `old fez` and `Chef's Hat` do."""
    owner = r"(?:the|an?|my|our|(?:mum|mom|dad|uncle|aunt|gran)\w*['’]s) +(?=\S)"
    return shortened(re.sub(f"^{owner}", "", name, flags=re.IGNORECASE), 80)
