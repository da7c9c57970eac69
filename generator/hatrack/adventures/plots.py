"""The bundled plots, and the tables that say which Hat or trait suits which way through them."""

import re
from collections.abc import Collection, Mapping, Sequence
from string import Template
from typing import Literal, Self, get_args

from pydantic import Field

from hatrack.core.fields import Model
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventure_rules import Aptitude
from hatrack.model.adventures import Choice, Event, Handout, Length, Sequel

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
    build: str = ""  # which of its numbers are high, in a game that has rounds


class PlotRoll(Model):
    """A plot's roll, before it is fitted to anyone."""

    title: str = ""  # in the finale, so that things can name the roll that they ease
    obstacle: str
    everyone: bool = False
    trait: str = ""  # a foe's, which rolls against the party
    rounds: bool = False  # everyone trades attacks with that foe, until one side has lost
    # By approach, or by the id of a Hat or trait that is the obvious answer. `success` and
    # `failure` must follow from any of them.
    ways: dict[str, str]
    temptation: str = ""
    success: str
    gives: Event | None = None
    failure: str
    answer: str = ""
    deal: str = ""

    @property
    def opposed(self) -> bool:
        """Whether something rolls against the party."""
        return bool(self.trait)


class PlotScene(Model):
    """A plot's place. The first is where it opens, and the last is the finale."""

    title: str
    full_only: bool = False  # a short adventure leaves it out
    picture: str
    lead: str = ""
    leads_to: tuple[str, ...] = ()
    text: str
    person: str = ""
    rolls: tuple[PlotRoll, ...]
    clue: str = ""
    tells_weakness: bool = False  # its clue gives away the villain's weakness. Three must


class PlotStep(Event):
    """A step of a plot's clock."""

    full_only: bool = False


class PlotThread(Model):
    """A thread that any character can be given. $who is their name."""

    at: str
    plant: str  # for a pregen. $aim is what they want to do: "win back the family castle"
    ask: str  # in its place, for a character whom someone typed. It asks their player
    payoff: str  # follows from either. It may use $aim too


class Plot(Model):
    """One file in content/GAME/plots/."""

    title: str
    tone: Tone
    kids: bool = False
    pitch: str
    # What each $word may stand for. The lists of one group are drawn together, by position.
    # $Word is the same, with a capital. A campaign's `setting` replaces $town, $local and $job.
    vary: tuple[dict[str, tuple[str, ...]], ...]
    opening: str
    truth: str
    foes: tuple[PlotFoe, ...]
    clock: tuple[PlotStep, ...]
    complications: tuple[Event, ...]  # each has its own $who, whose best Hat or trait is $best
    choice: Choice
    scenes: tuple[PlotScene, ...]
    threads: tuple[PlotThread, ...]
    endings: tuple[str, ...]
    handouts: tuple[Handout, ...]
    if_won: Sequel
    if_lost: Sequel

    def varied(
        self, rng: SeededRandom, taken_names: Collection[str], given: Mapping[str, str]
    ) -> Self:
        """Return it with each $word given or chosen, and nobody named like one of the party."""
        taken = {part for name in taken_names for part in name.split() if part.istitle()}
        words: dict[str, str] = {}
        for group in self.vary:
            choices = rng.shuffled(zip(*group.values(), strict=True))
            chosen = min(choices, key=lambda choice: len(taken & {*" ".join(choice).split()}))
            words |= zip(group, chosen, strict=True)
        words |= given
        words |= {key.capitalize(): word[0].upper() + word[1:] for key, word in words.items()}
        return self.model_validate(_filled(self.model_dump(), words))

    def cut_to(self, length: Length) -> Self:
        """Return it whole, or without the places and steps that only a full evening has."""
        if length == "full":
            return self
        gone = {scene.title for scene in self.scenes if scene.full_only}
        scenes = [
            scene.model_copy(update={"leads_to": tuple(t for t in scene.leads_to if t not in gone)})
            for scene in self.scenes
            if not scene.full_only
        ]
        clock = tuple(step for step in self.clock if not step.full_only)
        handouts = tuple(handout for handout in self.handouts if handout.at not in gone)
        return self.model_copy(update={"scenes": (*scenes,), "clock": clock, "handouts": handouts})


def _filled(data: object, words: Mapping[str, str]) -> object:
    if isinstance(data, str):
        return Template(data).safe_substitute(words)
    if isinstance(data, dict):
        return {key: _filled(value, words) for key, value in data.items()}
    return [_filled(item, words) for item in data] if isinstance(data, tuple) else data


class Wording(Model):
    """The sentences that a game's adventures share. Each $word is filled in by the generator."""

    tempts_one: str
    tempts_all: str
    own_idea: str
    quoting: str
    any_aim: str  # $aim, for a character whom someone typed


class Modifiers(Model):
    """What a roll gains or loses, by how well a Hat or trait fits the way that it takes."""

    made_for: int = 0
    helps: int = 0
    temptation: int = 0  # for giving in


class Targets(Model):
    """The chances that the numbers are set for, in percent. `make playtest` measures the result."""

    everyone: int  # that half the party succeeds, each with what fits best
    alone: int  # for the player who is best placed
    each: int = 0  # the least for any one player when everyone rolls, before the finale
    open_to: int = 0  # the share of the party's Hats or traits that could win any such roll
    worth_of_a_way: int  # not a chance: the strength that is given up to suggest a written way
    finale: dict[Length, int]  # of winning it with nothing carried, giving in to each temptation
    # Of winning in rounds, by where they are.
    rounds: dict[Literal["opening", "place", "finale"], int] = Field(default={})


_HAT_WORDS = 3  # a longer name would make an aim too long for its sentence


class PlotBook(Model):
    """All that a game's adventures are made from."""

    plots: dict[str, Plot]  # by id, the stem of its file
    wording: Wording
    modifiers: Modifiers = Modifiers()
    targets: Targets
    approaches: dict[str, tuple[str, ...]]  # those of each bundled Hat or trait, the best first
    stems: dict[str, str]  # for any other: the starts of the words that hint at each approach
    aims: dict[str, str]  # what a pregen wants to do, by the sentence that says so on their sheet

    def approaches_of(self, aptitude: Aptitude) -> Sequence[str]:
        """Return the approaches that a Hat or trait suits, the best first."""
        hinted = (
            approach
            for word in re.findall(r"\w+", aptitude.own_words.casefold())
            for approach, stems in self.stems.items()
            if word.startswith(tuple(stems.split()))
        )
        known = (*hinted, *self.approaches.get(aptitude.id, ()), aptitude.based_on)
        return list(dict.fromkeys(filter(None, known)))

    def aim_in(self, motivation: str) -> str:
        """Return what a motivation wants done, if it is one that pregens are written from."""
        for sentence, aim in self.aims.items():
            before, slot, after = sentence.partition("{hat}")
            if before in motivation and after in motivation:
                name = motivation.partition(before)[2].rpartition(after)[0] if slot else ""
                return aim.format(hat=name if 0 < len(name.split()) <= _HAT_WORDS else "Hat")
        return ""
