"""What the GM's sheet adds to the players' own: how the party does against each foe."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from hatrack.core.text import counted
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.contest import HEAVY, Fighter, losing_total
from hatrack.games.hat_bowler.rules.fighters import adventurer_fighter, foe_fighter
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.rules.simulation import Forecast, forecast
from hatrack.games.hat_bowler.schema import Foe


@dataclass(frozen=True)
class Attack:
    """How many dice one fighter rolls against another, and the chance of a heavy attack."""

    dice: int
    heavy: Fraction


@dataclass(frozen=True)
class Matchup:
    """One foe against the party."""

    foe: Foe
    advantage: int
    by_party: list[Attack]  # one for each Adventurer
    by_foe: list[Attack]
    forecast: Forecast | None  # None if there is no party


@dataclass(frozen=True)
class GmSummary:
    """The numbers for a Contest of the whole party."""

    losing_total: int
    fighters: list[Fighter]  # the party, as the odds count them
    matchups: list[Matchup]
    heavy: int = HEAVY


def gm_summary(ruleset: Ruleset, party: Sequence[Sheet], foes: Sequence[Foe]) -> GmSummary:
    """Return the total of hits that loses a Contest, and the odds against each foe."""
    fighters = list(map(adventurer_fighter, party))

    def matchup(foe: Foe) -> Matchup:
        opponent = foe_fighter(foe)
        return Matchup(
            foe,
            opponent.advantage,
            [_attack(fighter, opponent) for fighter in fighters],
            [_attack(opponent, fighter) for fighter in fighters],
            forecast(fighters, [opponent], ruleset.rules) if fighters else None,
        )

    return GmSummary(losing_total(len(party), ruleset.rules), fighters, list(map(matchup, foes)))


def outlook(result: Forecast) -> str:
    """Return a simulated Contest's result, as a sentence."""
    words = {0: "hardly ever wins", 100: "nearly always wins"}
    wins = words.get(result.about_percent, f"wins about {result.about_percent}% of the time")
    return f"The party {wins}, in about {counted(round(result.rounds), 'round')}."


def _attack(attacker: Fighter, defender: Fighter) -> Attack:
    lead = attacker.lead_over(defender)
    return Attack(rolling.dice_for(lead), rolling.chance(HEAVY, attacker.modifier, lead))
