"""What goes in a table's packet, and in what order."""

from collections.abc import Iterator, Sequence

from hatrack.core.text import UniqueAnchors
from hatrack.model.adventures import LoadedAdventure
from hatrack.model.documents import PACKET_PARTS, Kind
from hatrack.model.outputs import Step
from hatrack.model.seating import Table
from hatrack.render.pdf.packet_parts import PacketPart, TablePacket
from hatrack.render.print.card_pages import batches
from hatrack.render.print.layouts import Layouts

_PLAYERS_A_SUMMARY = 3
_CHANGING = (Kind.GM, Kind.ADVENTURES, Kind.SHEETS)


def table_packet(layouts: Layouts, table: Table) -> TablePacket:
    """Return one table's handouts, and the strip that lists them."""
    kinds = layouts.options.packet or layouts.campaign.packet
    if not table.characters:
        kinds = tuple(Kind.BLANK if kind is Kind.SHEETS else kind for kind in kinds)
    parts = {kind: list(_parts(layouts, table, kind, kinds)) for kind in kinds}
    listed = {kind: found for kind, found in parts.items() if found}
    if not listed:  # a PDF must have a page
        listed = {Kind.BLANK: list(_parts(layouts, table, Kind.BLANK, kinds))}
    return _with_strip(layouts, table, listed)


def changing_parts(layouts: Layouts, table: Table) -> dict[str, PacketPart]:
    """Return the handouts that change from game to game, by ids that no style or option alters."""
    kinds, unique = layouts.options.packet or layouts.campaign.packet, UniqueAnchors()
    return {
        f"{table.stem}/{unique(f'{part.kind} {part.title}')}": part
        for kind in kinds
        if kind in _CHANGING
        for part in _parts(layouts, table, kind, kinds)
    }


def table_changes(layouts: Layouts, table: Table) -> TablePacket | None:
    """Return a packet of just those handouts of a table that the options say have changed."""
    listed: dict[Kind, list[PacketPart]] = {}
    for id_, part in changing_parts(layouts, table).items():
        if id_ in layouts.options.changed:
            listed.setdefault(PACKET_PARTS[part.kind], []).append(part)
    return _with_strip(layouts, table, listed) if listed else None


def _with_strip(
    layouts: Layouts, table: Table, listed: dict[Kind, list[PacketPart]]
) -> TablePacket:
    strip = layouts.render(
        Kind.PACKET,
        parts=[(kind.value, found) for kind, found in listed.items()],
        duplex=layouts.options.duplex,
    )
    in_order = tuple(part for found in listed.values() for part in found)
    return TablePacket(table.title, in_order, layouts.renderer.layout(strip).job)


def adventure_parts(
    layouts: Layouts, loaded: LoadedAdventure, table: Table | None = None
) -> Iterator[PacketPart]:
    """Yield an adventure's pages, and then the leaf that is cut up for the players."""
    kind = Kind.ADVENTURES.value.id
    yield PacketPart(kind, loaded.adventure.title, (layouts.adventure_step(loaded, table),))
    if handouts := layouts.handouts_step(loaded):
        yield PacketPart(kind, "Handouts", (handouts,), one_sided=True)


def _parts(
    layouts: Layouts, table: Table, kind: Kind, kinds: Sequence[Kind]
) -> Iterator[PacketPart]:
    """Yield the handouts of one kind. None is a form, as the fields' names would clash."""
    duplex, document = layouts.options.duplex, kind.value
    title = document.title_in(layouts.campaign.game)
    on_backs = bool(duplex) and {Kind.SHEETS, Kind.SUMMARY} <= set(kinds)

    def part(steps: Sequence[Step], title: str = title, one_sided: bool = False) -> PacketPart:
        return PacketPart(document.id, title, tuple(steps), one_sided, kind is Kind.GM)

    match kind:
        case Kind.GM:
            yield part(layouts.gm_steps(table))
        case Kind.ADVENTURES:
            for each in layouts.campaign.adventures:
                if not each.adventure.played and each.adventure.is_for(table.name):
                    yield from adventure_parts(layouts, each, table)
        case Kind.PRINT_SECTIONS if Kind.SUMMARY in kinds:
            back = layouts.summary if duplex else None
            yield PacketPart(document.id, title, (layouts.rules,), spare_back=back)
        case Kind.PRINT_SECTIONS:
            yield part([layouts.rules, layouts.summary])
        case Kind.SHEETS:
            for loaded in table.characters:
                backs = [layouts.sheet_back(loaded.sheet)] if on_backs else []
                front = layouts.step(kind, layouts.sheet(loaded))
                yield part([front, *backs], loaded.character.name)
        case Kind.SUMMARY:
            copies = 0 if on_backs else len(batches(table.characters, _PLAYERS_A_SUMMARY)) or 1
            yield from [part([layouts.summary])] * copies
        case Kind.TENTS:
            if table.characters:
                yield part(layouts.tent_steps(table), one_sided=True)
        case Kind.CARDS:
            steps = layouts.card_steps(layouts.deck.pages_in_play(table.sheets))
            yield part(steps, one_sided=duplex == "fold")
        case _:
            yield part([layouts.plain(kind)])
