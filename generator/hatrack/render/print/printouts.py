"""Each kind of printed document: its HTML, and the step that makes its PDF."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hatrack.core.campaign import Member
from hatrack.core.game import AnyGame
from hatrack.core.outputs import Step
from hatrack.render.book.book import Book, read_book
from hatrack.render.book.chapters import bind, printed
from hatrack.render.pdf.steps import Handout, Impose, Merge, Packet
from hatrack.render.print.card_pages import batches, card_pages, stock_for
from hatrack.render.print.print_renderer import Document, Press
from hatrack.render.print.tents import tents_for

_PLAYERS_A_TABLE = 6


@dataclass(frozen=True)
class Printout:
    html: Document | None
    pdf: Step | None


@dataclass(frozen=True)
class Table:
    """As many of the party as one page of the GM's sheet holds."""

    members: Sequence[Member]
    briefing: Any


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

    def __init__(self, press: Press) -> None:
        self.press = press
        self.campaign = press.campaign
        self.game = press.campaign.game
        self.titles = titles(self.game)

    def of_kind(self, kind: str) -> Printout:
        printout: Printout = getattr(self, kind.replace("-", "_"))
        return printout

    @cached_property
    def book(self) -> Book:
        return read_book(self.campaign)

    def sheet(self, member: Member, *, fillable: bool) -> Printout:
        html = self.press.compose("sheet.html", character=member.character, sheet=member.sheet)
        return self._tagged(html, one_page="if it can", fillable=fillable)

    @cached_property
    def blank(self) -> Printout:
        html = self.press.compose("print/blank.html")
        return self._tagged(html, one_page="promised", fillable=self.press.options.fillable)

    @cached_property
    def summary(self) -> Printout:
        (chapter,) = bind([self.book.chapter("summary")])
        html = self.press.compose("print/summary.html", chapter=chapter)
        return self._tagged(html, one_page="promised")

    @cached_property
    def print_sections(self) -> Printout:
        pages = [page for page in map(printed, self.book.bound) if page.sections]
        # The summary has a page to itself, so the campaign's sections fill the one before it.
        pages.sort(key=lambda page: page.path == "rules/summary.html")
        return self._tagged(self.press.compose("print/sections.html", chapters=bind(pages)))

    @cached_property
    def rulebook(self) -> Printout:
        chapters = bind(self.book.bound)
        return self._tagged(self.press.compose("print/rulebook.html", chapters=chapters))

    @cached_property
    def booklet(self) -> Printout:
        width, height = self.press.size
        html = self.press.compose(
            "print/rulebook.html",
            chapters=bind(self.book.bound),
            size=(height / 2, width),
            half=True,
        )
        return Printout(None, Impose(self.press.layout(html)))

    @cached_property
    def cards(self) -> Printout:
        def compose(pages: Sequence[Any], _: bool) -> Document:
            stock, duplex = stock_for(self.press), self.press.options.duplex
            return self.press.compose("print/cards.html", pages=pages, stock=stock, duplex=duplex)

        return self._in_parts("cards", card_pages(self.press), 2, compose)

    @cached_property
    def tents(self) -> Printout:
        def compose(tents: Sequence[Any], _: bool) -> Document:
            return self.press.compose("print/tents.html", tents=tents)

        tents = [tent for member in self.campaign.party for tent in tents_for(self.press, member)]
        return self._in_parts("tents", tents, 2, compose)

    @cached_property
    def gm(self) -> Printout:
        def table(members: Sequence[Member]) -> Table:
            sheets = [member.sheet for member in members]
            return Table(members, self.game.briefing(self.campaign.ruleset, sheets, foes))

        def compose(tables: Sequence[Table], last: bool) -> Document:
            chapters = bind(self.book.gm_pages, top=2) if last and self.campaign.pages else []
            return self.press.compose("gm.html", tables=tables, foes=foes, chapters=chapters)

        foes = self.campaign.foes
        parties = batches(self.campaign.party, _PLAYERS_A_TABLE) or [()]
        return self._in_parts("gm", list(map(table, parties)), 1, compose)

    @cached_property
    def packet(self) -> Printout:
        duplex, party = self.press.options.duplex, self.campaign.party

        def handout(kind: str, one_sided: bool = False) -> Handout:
            step = self.of_kind(kind).pdf
            assert step
            return Handout(self.titles[kind], (step,), one_sided, kind)

        players = [
            Handout(member.character.name, (sheet, self.summary.pdf), kind="player")
            for member in party
            # Forms are for the screen, and their field names would clash in one file.
            if (sheet := self.sheet(member, fillable=False).pdf) and self.summary.pdf
        ]
        handouts = (
            handout("gm"),
            handout("print-sections"),
            *(players or [handout("blank"), handout("summary")]),
            *([handout("tents", one_sided=True)] if party else []),
            handout("cards", one_sided=duplex == "fold"),
        )
        cover = self.press.compose("print/packet.html", handouts=handouts, duplex=duplex)
        return Printout(None, Packet(self.press.layout(cover), handouts, duplex))

    def _tagged(self, html: Document, **settings: Any) -> Printout:
        return Printout(html, self.press.layout(html, tagged=True, **settings))

    def _in_parts(
        self,
        kind: str,
        items: Sequence[Any],
        size: int,
        compose: Callable[[Sequence[Any], bool], Document],
    ) -> Printout:
        """Parts keep memory flat, spread over workers, and are skipped while they are unchanged."""
        whole = compose(items, True)
        if "pdf" not in self.press.options.formats:
            return Printout(whole, None)
        groups = batches(items, size) or [items]
        parts = [self.press.layout(compose(group, group is groups[-1])) for group in groups]
        duplex = self.press.options.duplex if kind == "cards" else None
        return Printout(whole, Merge(tuple(parts), duplex))
