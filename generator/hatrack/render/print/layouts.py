"""The pieces that are laid out on their own, which whole documents and packets then share.

Small pieces keep memory flat, spread over workers, and are skipped while they are unchanged.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hatrack.adventures.odds import adventure_odds
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.characters import CharacterSheet
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.model.seating import Table, table_title, tables_of
from hatrack.model.template_values import GmSummary
from hatrack.render.book.book import Texts, read_texts
from hatrack.render.book.chapters import Chapter, join_chapters
from hatrack.render.pdf.steps import Layout
from hatrack.render.print.card_pages import CardPage, Deck, batches
from hatrack.render.print.contents import Contents
from hatrack.render.print.handouts import read_handouts
from hatrack.render.print.print_renderer import PrintRenderer, Rendered
from hatrack.render.print.qr_codes import QrCodes
from hatrack.render.print.tents import TentPage, tent_pages

_PLAYERS_A_GM_SHEET = 6
_TENT_PAGES_A_STEP = 3
_ADVENTURE_PAGES = 4


@dataclass(frozen=True)
class GmSheet:
    """One GM's sheet: for a table, or for as much of a large one as a page holds."""

    title: str  # the table's
    characters: Sequence[LoadedCharacter]
    gm_summary: GmSummary
    chapters: Sequence[Chapter]  # the <GM> sections, which follow a table's last sheet


class Layouts:
    """A maker of one campaign's pieces, each as HTML and as the step that prints it."""

    def __init__(self, campaign: Campaign, options: Options) -> None:
        self.campaign, self.options = campaign, options
        paper, style = options.paper or campaign.paper, options.style or campaign.style
        self.renderer = PrintRenderer(campaign.public, paper, style)
        self.tables = tables_of(campaign.party)
        self._contents = Contents(self.renderer.campaign.party, lambda: self.texts.book)
        self._foes = [foe for foe in campaign.foes if not foe.retired]
        self._sheets: dict[str, Rendered] = {}

    @cached_property
    def texts(self) -> Texts:
        """The rules text and the campaign's pages."""
        return read_texts(self.campaign)

    def render(self, kind: Kind, **context: object) -> Rendered:
        """Return the HTML of a kind's template."""
        shared = {"contents": self._contents, "qr_codes": QrCodes(self.renderer.campaign)}
        return self.renderer.render(kind.value.template, **shared, **context)

    def step(self, kind: Kind, html: Rendered, *, as_form: bool = False) -> Layout:
        """Return the step that prints some of a kind's HTML."""
        return self.renderer.layout(
            html,
            tagged=True,
            fillable=as_form and kind.value.fillable,
            one_page=kind.value.one_page,
            shares_pieces=kind.value.shares_pieces,
        )

    def plain(self, kind: Kind, **context: object) -> Layout:
        """Return the step that prints a kind's template, never as a form."""
        return self.step(kind, self.render(kind, **context))

    def sheet(self, loaded: LoadedCharacter) -> Rendered:
        """Return a character's sheet."""
        if loaded.stem not in self._sheets:
            self._sheets[loaded.stem] = self.render(
                Kind.SHEETS,
                character=loaded.sheet.character,
                sheet=loaded.sheet,
                stem=loaded.stem,
                table=table_title(loaded.character.table),
                # These two go to that one player, so they are passed as words and nothing more.
                player=loaded.character.player,
                own_notes=loaded.character.notes,
            )
        return self._sheets[loaded.stem]

    def sheet_back(self, sheet: CharacterSheet) -> Layout:
        """Return the step for the back of a sheet: the summary, with whatever the game adds."""
        html = self.renderer.render("sheet-back.html", contents=self._contents, sheet=sheet)
        return self.renderer.layout(html, tagged=True, one_page="if it can")

    @cached_property
    def summary(self) -> Layout:
        """The step for the summary."""
        return self.plain(Kind.SUMMARY)

    @cached_property
    def rules(self) -> Layout:
        """The step for the <PRINT> sections that come before the summary."""
        return self.plain(Kind.PRINT_SECTIONS, with_summary=False)

    def adventure(
        self, loaded: LoadedAdventure, table: Table | None = None, *, with_handouts: bool = False
    ) -> Rendered:
        """Return an adventure's pages, with the odds of one table or of all whom it is for."""
        campaign = replace(self.campaign, characters=table.characters) if table else self.campaign
        return self.render(
            Kind.ADVENTURES,
            odds=adventure_odds(campaign, loaded.adventure),
            handouts=read_handouts(loaded),
            with_handouts=with_handouts,
        )

    def adventure_step(self, loaded: LoadedAdventure, table: Table | None = None) -> Layout:
        """Return the step for the GM's pages of an adventure."""
        html = self.adventure(loaded, table)
        return self.renderer.layout(html, tagged=True, most_pages=_ADVENTURE_PAGES)

    def handouts_step(self, loaded: LoadedAdventure) -> Layout | None:
        """Return the step for an adventure's handouts and players' map, if it has any."""
        handouts = read_handouts(loaded)
        if not handouts.has_page:
            return None
        html = self.renderer.render(
            "print/handouts.html", adventure=loaded.adventure, handouts=handouts
        )
        return self.renderer.layout(html, tagged=True, one_page="if it can")

    def gm_summary(self, characters: Sequence[LoadedCharacter]) -> GmSummary:
        """Return what the game tells its GM about these characters and the foes."""
        sheets = [loaded.sheet for loaded in characters]
        return self.campaign.game.views().gm_summary(self.campaign.ruleset, sheets, self._foes)

    def gm_sheets(self, table: Table) -> list[GmSheet]:
        """Return what goes on a table's GM's sheets."""
        *earlier, last = batches(table.characters, _PLAYERS_A_GM_SHEET) or [()]
        parts = [*((characters, []) for characters in earlier), (last, self._gm_chapters)]
        return [GmSheet(table.title, some, self.gm_summary(some), text) for some, text in parts]

    def gm(self, sheets: Sequence[GmSheet]) -> Rendered:
        """Return the HTML of some GM's sheets."""
        return self.render(Kind.GM, tables=sheets, foes=self._foes)

    def gm_steps(self, table: Table) -> list[Layout]:
        """Return a step for each of a table's GM's sheets."""
        return [self.step(Kind.GM, self.gm([sheet])) for sheet in self.gm_sheets(table)]

    @cached_property
    def _gm_chapters(self) -> list[Chapter]:
        return join_chapters(self.texts.gm_pages, top=2) if self.campaign.pages else []

    @cached_property
    def deck(self) -> Deck:
        """The cards, fitted to our fonts or, if style.css changes those, to wider ones."""
        deck = Deck(self.renderer, self.options.duplex, own_font=False)
        if self.campaign.stylesheet.font_selectors:
            pages = deck.all_pages([table.sheets for table in self.tables])
            if self.renderer.has_own_font(self.cards(pages)):
                return Deck(self.renderer, self.options.duplex, own_font=True)
        return deck

    def cards(self, pages: Sequence[CardPage]) -> Rendered:
        """Return the HTML of some pages of cards."""
        return self.render(Kind.CARDS, pages=pages, duplex=self.options.duplex)

    def card_steps(self, pages: Sequence[CardPage]) -> list[Layout]:
        """Return a step for each page of cards."""
        return [self.step(Kind.CARDS, self.cards([page])) for page in pages]

    def tent_pages(self, table: Table) -> list[TentPage]:
        """Return a table's pages of name tents, fitted to the fonts as the cards are."""
        pages = tent_pages(self.renderer, table.sheets, own_font=False)
        restyled = self.campaign.stylesheet.font_selectors
        if restyled and self.renderer.has_own_font(self.render(Kind.TENTS, pages=pages)):
            return tent_pages(self.renderer, table.sheets, own_font=True)
        return pages

    def tent_steps(self, table: Table) -> list[Layout]:
        """Return the steps for a table's name tents."""
        groups = batches(self.tent_pages(table), _TENT_PAGES_A_STEP)
        return [self.plain(Kind.TENTS, pages=pages) for pages in groups]
