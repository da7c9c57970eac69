"""A pre-made character's words, drawn from the word lists of the Hats that they wear."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import shortened
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, Hand
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.model.pregen import Words

_TRIES = 30  # at a concept from the character's own Hats, before any Hat's job will do


class Friend(NamedTuple):
    """Someone that a character can be tied to."""

    name: str
    best_hat: str


class CharacterText:
    """A writer for one party. It uses no line twice, and opens no two alike, while it can."""

    def __init__(
        self, words: Words, ruleset: Ruleset, rng: SeededRandom, in_play: Iterable[str]
    ) -> None:
        self._words, self._ruleset, self._rng = words, ruleset, rng
        self._uses = Counter(in_play)
        self._openings: Counter[tuple[str, str]] = Counter()

    def concepts(self, hand: Hand) -> Iterator[str]:
        """Yield ideas for a concept, so that the caller can take one that nobody has."""
        best, others = hand[:1], _from(hand, 1)[: max(1, len(hand) - 1)]
        for attempt in range(_TRIES * 10):
            form = self._choose([DealtHat(hand[0].name, None)], "concepts")[0]
            anyone = DealtHat("", self._rng.pick(self._ruleset.bundled_hats))
            sources = {
                "role": (best, "roles"),
                "best_quirk": (best, "quirks"),
                "job": (others if attempt < _TRIES else [anyone], "jobs"),
                "other_role": (others[::-1], "roles"),
                "quirk": (others, "quirks"),
            }
            slots = {key: self._line(*sources[key]) for key in re.findall(r"{(\w+)}", form)}
            concept = form.format(**slots)
            yield concept[0].upper() + concept[1:]

    def motivation(self, hand: Hand) -> str:
        """Return a motivation, from the best Hat if possible."""
        return self._line(hand, "motivations")

    def awesome(self, hand: Hand) -> str:
        """Return an Awesome, from the third Hat if possible, as the others have had their say."""
        return self._line(_from(hand, 2), "awesome")

    def tie(self, name: str, hand: Hand, friend: Friend) -> tuple[str, str]:
        """Return two hooks that tell one story: this character's, and the friend's."""
        tie, hat = self._choose(_from(hand, 1), "ties")
        mine, theirs = tie.splitlines()
        hats = {"hat": _after_the(hat.name), "their_hat": _after_the(friend.best_hat)}
        return (
            mine.format(friend=shortened(friend.name, 80), **hats),
            theirs.format(friend=name, **hats),
        )

    def _line(self, hats: Sequence[DealtHat], part: str) -> str:
        line, hat = self._choose(hats, part)
        return line.format(hat=_after_the(hat.name))

    def _choose(self, hats: Sequence[DealtHat], part: str) -> tuple[str, DealtHat]:
        """The freshest line, and the Hat that it is about. Earlier Hats win a draw."""
        sources = [*((self._ruleset.id_of(hat.kind), hat) for hat in hats), (GENERAL, hats[0])]
        choices = [
            (line, hat)
            for id_, hat in sources
            for line in self._rng.shuffled(self._words[id_][part])
        ]
        line, hat = min(
            choices, key=lambda c: (self._uses[c[0]], self._openings[_opening(part, c[0])])
        )
        self._uses[line] += 1
        self._openings[_opening(part, line)] += 1
        return line, hat


def _opening(part: str, line: str) -> tuple[str, str]:
    """A sentence's first word, or its opening quote. Other lines never count as alike."""
    if part not in ("motivations", "awesome", "ties"):
        return part, line
    return part, line.split()[0] if line[0].isalpha() else line[0]


def _from(hand: Hand, place: int) -> Hand:
    """All the hats, starting from this place."""
    return hand[place % len(hand) :] + hand[: place % len(hand)]


def _after_the(name: str) -> str:
    """`my old fez` and `Uncle's Fez` don't follow "the"; `old fez` and `Chef's Hat` do."""
    owner = r"(?:the|an?|my|our|(?:mum|mom|dad|uncle|aunt|gran)\w*['’]s) +(?=\S)"
    return shortened(re.sub(f"^{owner}", "", name, flags=re.IGNORECASE), 80)
