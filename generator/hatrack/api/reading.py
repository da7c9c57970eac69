"""Reading a campaign: finding a character, loading and checking."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.result import use_case
from hatrack.core.diagnostics import Diagnostic, InputError, has_errors

if TYPE_CHECKING:
    from hatrack.model.campaign import Campaign


def find(typed: Path) -> Path:
    """Return a path that exists, or else the file of the character here who has that name."""
    if typed.exists():
        return typed
    from hatrack.edits.character_names import file_named

    return file_named(typed)


def load_or_raise(path: Path) -> tuple[Campaign, list[Diagnostic]]:
    """Return a campaign and its warnings, for another use case to work on."""
    from hatrack.files.campaign import load_campaign

    campaign, diagnostics = load_campaign(path)
    if has_errors(diagnostics):
        raise InputError(*diagnostics)
    return campaign, diagnostics


@use_case
def load(path: Path) -> tuple[Campaign, list[Diagnostic]]:
    """Return the campaign in a folder or, given one character's file, just that character."""
    return load_or_raise(path)


@use_case
def check(path: Path, *, strict: bool = False) -> tuple[Campaign, list[Diagnostic]]:
    """Return the campaign as `load` does, with its links checked. `strict` stops for warnings."""
    from hatrack.files.campaign import load_campaign

    campaign, diagnostics = load_campaign(path)
    if any(page.links for page in campaign.pages):
        from hatrack.render.book.book import check_links

        diagnostics += check_links(campaign)
    if has_errors(diagnostics) or (strict and diagnostics):
        raise InputError(*diagnostics)
    return campaign, diagnostics


def party_rows(campaign: Campaign) -> list[dict[str, str]]:
    """Return each character's cells by heading, table by table, less any column that is empty."""
    row_for = campaign.game.views().party_row
    rows = [
        {
            "Table": c.character.table,
            "Name": c.character.name,
            "Player": c.character.player,
            **row_for(c.sheet),
        }
        for c in sorted(campaign.party, key=lambda c: c.character.table.casefold().zfill(9))
    ]
    headings = [
        heading for first in rows[:1] for heading in first if any(row[heading] for row in rows)
    ]
    return [{heading: row[heading] for heading in headings} for row in rows]
