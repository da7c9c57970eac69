"""What any print template may ask for, as `contents.NAME`. None of it is private."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from hatrack.core.characters import CharacterSheet
from hatrack.render.book.book import Book
from hatrack.render.book.chapters import Chapter, join_chapters, printed_part


@dataclass
class Contents:
    """The party and the rules text. Each text is made only when a template first asks for it."""

    party: tuple[CharacterSheet, ...]
    book: Callable[[], Book]

    @cached_property
    def summary(self) -> Chapter:
        """The game on one page."""
        return join_chapters([self.book().chapter("summary")])[0]

    @cached_property
    def printed_chapters(self) -> list[Chapter]:
        """The <PRINT> sections of the rules and of the campaign's pages."""
        pages = [page for page in map(printed_part, self.book().in_order) if page.sections]
        # The summary has a page to itself, so the campaign's sections fill the one before it.
        pages.sort(key=lambda page: page.path == "rules/summary.html")
        return join_chapters(pages)

    @cached_property
    def all_chapters(self) -> list[Chapter]:
        """The whole rulebook, with the campaign's public pages."""
        return join_chapters(self.book().in_order)
