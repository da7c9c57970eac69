"""Writing out a plot as an adventure for one party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle
from string import Template
from typing import Generic

from pydantic import BaseModel

from hatrack.adventures.casting import Casting, CastRoll, Role
from hatrack.adventures.plots import Plot, PlotBook, PlotScene
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventure_rules import AdventureRules, Aptitude, Ruleset, Sheet
from hatrack.model.adventures import Foe, Length, Sequel
from hatrack.model.pregen import FileData

_LONGEST_QUOTATION = 120  # of a typed motivation. A longer one is left to the GM's sheet
_INNER_QUOTES = str.maketrans("“”", "‘’")


@dataclass(frozen=True)
class Order:
    """Which adventure to write. The same order gives the same story to any party."""

    plot: str
    seed: int
    length: Length = "full"
    table: str = ""
    words: Mapping[str, str] = field(default_factory=dict)  # from the campaign's `setting`
    before: Sequel = field(default_factory=Sequel)  # what it remembers of the last adventure


@dataclass(frozen=True)
class AdventureWriter(Generic[Ruleset, Sheet, Foe]):
    """A writer of adventures for one party."""

    rules: AdventureRules[Ruleset, Sheet, Foe]
    ruleset: Ruleset
    book: PlotBook
    party: Sequence[tuple[str, Sheet]]  # with their names

    @cached_property
    def _aptitudes(self) -> list[list[Aptitude]]:
        return [self.rules.aptitudes(self.ruleset, sheet) for _, sheet in self.party]

    def write(self, order: Order) -> FileData:
        """Return what the adventure's file should hold."""
        rng, names = SeededRandom(order.seed), [name for name, _ in self.party]
        plot = self.book.plots[order.plot].varied(rng, names, order.words).cut_to(order.length)
        casting = Casting(self._aptitudes, self.book, self.rules.party_chance, rng)
        cast = [
            *casting.before_finale([roll for scene in plot.scenes[:-1] for roll in scene.rolls]),
            *casting.finale(plot.scenes[-1].rolls, order.length),
        ]
        data: FileData = {
            "title": plot.title,
            "pitch": plot.pitch,
            "plot": order.plot,
            "length": order.length,
            "seed": order.seed,
            "party": names,
            "table": order.table,
            "played": False,
            **_typed(order.before),
            "opening": plot.opening,
            "truth": plot.truth,
            "weakness": plot.foes[0].weakness,
            "clock": [_typed(step, "full_only") for step in plot.clock],
            "complications": self._complications(plot, rng),
            "choice": _typed(plot.choice) | {"tick": len(plot.clock) // 2},
            "scenes": [self._scene(plot, scene, cast) for scene in plot.scenes],
            "threads": self._threads(plot, rng),
            "foes": self._foes(plot, cast),
            "endings": list(plot.endings),
            "handouts": [_typed(handout) for handout in plot.handouts],
            "if_won": _typed(plot.if_won),
            "if_lost": _typed(plot.if_lost),
        }
        return _without_blanks(data)

    def _scene(self, plot: Plot, scene: PlotScene, cast: Sequence[CastRoll]) -> FileData:
        is_finale = scene is plot.scenes[-1]
        own = [each for each in cast if each.roll in scene.rolls]
        data = _typed(scene, "full_only", "tells_weakness")
        data["rolls"] = [self._roll(plot, each, is_finale) for each in own]
        return data | {"finale": True} if is_finale else data

    def _roll(self, plot: Plot, cast: CastRoll, is_finale: bool) -> FileData:
        roll, wording = cast.roll, self.book.wording
        data = _typed(roll, "ways", "temptation", "success", "gives", "failure", "answer", "deal")
        if roll.trait:
            data["foe"] = next(foe.name for foe in plot.foes if roll.trait in foe.traits)
        else:
            data[self.rules.number_key(roll.opposed)] = cast.number
        roles = sorted(cast.roles, key=cast.chance_of, reverse=True)
        data["ways"] = {self._name(r): roll.ways.get(r.way, wording.own_idea) for r in roles}
        data["modifiers"] = {self._name(role): role.modifier for role in roles if role.modifier}
        if roll.temptation:
            to_all = roll.everyone and len(self.party) > 1
            tempts = wording.tempts_all if to_all else wording.tempts_one
            data["temptation"] = _fill(tempts, offer=roll.temptation)
            data["bonus"] = self.book.modifiers.temptation or None
        data |= _typed(roll, "ways", "temptation")
        data["ticks"] = not (roll.gives or is_finale) or None  # every failure costs something
        return _without_blanks(data)

    def _name(self, role: Role) -> str:
        """Return a role's Hat or trait, with its owner if someone else has one too."""
        name = role.aptitude.name
        alike = [each for held in self._aptitudes for each in held if each.answers_to(name)]
        return role.aptitude.own_name if len(alike) > 1 else name

    def _complications(self, plot: Plot, rng: SeededRandom) -> list[FileData]:
        """Return the complications, which pick on the characters in turn."""
        turns, written = cycle(rng.shuffled(self._aptitudes)), []
        for event in plot.complications:
            data = _typed(event)
            if "$who" in event.text:
                best = max(next(turns), key=lambda each: each.strength)
                for key in data.keys() & {"text", "costs"}:
                    data[key] = _fill(str(data[key]), who=best.owner, best=best.name)
            written.append(data)
        return written

    def _threads(self, plot: Plot, rng: SeededRandom) -> list[FileData]:
        """Return a thread for each character, preferring those whose place is in this cut."""
        titles = [scene.title for scene in plot.scenes]
        threads = sorted(rng.shuffled(plot.threads), key=lambda thread: thread.at not in titles)
        written: list[FileData] = []
        for (name, sheet), thread in zip(self.party, cycle(threads)):
            motivation = " ".join(self.rules.motivation(sheet).split())
            aim = self.book.aim_in(motivation)
            plant = _fill(thread.plant if aim else thread.ask, who=name, aim=aim)
            if not aim and 0 < len(motivation) <= _LONGEST_QUOTATION:
                words = motivation.translate(_INNER_QUOTES)
                plant = _fill(self.book.wording.quoting, question=plant, words=words)
            at = thread.at if thread.at in titles else ""
            payoff = _fill(thread.payoff, who=name, aim=aim or self.book.wording.any_aim)
            written.append({"who": name, "at": at, "plant": plant, "payoff": payoff})
        return list(map(_without_blanks, written))

    def _foes(self, plot: Plot, cast: Sequence[CastRoll]) -> list[FileData]:
        """Return the foes, each trait with the number of the roll that is made against it."""
        rolled = {each.roll.trait: each.number for each in cast}
        foes = []
        for index, foe in enumerate(plot.foes):
            if traits := {trait: rolled[trait] for trait in foe.traits if trait in rolled}:
                numbers = self.rules.foe_data(traits, index == 0)
                foes.append(_typed(foe, "weakness", "traits") | numbers)
        return foes


def _fill(sentence: str, **words: str) -> str:
    # Safe, because a name from the campaign's `setting` may hold a dollar sign.
    return Template(sentence).safe_substitute(words)


def _typed(model: BaseModel, *left_out: str) -> FileData:
    """Return part of a plot as its YAML should read, without the keys that say nothing."""
    return model.model_dump(mode="json", exclude_defaults=True, exclude=set(left_out))


def _without_blanks(data: FileData) -> FileData:
    return {key: value for key, value in data.items() if value not in ("", [], {}, None)}
