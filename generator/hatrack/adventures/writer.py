"""Writing out a plot as an adventure for one party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import cycle, permutations
from string import Template
from typing import Generic

from pydantic import BaseModel

from hatrack.adventures.casting import LEAST_IN_FINALE, Casting, CastRoll, Role
from hatrack.adventures.plots import Plot, PlotBook, PlotRoll, PlotScene
from hatrack.core.seeded_random import SeededRandom
from hatrack.model.adventure_rules import AdventureRules, Aptitude, FoeOrder, Ruleset, Sheet
from hatrack.model.adventures import Foe, Length, Sequel
from hatrack.model.pregen import FileData

_LONGEST_QUOTATION = 120  # of a typed motivation. A longer one is left to the GM's sheet
_MOST_OFFERS = 2  # of one trait that takes no roll
_PLOT_ONLY = ("trait", "rounds", "ways", "temptation")  # a roll's keys that are not just copied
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
    # The numbers of the plot's threads, by character: those had before, and the one to keep.
    had: Mapping[str, Sequence[int]] = field(default_factory=dict)
    keeps: Mapping[str, int | None] = field(default_factory=dict)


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

    @cached_property
    def _rolled(self) -> list[list[Aptitude]]:
        """What each player would choose to roll."""
        return [
            [each for each in held if each.is_rolled and not each.is_spare]
            or [each for each in held if each.is_rolled]
            or held
            for held in self._aptitudes
        ]

    @cached_property
    def _strongest(self) -> list[Aptitude]:
        if self.rules.rounds:
            return list(map(self.rules.rounds.choose, self._rolled))
        return [max(held, key=lambda each: each.strength) for held in self._rolled]

    def write(self, order: Order) -> FileData:
        """Return what the adventure's file should hold."""
        rng, names = SeededRandom(order.seed), [name for name, _ in self.party]
        plot = self.book.plots[order.plot].varied(rng, names, order.words).cut_to(order.length)
        fitted, against = self._fitted_foes(plot)
        cast = self._cast(plot, against, order.length, rng)
        unrolled = self._unrolled(plot)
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
            "clock": [
                # The first trip always ticks, so a number that it changed would never be rolled.
                _typed(plot.clock[0], "full_only", "easier", "harder"),
                *(_typed(step, "full_only") for step in plot.clock[1:]),
            ],
            "complications": self._complications(plot, rng),
            "choice": _typed(plot.choice) | {"tick": len(plot.clock) // 2},
            "scenes": [self._scene(plot, scene, cast, unrolled) for scene in plot.scenes],
            "threads": self._threads(plot, order, rng),
            "foes": self._foes(plot, cast, fitted),
            "endings": list(plot.endings),
            "handouts": [_typed(handout) for handout in plot.handouts],
            "if_won": _typed(plot.if_won),
            "if_lost": _typed(plot.if_lost),
        }
        return _without_blanks(data)

    def _fitted_foes(self, plot: Plot) -> tuple[dict[str, FileData], int]:
        """Return foes' numbers, and the modifier for one roll against any, if there are rounds."""
        if self.rules.rounds is None:
            return {}, 0
        fitted, against, targets = {}, 0, self.book.targets.rounds
        for foe in plot.foes:
            met = [(s, r) for s in plot.scenes for r in s.rolls if r.trait in foe.traits]
            scenes = [scene for scene, roll in met if roll.rounds]
            target = targets["opening" if scenes in ([], [plot.scenes[0]]) else "place"]
            in_rolls, fights = len(met) > len(scenes), bool(scenes)
            order = FoeOrder(foe.traits, foe.build, Fraction(target, 100), in_rolls, fights)
            if plot.scenes[-1] in scenes:
                chance, bonus = Fraction(targets["finale"], 100), self.book.modifiers.temptation
                order = replace(order, chance=chance, bonus=bonus, least=LEAST_IN_FINALE)
            fitted[foe.name], modifier = self.rules.rounds.fit(order, self._strongest)
            against = modifier if order.opposes_rolls else against
        return fitted, against

    def _cast(
        self, plot: Plot, against: int, length: Length, rng: SeededRandom
    ) -> dict[str, CastRoll]:
        """Return the rolls by their obstacles. In rounds, everyone uses their strongest."""
        party = [[_hindered(each, against) for each in held] for held in self._rolled]
        casting = Casting(party, self.book, self.rules.party_chance, rng)
        single = [[roll for roll in scene.rolls if not roll.rounds] for scene in plot.scenes]
        cast = [
            *casting.before_finale([roll for rolls in single[:-1] for roll in rolls]),
            *casting.finale(single[-1], length),
        ]
        rounds = (roll for scene in plot.scenes for roll in scene.rolls if roll.rounds)
        cast += [casting.in_rounds(roll, self._strongest) for roll in rounds]
        return {each.roll.obstacle: each for each in cast}

    def _way(self, aptitude: Aptitude, roll: PlotRoll) -> str:
        """Return the key of the way that best suits a Hat or trait, if any does."""
        keys = (aptitude.id, *self.book.approaches_of(aptitude))
        return next((key for key in keys if key in roll.ways), "")

    def _unrolled(self, plot: Plot) -> list[tuple[PlotRoll, Role]]:
        """Return where each trait that takes no roll is offered, which is before the finale."""
        rolls = [roll for scene in plot.scenes[:-1] for roll in scene.rolls if not roll.rounds]
        offers = []
        for aptitude in (each for held in self._aptitudes for each in held if not each.is_rolled):
            roles = ((roll, Role(aptitude, self._way(aptitude, roll), 0)) for roll in rolls)
            offers += [(roll, role) for roll, role in roles if role.way][:_MOST_OFFERS]
        return offers

    def _scene(
        self,
        plot: Plot,
        scene: PlotScene,
        cast: Mapping[str, CastRoll],
        unrolled: Sequence[tuple[PlotRoll, Role]],
    ) -> FileData:
        is_finale = scene is plot.scenes[-1]
        data = _typed(scene, "full_only", "tells_weakness")
        data["rolls"] = [
            self._roll(plot, cast[roll.obstacle], [o for r, o in unrolled if r is roll], is_finale)
            for roll in scene.rolls
        ]
        return data | {"finale": True} if is_finale else data

    def _roll(self, plot: Plot, cast: CastRoll, unrolled: list[Role], is_finale: bool) -> FileData:
        roll, wording = cast.roll, self.book.wording
        data = _typed(roll, *_PLOT_ONLY, "success", "gives", "failure", "answer", "deal")
        data["foe"] = _foe_name(plot, roll)
        if not (key := self.rules.number_key(roll.opposed)):
            data["trait"] = roll.trait
        elif not roll.rounds:
            data[key] = cast.number
        roles = [*sorted(cast.roles, key=cast.chance_of, reverse=True), *unrolled]
        data["ways"] = {self._name(r): roll.ways.get(r.way, wording.own_idea) for r in roles}
        data["modifiers"] = {self._name(role): role.modifier for role in roles if role.modifier}
        if roll.temptation:
            to_all = roll.everyone and len(self.party) > 1
            tempts = wording.tempts_all if to_all else wording.tempts_one
            data["temptation"] = _fill(tempts, offer=roll.temptation)
            data["bonus"] = self.book.modifiers.temptation or None
        data |= _typed(roll, *_PLOT_ONLY)
        data["ticks"] = not (roll.gives or is_finale) or None  # every failure costs something
        return _without_blanks(data)

    def _name(self, role: Role) -> str:
        """Return a role's Hat or trait, with its owner if someone else would roll one too."""
        name = role.aptitude.name
        alike = [each for held in self._aptitudes for each in held if each.answers_to(name)]
        return role.aptitude.own_name if len(alike) > 1 and role.aptitude.is_rolled else name

    def _complications(self, plot: Plot, rng: SeededRandom) -> list[FileData]:
        """Return the complications, which pick on the characters in turn."""
        turns, written = cycle(rng.shuffled(self._strongest)), []
        for event in plot.complications:
            data = _typed(event)
            if "$who" in event.text:
                best = next(turns)
                for key in data.keys() & {"text", "costs"}:
                    data[key] = _fill(str(data[key]), who=best.owner, best=best.name)
            written.append(data)
        return written

    def _threads(self, plot: Plot, order: Order, rng: SeededRandom) -> list[FileData]:
        """Return a thread for each character."""
        titles = [scene.title for scene in plot.scenes]
        numbers = _dealt_threads(plot, [name for name, _ in self.party], order, rng)
        written: list[FileData] = []
        for (name, sheet), number in zip(self.party, cycle(numbers)):
            thread = plot.threads[number - 1]
            motivation = " ".join(self.rules.motivation(sheet).split())
            aim = self.book.aim_in(motivation)
            plant = _fill(thread.plant if aim else thread.ask, who=name, aim=aim)
            if not aim and 0 < len(motivation) <= _LONGEST_QUOTATION:
                words = motivation.translate(_INNER_QUOTES)
                plant = _fill(self.book.wording.quoting, question=plant, words=words)
            at = thread.at if thread.at in titles else ""
            payoff = _fill(thread.payoff, who=name, aim=aim or self.book.wording.any_aim)
            written.append(
                {"who": name, "at": at, "plant": plant, "payoff": payoff, "number": number}
            )
        return list(map(_without_blanks, written))

    def _foes(
        self, plot: Plot, cast: Mapping[str, CastRoll], fitted: Mapping[str, FileData]
    ) -> list[FileData]:
        """Return the foes that a roll is made against, with their numbers."""
        rolled = {each.roll.trait: each.number for each in cast.values()}
        foes = []
        for foe in plot.foes:
            if traits := {trait: rolled[trait] for trait in foe.traits if trait in rolled}:
                numbers = fitted[foe.name] if fitted else self.rules.foe_data(traits)
                foes.append(_typed(foe, "weakness", "traits", "build") | numbers)
        return foes


def _dealt_threads(plot: Plot, names: list[str], order: Order, rng: SeededRandom) -> Sequence[int]:
    """Return the numbers of threads that are new to these characters, and at best in this cut."""
    titles = [scene.title for scene in plot.scenes]
    is_cut = {number: each.at not in titles for number, each in enumerate(plot.threads, 1)}
    numbers = sorted(rng.shuffled(is_cut), key=is_cut.__getitem__)
    if not (order.had or order.keeps):
        return numbers

    def faults(dealt: Sequence[int]) -> tuple[int, int, int]:
        pairs = list(zip(names, cycle(dealt)))
        # Once a thread must come again, it is the one from longest ago.
        again = (
            2**n for who, new in pairs for n, old in enumerate(order.had.get(who, ())) if old == new
        )
        moved = sum(order.keeps.get(who, new) != new for who, new in pairs)
        return sum(again), moved, sum(is_cut[new] for new in dealt)

    return min(permutations(numbers, min(len(names), len(numbers))), key=faults)


def _hindered(aptitude: Aptitude, against: int) -> Aptitude:
    """Return a Hat or trait whose chances against a foe have this modifier."""

    def chance(number: int, opposed: bool, modifier: int) -> Fraction:
        return aptitude.chance(number, opposed, modifier + against * opposed)

    return replace(aptitude, chance=chance) if against else aptitude


def _foe_name(plot: Plot, roll: PlotRoll) -> str:
    return next((foe.name for foe in plot.foes if roll.trait in foe.traits), "")


def _fill(sentence: str, **words: str) -> str:
    # Safe, because a name from the campaign's `setting` may hold a dollar sign.
    return Template(sentence).safe_substitute(words)


def _typed(model: BaseModel, *left_out: str) -> FileData:
    """Return part of a plot as its YAML should read, without the keys that say nothing."""
    return model.model_dump(mode="json", exclude_defaults=True, exclude=set(left_out))


def _without_blanks(data: FileData) -> FileData:
    return {key: value for key, value in data.items() if value not in ("", [], {}, None)}
