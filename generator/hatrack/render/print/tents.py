"""Name tents: two to a page, each folded across its middle, with the same face on both slopes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hatrack.model.cards import Card, Line
from hatrack.model.characters import CharacterSheet
from hatrack.render.print.card_pages import batches
from hatrack.render.print.print_renderer import PrintRenderer
from hatrack.render.text_width import MM_PER_PT, Fonts, cut_to, width, wrap

# Millimetres, as in tents.css.
_MARGIN, _NAME_HEIGHT, _ABOVE_ROWS, _BELOW_ROWS = 10, 20, 25, 7
_ART, _GUTTER, _ROW_PADDING, _PART_WIDTH = 12, 4, 1.4, 22
_LEADING = 1.1
_POINTS = (24, 20, 18, 16, 15, 14)
_NAME_POINTS = range(54, 13, -2)


@dataclass(frozen=True)
class TentRow:
    """One line of a tent's face: a title on the left, and its text on the right."""

    title: str
    art: str
    badge: str
    badge_width: float
    lead: str
    text: str
    lines: int


@dataclass(frozen=True)
class Tent:
    """One name tent, with its sizes in millimetres."""

    name: str
    name_points: int
    part: str  # "1 of 2", if one tent is not enough
    rows: tuple[TentRow, ...]
    points: int
    title_width: float
    row_padding: float  # above and below each row's text


@dataclass(frozen=True)
class TentPage:
    """A page of tents, and the height of each of their slopes."""

    tents: Sequence[Tent]
    slope: float


def tent_pages(
    renderer: PrintRenderer, party: Sequence[CharacterSheet], *, own_font: bool
) -> list[TentPage]:
    """Return the pages of a party's tents. In large print a tent has a page to itself."""
    a_page = 1 if renderer.large else 2
    slope = renderer.size[1] / a_page / 2
    fonts, room = renderer.fonts(own_font), renderer.size[0] - 2 * _MARGIN
    tents: list[Tent] = []
    for sheet in party:
        cards = renderer.campaign.game.views().tent(sheet)
        if renderer.style == "ink-saver":
            cards = [replace(card, art="") for card in cards]
        tents += _tents(sheet.character.name, cards, room, slope - _ABOVE_ROWS - _BELOW_ROWS, fonts)
    return [TentPage(group, slope) for group in batches(tents, a_page)]


def _tents(
    name: str, cards: Sequence[Card], room: float, height: float, fonts: Fonts
) -> Iterator[Tent]:
    """One tent, with its text as large as fits; or several, if even the smallest doesn't."""
    for points in _POINTS:
        line = points * _LEADING * MM_PER_PT
        widest = max((_title_width(card, points, fonts) for card in cards), default=0)
        left = min(widest, room * 0.48)
        most = int((height - _ROW_PADDING) / line)
        rows = [row for card in cards for row in _rows(card, left, room, most, points, fonts)]
        faces = _filled(rows, line, height)
        if len(faces) == 1 and left == widest:
            break
    name_room = room - (2 * _PART_WIDTH if faces[1:] else 0)
    name, name_points = _sized_name(name, name_room / fonts.slack, fonts)
    for number, face in enumerate(faces, 1):
        spare = (height - sum(row.lines for row in face) * line) / max(len(face), 3)
        part = f"{number} of {len(faces)}" if len(faces) > 1 else ""
        padding = round(max(spare, _ROW_PADDING) / 2 - 0.11, 2)  # less the pencil line's own
        yield Tent(name, name_points, part, tuple(face), points, round(left, 2), padding)


def _title_width(card: Card, points: int, fonts: Fonts) -> float:
    return _beside_title(card, points, fonts) + fonts.slack * width(
        f"{card.title} ", fonts.display, points
    )


def _beside_title(card: Card, points: int, fonts: Fonts) -> float:
    return (_ART if card.art else 0) + _badge_width(card, points, fonts) + _GUTTER


def _badge_width(card: Card, points: int, fonts: Fonts) -> float:
    if not card.badge:
        return 0
    return fonts.slack * width(" ".join(card.badge), fonts.bold, points) + _GUTTER


def _rows(
    card: Card, left: float, room: float, most: int, points: int, fonts: Fonts
) -> Iterator[TentRow]:
    """A card as one row, or as several if its text is taller than a face."""
    first, *rest = [block for block in card.blocks if isinstance(block, Line)] or [Line("")]
    texts = (first.text, *(f"{line.lead} {line.text}".strip() for line in rest))
    indent = width(f"{first.lead} ", fonts.bold, points) if first.lead else 0
    text = " · ".join(filter(None, texts))
    lines = wrap(text, fonts.text, points, (room - left) / fonts.slack, indent)
    title_room = (left - _beside_title(card, points, fonts)) / fonts.slack
    title = wrap(card.title, fonts.display, points, title_room)
    for index, some in enumerate(batches(lines, most)):
        yield TentRow(
            title=cut_to(title, 2),
            art=card.art,
            badge=" ".join(card.badge or ()),
            badge_width=round(_badge_width(card, points, fonts), 2),
            lead="" if index else first.lead,
            text="".join(some).strip(),
            lines=max(len(some), min(len(title), 2)),
        )


def _filled(rows: Sequence[TentRow], line: float, height: float) -> list[list[TentRow]]:
    faces: list[list[TentRow]] = [[]]
    used = 0.0
    for row in rows:
        needed = row.lines * line + _ROW_PADDING
        if used + needed > height and faces[-1]:
            faces.append([])
            used = 0
        faces[-1].append(row)
        used += needed
    return faces


def _sized_name(name: str, room: float, fonts: Fonts) -> tuple[str, int]:
    """As large as fits. One too long for any size ends in an ellipsis."""
    for points in _NAME_POINTS:
        lines = wrap(name, fonts.display, points, room)
        most = int(_NAME_HEIGHT / (points * MM_PER_PT))
        if len(lines) <= most:
            return name, points
    return cut_to(lines, most), points
