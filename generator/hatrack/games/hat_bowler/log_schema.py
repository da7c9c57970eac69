"""What users type in an Adventurer's log."""

from typing import Annotated, ClassVar

from pydantic import Field

from hatrack.core import limits
from hatrack.core.fields import WHOLE, Name, Number, between
from hatrack.model.log_verbs import SESSION, LogField, Verb, Verbs, award, by_key
from hatrack.model.sessions import SharedLogEntry

_RATING = LogField("rating", "number", "Rating", "The Story Debt's rating.")
_ADVANCE = "In HAT, take an Advancement, naming the choices."
_PAY = "In HAT, settle a Story Debt."

VERBS = by_key(
    SESSION,
    award("Award XP", in_play=True),
    Verb(LogField("spend", "number", "Spend XP", "In HAT, spend or lose XP."), in_play=True),
    Verb(LogField("advance", "text", "Take an Advancement", _ADVANCE)),
    Verb(
        LogField("debt", "text", "Add a Story Debt", "In HAT, add a Story Debt."),
        (_RATING,),
        in_play=True,
    ),
    Verb(
        LogField("pay", "name", "Settle a Story Debt", _PAY, "TEXT", among="debts"),
        (_RATING,),
        in_play=True,
    ),
)

Positive = Annotated[int, between(1, limits.NUMBER), WHOLE]


class LogEntry(SharedLogEntry):
    """One thing that happened to an Adventurer."""

    verbs: ClassVar[Verbs] = VERBS

    award: Number | None = Field(default=None, description="The XP that they earned.")
    spend: Positive | None = Field(default=None, description="The XP that they spent or lost.")
    advance: Name | None = Field(
        default=None,
        description="An Advancement, by what was chosen: HP and a trait to improve, a trait to add "
        "and one to improve, two traits to improve, or a Story Debt.",
    )
    debt: Name | None = Field(default=None, description="A new Story Debt, in words.")
    rating: Positive | None = Field(default=None, description="The Story Debt's rating, in XP.")
    pay: Name | None = Field(default=None, description="A Story Debt that they have settled.")
