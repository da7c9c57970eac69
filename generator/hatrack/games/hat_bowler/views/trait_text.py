"""A trait's substance in words, for the sheet, the cards, the site and the terminal alike."""

from collections.abc import Iterator

from hatrack.core.text import listed, signed
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import Cost, TypedTrait
from hatrack.model.cards import Line


def rules_of(trait: TypedTrait, *, counted: bool = True) -> Iterator[Line]:
    """Yield a trait's rules in words. `counted` says that its grants are already in the scores."""
    for index, clause in enumerate(trait.clauses):
        yield Line(sentence(clause.when), lead="Also, when:" if index else "When:")
        yield Line(sentence(clause.earn), lead=_priced("Then", clause.cost))
    if trait.rule:
        yield Line(sentence(trait.rule), lead="Always:")
    if trait.usurp:
        yield Line(sentence(trait.usurp), lead=_priced("Usurp", trait.cost))
    if trait.grants:
        grants = listed(f"{signed(number)} {name}" for name, number in trait.grants.items())
        yield Line(f"{grants}{', which is already added in' if counted else ''}.", lead="Grants:")


def titled(trait: TypedTrait) -> str:
    """Return a trait's name, followed by its Modifier if it has one."""
    return trait.name if trait.modifier is None else f"{trait.name} {signed(trait.modifier)}"


def worth(adjective: str) -> str:
    """Return an Adjective's Advantage, in words."""
    return f"{advantage(adjective)} Advantage"


def _priced(lead: str, cost: Cost) -> str:
    return f"{lead}, if you pay {cost.price}:" if cost.price else f"{lead}:"


def sentence(text: str) -> str:
    """Return a text with a full stop, unless it already ends in a mark."""
    return f"{text}." if text[-1:].isalnum() else text
