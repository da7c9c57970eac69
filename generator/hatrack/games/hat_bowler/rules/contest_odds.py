"""Works out how a Contest with one foe goes, without playing it, which is too slow for a search.

It assumes what the simulation does. Nobody Collapses by a usual answer, so the hits that one
fighter takes don't depend on those that any other does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate, cycle, repeat

from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import Contestant, Fighter, losing_total
from hatrack.games.hat_bowler.rules.simulation import MOST_ROUNDS, Forecast
from hatrack.games.hat_bowler.schema import HouseRules

_Tally = dict[int, float]  # the chance of each total of hits that hasn't lost yet
_NEGLIGIBLE = 1e-6  # the chance of a state that is dropped
_SETTLED = 1e-4  # the chance that it is still going on, at which we stop


@lru_cache(maxsize=256)
def contest_odds(party: tuple[Fighter, ...], foe: Fighter, rules: HouseRules) -> Forecast:
    """Return how this party does against a foe, when everyone starts with full HP and AC."""
    total = losing_total(len(party), rules)
    added = partial(_added, total)
    theirs = _tallies(foe, cycle(party), total, rules)
    ours = [_tallies(each, repeat(foe), total, rules) for each in party]
    tallies: list[_Tally] = [{0: 1.0} for _ in party]
    wins, rounds, foe_stands, party_stands = 0.0, 0.0, 1.0, 1.0
    for _ in range(MOST_ROUNDS):
        if foe_stands * party_stands < _SETTLED:
            break
        rounds += foe_stands * party_stands
        yet_to_go = list(accumulate(reversed(tallies[1:]), added, initial={0: 1.0}))
        tallies = [next(each) for each in ours]
        for have_gone in accumulate(tallies, added):
            stood, foe_stands = foe_stands, sum(next(theirs).values())
            wins += (stood - foe_stands) * party_stands
            party_stands = sum(added(have_gone, yet_to_go.pop()).values())
    return Forecast(Fraction(min(max(round(wins * 1000), 1), 999), 1000), Fraction(rounds))


def _tallies(
    defender: Fighter, attackers: Iterable[Fighter], total: int, rules: HouseRules
) -> Iterator[_Tally]:
    """Yield a defender's tally after each attack."""
    states = {(defender.hp, defender.ac, 0): 1.0}
    for attacker in attackers:
        outcomes = rolling.outcomes(attacker.modifier, attacker.lead_over(defender))
        spread = [(levels, float(chance)) for levels, chance in outcomes.items()]
        after = defaultdict[tuple[int, int, int], float](float)
        for (hp, ac, hits), chance in states.items():
            for levels, share in spread:
                hp_left, ac_left, taken = _answered(hp, ac, levels, rules.evade_cost)
                after[hp_left, ac_left, hits + taken] += chance * share
        states = {key: p for key, p in after.items() if key[2] < total and p > _NEGLIGIBLE}
        tally = defaultdict[int, float](float)
        for (_, _, hits), chance in states.items():
            tally[hits] += chance
        yield tally


@lru_cache(maxsize=16384)
def _answered(hp: int, ac: int, levels: int, evade_cost: int) -> tuple[int, int, int]:
    """Return the HP and AC that the usual answer to an attack leaves, and the hits taken."""
    defender = Contestant(Fighter("", hp, ac, 0), HouseRules(evade_cost=evade_cost))
    defender.defend(levels, defender.usual_answer(levels))
    return defender.hp, defender.ac, defender.hits


def _added(total: int, first: _Tally, second: _Tally) -> _Tally:
    both = defaultdict[int, float](float)
    for hits, chance in first.items():
        for more, share in second.items():
            if hits + more < total:
                both[hits + more] += chance * share
    return {hits: chance for hits, chance in both.items() if chance > _NEGLIGIBLE}
