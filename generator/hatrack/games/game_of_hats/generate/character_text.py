"""A pre-made character's words, drawn from the word lists of the Hats that they wear."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hatrack.core.seeded_random import SeededRandom
from hatrack.games.game_of_hats.generate.hat_supply import DealtHat, Hand
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.model.concepts import Background, concept_from, name_in_tie
from hatrack.model.pregen import Words

_TRIES = 30  # at a concept from the character's own Hats, before any Hat's job will do
_ARTICLE = re.compile(r"^(?:the|an?) +", re.IGNORECASE)
_OWNER = re.compile(
    r"^(?:(?:the|an?|my|our|his|her|their) +)?(?:(?:\w+ )?\w+(?:['’]s|s['’]) +)?", re.IGNORECASE
)
# Short, with no clause, aside or speaker of its own.
_FITS_A_SENTENCE = re.compile(r"(?!.*\b(?:i|my|our|that|which)\b)[^,;:.!?()]{1,40}", re.IGNORECASE)
_PAIR = re.compile(
    r"(?!.*\b(?:of|with|and)\b).*(?:glasses|goggles|shades|\bears|phones|muffs|antlers|horns)",
    re.IGNORECASE,
)


class Friend(NamedTuple):
    """Someone that a character can be tied to."""

    name: str
    best_hat: DealtHat


class CharacterText:
    """A writer for one party. It uses no line twice, and opens no two alike, while it can."""

    def __init__(
        self, words: Words, ruleset: Ruleset, rng: SeededRandom, in_play: Iterable[str]
    ) -> None:
        self._words, self._ruleset, self._rng = words, ruleset, rng
        self._uses = Counter(in_play)
        self._openings: Counter[tuple[str, str]] = Counter()

    def concepts(self, hand: Hand, background: Background) -> Iterator[str]:
        """Yield ideas for a concept, so that the caller can take one that nobody has."""
        best, others = hand[:1], _from(hand, 1)[: max(1, len(hand) - 1)]
        part = "concepts_with_place" if background.place else "concepts"
        for attempt in range(_TRIES * 10):
            form = self._choose([DealtHat(hand[0].name, None)], part)[0]
            if not background.suits(form, "job"):
                continue
            anyone = DealtHat("", self._rng.pick(self._ruleset.bundled_hats))
            sources = {
                "role": (best, "roles"),
                "best_quirk": (best, "quirks"),
                "job": (others if attempt < _TRIES else [anyone], "jobs"),
                "other_role": (others[::-1], "roles"),
                "quirk": (others, "quirks"),
            }
            own = {"job": background.job, "place": background.place}
            keys = re.findall(r"{(\w+)}", form)
            yield from concept_from(form, {k: own.get(k) or self._line(*sources[k]) for k in keys})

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
        hats = {"hat": self._after_the(hat), "their_hat": self._after_the(friend.best_hat)}
        return (
            mine.format(friend=name_in_tie(friend.name), **hats),
            theirs.format(friend=name, **hats),
        )

    def _line(self, hats: Sequence[DealtHat], part: str) -> str:
        line, hat = self._choose(hats, part)
        return line.format(hat=self._after_the(hat))

    def _after_the(self, hat: DealtHat) -> str:
        """A Hat's name as it reads after "the", and before "is": its kind's, if its own won't."""
        name = hat.name if self._ruleset.kind(hat.name) else _OWNER.sub("", hat.name)
        if not _FITS_A_SENTENCE.fullmatch(name):
            name = hat.kind.name if hat.kind and hat.kind is not self._ruleset.general else ""
        name = _ARTICLE.sub("", name) if _FITS_A_SENTENCE.fullmatch(name) else "Hat"
        return f"pair of {name}" if _PAIR.fullmatch(name) else name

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
