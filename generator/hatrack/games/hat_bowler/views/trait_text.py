"""A trait's substance in words, for the sheet, the cards, the site and the terminal alike."""

from collections.abc import Iterator

from hatrack.core.cards import Line
from hatrack.core.text import listed, signed
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import Cost, TypedTrait


def rules_of(trait: TypedTrait) -> Iterator[Line]:
    """Yield a trait's Clauses, Usurp and grants, in words."""
    for clause in trait.clauses:
        yield Line(_sentence(clause.when), lead="When:")
        yield Line(_sentence(clause.earn), lead=_priced("Earn", clause.cost))
    if trait.usurp:
        yield Line(_sentence(trait.usurp), lead=_priced("Usurp", trait.cost))
    if trait.grants:
        grants = listed(f"{signed(number)} {name}" for name, number in trait.grants.items())
        yield Line(f"{grants}.", lead="Grants:")


def worth(adjective: str) -> str:
    """Return an Adjective's Advantage, in words."""
    return f"{advantage(adjective)} Advantage"


def _priced(lead: str, cost: Cost) -> str:
    return f"{lead}, for {cost.price}:" if cost.price else f"{lead}:"


def _sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
