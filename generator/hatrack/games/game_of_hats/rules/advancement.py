"""What Ranks cost, and the ways to start."""

from collections.abc import Iterator, Sequence

from hatrack.games.game_of_hats.schema import HouseRules

NEW_HAT_COST = 3
AWARDS = (3, 4, 5)  # what a session typically earns


def rank_cost(rank: int) -> int:
    """Return the cost of reaching this Rank from the one below."""
    return rank if rank <= 5 else 5 + 2 * (rank - 5)


def spreads(pool: int, hats: int, highest: int) -> Iterator[tuple[int, ...]]:
    """Yield each way to use the whole pool, steepest first."""
    if hats == 0:
        yield ()
        return
    evenest = -(-pool // hats)
    for first in range(min(highest, pool - hats + 1), evenest - 1, -1):
        for rest in spreads(pool - first, hats - 1, first):
            yield first, *rest


def cheapest_route(ranks: Sequence[int], rules: HouseRules) -> int:
    """Return the fewest points that lead from a legal start to these Ranks.

    Each Rank costs more than the last, so the pool saves most when piled on the highest Hats.
    """
    spare = rules.pool - rules.starting_hats
    cost = 0
    for place, rank in enumerate(sorted(ranks, reverse=True)):
        start = 1
        if place < rules.starting_hats:
            start = min(rank, rules.max_starting_rank, 1 + spare)
            spare -= start - 1
        else:
            cost += NEW_HAT_COST
        cost += sum(map(rank_cost, range(start + 1, rank + 1)))
    return cost
