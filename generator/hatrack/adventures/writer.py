"""Writing out a plot as an adventure for one party."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import Template
from typing import Generic

from hatrack.adventures.casting import Casting, CastScene, Role
from hatrack.adventures.plots import Plot, PlotBook, PlotScene, Tone
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import counted, listed, shortened
from hatrack.model.adventures import AdventureRules, Aptitude, Foe, Ruleset, Sheet
from hatrack.model.pregen import FileData

# So that the page holds them, the party's hooks share this many characters, and names are cut.
_ROOM_FOR_HOOKS = 640
_LONGEST_NAME = 60
_WEAKNESS_BONUS = 2
_INNER_QUOTES = str.maketrans("“”", "‘’")


def choose_plot(book: PlotBook, used: Sequence[str], tone: Tone | None, rng: SeededRandom) -> str:
    """Return the id of one of the least used plots of a tone, or of any."""
    uses = Counter(used)
    ids = [id_ for id_, plot in book.plots.items() if tone in (None, plot.tone)]
    return min(rng.shuffled(ids), key=uses.__getitem__)


@dataclass(frozen=True)
class AdventureWriter(Generic[Ruleset, Sheet, Foe]):
    """A writer of adventures for one party."""

    rules: AdventureRules[Ruleset, Sheet, Foe]
    ruleset: Ruleset
    book: PlotBook
    party: Sequence[tuple[str, Sheet]]  # with their names
    rng: SeededRandom

    @cached_property
    def _aptitudes(self) -> list[list[Aptitude]]:
        return [self.rules.aptitudes(self.ruleset, sheet) for _, sheet in self.party]

    def write(self, plot_id: str, table: str) -> FileData:
        """Return what the adventure's file should hold."""
        plot = self.book.plots[plot_id].varied(self.rng, [name for name, _ in self.party])
        cast = Casting(self._aptitudes, self.book, self.rng).cast(plot.scenes)
        hooks = self._hooks(plot.scenes, cast)
        data: FileData = {
            "title": plot.title,
            "plot": plot_id,
            "table": table,
            "played": False,
            "opening": plot.opening,
            "truth": plot.truth,
            "weakness": plot.foes[0].weakness,
            "scenes": [
                self._scene(plot, *each) for each in zip(plot.scenes, cast, hooks, strict=True)
            ],
            "foes": self._foes(plot, cast),
            "endings": list(plot.endings),
            "notes": self.book.wording.notes,
        }
        return _without_blanks(data)

    def _scene(self, plot: Plot, scene: PlotScene, cast: CastScene, hooks: list[str]) -> FileData:
        wording, is_finale = self.book.wording, scene is plot.scenes[-1]
        against: FileData
        if scene.trait:
            foe = next(foe for foe in plot.foes if scene.trait in foe.traits)
            against = {"foe": foe.name, "trait": scene.trait}
        else:
            against = {self.rules.number_key(scene.opposed): cast.number}
        if is_finale:
            against |= {"bonus": _WEAKNESS_BONUS, "notes": self._finale_rule(plot)}
        roles = sorted(cast.roles, key=lambda role: -role.chance(scene, cast.number))
        ways = {self._name(role): self._way(scene, role, roles, is_finale) for role in roles}
        tempted = listed((_short(role.aptitude.owner) for role in cast.roles), "or")
        to_all = is_finale and len(self.party) > 1
        temptation = wording.tempts_all if to_all else wording.tempts_some
        return _without_blanks(
            {
                "title": scene.title,
                "text": scene.text,
                "hooks": hooks,
                "temptation": _fill(temptation, who=tempted, offer=scene.temptation),
                "obstacle": scene.obstacle,
                **against,
                "suits": list(dict.fromkeys(role.aptitude.name for role in roles)),
                "ways": ways,
                "success": scene.success,
                "failure": scene.failure,
                "then": scene.then,
            }
        )

    def _finale_rule(self, plot: Plot) -> str:
        """Return how the finale is won, which each earlier failure makes harder."""
        wording, players = self.book.wording, len(self.party)
        rolls = {1: 3, 2: 4}.get(players, players)
        return _fill(
            wording.finale,
            rolls=wording.rolls[min(players, 3) - 1],
            least=counted(-(-rolls // 3), "success", "successes"),
            most=str(rolls - 1),
            bonus=str(_WEAKNESS_BONUS),
            plan=plot.plan,
        )

    def _name(self, role: Role) -> str:
        """Return a role's Hat or trait, with its owner if someone else has one too."""
        aptitude = role.aptitude
        alike = [
            each for held in self._aptitudes for each in held if each.answers_to(aptitude.name)
        ]
        return aptitude.own_name if len(alike) > 1 else aptitude.name

    def _way(self, scene: PlotScene, role: Role, roles: Sequence[Role], is_finale: bool) -> str:
        wording, way = self.book.wording, scene.ways[role.approach]
        first = next(each for each in roles if each.approach == role.approach)
        if first is not role:
            way = _fill(wording.same_way, who=_short(first.aptitude.owner), way=way)
        if role.is_stretch:
            return _fill(wording.stretch, way=way)
        # The finale has a line for everyone, and no room for reasons.
        return f"{way} ({role.reason})" if role.reason and not is_finale else way

    def _hooks(self, scenes: Sequence[PlotScene], cast: Sequence[CastScene]) -> list[list[str]]:
        """Return how each scene ties characters in: where it can, those with no role in it."""
        wording, lines = self.book.wording, [list[str]() for _ in scenes]
        room = min(max(_ROOM_FOR_HOOKS // len(self.party), 50), 200)
        # Two characters' hooks may be the two ends of one tie. They are then in different places.
        place = self.rng.below(6)
        for name, sheet in self.rng.shuffled(self.party):
            busy = [any(role.aptitude.owner == name for role in each.roles) for each in cast]
            order = self.rng.shuffled(range(len(scenes)))
            index = min(order, key=lambda i: (len(lines[i]), busy[i]))
            hooks = self.rules.hooks(sheet)
            lines[index].append(
                _fill(
                    wording.hook if hooks else wording.no_hook,
                    who=_short(name),
                    hook=_quotable(hooks[place % len(hooks)], room) if hooks else "",
                    question=wording.same_question if lines[index] else scenes[index].hook,
                )
            )
        return lines

    def _foes(self, plot: Plot, cast: Sequence[CastScene]) -> list[FileData]:
        """Return the foes. A trait that no scene rolls is a little below the finale's."""
        rolled = {scene.trait: each.number for scene, each in zip(plot.scenes, cast, strict=True)}
        lesser = max(1, cast[-1].number - 1)
        return [
            _without_blanks(foe.model_dump(exclude={"weakness", "traits"}))
            | self.rules.foe_data({t: rolled.get(t, lesser) for t in foe.traits}, index == 0)
            for index, foe in enumerate(plot.foes)
        ]


def _fill(sentence: str, **words: str) -> str:
    return Template(sentence).substitute(words)


def _short(name: str) -> str:
    return shortened(name, _LONGEST_NAME)


def _quotable(text: str, most: int) -> str:
    """Return a text on one line, cut if need be after a sentence, or else after a word."""
    line = " ".join(text.split()).translate(_INNER_QUOTES)
    if len(line) <= most:
        return line
    if sentences := re.match(r".{20,}[.!?](?= )", line[: most + 1]):
        return sentences[0]
    return (line[:most].rpartition(" ")[0] or line[: most - 1]) + "…"


def _without_blanks(data: FileData) -> FileData:
    return {key: value for key, value in data.items() if value not in ("", [])}
