"""What an adventure gives to the players: their map, and its handouts read as Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from hatrack.core.diagnostics import CommandError, InputError
from hatrack.core.text import quoted
from hatrack.files.markdown.page import read_page
from hatrack.model.adventures import Handout, LoadedAdventure
from hatrack.model.pages import Page


@dataclass(frozen=True)
class Handouts:
    """All that is cut out of an adventure's last leaf."""

    has_map: bool
    leads: Sequence[tuple[str, str]]  # a scene's title and its lead
    texts: Sequence[tuple[Handout, Page]]

    @property
    def has_page(self) -> bool:
        """Whether there is anything to cut out."""
        return bool(self.has_map or self.leads or any(page.sections for _, page in self.texts))


def read_handouts(loaded: LoadedAdventure) -> Handouts:
    """Return an adventure's handouts. Any private text in one is kept apart, as in a page."""
    adventure = loaded.adventure
    return Handouts(
        bool(adventure.paths()),
        [(scene.title, scene.lead) for scene in adventure.scenes if scene.lead],
        [(each, _page(each, loaded.file)) for each in adventure.handouts],
    )


def _page(handout: Handout, file: str) -> Page:
    # Under a heading of ours, its own first heading stays one, and no line is front matter.
    try:
        return read_page(f"# Handout\n\n{handout.text}", "handout.html", file, lambda *_: None)[0]
    except InputError as error:
        name, fault = quoted(handout.title or handout.text), error.problems[0].message
        raise CommandError(f"{file}: in the handout {name}, {fault}") from None
