"""Adventures in The Game of Hats: a scene is a Conflict, and it suits Hats."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated

from pydantic import Field

from hatrack.core import limits
from hatrack.core.diagnostics import Problem
from hatrack.core.dice import at_least_half
from hatrack.core.fields import WHOLE, Many, Name, between
from hatrack.core.text import did_you_mean, match_key, quoted, signed
from hatrack.games.game_of_hats.rules.actions import dynamic_chance, static_chance, total_chances
from hatrack.games.game_of_hats.rules.ruleset import GENERAL, Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Foe, Trait
from hatrack.games.game_of_hats.views.screen import foe_dice
from hatrack.model import adventures
from hatrack.model.adventure_rules import AdventureRules, Aptitude, Attempt
from hatrack.model.adventures import Adventure, Challenge, Positive
from hatrack.model.characters import Opponent
from hatrack.model.pregen import FileData


def _chance(hat: Hat, number: int, opposed: bool, modifier: int) -> Fraction:
    return (dynamic_chance if opposed else static_chance)(hat.rank + modifier, number, hat.roll)


def _aptitudes(ruleset: Ruleset, sheet: Sheet) -> list[Aptitude]:
    def aptitude(hat: Hat) -> Aptitude:
        kind, id_ = hat.kind, ruleset.id_of(hat.kind)
        as_bundled = id_ != GENERAL and kind is not None and hat.powers == kind.powers
        return Aptitude(
            owner=sheet.character.name,
            name=hat.name,
            keys=frozenset(
                map(match_key, (hat.name, *((kind.name, *kind.aliases) if kind else ())))
            ),
            id=id_,
            own_words="" if as_bundled else f"{hat.powers} {hat.name}",
            strength=hat.rank,
            rating_with=lambda modifier: f"{hat.rank}{signed(modifier) if modifier else ''}",
            chance=partial(_chance, hat),
        )

    return [aptitude(hat) for hat in sheet.hats]


class Roll(adventures.Roll):
    """One obstacle. Every key may be left out."""

    difficulty: Positive | None = Field(default=None, description="For a Static Conflict.")
    trait: Name = Field(default="", description="The foe's trait that rolls. Left out: its best.")
    rank: Annotated[int, between(1, limits.RANK), WHOLE] | None = Field(
        default=None, description="For a Dynamic Conflict with no foe, such as a flood."
    )

    def _trait_of(self, foe: Opponent | None) -> Trait | None:
        """Return the trait that it names or, if it names none, the foe's best."""
        traits = foe.traits if isinstance(foe, Foe) else ()
        named = (t for t in traits if match_key(self.trait) in ("", match_key(t.name)))
        return max(named, key=lambda trait: trait.rank, default=None)

    def challenge(self, foe: Opponent | None, change: int = 0) -> Challenge | None:
        """Return its difficulty, its Rank or its foe's trait."""
        if self.difficulty is not None:
            number = max(1, self.difficulty + change)
            return Challenge(f"Difficulty {number}", number, opposed=False)
        trait = None if self.rank else self._trait_of(foe)
        if rank := trait.rank if trait else self.rank:
            name, number = trait.name if trait else "Rank", max(0, rank + change)
            label = f"Roll against {name} {number}"
            return Challenge(label, number, opposed=True, opponent=trait.name if trait else "")
        return None

    def problems(self, foe: Opponent | None) -> Iterator[Problem]:
        """Yield a second number, or a trait that belongs to no foe."""
        given = [key for key in ("difficulty", "rank", "trait") if getattr(self, key)]
        if len(given) > 1:
            message = f"this has both `{given[0]}` and `{given[1]}`, but is one Conflict; keep one"
            yield Problem("obstacle", message, (given[1],))
        elif self.trait and not self.foe:
            message = "a `trait` belongs to a foe; add `foe` with its name, or use `rank`"
            yield Problem("obstacle", message, ("trait",))
        elif isinstance(foe, Foe) and self.trait and not self._trait_of(foe):
            fix = did_you_mean(self.trait, (trait.name for trait in foe.traits))
            message = f"{quoted(foe.name)} has no trait called {quoted(self.trait)}; {fix}"
            yield Problem("unknown-trait", message, ("trait",))


class Scene(Roll, adventures.Scene):
    """One scene, or place on the map. The keys of a roll that stand in it are its first roll."""

    rolls: Many[Roll] = Field(default=(), max_length=adventures.MOST_ITEMS)


def _party_chance(attempts: Sequence[Attempt], number: int, opposed: bool) -> Fraction:
    """A foe rolls once, and every player rolls against that total."""
    totals = total_chances(number) if opposed else {number: Fraction(1)}
    parts = (
        chance * at_least_half([hat.chance(total, False, modifier) for hat, modifier in attempts])
        for total, chance in totals.items()
    )
    return sum(parts, Fraction())


def _foe_data(ranks: Mapping[str, int]) -> FileData:
    return {"traits": [{"name": name, "rank": rank} for name, rank in ranks.items()]}


ADVENTURES: AdventureRules[Ruleset, Sheet, Foe] = AdventureRules(
    model=Adventure[Scene, Foe],
    noun="Hat",
    party_chance=_party_chance,
    aptitudes=_aptitudes,
    foe_numbers=lambda foe: ", ".join(f"{trait.name} {trait.rank}" for trait in foe.traits),
    foe_dice=lambda foe: [foe_dice(trait.name, trait.rank) for trait in foe.traits],
    opposing_dice=lambda it, _: [foe_dice(it.opponent, it.number)] if it.opposed else [],
    motivation=lambda sheet: sheet.character.motivation or " ".join(sheet.character.hooks[:1]),
    number_key=lambda opposed: "" if opposed else "difficulty",
    foe_data=_foe_data,
)
