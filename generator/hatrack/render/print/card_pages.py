"""Which cards are printed, and where each, and its back, lies on the paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from hatrack.model.cards import Card, Line
from hatrack.model.characters import CharacterSheet
from hatrack.render.book.book import read_content
from hatrack.render.print.card_fit import FittedCard, Frame, fit_card
from hatrack.render.print.print_renderer import PrintRenderer

T = TypeVar("T")
Party = Sequence[CharacterSheet]


@dataclass(frozen=True)
class CardSize:
    """A size of card, in millimetres, and how many lie on a page."""

    width: float
    height: float
    padding: float
    head_points: float
    points: tuple[float, ...]  # the sizes that its text may take, the largest first
    across: int
    down: int


POKER = CardSize(63, 88, 3.5, 9, (13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8), 3, 3)
LARGE = CardSize(95, 132, 4, 14, (18, 16, 14), 2, 2)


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
    size: CardSize
    backs: bool = False


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Return items in groups of this size; the last may be smaller."""
    return [items[start : start + size] for start in range(0, len(items), size)]


class Deck:
    """A campaign's cards, in one style."""

    def __init__(self, renderer: PrintRenderer, duplex: str | None, *, own_font: bool) -> None:
        self._renderer, self._duplex = renderer, duplex
        self._size = size = LARGE if renderer.large else POKER
        self._frame = Frame(
            width=size.width - 2 * size.padding,
            height=size.height - 2 * size.padding,
            head_points=size.head_points,
            sizes=size.points,
            fonts=renderer.fonts(own_font),
            pictures=renderer.style != "ink-saver",
        )

    def pages_in_play(self, party: Party) -> list[CardPage]:
        """Return a party's own cards, with as many rules cards as the last page has room for."""
        cards = self._fitted(card for card in self._cards(party) if not card.spare)
        for rule in (fit_card(card, self._frame) for card in self._rules):
            room = -len(cards) % _cards_a_page(self._size, self._duplex)
            if len(rule) <= room or not (party and cards):
                cards += rule
        return self._placed(cards)

    def all_pages(self, parties: Sequence[Party]) -> list[CardPage]:
        """Return every card. Each party's pages are the ones in its packet, bar the very last."""
        *earlier, last = parties
        everyone = [sheet for party in parties for sheet in party]
        in_play = (card for card in self._cards(last) if not card.spare)
        spare = (card for card in self._cards(everyone) if card.spare)
        pages = [page for party in earlier for page in self.pages_in_play(party)]
        return pages + self._placed(self._fitted([*in_play, *self._rules, *spare]))

    @cached_property
    def _rules(self) -> list[Card]:
        return [
            Card("Rules", card["title"], tuple(Line(**line) for line in card["lines"]))
            for card in read_content(self._renderer.templates, "cards.yaml")
        ]

    def _cards(self, party: Party) -> list[Card]:
        campaign = self._renderer.campaign
        return campaign.game.views().cards(campaign.ruleset, party)

    def _fitted(self, cards: Iterable[Card]) -> list[FittedCard]:
        return [part for card in cards for part in fit_card(card, self._frame)]

    def _placed(self, cards: Sequence[FittedCard]) -> list[CardPage]:
        return place(cards, self._size, self._renderer.size, self._duplex)


def _cards_a_page(size: CardSize, duplex: str | None) -> int:
    return size.down * (1 if duplex == "fold" else size.across)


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
    for batch in batches(cards, _cards_a_page(card_size, duplex)):
        if duplex == "fold":
            sides = list(enumerate(("back folded", "front")))
            placed = [at(card, row, *side) for row, card in enumerate(batch) for side in sides]
            pages.append(CardPage(tuple(placed), card_size))
            continue
        cells = [(card, *divmod(index, across)) for index, card in enumerate(batch)]
        pages.append(CardPage(tuple(at(*cell) for cell in cells), card_size))
        if duplex == "long":
            backs = [at(card, row, across - 1 - column, "back") for card, row, column in cells]
        elif duplex == "short":
            backs = [
                at(c, card_size.down - 1 - row, column, "back turned") for c, row, column in cells
            ]
        else:
            continue
        pages.append(CardPage(tuple(backs), card_size, backs=True))
    return pages
