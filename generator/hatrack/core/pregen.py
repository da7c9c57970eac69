"""What a game is given to make pre-made characters from, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

Ruleset = TypeVar("Ruleset")
Sheet = TypeVar("Sheet")

PregenOption = Literal["--hats", "--earned"]  # the options that only some games take
FileData = dict[str, object]  # as its YAML should read, with the keys in order
Words = Mapping[str, Mapping[str, Sequence[str]]]  # by a Hat's or trait's id, then by part


@dataclass(frozen=True)
class WordTables:
    """content/shared/names.yaml and content/GAME/pregen/words.yaml."""

    given_names: Sequence[str]
    family_names: Sequence[str]
    words: Words


@dataclass(frozen=True)
class PregenRequest(Generic[Ruleset, Sheet]):
    """How many characters to make, and the campaign that they will join."""

    ruleset: Ruleset
    party: Sequence[Sheet]  # the characters already in play
    taken_names: Sequence[str]  # of every character in the campaign, retired or not
    tables: WordTables
    count: int
    seed: int
    hat_list: str | None = None  # the text of --hats
    earned: int | None = None


@dataclass(frozen=True)
class Pregens:
    """The new characters, and anything that the user should know about how they were made."""

    characters: Sequence[FileData]
    remarks: Sequence[str] = ()
