"""Pre-made Hatmancers."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from hatrack.core.game import PregenOrder, Pregens
from hatrack.core.seeded_random import Dealer, Deck, Names
from hatrack.games.game_of_hats.generate.character_text import Writer
from hatrack.games.game_of_hats.generate.hat_supply import Dealt, Stock
from hatrack.games.game_of_hats.generate.veteran_log import play_career
from hatrack.games.game_of_hats.rules.advancement import spreads
from hatrack.games.game_of_hats.rules.control import RISKY_RANK
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet

_TABLE = 5  # hooks run round a table of about this many
_MOST_SPREADS = 500


def pregen(order: PregenOrder[Ruleset, Sheet]) -> Pregens:
    ruleset, rules, dealer = order.ruleset, order.ruleset.rules, Dealer(order.seed)
    stock = Stock(ruleset, order.party, order.box, dealer)
    hands = stock.deal(order.count, rules.starting_hats)
    legal = spreads(rules.pool, rules.starting_hats, rules.max_starting_rank)
    rank_deck = Deck(dealer, islice(legal, _MOST_SPREADS))
    names = Names(dealer, **order.tables["names"], taken=order.taken_names)
    cast = [(names.draw(), hand[0].name) for hand in hands]
    present = [(s.character.name, s.hats[0].name) for s in order.party if s.hats]
    writer = Writer(
        order.tables["words"], ruleset, dealer, (s.character.concept for s in order.party)
    )
    characters = []
    for index, hand in enumerate(hands):
        friend = _friend(index, cast, present, dealer)
        character = {"name": cast[index][0], **writer.write(hand, friend)}
        character["hats"] = _hats(hand, rank_deck.draw(), ruleset, dealer)
        if order.earned:
            character["log"] = play_career(character, order.earned, ruleset, stock, dealer)
        characters.append(character)
    return Pregens(characters, stock.remarks())


def _friend(
    index: int, cast: Sequence[tuple[str, str]], present: Sequence[tuple[str, str]], dealer: Dealer
) -> tuple[str, str] | None:
    """The next one round the table. The last is tied to someone already in play, if any is."""
    tables = max(1, len(cast) // _TABLE)
    first = min(index // _TABLE, tables - 1) * _TABLE
    last = len(cast) - 1 if first == (tables - 1) * _TABLE else first + _TABLE - 1
    if index < last:
        return cast[index + 1]
    if present:
        return dealer.pick(present)
    return cast[first] if first != index else None


def _hats(
    hand: Sequence[Dealt], ranks: Sequence[int], ruleset: Ruleset, dealer: Dealer
) -> list[dict[str, Any]]:
    hats: list[dict[str, Any]] = []
    for dealt, rank in zip(hand, ranks, strict=True):
        hat: dict[str, Any] = {"name": dealt.name, **dealt.kind_key(ruleset), "rank": rank}
        if not hats or rank >= RISKY_RANK:
            hat["drawbacks"] = [dealer.pick(ruleset.table_for(dealt.kind).drawbacks)]
        hats.append(hat)
    return hats
