"""What users type in an Adventurer's log."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from hatrack.core import limits
from hatrack.core.fields import WHOLE, Name, Number, between
from hatrack.model.sessions import SESSION_DETAILS, SharedLogEntry

# Each verb, with the keys that may go with it.
VERBS = {
    "session": SESSION_DETAILS,
    "award": (),
    "spend": (),
    "advance": (),
    "debt": ("rating",),
    "pay": ("rating",),
}

Positive = Annotated[int, between(1, limits.NUMBER), WHOLE]


class LogEntry(SharedLogEntry):
    """One thing that happened to an Adventurer."""

    verbs: ClassVar[Mapping[str, tuple[str, ...]]] = VERBS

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
