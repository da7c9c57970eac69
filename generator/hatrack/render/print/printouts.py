"""Each kind of printed document: its HTML, and the step that makes its PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hatrack.core.campaign import LoadedCharacter
from hatrack.core.game import AnyGame
from hatrack.core.outputs import Step
from hatrack.render.book.book import Book, read_book
from hatrack.render.book.chapters import join_chapters, printed
from hatrack.render.pdf.steps import Impose, Merge, Packet, PacketPart
from hatrack.render.print.card_pages import batches, card_pages, card_size_for
from hatrack.render.print.print_renderer import Document, PrintRenderer
from hatrack.render.print.tents import tents_for

_PLAYERS_A_TABLE = 6


@dataclass(frozen=True)
class DocumentOutputs:
    html: Document | None
    pdf: Step | None


@dataclass(frozen=True)
class Table:
    """As many of the party as one page of the GM's sheet holds."""

    characters: Sequence[LoadedCharacter]
    gm_summary: Any


def titles(game: AnyGame) -> dict[str, str]:
    return {
        "packet": "The whole packet",
        "gm": f"{game.gm_title}’s sheet",
        "blank": f"Blank {game.sheet_title}",
        "summary": "Summary",
        "print-sections": "Rules for the table",
        "cards": "Cards",
        "tents": "Name tents",
        "rulebook": "Rulebook",
        "booklet": "Rulebook, to fold",
    }


class Documents:
    """Each is composed when first asked for, and once."""

    def __init__(self, renderer: PrintRenderer) -> None:
        self.renderer = renderer
        self.campaign = renderer.campaign
        self.game = renderer.campaign.game
        self.titles = titles(self.game)

    def of_kind(self, kind: str) -> DocumentOutputs:
        printout: DocumentOutputs = getattr(self, kind.replace("-", "_"))
        return printout

    @cached_property
    def book(self) -> Book:
        return read_book(self.campaign)

    def sheet(self, loaded: LoadedCharacter, *, fillable: bool) -> DocumentOutputs:
        html = self.renderer.compose("sheet.html", character=loaded.character, sheet=loaded.sheet)
        return self._tagged(html, one_page="if it can", fillable=fillable)

    @cached_property
    def blank(self) -> DocumentOutputs:
        html = self.renderer.compose("print/blank.html")
        return self._tagged(html, one_page="promised", fillable=self.renderer.options.fillable)

    @cached_property
    def summary(self) -> DocumentOutputs:
        (chapter,) = join_chapters([self.book.chapter("summary")])
        html = self.renderer.compose("print/summary.html", chapter=chapter)
        return self._tagged(html, one_page="promised")

    @cached_property
    def print_sections(self) -> DocumentOutputs:
        pages = [page for page in map(printed, self.book.in_order) if page.sections]
        # The summary has a page to itself, so the campaign's sections fill the one before it.
        pages.sort(key=lambda page: page.path == "rules/summary.html")
        return self._tagged(
            self.renderer.compose("print/sections.html", chapters=join_chapters(pages))
        )

    @cached_property
    def rulebook(self) -> DocumentOutputs:
        chapters = join_chapters(self.book.in_order)
        return self._tagged(self.renderer.compose("print/rulebook.html", chapters=chapters))

    @cached_property
    def booklet(self) -> DocumentOutputs:
        width, height = self.renderer.size
        html = self.renderer.compose(
            "print/rulebook.html",
            chapters=join_chapters(self.book.in_order),
            size=(height / 2, width),
            half=True,
        )
        return DocumentOutputs(None, Impose(self.renderer.layout(html)))

    @cached_property
    def cards(self) -> DocumentOutputs:
        def compose(pages: Sequence[Any], _: bool) -> Document:
            card_size, duplex = card_size_for(self.renderer), self.renderer.options.duplex
            return self.renderer.compose(
                "print/cards.html", pages=pages, card_size=card_size, duplex=duplex
            )

        return self._in_parts("cards", card_pages(self.renderer), 2, compose)

    @cached_property
    def tents(self) -> DocumentOutputs:
        def compose(tents: Sequence[Any], _: bool) -> Document:
            return self.renderer.compose("print/tents.html", tents=tents)

        tents = [
            tent for loaded in self.campaign.party for tent in tents_for(self.renderer, loaded)
        ]
        return self._in_parts("tents", tents, 2, compose)

    @cached_property
    def gm(self) -> DocumentOutputs:
        def table(characters: Sequence[LoadedCharacter]) -> Table:
            sheets = [loaded.sheet for loaded in characters]
            return Table(characters, self.game.gm_summary(self.campaign.ruleset, sheets, foes))

        def compose(tables: Sequence[Table], last: bool) -> Document:
            chapters = (
                join_chapters(self.book.gm_pages, top=2) if last and self.campaign.pages else []
            )
            return self.renderer.compose("gm.html", tables=tables, foes=foes, chapters=chapters)

        foes = self.campaign.foes
        parties = batches(self.campaign.party, _PLAYERS_A_TABLE) or [()]
        return self._in_parts("gm", list(map(table, parties)), 1, compose)

    @cached_property
    def packet(self) -> DocumentOutputs:
        duplex, party = self.renderer.options.duplex, self.campaign.party

        def handout(kind: str, one_sided: bool = False) -> PacketPart:
            step = self.of_kind(kind).pdf
            assert step
            return PacketPart(self.titles[kind], (step,), one_sided, kind)

        players = [
            PacketPart(loaded.character.name, (sheet, self.summary.pdf), kind="player")
            for loaded in party
            # Forms are for the screen, and their field names would clash in one file.
            if (sheet := self.sheet(loaded, fillable=False).pdf) and self.summary.pdf
        ]
        handouts = (
            handout("gm"),
            handout("print-sections"),
            *(players or [handout("blank"), handout("summary")]),
            *([handout("tents", one_sided=True)] if party else []),
            handout("cards", one_sided=duplex == "fold"),
        )
        cover = self.renderer.compose("print/packet.html", handouts=handouts, duplex=duplex)
        return DocumentOutputs(None, Packet(self.renderer.layout(cover), handouts, duplex))

    def _tagged(self, html: Document, **settings: Any) -> DocumentOutputs:
        return DocumentOutputs(html, self.renderer.layout(html, tagged=True, **settings))

    def _in_parts(
        self,
        kind: str,
        items: Sequence[Any],
        size: int,
        compose: Callable[[Sequence[Any], bool], Document],
    ) -> DocumentOutputs:
        """Parts keep memory flat, spread over workers, and are skipped while they are unchanged."""
        whole = compose(items, True)
        if "pdf" not in self.renderer.options.formats:
            return DocumentOutputs(whole, None)
        groups = batches(items, size) or [items]
        parts = [self.renderer.layout(compose(group, group is groups[-1])) for group in groups]
        duplex = self.renderer.options.duplex if kind == "cards" else None
        return DocumentOutputs(whole, Merge(tuple(parts), duplex))
