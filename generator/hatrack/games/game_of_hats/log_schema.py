"""One entry of a Hatmancer's log."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from hatrack.core.fields import Count, Model, Name, Number, Text, field_error, keyword
from hatrack.core.text import listed

# Each verb, with the keys that may go with it. `check` is a verb only where no other is.
VERBS = {
    "session": ("date",),
    "award": (),
    "raise": ("check", "cost"),
    "new_hat": ("check", "cost", "kind", "powers"),
    "extra": ("hat", "cost"),
    "mark": (),
    "drawback": ("hat",),
    "lift": ("hat",),
    "lose_hat": (),
    "check": ("hat",),
}
NO_CHECK = (
    "only a new Hat or a Rank of 4 or more calls for a `check`; "
    "for a Control Check failed in play, log `mark: HAT`"
)


class LogEntry(Model):
    session: Name | None = Field(default=None, description="Starts a game session, by its title.")
    date: Name | None = Field(default=None, description="The session's; printed as typed.")
    award: Number | None = Field(default=None, description="Advancement Points given.")
    raise_: Name | None = Field(default=None, alias="raise", description="A Hat gains a Rank.")
    new_hat: Name | None = Field(default=None, description="A Hat is bought, at Rank 1.")
    kind: Name | None = Field(default=None, description="A new Hat's catalogue entry.")
    powers: Text | None = Field(default=None, description="What a new Hat can do.")
    extra: Name | None = Field(default=None, description="An Extra is bought.")
    mark: Name | None = Field(default=None, description="A Hat gets an X.")
    drawback: Text | None = Field(default=None, description="The `hat` gains this Drawback.")
    lift: Text | None = Field(default=None, description="The `hat` loses this Drawback.")
    lose_hat: Name | None = Field(default=None, description="A Hat is gone.")
    hat: Name | None = Field(default=None, description="The Hat that this entry is about.")
    check: Annotated[Literal["passed", "failed"], keyword("passed", "failed")] | None = Field(
        default=None, description="The Control Check for a purchase: passed or failed."
    )
    cost: Count | None = Field(default=None, description="A price that the Milliner set.")
    note: Text | None = Field(default=None, description="For your own record.")

    @cached_property
    def given(self) -> list[str]:
        return [name.rstrip("_") for name in _FIELDS if name in self.model_fields_set]

    @cached_property
    def verb(self) -> str:
        return next(verb for verb in VERBS if verb in self.given)

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = [key for key in self.given if key in VERBS]
        if not verbs:
            message = f"this entry doesn't say what happened; give it one of {listed(VERBS, 'or')}"
            raise field_error("log-entry", message)
        if len(others := [verb for verb in verbs if verb != "check"]) > 1:
            both = listed(f"`{verb}`" for verb in others)
            message = f"one entry can't hold {both}; give each its own, starting with a dash"
            raise field_error("log-entry", message, others[1])
        for key in self.given:
            if key not in (self.verb, "note", *VERBS[self.verb]):
                if key == "check":
                    raise field_error("no-check", NO_CHECK, key)
                homes = listed((f"`{verb}`" for verb in VERBS if key in VERBS[verb]), "or")
                message = f"`{key}` goes with {homes}, not `{self.verb}`; remove it"
                raise field_error("log-entry", message, key)
        if self.verb in ("drawback", "lift", "check") and not self.hat:
            message = f"`{self.verb}` needs to know which Hat; add `hat: NAME` to this entry"
            raise field_error("log-entry", message, self.verb)
        return self


_FIELDS = tuple(LogEntry.model_fields)
