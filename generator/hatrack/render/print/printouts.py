"""Each kind of printed document, assembled as its row in model/documents.py says."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from hatrack.core.text import shortened
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.documents import Assembly, Kind
from hatrack.model.options import Options
from hatrack.model.outputs import Step
from hatrack.render.pdf.packet_parts import TablePacket
from hatrack.render.pdf.steps import Impose, Merge, Packet
from hatrack.render.print.form_snapshot import with_snapshot
from hatrack.render.print.layouts import Layouts
from hatrack.render.print.packet_contents import adventure_parts, table_changes, table_packet
from hatrack.render.print.print_renderer import Rendered


@dataclass(frozen=True)
class DocumentOutputs:
    """One document's HTML, and the step that makes its PDF."""

    name: str  # its path in print/, without an ending
    html: Rendered | None
    pdf: Step | None
    source: str = ""  # for a character's sheet, the file that it comes from


class Printouts:
    """A campaign's printed documents. Each is made when it is first asked for, and only once."""

    def __init__(self, campaign: Campaign, options: Options) -> None:
        options = replace(options, duplex=options.duplex or campaign.duplex)
        self.campaign, self.options = campaign, options
        self.layouts = Layouts(campaign, options)
        self._made: dict[Kind, list[DocumentOutputs]] = {}
        self._as_forms = options.fillable or campaign.fillable

    def of(self, kind: Kind) -> list[DocumentOutputs]:
        """Return the documents of a kind: one, none, or one for each character or table."""
        if kind not in self._made:
            self._made[kind] = self._assemble(kind)
        return self._made[kind]

    def pdf(self, kind: Kind) -> Step:
        """Return the step that makes the PDF of a kind that is one document."""
        (outputs,) = self.of(kind)
        assert outputs.pdf
        return outputs.pdf

    def _assemble(self, kind: Kind) -> list[DocumentOutputs]:
        layouts, tables = self.layouts, self.layouts.tables
        match kind.value.assembly:
            case Assembly.SINGLE:
                return [self._whole(kind, layouts.render(kind))]
            case Assembly.EACH_CHARACTER:
                return [
                    self._whole(kind, self._sheet(loaded), f"/{loaded.stem}", loaded.file)
                    for loaded in self.campaign.characters
                ]
            case Assembly.RULES_AND_SUMMARY:
                return self._in_parts(
                    kind,
                    lambda: layouts.render(kind, with_summary=True),
                    lambda: [layouts.rules, layouts.summary],
                )
            case Assembly.GM_TABLES:
                return self._in_parts(
                    kind,
                    lambda: layouts.gm([s for table in tables for s in layouts.gm_sheets(table)]),
                    lambda: [step for table in tables for step in layouts.gm_steps(table)],
                )
            case Assembly.EACH_ADVENTURE:
                return [self._adventure(kind, loaded) for loaded in self.campaign.adventures]
            case Assembly.ROSTER:
                return self._roster(kind) if tables[0].name else []
            case Assembly.CARD_PAGES:
                pages = layouts.deck.all_pages([table.sheets for table in tables])
                return self._in_parts(
                    kind, lambda: layouts.cards(pages), lambda: layouts.card_steps(pages)
                )
            case Assembly.TENTS:
                return self._tents(kind)
            case Assembly.BOOKLET:
                width, height = layouts.renderer.size
                html = layouts.render(kind, size=(height / 2, width), half=True)
                halves = layouts.renderer.layout(html, shares_pieces=kind.value.shares_pieces)
                return [DocumentOutputs(kind.value.id, None, Impose(halves))]
            case Assembly.PACKET:
                return self._packets(kind)
            case Assembly.SITE:
                return []  # it is not printed
            case unknown:
                assert_never(unknown)

    def _sheet(self, loaded: LoadedCharacter) -> Rendered:
        sheet = self.layouts.sheet(loaded)
        return with_snapshot(sheet, self.campaign, loaded) if self._as_forms else sheet

    def _whole(
        self, kind: Kind, html: Rendered, stem: str = "", source: str = ""
    ) -> DocumentOutputs:
        pdf = self.layouts.step(kind, html, as_form=self._as_forms)
        return DocumentOutputs(kind.value.id + stem, html, pdf, source)

    def _in_parts(
        self, kind: Kind, whole: Callable[[], Rendered], parts: Callable[[], Sequence[Step]]
    ) -> list[DocumentOutputs]:
        """Return a document whose HTML is one file, and whose PDF is joined from several."""
        html = whole() if "html" in self.options.formats else None
        steps = tuple(parts()) if "pdf" in self.options.formats else ()
        pdf = next(iter(steps), None)
        # Joining also presets the print dialog, which cards need for their size and their backs.
        if steps and kind is Kind.CARDS:
            pdf = Merge(steps, self.options.duplex)
        elif len(steps) > 1:
            pdf = Merge(steps)
        return [DocumentOutputs(kind.value.id, html, pdf)]

    def _adventure(self, kind: Kind, loaded: LoadedAdventure) -> DocumentOutputs:
        """Return an adventure. Its PDF is a small packet, so that its handouts get a leaf."""
        html, pdf = None, None
        if "html" in self.options.formats:
            html = self.layouts.adventure(loaded, with_handouts=True)
        if "pdf" in self.options.formats:
            parts = TablePacket("", tuple(adventure_parts(self.layouts, loaded)))
            title = f"{loaded.adventure.title} · {self.campaign.game.title}"
            pdf = Packet(title, (parts,), self.options.duplex)
        return DocumentOutputs(f"{kind.value.id}/{loaded.stem}", html, pdf, loaded.file)

    def _roster(self, kind: Kind) -> list[DocumentOutputs]:
        summary = self.layouts.gm_summary(self.campaign.party)
        html = self.layouts.render(kind, tables=self.layouts.tables, gm_summary=summary)
        return [self._whole(kind, html)]

    def _tents(self, kind: Kind) -> list[DocumentOutputs]:
        layouts, tables = self.layouts, self.layouts.tables
        if not self.campaign.party:
            return [self._whole(kind, layouts.render(kind, pages=[]))]
        return self._in_parts(
            kind,
            lambda: layouts.render(kind, pages=[p for t in tables for p in layouts.tent_pages(t)]),
            lambda: [step for table in tables for step in layouts.tent_steps(table)],
        )

    def _packets(self, kind: Kind) -> list[DocumentOutputs]:
        def packet(name: str, tables: Sequence[TablePacket], table: str = "") -> DocumentOutputs:
            about = ", ".join(filter(None, (self.campaign.title or "Game night", table)))
            title = f"{shortened(about, 120)}: packet · {self.campaign.game.title}"
            return DocumentOutputs(name, None, Packet(title, tuple(tables), self.options.duplex))

        if self.options.changed:
            changes = (table_changes(self.layouts, table) for table in self.layouts.tables)
            return [packet("changes", list(filter(None, changes)), "the changed pages")]
        each = [(table, table_packet(self.layouts, table)) for table in self.layouts.tables]
        return [
            packet(kind.value.id, [made for _, made in each]),
            *(packet(f"packets/{t.stem}", [made], t.title) for t, made in each if t.stem),
        ]
