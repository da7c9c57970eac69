"""Fitting the top of a card: its kicker, and a row with the drawing, the title and the badge.

Lengths here are in ems of the head's text; cards.css gives each part the same ones.
"""

from dataclasses import dataclass

from hatrack.model.cards import Card
from hatrack.render.text_width import MM_PER_PT, Fonts, cut_to, width, wrap

_KICKER_LINE = 1.2
_ART, _BADGE = 3.8, 3.0  # their heights
_GAP = 0.5  # beside the title
_UNDER = 0.8  # the rule under the row, with the space around it
_TITLE_SIZES = (1.55, 1.4, 1.25, 1.1, 1.0)
_TITLE_LEADING = 1.12
_MOST_TITLE_LINES = 3


@dataclass(frozen=True)
class Head:
    """The top of a card, with its words cut to fit."""

    kicker: str
    title: str
    title_size: float
    title_margins: tuple[float, float, float]  # above, to the right and to the left
    row: float  # the height of the title's row
    height: float


def fit_head(card: Card, room: float, points: float, fonts: Fonts) -> Head:
    """Return a card's head, for a width in millimetres."""
    em = points * MM_PER_PT
    left = _ART + _GAP if card.art else 0
    right = _badge_width(card.badge, points, fonts) / em + _GAP if card.badge else 0
    least = _ART if card.art else _BADGE if card.badge else _TITLE_SIZES[0] * _TITLE_LEADING
    title_room = room - (left + right) * em
    for size in _TITLE_SIZES:  # the largest that fits the row, and breaks no word
        lines = wrap(card.title, fonts.display, points * size, title_room)
        whole_words = all(line.endswith((" ", "-")) for line in lines)
        if whole_words and len(lines) * size * _TITLE_LEADING <= least:
            break
    title = min(len(lines), _MOST_TITLE_LINES) * size * _TITLE_LEADING
    row = max(least, title)
    kicker = wrap(card.kicker, fonts.bold, points, room * 0.85)  # leaving room for "2/3"
    return Head(
        kicker=cut_to(kicker, 2),
        title=cut_to(lines, _MOST_TITLE_LINES) if lines[_MOST_TITLE_LINES:] else card.title,
        title_size=size,
        title_margins=(round((row - title) / 2, 2), round(right, 2), left),
        row=round(row, 2),
        height=min(len(kicker), 2) * _KICKER_LINE + row + _UNDER,
    )


def _badge_width(badge: tuple[str, str], points: float, fonts: Fonts) -> float:
    label, number = badge
    return max(width(label, fonts.bold, points), width(number, fonts.bold, 2 * points))
