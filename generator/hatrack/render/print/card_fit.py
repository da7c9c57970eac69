"""Setting what a card says as large as fits, and splitting it over more cards if it must.

Heights here are in lines of the card's text; cards.css gives each part the same ones.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from hatrack.model.cards import Block, Card, Grid, Line, Ticks
from hatrack.model.origins import LABELS
from hatrack.render.print.card_head import Head, fit_head
from hatrack.render.text_width import MM_PER_PT, Fonts, width, wrap

_LEADING = 1.2
_GAP = 0.25  # under each block
_ROW_GAP = 0.1  # under a row of a table to roll on
_PENCIL_MM = 6
_TAG_PADDING_EMS = 1.7
_MOST_UNCUT_LINES = 5
_TICKS_A_ROW = 6
_TICKS_ROW = 1.5
_GRID_CELL_EMS = 2.4


@dataclass(frozen=True)
class Frame:
    """The room inside a card's padding, in millimetres, and the text that may be set in it."""

    width: float
    height: float
    head_points: float
    sizes: tuple[float, ...]
    fonts: Fonts
    pictures: bool

    @property
    def points(self) -> float:
        """The size of text that is being tried."""
        return self.sizes[0]

    @property
    def line(self) -> float:
        """The height of one line."""
        return self.points * _LEADING * MM_PER_PT

    @property
    def room(self) -> float:
        """The width that text is wrapped to."""
        return self.width / self.fonts.slack


@dataclass(frozen=True)
class FittedCard:
    """One card as it will be printed."""

    card: Card
    head: Head
    number: int  # of `count`, which share one text
    count: int
    pencil_lines: int
    points: float


@lru_cache(maxsize=1024)
def fit_card(card: Card, frame: Frame) -> tuple[FittedCard, ...]:
    """Return a card as one printed card, or as several if its text needs them."""
    card = replace(card, art=card.art if frame.pictures else "")
    if card.origin:
        card = replace(card, blocks=(Line("", origin=card.origin), *card.blocks))
    if _head(card, frame).title != card.title:  # too long for the head, so the text has it whole
        card = replace(card, blocks=(Line(card.title, style="heading"), *card.blocks))
    whole = _largest(card, frame)
    needed = tuple(b for b in card.blocks if not (isinstance(b, Line) and b.optional))
    if len(whole) == 1 or needed == card.blocks:
        return whole
    shorter = replace(card, blocks=needed)
    tries = (_largest(each, frame) for each in (shorter, replace(shorter, art="")))
    return next((fitted for fitted in tries if len(fitted) == 1), whole)


def _largest(card: Card, frame: Frame) -> tuple[FittedCard, ...]:
    """At the largest size that takes one card; or else at the smallest, on several."""
    columns = max((len(b.rows[0]) for b in card.blocks if isinstance(b, Grid)), default=1)
    largest = max(frame.room / columns / _GRID_CELL_EMS / MM_PER_PT, frame.sizes[-1])
    for points in (points for points in frame.sizes if points <= largest):
        chosen = replace(frame, sizes=(points,))
        parts = _split(card, chosen)
        if len(parts) == 1 and (_pencil_lines(parts[0][1], chosen) or not card.ruled):
            break
    return tuple(
        FittedCard(
            card=part,
            head=_head(part, frame),
            number=number,
            count=len(parts),
            pencil_lines=_pencil_lines(left, chosen) if card.ruled or parts[1:] else 0,
            points=points,
        )
        for number, (part, left) in enumerate(parts, 1)
    )


def _head(card: Card, frame: Frame) -> Head:
    return fit_head(card, frame.room, frame.head_points, frame.fonts)


def _pencil_lines(lines_left: float, frame: Frame) -> int:
    return max(0, int(lines_left * frame.line / _PENCIL_MM))


def _split(card: Card, frame: Frame) -> list[tuple[Card, float]]:
    """Each card, with the lines left over on it."""
    parts: list[tuple[Card, float]] = []
    waiting = list(reversed(card.blocks))
    while waiting or not parts:
        part = replace(card, art="", badge=None) if parts else card
        head = _head(part, frame).height * frame.head_points * MM_PER_PT
        left = (frame.height - head) / frame.line + _ROW_GAP  # the last block needs no gap
        blocks: list[Block] = []
        while waiting:
            block = waiting.pop()
            needed = _height(block, frame)
            is_heading = isinstance(block, Line) and block.style == "heading"
            if (
                needed + (_least_height(waiting[-1], frame) if is_heading and waiting else 0)
                <= left
            ):
                blocks.append(block)
                left -= needed
                continue
            start, rest = _cut(block, frame, left, must=not blocks)
            blocks += [start] if start else []
            waiting += [rest] if rest else []
            left = 0
            break
        parts.append((replace(part, blocks=tuple(blocks)), left - _ROW_GAP))
    return parts


def _cut(block: Block, frame: Frame, left: float, must: bool) -> tuple[Block | None, Block | None]:
    """What of a block stays in the room left, and what goes on. Only prose and ticks are cut."""
    if isinstance(block, Ticks) and must and block.count > _TICKS_A_ROW:
        rows = int((left - _GAP - _label_lines(block, frame)) / _TICKS_ROW)
        count = _TICKS_A_ROW * max(1, rows)
        rest = Ticks(block.label, block.count - count, max(0, block.ticked - count))
        return replace(block, count=min(count, block.count)), rest if rest.count > 0 else None
    if isinstance(block, Line):
        if len(wrap(block.lead, frame.fonts.bold, frame.points, frame.room)) > 1:
            block = replace(block, lead="", text=f"{block.lead} {block.text}")
        lines, keep = _lines(block, frame), max(1, int(left - _GAP))
        if (must or (keep >= 2 and len(lines) > _MOST_UNCUT_LINES)) and keep < len(lines):
            start, more = "".join(lines[:keep]), "".join(lines[keep:])
            return replace(block, text=start.strip()), Line(more.strip(), style=block.style)
    return (block, None) if must else (None, block)


def _lines(line: Line, frame: Frame) -> list[str]:
    fonts, em = frame.fonts, frame.points * MM_PER_PT
    face = {"text": fonts.text, "flavour": fonts.italic, "heading": fonts.bold}[line.style]
    face = fonts.bold if line.ticked else face
    room = frame.room - line.margin * em
    *above, last = wrap(line.lead, fonts.bold, frame.points, room)
    indent = width(last, fonts.bold, frame.points)
    if line.origin:
        tag = width(LABELS[line.origin], fonts.bold, frame.head_points) + _TAG_PADDING_EMS * em
        above, indent = ([*above, ""], tag) if indent + tag > room else (above, indent + tag)
    return [""] * len(above) + wrap(line.text, face, frame.points, room, indent)


def _label_lines(ticks: Ticks, frame: Frame) -> int:
    return len(_lines(Line(ticks.label, style="heading"), frame))


def _least_height(block: Block, frame: Frame) -> float:
    """The room that a block needs if it is to start under a heading."""
    return min(_height(block, frame), _MOST_UNCUT_LINES + _GAP)


def _height(block: Block, frame: Frame) -> float:
    if isinstance(block, Grid):
        return 1.3 * len(block.rows) + 0.2 + _GAP
    if isinstance(block, Ticks):
        rows = -(-block.count // _TICKS_A_ROW)
        return _GAP + _TICKS_ROW * rows + (0 if block.beside else _label_lines(block, frame))
    return len(_lines(block, frame)) + (_ROW_GAP if block.margin else _GAP)
