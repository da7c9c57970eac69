"""Name tents: a page folded across its middle, with the same face on both slopes."""

from dataclasses import dataclass

from hatrack.core.campaign import Member
from hatrack.render.assets import DISPLAY
from hatrack.render.card_fit import Fitted, fit_card
from hatrack.render.cards import batches, frame_for
from hatrack.render.measure import MM_PER_PT, wrap
from hatrack.render.press import Press

# Millimetres, as in cards.css.
_MARGIN, _GUTTER, _NAME_HEIGHT, _ABOVE_PANELS = 10, 6, 24, 40
_POINTS = 14


@dataclass(frozen=True)
class Tent:
    member: Member
    name_points: int
    panels: tuple[Fitted, ...]
    lefts: tuple[float, ...]
    panel_width: float
    panel_height: float


def tents_for(press: Press, member: Member) -> list[Tent]:
    """More than one, if the panels need it."""
    room = press.size[0] - 2 * _MARGIN
    height = press.size[1] / 2 - _MARGIN - _ABOVE_PANELS
    cards = press.campaign.game.tent(member.sheet)
    across = min(max(len(cards), 1), 4 if len(cards) == 4 and not press.large else 3)
    width = (room - _GUTTER * (across - 1)) / across
    frame = frame_for(press, width, height, _POINTS)
    panels = [part for card in cards for part in fit_card(card, frame)]
    points = _name_points(member.character.name, room / frame.slack)
    lefts = tuple(round(_MARGIN + place * (width + _GUTTER), 2) for place in range(across))
    return [
        Tent(member, points, tuple(batch), lefts, round(width, 2), round(height, 2))
        for batch in batches(panels, across) or [()]
    ]


def _name_points(name: str, room: float) -> int:
    for points in range(60, _POINTS, -2):
        if len(wrap(name, DISPLAY, points, room)) * points * 1.1 * MM_PER_PT <= _NAME_HEIGHT:
            return points
    return _POINTS
