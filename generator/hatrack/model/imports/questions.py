"""What an import can't tell by itself, and asks the GM."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Answers = Mapping[str, bool]  # by each question's id


@dataclass(frozen=True)
class Question:
    """A question whose answer is yes or no. An answer may bring further questions.

    A yes to `same` leaves a change out, as one that the log has already. A yes to `gap` logs a
    change although the log lacks what came before it. A yes to `whose` accepts the character.
    """

    id: str  # the same each time that the same sources are planned
    kind: Literal["same", "gap", "whose"]
    text: str
    default: bool  # what is assumed if nobody answers

    def answer(self, answers: Answers) -> bool:
        """Return the GM's answer, or else the default."""
        return answers.get(self.id, self.default)
