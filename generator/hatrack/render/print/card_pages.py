"""Where each card, and its back, lies on the paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from hatrack.core.cards import Card, Line
from hatrack.render.assets import DISPLAY, Face
from hatrack.render.book.book import read_content
from hatrack.render.print.card_fit import Fitted, Frame, fit_card
from hatrack.render.print.print_renderer import Press

T = TypeVar("T")


@dataclass(frozen=True)
class Stock:
    """A size of card, in millimetres, and how many lie on a page."""

    width: float
    height: float
    padding: float
    points: float
    across: int
    down: int


POKER = Stock(63, 88, 4, 9, 3, 3)
LARGE = Stock(95, 132, 5, 14, 2, 2)


@dataclass(frozen=True)
class Placed:
    fitted: Fitted
    left: float
    top: float
    side: str = "front"  # or "back", "back turned" (upside down), "back folded" (beside its front)


@dataclass(frozen=True)
class CardPage:
    cards: tuple[Placed, ...]
    backs: bool = False


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def frame_for(press: Press, width: float, height: float, points: float) -> Frame:
    family = "Atkinson Hyperlegible" if press.large else "Alegreya Sans"
    display = DISPLAY if press.style == "color" else Face(family, 700)
    # We have no metrics for a campaign's own font, so allow for a wide one.
    slack = 1.35 if "font" in press.campaign.stylesheet else 1.02
    return Frame(width, height, points, family, display, press.style != "ink-saver", slack)


def stock_for(press: Press) -> Stock:
    return LARGE if press.large else POKER


def card_pages(press: Press) -> list[CardPage]:
    campaign, stock = press.campaign, stock_for(press)
    rules = [
        Card("Rules", card["title"], tuple(Line(**line) for line in card["lines"]))
        for card in read_content(press.templates, "cards.yaml")
    ]
    party = campaign.game.cards(campaign.ruleset, [member.sheet for member in campaign.party])
    inside = stock.width - 2 * stock.padding, stock.height - 2 * stock.padding
    frame = frame_for(press, *inside, stock.points)
    fitted = [part for card in (*rules, *party) for part in fit_card(card, frame)]
    return place(fitted, stock, press.size, press.options.duplex)


def place(
    cards: Sequence[Fitted], stock: Stock, paper: tuple[float, float], duplex: str | None
) -> list[CardPage]:
    """The grid is centred, so a back lands on its front when mirrored about the page's middle."""
    across = 2 if duplex == "fold" else stock.across
    left = (paper[0] - across * stock.width) / 2
    top = (paper[1] - stock.down * stock.height) / 2

    def at(card: Fitted, row: int, column: int, side: str = "front") -> Placed:
        x, y = left + column * stock.width, top + row * stock.height
        return Placed(card, round(x, 2), round(y, 2), side)

    pages = []
    for batch in batches(cards, stock.down * (1 if duplex == "fold" else across)):
        if duplex == "fold":
            sides = list(enumerate(("back folded", "front")))
            placed = [at(card, row, *side) for row, card in enumerate(batch) for side in sides]
            pages.append(CardPage(tuple(placed)))
            continue
        cells = [(card, *divmod(index, across)) for index, card in enumerate(batch)]
        pages.append(CardPage(tuple(at(*cell) for cell in cells)))
        if duplex == "long":
            backs = [at(card, row, across - 1 - column, "back") for card, row, column in cells]
        elif duplex == "short":
            backs = [at(c, stock.down - 1 - row, column, "back turned") for c, row, column in cells]
        else:
            continue
        pages.append(CardPage(tuple(backs), backs=True))
    return pages
