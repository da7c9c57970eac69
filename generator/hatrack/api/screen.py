"""Running an adventure: where the party has got to, the other side's dice, and the handouts."""

from __future__ import annotations

from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING

from hatrack.api.result import use_case
from hatrack.core.diagnostics import Diagnostic
from hatrack.files.transaction import transaction

if TYPE_CHECKING:
    from hatrack.adventures.screen import Screen
    from hatrack.model.campaign import Campaign
    from hatrack.render.print.handouts import Handouts


def screens(campaign: Campaign) -> dict[str, Screen]:
    """Return each unplayed adventure at each table that it is for, as far as it has got, by key."""
    from hatrack.adventures.screen import screens_of
    from hatrack.files.progress import read_progress

    return {screen.key: screen for screen in screens_of(campaign, read_progress(campaign.root))}


@use_case
def make_move(root: Path, screen: Screen, move: str) -> tuple[Screen, list[Diagnostic]]:
    """Record one of the moves that `Screen.after` knows, and return the screen that follows."""
    from dataclasses import replace

    from hatrack.files.progress import progress_file, read_progress

    screen = replace(screen, progress=screen.after(move, randbelow))
    with transaction(root) as write:
        write(progress_file(root, read_progress(root), screen.key, screen.progress))
    return screen, []


def roll_foe_dice(screen: Screen, name: str) -> list[str]:
    """Roll the dice that a screen knows by this name, and return sentences that explain the sum."""
    dice = screen.dice_named(name)
    return dice.explain([1 + randbelow(dice.sides) for _ in range(dice.count)])


def handouts(screen: Screen) -> Handouts:
    """Return what an adventure gives to the players, with any private text kept apart."""
    from hatrack.render.print.handouts import read_handouts

    return read_handouts(screen.loaded)
