"""What a game is given to make pre-made characters from, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from hatrack.core.typed_list import Columns, Row

Ruleset = TypeVar("Ruleset")
Sheet = TypeVar("Sheet")

FileData = dict[str, object]  # as its YAML should read, with the keys in order
Words = Mapping[str, Mapping[str, Sequence[str]]]  # by a catalogue entry's id, then by part

_PARTY = 5  # a crowd with no tables is tied together in parties of about this many


@dataclass(frozen=True)
class Seat:
    """The player that a character is made for. All is blank without a sign-up sheet."""

    player: str = ""
    table: str = ""
    props: str = ""  # the player's own, as they typed them
    line: int = 1  # in the sign-up sheet


@dataclass(frozen=True)
class Props:
    """The real things that a game's characters are dealt, and how their lists are headed."""

    box: Columns  # of a list of all that there are to deal
    sign_up: str  # a pattern for the heading over each player's own


@dataclass(frozen=True)
class WordLists:
    """content/shared/names.yaml and content/GAME/pregen/words.yaml."""

    given_names: Sequence[str]
    family_names: Sequence[str]
    words: Words
    aims: Mapping[str, str]  # what a character wants to do, by the line that says so


@dataclass(frozen=True)
class OwnWords:
    """A campaign's `setting`, which is drawn on before the word lists."""

    place: str = ""
    names: Sequence[str] = ()
    jobs: Sequence[str] = ()


@dataclass(frozen=True)
class PregenRequest(Generic[Ruleset, Sheet]):
    """The characters to make, and the campaign that they will join."""

    ruleset: Ruleset
    party: Sequence[Sheet]  # the characters already in play
    taken_names: Sequence[str]  # of every character and player in the campaign, retired or not
    word_lists: WordLists
    seats: Sequence[Seat]  # one for each character to make
    seed: int
    box: Sequence[Row] | None = None  # the list of props to deal from
    earned: int | None = None
    share: bool = False
    one_shot: bool = False  # they have only one evening
    own_words: OwnWords = OwnWords()


@dataclass(frozen=True)
class Pregens:
    """The new characters, and anything that the user should know about how they were made."""

    characters: Sequence[FileData]  # in the order of the seats
    remarks: Sequence[str] = ()


def parties(seats: Sequence[Seat]) -> list[list[int]]:
    """Return the indexes of the seats that play together: each table, or else fives."""
    tables: dict[str, list[int]] = {}
    for index, seat in enumerate(seats):
        tables.setdefault(seat.table, []).append(index)
    crowd = tables.pop("", [])
    count = len(crowd) // _PARTY or len(crowd[:1])
    edges = [len(crowd) * number // count for number in range(count)]
    return [*tables.values(), *(crowd[start:end] for start, end in pairwise([*edges, len(crowd)]))]
