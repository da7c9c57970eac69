"""How far a table has got with an adventure, kept so that it outlasts edits to the adventure."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Self

from pydantic import BaseModel

from hatrack.core.text import match_key
from hatrack.model.adventures import AnyAdventure


class Outline(BaseModel, frozen=True):
    """What an adventure's parts were called, in order, when some progress was recorded."""

    story: str = ""  # another story that is given the same file starts afresh
    scenes: list[str] = []
    rolls: list[str] = []
    events: list[str] = []

    @classmethod
    def of(cls, adventure: AnyAdventure) -> Self:
        """Return an adventure's outline as it is now."""
        return cls(
            story=f"{adventure.plot} {adventure.seed}",
            scenes=[match_key(scene.title or scene.text) for scene in adventure.scenes],
            rolls=[match_key(roll.obstacle or roll.title) for _, roll in adventure.rolls()],
            events=[f"{at[0]} {match_key(e.name or e.text)}" for at, e in adventure.events()],
        )


class Progress(BaseModel, frozen=True):
    """What has happened so far. Scenes, rolls and events are given by their indexes."""

    outline: Outline = Outline()
    route: list[int] = []  # the scenes that they have gone to. They are at the last
    ticks: int = 0
    counted: list[int] = []  # the events that hold, apart from the clock's
    rolled: list[int] = []  # the events that have come up as complications, in order
    weakness: list[int] = []  # the roll that it was used on, if it has been
    finished: bool = False  # they have recorded how it went, and other tables have yet to

    def fitted_to(self, adventure: AnyAdventure) -> "Progress":
        """Return it for the adventure as it now reads, less whatever has been taken out."""
        old, new = self.outline, Outline.of(adventure)
        if old.story != new.story:
            return Progress(outline=new)
        return Progress(
            outline=new,
            route=_moved(self.route, old.scenes, new.scenes),
            ticks=max(0, min(self.ticks, len(adventure.clock))),
            counted=_moved(self.counted, old.events, new.events),
            rolled=_moved(self.rolled, old.events, new.events),
            weakness=_moved(self.weakness, old.rolls, new.rolls),
            finished=self.finished,
        )


def _moved(indexes: Sequence[int], old: Sequence[str], new: Sequence[str]) -> list[int]:
    """Return where some items of a list now are, even if they were moved or reworded."""
    now = {index: new.index(name) for index, name in enumerate(old) if name in new}
    for kind, start, end, to, until in SequenceMatcher(None, old, new, False).get_opcodes():
        if end - start == until - to:
            for was, index in zip(range(start, end), range(to, until), strict=True):
                if kind == "equal" or (was not in now and new[index] not in old):
                    now[was] = index
    return [now[index] for index in indexes if index in now]
