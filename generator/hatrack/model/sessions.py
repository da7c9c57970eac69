"""Game sessions, as every game's log records them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from hatrack.core import limits
from hatrack.core.fields import WHOLE, LongText, Model, Name, Text, between, field_error
from hatrack.core.text import listed, match_key
from hatrack.model.log_verbs import Verbs

# The notes that end a log which was dealt, and so tell it from one that was played.
FIRST_MARK = "Our advice, not the book’s: a one-shot starts with one X on the best Hat."
DEALT = "They were dealt with the log up to here."


class SharedLogEntry(Model):
    """The keys that every game's log entries have."""

    verbs: ClassVar[Verbs] = {}

    session: Name | None = Field(default=None, description="Starts a game session, by its title.")
    date: Name | None = Field(default=None, description="The session's; printed as typed.")
    number: Annotated[int, between(1, limits.NUMBER), WHOLE] | None = Field(
        default=None, description="The session's, if it doesn't follow on from the last one here."
    )
    recap: LongText | None = Field(
        default=None, description="What happened, for the site's chronicle."
    )
    note: Text | None = Field(default=None, description="For your own record. Never on the site.")

    @cached_property
    def given(self) -> list[str]:
        """The keys that were typed."""
        return [
            name.rstrip("_") for name in type(self).model_fields if name in self.model_fields_set
        ]

    @cached_property
    def verb(self) -> str:
        """The key that says what happened."""
        return next(verb for verb in self.verbs if verb in self.given)

    @property
    def value(self) -> object:
        """What was typed after the verb."""
        return getattr(self, self.verb if hasattr(self, self.verb) else f"{self.verb}_")

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = self.verbs
        if not verbs.keys() & self.given:
            message = f"this entry doesn't say what happened; give it one of {listed(verbs, 'or')}"
            raise field_error("log-entry", message)
        # A key that is also a detail of some verb is a verb itself only where no other is.
        details = {key for verb in verbs.values() for key in verb.detail_keys}
        if len(typed := [key for key in self.given if key in verbs and key not in details]) > 1:
            both = listed(f"`{verb}`" for verb in typed)
            message = f"one entry can't hold {both}; give each its own, starting with a dash"
            raise field_error("log-entry", message, typed[1])
        for key in self.given:
            if key not in (self.verb, "note", *verbs[self.verb].detail_keys):
                raise self.misplaced(key)
        for each in verbs[self.verb].details:
            if each.needed_for and each.key not in self.given:
                fix = f"add `{each.key}: {each.sample}` to this entry"
                message = f"`{self.verb}` needs to know {each.needed_for}; {fix}"
                raise field_error("log-entry", message, self.verb)
        return self

    def misplaced(self, key: str) -> PydanticCustomError:
        """Return the error for a key that doesn't go with this entry's verb."""
        homes = listed(
            (f"`{k}`" for k, verb in self.verbs.items() if key in verb.detail_keys), "or"
        )
        return field_error(
            "log-entry", f"`{key}` goes with {homes}, not `{self.verb}`; remove it", key
        )


@dataclass(frozen=True)
class Session:
    """A game session that a character's log names."""

    number: int
    title: str
    date: str = ""
    recap: str = ""

    def is_called(self, title: str, date: str) -> bool:
        """Return whether a title and a date name it. A date that is left out is like any."""
        same_date = not (self.date and date) or match_key(self.date) == match_key(date)
        return match_key(self.title) == match_key(title) and same_date


def sessions_in(log: Iterable[SharedLogEntry]) -> tuple[Session, ...]:
    """Return the sessions of one log. Each follows on from the last, unless it has a `number`."""
    sessions: list[Session] = []
    for entry in log:
        if entry.session:
            number = entry.number or (sessions[-1].number + 1 if sessions else 1)
            sessions.append(Session(number, entry.session, entry.date or "", entry.recap or ""))
    return tuple(sessions)


def is_made_up(sessions: Sequence[Session]) -> bool:
    """Return whether these are only the sessions that `pregen --earned` once gave a veteran."""
    return all(each == Session(n, f"Adventure {n}") for n, each in enumerate(sessions, 1))


def is_dealt(log: Sequence[SharedLogEntry]) -> bool:
    """Return whether a log has nothing but what the character was dealt with."""
    closing = [entry.note in (FIRST_MARK, DEALT) for entry in log]
    if any(closing):
        return closing[-1]
    sessions = sessions_in(log)  # the first release's veterans have these, and no note
    return not log or bool(sessions and is_made_up(sessions))


def chronicle(logs: Iterable[Iterable[Session]]) -> tuple[Session, ...]:
    """Return each session that has a recap once, in order, however many logs it is in."""
    merged: dict[tuple[str, str, str], Session] = {}
    for session in (session for log in logs for session in log if session.recap):
        key = match_key(session.title), match_key(session.date), session.recap
        # Someone who missed a session may have counted too few.
        number = max(session.number, merged.get(key, session).number)
        merged[key] = replace(session, number=number)
    return tuple(sorted(merged.values(), key=lambda session: session.number))
