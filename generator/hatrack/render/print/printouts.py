"""Each kind of printed document, assembled as its row in core/documents.py says."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, assert_never

from hatrack.core.campaign import Campaign, LoadedCharacter
from hatrack.core.documents import Assembly, Document, Kind
from hatrack.core.options import Options
from hatrack.core.outputs import Step
from hatrack.render.book.book import Texts, read_texts
from hatrack.render.book.chapters import join_chapters
from hatrack.render.pdf.steps import Impose, Merge, Packet, PacketPart
from hatrack.render.print.card_pages import CardPage, batches, card_pages, card_size_for
from hatrack.render.print.contents import Contents
from hatrack.render.print.print_renderer import PrintRenderer, Rendered
from hatrack.render.print.tents import Tent, tents_for

T = TypeVar("T")

_PLAYERS_A_TABLE = 6


@dataclass(frozen=True)
class DocumentOutputs:
    """One document's HTML, and the step that makes its PDF."""

    name: str  # its path in print/, without an ending
    html: Rendered | None
    pdf: Step | None
    source: str = ""  # for a character's sheet, the file that it comes from


@dataclass(frozen=True)
class Table:
    """As many of the party as one page of the GM's sheet holds."""

    characters: Sequence[LoadedCharacter]
    gm_summary: object


class Printouts:
    """A campaign's printed documents. Each is made when it is first asked for, and only once."""

    def __init__(self, campaign: Campaign, options: Options) -> None:
        self.campaign, self.options = campaign, options
        paper, style = options.paper or campaign.paper, options.style or campaign.style
        self.renderer = PrintRenderer(campaign.public, paper, style)
        self._contents = Contents(self.renderer.campaign.party, lambda: self.texts.book)
        self._made: dict[Kind, list[DocumentOutputs]] = {}

    @cached_property
    def texts(self) -> Texts:
        """The rules text and the campaign's pages."""
        return read_texts(self.campaign)

    def of(self, kind: Kind) -> list[DocumentOutputs]:
        """Return the documents of a kind: one, or one for each character."""
        if kind not in self._made:
            self._made[kind] = self._assemble(kind.value)
        return self._made[kind]

    def pdf(self, kind: Kind) -> Step:
        """Return the step that makes the PDF of a kind that is one document."""
        (outputs,) = self.of(kind)
        assert outputs.pdf
        return outputs.pdf

    def _assemble(self, document: Document) -> list[DocumentOutputs]:
        fillable = document.fillable and self.options.fillable
        match document.assembly:
            case Assembly.SINGLE:
                html = self._render(document)
                return [DocumentOutputs(document.id, html, self._tagged(document, html, fillable))]
            case Assembly.EACH_CHARACTER:
                return [
                    self._for_character(document, c, fillable) for c in self.campaign.characters
                ]
            case Assembly.GM_TABLES:
                return [self._gm_tables(document)]
            case Assembly.CARD_PAGES:
                return [self._card_pages(document)]
            case Assembly.TENTS:
                return [self._tents(document)]
            case Assembly.BOOKLET:
                return [self._booklet(document)]
            case Assembly.PACKET:
                return [self._packet(document)]
            case Assembly.SITE:
                return []  # it is not printed
            case _:
                assert_never(document.assembly)

    def _render(self, document: Document, **context: object) -> Rendered:
        return self.renderer.render(document.template, contents=self._contents, **context)

    def _tagged(self, document: Document, html: Rendered, fillable: bool) -> Step:
        return self.renderer.layout(
            html, tagged=True, fillable=fillable, one_page=document.one_page
        )

    def _for_character(
        self, document: Document, loaded: LoadedCharacter, fillable: bool
    ) -> DocumentOutputs:
        html = self._render(
            document,
            character=loaded.sheet.character,
            sheet=loaded.sheet,
            # These two go to that one player, so they are passed as words and nothing more.
            player=loaded.character.player,
            own_notes=loaded.character.notes,
        )
        pdf = self._tagged(document, html, fillable)
        return DocumentOutputs(f"{document.id}/{loaded.stem}", html, pdf, loaded.file)

    def _booklet(self, document: Document) -> DocumentOutputs:
        width, height = self.renderer.size
        html = self._render(document, size=(height / 2, width), half=True)
        return DocumentOutputs(document.id, None, Impose(self.renderer.layout(html)))

    def _card_pages(self, document: Document) -> DocumentOutputs:
        size, duplex = card_size_for(self.renderer), self.options.duplex

        def render(pages: Sequence[CardPage], _: bool) -> Rendered:
            return self._render(document, pages=pages, card_size=size, duplex=duplex)

        pages = self._measured(lambda own_font: card_pages(self.renderer, duplex, own_font), render)
        return self._in_parts(document, pages, 2, render, duplex)

    def _tents(self, document: Document) -> DocumentOutputs:
        def measure(own_font: bool) -> list[Tent]:
            party = self._contents.party
            return [tent for sheet in party for tent in tents_for(self.renderer, sheet, own_font)]

        def render(tents: Sequence[Tent], _: bool) -> Rendered:
            return self._render(document, tents=tents)

        return self._in_parts(document, self._measured(measure, render), 2, render)

    def _measured(
        self, measure: Callable[[bool], list[T]], render: Callable[[Sequence[T], bool], Rendered]
    ) -> list[T]:
        """Return cards or tents fitted to our fonts or, if style.css changes those, to wider."""
        items = measure(False)
        restyled = self.campaign.stylesheet.font_selectors
        return (
            measure(True) if restyled and self.renderer.has_own_font(render(items, True)) else items
        )

    def _gm_tables(self, document: Document) -> DocumentOutputs:
        campaign, summarise = self.campaign, self.campaign.game.views().gm_summary

        def table(characters: Sequence[LoadedCharacter]) -> Table:
            sheets = [loaded.sheet for loaded in characters]
            return Table(characters, summarise(campaign.ruleset, sheets, campaign.foes))

        def render(tables: Sequence[Table], last: bool) -> Rendered:
            chapters = join_chapters(self.texts.gm_pages, top=2) if last and campaign.pages else []
            return self._render(document, tables=tables, foes=campaign.foes, chapters=chapters)

        parties = batches(campaign.party, _PLAYERS_A_TABLE) or [()]
        return self._in_parts(document, list(map(table, parties)), 1, render)

    def _packet(self, document: Document) -> DocumentOutputs:
        duplex, party = self.options.duplex, self.campaign.party

        def part(kind: Kind, one_sided: bool = False, use: str = "") -> PacketPart:
            title = kind.value.title_in(self.campaign.game)
            return PacketPart(title, (self.pdf(kind),), one_sided, use or kind.value.in_packet)

        use = f"{self.campaign.game.sheet_title} and summary"
        players = [
            PacketPart(loaded.character.name, (sheet, self.pdf(Kind.SUMMARY)), use=use)
            for loaded in party
            # Forms are for the screen, and their field names would clash in one file.
            if (sheet := self._for_character(Kind.SHEETS.value, loaded, fillable=False).pdf)
        ]
        parts = (
            part(Kind.GM),
            part(Kind.PRINT_SECTIONS),
            *(players or [part(Kind.BLANK), part(Kind.SUMMARY)]),
            *([part(Kind.TENTS, one_sided=True)] if party else []),
            part(Kind.CARDS, True, "Cut out, fold and glue")
            if duplex == "fold"
            else part(Kind.CARDS),
        )
        cover = self._render(document, parts=[(p.title, p.use) for p in parts], duplex=duplex)
        return DocumentOutputs(
            document.id, None, Packet(self.renderer.layout(cover), parts, duplex)
        )

    def _in_parts(
        self,
        document: Document,
        items: Sequence[T],
        size: int,
        render: Callable[[Sequence[T], bool], Rendered],
        duplex: str | None = None,
    ) -> DocumentOutputs:
        """Parts keep memory flat, spread over workers, and are skipped while they are unchanged."""
        whole = render(items, True)
        if "pdf" not in self.options.formats:
            return DocumentOutputs(document.id, whole, None)
        groups = batches(items, size) or [items]
        parts = [self.renderer.layout(render(group, group is groups[-1])) for group in groups]
        return DocumentOutputs(document.id, whole, Merge(tuple(parts), duplex))
