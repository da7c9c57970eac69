"""What any print template may ask for, as `contents.NAME`. None of it is private."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from hatrack.model.characters import CharacterSheet
from hatrack.render.book.book import Book
from hatrack.render.book.chapters import Chapter, join_chapters, printed_part, with_additions_last


@dataclass
class Contents:
    """The party and the rules text. Each text is made only when a template first asks for it."""

    party: tuple[CharacterSheet, ...]
    book: Callable[[], Book]

    @cached_property
    def summary(self) -> Chapter:
        """The game on one page."""
        return join_chapters([self.book().chapter("summary")], prefix="s")[0]

    @cached_property
    def printed_chapters(self) -> list[Chapter]:
        """The <PRINT> sections of the rules and of the campaign's pages, bar the summary."""
        summary = self.book().chapter("summary")
        pages = (printed_part(page) for page in self.book().in_order if page is not summary)
        return join_chapters([page for page in pages if page.sections])

    @cached_property
    def all_chapters(self) -> list[Chapter]:
        """The whole rulebook, with the campaign's public pages."""
        return with_additions_last(join_chapters(self.book().in_order))
