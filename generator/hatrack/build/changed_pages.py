"""Which parts of the packet have changed since the GM last took it, or took its changes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from hatrack.build.manifest import Manifest
from hatrack.core.diagnostics import InputError, Location
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.model.campaign import Campaign
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.render.pdf.steps import Layout
from hatrack.render.print.layouts import Layouts
from hatrack.render.print.packet_contents import changing_parts
from hatrack.render.print.page_digests import page_digest

_RECORD = ".hatrack/pages-taken.json"


@dataclass(frozen=True)
class Part:
    """A part of the packet that changes from game to game."""

    id: str
    table: str  # the stem of its table
    title: str  # it names the table too, if there are several
    digest: str


@dataclass(frozen=True)
class ChangedPages:
    """What the PDF of changes holds."""

    parts: Sequence[Part]
    taken: bool  # nothing has changed since these were taken, so they are offered again
    first: bool  # no packet is on record, so everything counts as changed


class _Record(BaseModel):
    digests: dict[str, str] = {}  # by part, as it was taken
    latest: list[str] = []  # the parts that had changed then


def parts_of(campaign: Campaign, packet: tuple[Kind, ...] | None = None) -> list[Part]:
    """Return the parts as they are now, in the campaign's own style, whichever one is printed."""
    layouts = Layouts(campaign, Options(packet=packet))
    return [
        Part(
            id_,
            table.stem,
            f"{table.title}: {part.title}" if table.title else part.title,
            "".join(page_digest(campaign, s)[:16] for s in part.steps if isinstance(s, Layout)),
        )
        for table in layouts.tables
        for id_, part in changing_parts(layouts, table).items()
    ]


def changed_pages(campaign: Campaign, output: Path) -> ChangedPages:
    """Return the parts that have changed or, if none has, those that had when last taken."""
    record, parts = _read(campaign, output), parts_of(campaign)
    changed = [part for part in parts if record.digests.get(part.id) != part.digest]
    again = [part for part in parts if part.id in record.latest]
    return ChangedPages(changed or again, taken=not changed, first=not record.digests)


def record_after(
    campaign: Campaign, output: Path, *, packet: bool, table: str | None = None
) -> dict[Path, bytes]:
    """Return the record, once the changes or a packet are taken, for every table or for one."""
    record = _read(campaign, output)
    parts = (part for part in parts_of(campaign) if table in (None, part.table))
    changed = {p.id: p.digest for p in parts if record.digests.get(p.id) != p.digest}
    if not changed:
        return {}
    is_first_packet = packet and not changed.keys() & record.digests.keys()
    record = _Record(digests=record.digests | changed, latest=[] if is_first_packet else [*changed])
    path = campaign.root / _RECORD
    confine(path, campaign.root, Location(display_path(path)))
    return {path: record.model_dump_json().encode()}


def _read(campaign: Campaign, output: Path) -> _Record:
    """Return the record. Until there is one, the first packet that was built counts as taken."""
    with suppress(InputError, ValueError):
        return _Record.model_validate_json(read_bytes(campaign.root / _RECORD, ""))
    with suppress(ValueError):
        return _Record(digests=Manifest.read(output).first_packet)
    return _Record()
