"""Writing out a plot as an adventure for one party."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import Template
from typing import Generic

from hatrack.core.adventures import AdventureRules, Foe, Ruleset, Sheet
from hatrack.core.casting import Casting, CastScene, Role
from hatrack.core.plots import Plot, PlotBook, PlotScene, Tone
from hatrack.core.pregen import FileData
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import counted, listed, shortened

# So that the page holds them, the party's hooks share this many characters, and names are cut.
_ROOM_FOR_HOOKS = 700
_LONGEST_NAME = 60
_PLAYERS_A_WIN = 3  # in the finale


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

    def write(self, plot_id: str, table: str) -> FileData:
        """Return what the adventure's file should hold."""
        plot = self.book.plots[plot_id].varied(self.rng, [name for name, _ in self.party])
        held = [self.rules.aptitudes(self.ruleset, sheet) for _, sheet in self.party]
        cast = Casting(held, self.book, self.rng).cast(plot.scenes)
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

    def _scene(self, plot: Plot, scene: PlotScene, cast: CastScene, hook: str) -> FileData:
        wording, is_finale = self.book.wording, scene is plot.scenes[-1]
        wins = counted(-(-len(self.party) // _PLAYERS_A_WIN), "success", "successes")
        rule = wording.finale if len(self.party) > 1 else wording.finale_alone
        against: FileData = {"foe": plot.foes[0].name} if is_finale else {}
        if scene.trait:
            foe = next(foe for foe in plot.foes if scene.trait in foe.traits)
            against = {"foe": foe.name, "trait": scene.trait}
        else:
            against[self.rules.number_key(scene.opposed)] = cast.number
        best_first = sorted(
            cast.roles, key=lambda r: -r.aptitude.chance(cast.number, scene.opposed)
        )
        ways = {role.aptitude.name: self._way(scene, role) for role in best_first}
        return _without_blanks(
            {
                "title": scene.title,
                "text": scene.text,
                "obstacle": scene.obstacle,
                **against,
                "notes": _fill(rule, wins=wins) if is_finale else "",
                "suits": list(ways),
                "ways": ways,
                "success": scene.success,
                "failure": scene.failure,
                "temptation": self._temptation(scene, () if is_finale else cast.roles),
                "hooks": [hook] if hook else "",
            }
        )

    def _way(self, scene: PlotScene, role: Role) -> str:
        way = scene.ways[role.approach]
        return _fill(self.book.wording.stretch, way=way) if role.is_stretch else way

    def _temptation(self, scene: PlotScene, roles: Sequence[Role]) -> str:
        """Return a scene's temptation, for those with these roles or, given none, for everyone."""
        wording = self.book.wording
        tempted = (
            _fill(wording.tempted, who=_short(role.aptitude.owner), what=_short(role.aptitude.name))
            for role in roles
        )
        sentence = (wording.tempts_all, wording.tempts_one, wording.tempts_several)
        return _fill(sentence[min(len(roles), 2)], tempted=listed(tempted), offer=scene.temptation)

    def _hooks(self, scenes: Sequence[PlotScene], cast: Sequence[CastScene]) -> list[str]:
        """Return how each scene ties in a character: where it can, one who has no role in it."""
        sentences: list[list[str]] = [[] for _ in scenes]
        for name, hook in self._chosen_hooks(len(scenes)):
            busy = [any(role.aptitude.owner == name for role in each.roles) for each in cast]
            order = self.rng.shuffled(range(len(scenes)))
            index = min(order, key=lambda i: (len(sentences[i]), busy[i]))
            sentence = self.book.wording.another_hook if sentences[index] else scenes[index].hook
            sentences[index].append(_fill(sentence, who=_short(name), hook=hook))
        return [" ".join(each) for each in sentences]

    def _chosen_hooks(self, scenes: int) -> list[tuple[str, str]]:
        """Return a name and a hook for everyone, and then second hooks for any scenes left."""
        wording, firsts, seconds = self.book.wording, [], []
        room = min(max(_ROOM_FOR_HOOKS // len(self.party), 50), 200)
        for name, sheet in self.rng.shuffled(self.party):
            hooks = sorted(self.rng.shuffled(self.rules.hooks(sheet)), key=lambda h: len(h) > room)
            quoted = [_fill(wording.hook, words=_clipped(hook, room)) for hook in hooks[:2]]
            firsts.append((name, quoted[0] if quoted else wording.no_hook))
            seconds += [(name, hook) for hook in quoted[1:]]
        return firsts + seconds[: max(0, scenes - len(firsts))]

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


def _clipped(text: str, most: int) -> str:
    """Return a text on one line, cut if need be after a sentence, or else after a word."""
    line = " ".join(text.split())
    if len(line) <= most:
        return line
    if sentences := re.match(r".{20,}[.!?](?= )", line[: most + 1]):
        return sentences[0]
    return (line[:most].rpartition(" ")[0] or line[: most - 1]) + "…"


def _without_blanks(data: FileData) -> FileData:
    return {key: value for key, value in data.items() if value != ""}
