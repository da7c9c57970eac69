"""Splitting what a card says over as many cards as it takes.

Heights here are in lines of the card's text; cards.css gives each part the same ones.
"""

from dataclasses import dataclass, replace

from hatrack.core.cards import Block, Card, Grid, Line, Ticks
from hatrack.render.assets import Face
from hatrack.render.text_width import MM_PER_PT, cut_to, width, wrap

_LEADING = 1.2
_GAP = 0.3  # under each block
_ART = 4.6  # the row of the drawing and the badge
_BADGE = 2.4  # that row, with a small drawing or none
_TITLE_SIZES = (1.55, 1.4, 1.25, 1.1)  # in ems
_TITLE_LEADING = 1.12
_PENCIL_MM = 6
_LABEL_EMS = 2.0
_TICKS_A_ROW = 6
_ROOMY_POINTS = 10  # for a card of words alone, if they fit


@dataclass(frozen=True)
class Frame:
    """The room inside a card's padding, in millimetres, and the text set in it."""

    width: float
    height: float
    points: float
    family: str
    display: Face
    pictures: bool
    slack: float = 1.02  # how much wider than measured the text may come out
    small_art: bool = False

    @property
    def line(self) -> float:
        """The height of a line of text."""
        return self.points * _LEADING * MM_PER_PT

    @property
    def room(self) -> float:
        """The width that text may be measured up to."""
        return self.width / self.slack


@dataclass(frozen=True)
class FittedCard:
    """As much of a card's text as fits on one card, with the sizes to set it in."""

    card: Card
    number: int  # of `count`, which share one text
    count: int
    pencil_lines: int
    points: float
    title_size: float = _TITLE_SIZES[0]
    small_art: bool = False


def fit_card(card: Card, frame: Frame) -> list[FittedCard]:
    """Return a card's text split over as many cards as it takes."""
    card = _with_short_headings(replace(card, art=card.art if frame.pictures else ""), frame)
    roomy = frame if card.art else replace(frame, points=max(frame.points, _ROOMY_POINTS))
    # Smaller text or a smaller drawing is better than a second card, or no line to write on.
    for chosen in (roomy, frame, replace(frame, small_art=True)):
        parts = _split(card, chosen)
        if len(parts) == 1 and (_pencil_lines(parts[0][1], chosen) or not card.ruled):
            break
    if len(parts) > 1 and not card.kicker:
        return fit_card(replace(card, kicker=" "), frame)  # "1/2" needs that line
    look = chosen.points, _title(card, chosen)[0], chosen.small_art
    return [
        FittedCard(
            part, number, len(parts), _pencil_lines(left, chosen) if card.ruled else 0, *look
        )
        for number, (part, left) in enumerate(parts, 1)
    ]


def _pencil_lines(lines_left: float, frame: Frame) -> int:
    return max(0, int(lines_left * frame.line / _PENCIL_MM))


def _split(card: Card, frame: Frame) -> list[tuple[Card, float]]:
    """Each card, with the lines left over on it."""
    parts: list[tuple[Card, float]] = []
    waiting = list(reversed(card.blocks))
    while waiting or not parts:
        head = replace(card, art="", badge=None) if parts else card
        left = frame.height / frame.line - _head_height(head, frame)
        blocks: list[Block] = []
        while waiting:
            block = waiting.pop()
            needed = _height(block, frame)
            is_heading = isinstance(block, Line) and block.style == "heading"
            if needed + (1 + _GAP if is_heading and waiting else 0) <= left:
                blocks.append(block)
                left -= needed
                continue
            start, rest = _cut(block, frame, left, must=not blocks)
            blocks += [start] if start else []
            waiting += [rest] if rest else []
            left = 0
            break
        parts.append((replace(head, blocks=tuple(blocks)), left))
    return parts


def _cut(block: Block, frame: Frame, left: float, must: bool) -> tuple[Block | None, Block | None]:
    """What of a block stays in the room left, and what goes on. Only prose and ticks are cut."""
    if isinstance(block, Ticks) and must and block.count > _TICKS_A_ROW:
        count = _TICKS_A_ROW * max(1, int((left - _GAP - _label_lines(block, frame)) / 1.6))
        rest = Ticks(block.label, block.count - count, max(0, block.ticked - count))
        return replace(block, count=min(count, block.count)), rest if rest.count > 0 else None
    if isinstance(block, Line):
        if len(wrap(block.lead, Face(frame.family, 700), frame.points, frame.room)) > 1:
            block = replace(block, lead="", text=f"{block.lead} {block.text}")
        lines, keep = _lines(block, frame), max(1, int(left - _GAP))
        if (must or (keep >= 2 and len(lines) > 5)) and keep < len(lines):
            start, more = "".join(lines[:keep]), "".join(lines[keep:])
            return replace(block, text=start.strip()), Line(more.strip(), style=block.style)
    return (block, None) if must else (None, block)


def _lines(line: Line, frame: Frame) -> list[str]:
    bold = Face(frame.family, 700)
    face = {"text": Face(frame.family), "flavour": Face(frame.family, italic=True)}
    room = frame.room - (_LABEL_EMS * frame.points * MM_PER_PT if line.label else 0)
    *above, last = wrap(line.lead, bold, frame.points, room)
    indent = width(last, bold, frame.points)
    return [""] * len(above) + wrap(
        line.text, face.get(line.style, bold), frame.points, room, indent
    )


def _label_lines(ticks: Ticks, frame: Frame) -> int:
    return len(_lines(Line(ticks.label, style="heading"), frame))


def _height(block: Block, frame: Frame) -> float:
    if isinstance(block, Grid):
        return 1.3 * len(block.rows) + 0.2 + _GAP
    if isinstance(block, Ticks):
        rows = -(-block.count // _TICKS_A_ROW)
        return _GAP + 1.6 * rows + (0 if block.beside else _label_lines(block, frame))
    return len(_lines(block, frame)) + _GAP


def _kicker(card: Card, frame: Frame) -> list[str]:
    """It leaves room for "2/3"."""
    lines = wrap(card.kicker, Face(frame.family, 700), frame.points, frame.room * 0.85)
    return lines if card.kicker else []


def _title(card: Card, frame: Frame) -> tuple[float, list[str]]:
    """The largest size that gives one line, so that neighbours line up; or else the smallest."""
    for size in _TITLE_SIZES:
        lines = wrap(card.title, frame.display, frame.points * size, frame.room)
        if len(lines) == 1:
            break
    return size, lines


def _head_height(card: Card, frame: Frame) -> float:
    size, lines = _title(card, frame)
    title = max(_TITLE_SIZES[0], size * len(lines)) * _TITLE_LEADING / _LEADING
    picture = _ART if card.art and not frame.small_art else _BADGE if card.art or card.badge else 0
    return len(_kicker(card, frame)) + title + picture + 0.8


def _with_short_headings(card: Card, frame: Frame) -> Card:
    """A title too long to repeat on every card is printed whole in the text instead."""
    if len(title := _title(card, frame)[1]) > 4:
        blocks = (Line(card.title, style="heading"), *card.blocks)
        card = replace(card, title=cut_to(title, 2), blocks=blocks)
    return replace(card, kicker=cut_to(_kicker(card, frame), 2)) if card.kicker.strip() else card
