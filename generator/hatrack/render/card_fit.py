"""Splitting what a card says over as many cards as it takes.

Heights here are in lines of the card's text; cards.css gives each part the same ones.
"""

from dataclasses import dataclass, replace

from hatrack.core.cards import Block, Card, Grid, Line, Ticks
from hatrack.render.assets import Face
from hatrack.render.measure import MM_PER_PT, width, wrap

_LEADING = 1.2
_GAP = 0.3  # under each block
_ART = 4.6  # the row of the drawing and the badge
_BADGE_ALONE = 2.4
_TITLE_SIZE, _TITLE_LINE = 1.55, 1.45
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

    @property
    def line(self) -> float:
        return self.points * _LEADING * MM_PER_PT

    @property
    def room(self) -> float:
        return self.width / self.slack


@dataclass(frozen=True)
class Fitted:
    card: Card
    number: int  # of `count`, which share one text
    count: int
    pencil_lines: int
    points: float


def fit_card(card: Card, frame: Frame) -> list[Fitted]:
    card = _with_short_headings(replace(card, art=card.art if frame.pictures else ""), frame)
    roomy = replace(frame, points=max(frame.points, _ROOMY_POINTS))
    if not card.art and len(_split(card, roomy)) == 1:
        frame = roomy
    fitted = _split(card, frame)
    if len(fitted) > 1 and card.art:
        # Doing without the drawing is better than a second card.
        bare = _split(replace(card, art=""), frame)
        fitted = bare if len(bare) == 1 else fitted
    if len(fitted) > 1 and not card.kicker:
        return fit_card(replace(card, kicker=" "), frame)  # "1/2" needs that line
    return [
        Fitted(
            part,
            number,
            len(fitted),
            int(left * frame.line / _PENCIL_MM) if card.ruled else 0,
            frame.points,
        )
        for number, (part, left) in enumerate(fitted, 1)
    ]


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


def _heading_lines(card: Card, frame: Frame) -> tuple[list[str], list[str]]:
    # The kicker leaves room for "2/3".
    kicker = wrap(card.kicker, Face(frame.family, 700), frame.points, frame.room * 0.85)
    title = wrap(card.title, frame.display, frame.points * _TITLE_SIZE, frame.room)
    return kicker if card.kicker else [], title


def _head_height(card: Card, frame: Frame) -> float:
    kicker, title = _heading_lines(card, frame)
    picture = _ART if card.art else _BADGE_ALONE if card.badge else 0
    return len(kicker) + len(title) * _TITLE_LINE + picture + 0.8


def _with_short_headings(card: Card, frame: Frame) -> Card:
    """A heading too long to repeat on every card is printed whole in the text instead."""
    kicker, title = _heading_lines(card, frame)
    if len(title) > 3:
        blocks = (Line(card.title, style="heading"), *card.blocks)
        card = replace(card, title="".join(title[:2]).rstrip()[:-2] + "…", blocks=blocks)
    if len(kicker) > 2:
        blocks = (Line(card.kicker, style="heading"), *card.blocks)
        card = replace(card, kicker="".join(kicker[:2]).rstrip()[:-2] + "…", blocks=blocks)
    return card
