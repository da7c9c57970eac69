"""What a game must say about adventures: what a character rolls, and the odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from hatrack.core.text import match_key
from hatrack.model.adventures import Adventure, Challenge, Foe, Scene
from hatrack.model.characters import Opponent
from hatrack.model.pregen import FileData

Ruleset = TypeVar("Ruleset")
Sheet = TypeVar("Sheet")


@dataclass(frozen=True, eq=False)
class Aptitude:
    """One character's Hat or trait, as something that a roll can suit."""

    owner: str
    name: str
    keys: frozenset[str]  # the match keys of its name, and of its catalogue entry's names
    id: str  # of the bundled entry that it is, if any
    own_words: str  # what the campaign says that it does, where no bundled entry does
    strength: int  # its Rank, or its total Modifier
    rating_with: Callable[[int], str]  # what they roll, as it prints, given a modifier
    chance: Callable[[int, bool, int], Fraction]  # given `number`, `opposed` and a modifier
    is_rolled: bool = True  # if not, it settles things at the price that is its rating
    is_spare: bool = False  # its owner would do better with something else, so plots pass it over
    based_on: str = ""  # the id of the entry that it is rolled with, whose ways it may take

    @property
    def own_name(self) -> str:
        """The name that tells it from the same Hat or trait of someone else's."""
        return f"{self.name} ({self.owner})"

    def answers_to(self, name: str) -> bool:
        """Return whether a name under `suits` or `ways` means it: `Fez`, or `Fez (Nell)`."""
        owners = (self.owner, *self.owner.split())
        own = (f"{key}({match_key(owner)})" for key in self.keys for owner in owners)
        return match_key(name) in self.keys or match_key(name) in own


Attempt = tuple[Aptitude, int]  # what one player rolls, and their modifier


@dataclass(frozen=True)
class Rounds:
    """How a trade of attacks with a foe is likely to go."""

    chance: Fraction  # that the party wins
    length: int  # in rounds
    limit: int  # how much either side can take


@dataclass(frozen=True)
class FoeDice:
    """A roll that the GM can make for the other side."""

    label: str
    count: int
    sides: int
    explain: Callable[[Sequence[int]], list[str]]  # given the faces: the result, and then the sum


@dataclass(frozen=True)
class FoeOrder:
    """What a plot asks of a foe whose numbers must suit the party."""

    traits: Sequence[str]
    build: str
    chance: Fraction  # that the party should have of beating it in rounds
    opposes_rolls: bool  # it stands against single rolls too
    fights: bool = True  # in rounds. If not, it needs no numbers for them
    bonus: int = 0  # the modifier that the party has when it has that chance
    least: Fraction = Fraction()  # the chance that it must still have without that bonus


@dataclass(frozen=True)
class RoundRules:
    """What a game must add if the party can trade attacks with a foe, round after round."""

    # What a character attacks with, of all that they have.
    choose: Callable[[Sequence[Aptitude]], Aptitude]
    # The chance of one attack, and how it prints beside the foe's reply.
    attack: Callable[[Attempt, Opponent], tuple[Fraction, str]]
    forecast: Callable[[Sequence[Attempt], Opponent], Rounds]
    # A foe's numbers, and the modifier for those who roll against it.
    fit: Callable[[FoeOrder, Sequence[Aptitude]], tuple[FileData, int]]


@dataclass(frozen=True)
class AdventureRules(Generic[Ruleset, Sheet, Foe]):
    """What one game makes of adventures."""

    model: type[Adventure[Scene, Foe]]
    noun: str  # what `suits` names: "Hat"

    aptitudes: Callable[[Ruleset, Sheet], list[Aptitude]]
    # The chance that at least half of the attempts succeed, given `number` and `opposed`.
    party_chance: Callable[[Sequence[Attempt], int, bool], Fraction]
    foe_numbers: Callable[[Foe], str]
    # What a foe can roll at any time, and what is rolled against these attempts at a challenge.
    foe_dice: Callable[[Foe], list[FoeDice]]
    opposing_dice: Callable[[Challenge, Sequence[Attempt]], list[FoeDice]]

    # The rest are for making new adventures.
    # What a character's sheet says that they want, in its own words.
    motivation: Callable[[Sheet], str]
    # The key that holds a roll's number, given whether it is opposed. Empty if its foe does.
    number_key: Callable[[bool], str]
    # What a foe takes from the numbers of the rolls that are made against each of its traits.
    foe_data: Callable[[Mapping[str, int]], FileData]

    rounds: RoundRules | None = None
