"""The bundled plots, and the tables that say which Hat or trait suits which way through them."""

import re
from collections.abc import Collection, Mapping
from string import Template
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator

from hatrack.core.fields import Model
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventures import Aptitude

Tone = Literal["silly", "straight"]
TONES: tuple[Tone, ...] = get_args(Tone)


class PlotFoe(Model):
    """A plot's foe, before it has numbers. The first is the villain."""

    name: str
    concept: str
    motivation: str = ""
    secret: str = ""
    weakness: str = ""
    traits: tuple[str, ...]


class PlotScene(Model):
    """A plot's scene, before it is fitted to anyone. The last is the finale."""

    title: str
    text: str
    obstacle: str
    trait: str = ""  # a foe's, which rolls against the party
    dynamic: bool = False  # something that is no foe does, such as a flood
    ways: dict[str, str]  # by approach. `success` and `failure` must follow from any of them
    success: str
    failure: str  # a cost, after which `then` and the next scene are still true
    then: str = ""  # the clue that leads on, whatever was rolled. The finale has none
    temptation: str
    hook: str  # follows a character's hook, calls it "this", and must make sense for any

    @property
    def opposed(self) -> bool:
        """Whether something rolls against the party."""
        return self.dynamic or bool(self.trait)


class Plot(Model):
    """One file in content/GAME/plots/."""

    title: str
    tone: Tone
    # What each $word may stand for. The lists of one group are drawn together, by position.
    # $Word is the same, with a capital.
    vary: tuple[dict[str, tuple[str, ...]], ...]
    opening: str
    truth: str
    plan: str  # how the weakness wins the finale. Each of the finale's ways is a step in it
    foes: tuple[PlotFoe, ...]
    scenes: tuple[PlotScene, ...]
    endings: tuple[str, ...]

    def varied(self, rng: SeededRandom, taken_names: Collection[str]) -> Self:
        """Return it with its place and cast chosen, none named like one of the party if it can."""
        taken = {part for name in taken_names for part in name.split() if part.istitle()}
        words: dict[str, str] = {}
        for group in self.vary:
            choices = rng.shuffled(zip(*group.values(), strict=True))
            chosen = min(choices, key=lambda choice: len(taken & {*" ".join(choice).split()}))
            for key, word in zip(group, chosen, strict=True):
                words |= {key: word, key.capitalize(): word[0].upper() + word[1:]}
        return self.model_validate(_filled(self.model_dump(), words))


def _filled(data: object, words: Mapping[str, str]) -> object:
    if isinstance(data, str):
        return Template(data).safe_substitute(words)
    if isinstance(data, dict):
        return {key: _filled(value, words) for key, value in data.items()}
    return [_filled(item, words) for item in data] if isinstance(data, tuple) else data


class Wording(Model):
    """The sentences that a game's adventures share. Each $word is filled in by the generator."""

    notes: str
    finale: str
    rolls: tuple[str, str, str]  # in the finale, for one player, for two, and for more
    tempts_some: str
    tempts_all: str
    hook: str
    no_hook: str
    same_question: str
    same_way: str
    stretch: str


def _unexplained(value: object) -> object:
    return dict.fromkeys(value, "") if isinstance(value, list) else value


class PlotBook(Model):
    """All that a game's adventures are made from."""

    plots: dict[str, Plot]  # by id, the stem of its file
    wording: Wording
    # Those that each bundled Hat or trait suits, the best first, with why if it needs saying.
    approaches: dict[str, Annotated[dict[str, str], BeforeValidator(_unexplained)]]
    stems: dict[str, str]  # for any other: the starts of the words that hint at each approach

    def approaches_of(self, aptitude: Aptitude) -> Mapping[str, str]:
        """Return the approaches that a Hat or trait suits, the best first, each with why."""
        bundled = self.approaches.get(aptitude.id, {})
        if not aptitude.own_words:
            return bundled
        hinted = (
            approach
            for word in re.findall(r"\w+", aptitude.own_words.casefold())
            for approach, stems in self.stems.items()
            if word.startswith(tuple(stems.split()))
        )
        return dict.fromkeys((*hinted, *bundled), "")
