"""Where each card, and its back, lies on the paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from hatrack.core.cards import Card, Line
from hatrack.render.assets import DISPLAY, Face
from hatrack.render.book.book import read_content
from hatrack.render.print.card_fit import FittedCard, Frame, fit_card
from hatrack.render.print.print_renderer import PrintRenderer

T = TypeVar("T")


@dataclass(frozen=True)
class CardSize:
    """A size of card, in millimetres, and how many lie on a page."""

    width: float
    height: float
    padding: float
    points: float
    across: int
    down: int


POKER = CardSize(63, 88, 4, 9, 3, 3)
LARGE = CardSize(95, 132, 5, 14, 2, 2)


@dataclass(frozen=True)
class PlacedCard:
    """One side of a card, and where it lies on the page."""

    fitted: FittedCard
    left: float
    top: float
    side: str = "front"  # or "back", "back turned" (upside down), "back folded" (beside its front)


@dataclass(frozen=True)
class CardPage:
    """A page of cards' fronts, or of their backs."""

    cards: tuple[PlacedCard, ...]
    backs: bool = False


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Return items in groups of this size; the last may be smaller."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def frame_for(
    renderer: PrintRenderer, width: float, height: float, points: float, own_font: bool
) -> Frame:
    """Return the frame for a card or panel of this size, in the renderer's style."""
    family = "Atkinson Hyperlegible" if renderer.large else "Alegreya Sans"
    display = DISPLAY if renderer.style == "color" else Face(family, 700)
    # We have no metrics for a campaign's own font, so allow for a wide one.
    slack = 1.35 if own_font else 1.02
    return Frame(width, height, points, family, display, renderer.style != "ink-saver", slack)


def card_size_for(renderer: PrintRenderer) -> CardSize:
    """Return the size of card that the renderer's style uses."""
    return LARGE if renderer.large else POKER


def card_pages(renderer: PrintRenderer, duplex: str | None, own_font: bool) -> list[CardPage]:
    """Return the pages of the rules cards and the party's cards."""
    campaign, card_size = renderer.campaign, card_size_for(renderer)
    rules = [
        Card("Rules", card["title"], tuple(Line(**line) for line in card["lines"]))
        for card in read_content(renderer.templates, "cards.yaml")
    ]
    party = campaign.game.views().cards(campaign.ruleset, campaign.party)
    inside = card_size.width - 2 * card_size.padding, card_size.height - 2 * card_size.padding
    frame = frame_for(renderer, *inside, card_size.points, own_font)
    fitted = [part for card in (*rules, *party) for part in fit_card(card, frame)]
    return place(fitted, card_size, renderer.size, duplex)


def place(
    cards: Sequence[FittedCard], card_size: CardSize, paper: tuple[float, float], duplex: str | None
) -> list[CardPage]:
    """Return cards laid on pages.

    The grid is centred, so a back lands on its front when mirrored about the page's middle.
    """
    across = 2 if duplex == "fold" else card_size.across
    left = (paper[0] - across * card_size.width) / 2
    top = (paper[1] - card_size.down * card_size.height) / 2

    def at(card: FittedCard, row: int, column: int, side: str = "front") -> PlacedCard:
        x, y = left + column * card_size.width, top + row * card_size.height
        return PlacedCard(card, round(x, 2), round(y, 2), side)

    pages = []
    for batch in batches(cards, card_size.down * (1 if duplex == "fold" else across)):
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
            backs = [
                at(c, card_size.down - 1 - row, column, "back turned") for c, row, column in cells
            ]
        else:
            continue
        pages.append(CardPage(tuple(backs), backs=True))
    return pages
