"""What users type in an Adventurer's log."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from hatrack.core import limits
from hatrack.core.fields import WHOLE, Name, Number, between, field_error
from hatrack.core.sessions import SESSION_DETAILS, SharedLogEntry
from hatrack.core.text import listed

# Each verb, with the keys that may go with it.
VERBS = {
    "session": SESSION_DETAILS,
    "award": (),
    "spend": (),
    "advance": (),
    "debt": ("rating",),
    "pay": (),
}

Positive = Annotated[int, between(1, limits.NUMBER), WHOLE]


class LogEntry(SharedLogEntry):
    """One thing that happened to an Adventurer."""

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

    @cached_property
    def verb(self) -> str:
        """The key that says what happened."""
        return next(verb for verb in VERBS if verb in self.model_fields_set)

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = [verb for verb in VERBS if verb in self.model_fields_set]
        if not verbs:
            message = f"this entry doesn't say what happened; give it one of {listed(VERBS, 'or')}"
            raise field_error("log-entry", message)
        if len(verbs) > 1:
            both = listed(f"`{verb}`" for verb in verbs)
            message = f"one entry can't hold {both}; give each its own, starting with a dash"
            raise field_error("log-entry", message, verbs[1])
        for home, keys in VERBS.items():
            if home != self.verb and (stray := sorted(self.model_fields_set.intersection(keys))):
                message = f"`{stray[0]}` goes with `{home}`, not `{self.verb}`; remove it"
                raise field_error("log-entry", message, stray[0])
        return self
