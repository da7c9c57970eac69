"""Printing only what has changed since the GM last took the packet, or took its changes."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.building import default_output
from hatrack.api.result import Result
from hatrack.core.diagnostics import InputError
from hatrack.files.transaction import transaction

if TYPE_CHECKING:
    from hatrack.build.changed_pages import ChangedPages
    from hatrack.model.campaign import Campaign


def changed_pages(campaign: Campaign, output: Path | None = None) -> ChangedPages:
    """Return what has changed. Its parts' ids, as `Options.changed`, make the packet that PDF."""
    from hatrack.build.changed_pages import changed_pages

    return changed_pages(campaign, output or default_output(campaign.root))


def take_pages(
    campaign: Campaign,
    output: Path | None = None,
    *,
    packet: bool = False,
    table: str | None = None,
) -> Result[bool]:
    """Note that the GM has the changes or a packet, for all or for the table with this stem."""
    from hatrack.build.changed_pages import record_after

    output = output or default_output(campaign.root)
    try:
        with transaction(campaign.root) as write:
            if record := record_after(campaign, output, packet=packet, table=table):
                write(record)
    except InputError as error:
        return Result(None, error.problems)
    return Result(bool(record))
