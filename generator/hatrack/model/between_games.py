"""What a game offers and asks of a character between sessions, for a page to show as buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from hatrack.model.log_verbs import Option

Choices = Sequence[tuple[str, str]]  # each one's value, and its label


@dataclass(frozen=True)
class UsualAward:
    """The points to suggest for a session."""

    amount: int
    unit: str  # "XP"
    advice: str


@dataclass(frozen=True)
class Blank:
    """Something that a purchase needs to be told, such as a new Hat's name."""

    label: str
    choices: Choices = ()  # with none, any words will do
    suggestions: Sequence[str] = ()
    meanings: Choices = ()  # the labels of choices that are new to them, and what each does


@dataclass(frozen=True)
class Offer:
    """A purchase that the rules allow now. No two of a character's have the same label."""

    label: str
    price: str  # "4 points"
    verb: str
    value: str = ""
    details: tuple[Option, ...] = ()
    blanks: tuple[Blank, ...] = ()
    effect: str = ""  # what it does or leads to
    kind: str = ""  # a heading to fold it away under, if it is one of many

    def options(self, filled: Sequence[str]) -> list[Option]:
        """Return its log entry. What the blanks were filled with follows the verb's own value."""
        return [(self.verb, ", ".join(filter(None, (self.value, *filled)))), *self.details]


@dataclass(frozen=True)
class Question:
    """Something that a character owes. The verb that `answers` its warning's code settles it."""

    code: str
    text: str
    details: tuple[Option, ...]  # of that verb's entry
    choices: Choices
