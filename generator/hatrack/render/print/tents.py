"""Name tents: a page folded across its middle, with the same face on both slopes."""

from dataclasses import dataclass

from hatrack.core.characters import CharacterSheet
from hatrack.render.assets import Face
from hatrack.render.print.card_fit import FittedCard, fit_card
from hatrack.render.print.card_pages import batches, frame_for
from hatrack.render.print.print_renderer import PrintRenderer
from hatrack.render.text_width import MM_PER_PT, cut_to, wrap

# Millimetres, as in cards.css.
_MARGIN, _GUTTER, _NAME_HEIGHT, _ABOVE_PANELS = 10, 6, 24, 40
_POINTS = 14


@dataclass(frozen=True)
class Tent:
    """One name tent, with its sizes in millimetres."""

    name: str
    name_points: int
    part: str  # "1 of 2", if one tent is not enough
    panels: tuple[FittedCard, ...]
    lefts: tuple[float, ...]
    panel_width: float
    panel_height: float


def tents_for(renderer: PrintRenderer, sheet: CharacterSheet, own_font: bool) -> list[Tent]:
    """Return a character's name tent, or several if the panels need them."""
    room = renderer.size[0] - 2 * _MARGIN
    height = renderer.size[1] / 2 - _MARGIN - _ABOVE_PANELS
    cards = renderer.campaign.game.views().tent(sheet)
    across = min(max(len(cards), 1), 4 if len(cards) == 4 and not renderer.large else 3)
    width = (room - _GUTTER * (across - 1)) / across
    frame = frame_for(renderer, width, height, _POINTS, own_font)
    panels = [part for card in cards for part in fit_card(card, frame)]
    name, points = _sized_name(sheet.character.name, room / frame.slack, frame.display)
    lefts = tuple(round(_MARGIN + place * (width + _GUTTER), 2) for place in range(across))
    groups = batches(panels, across) or [()]
    parts = [f"{n} of {len(groups)}" if len(groups) > 1 else "" for n in range(1, len(groups) + 1)]
    return [
        Tent(name, points, part, tuple(group), lefts, round(width, 2), round(height, 2))
        for part, group in zip(parts, groups, strict=True)
    ]


def _sized_name(name: str, room: float, face: Face) -> tuple[str, int]:
    """As large as fits. One too long for any size ends in an ellipsis."""
    for points in range(60, _POINTS - 1, -2):
        lines = wrap(name, face, points, room)
        most = int(_NAME_HEIGHT / (points * 1.1 * MM_PER_PT))
        if len(lines) <= most:
            return name, points
    return cut_to(lines, most), _POINTS
