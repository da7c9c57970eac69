"""Game sessions, as every game's log records them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from hatrack.core import limits
from hatrack.core.fields import WHOLE, LongText, Model, Name, Text, between
from hatrack.core.text import match_key

SESSION_DETAILS = ("date", "number", "recap")  # the keys that go with the verb `session`


class SharedLogEntry(Model):
    """The keys that every game's log entries have."""

    session: Name | None = Field(default=None, description="Starts a game session, by its title.")
    date: Name | None = Field(default=None, description="The session's; printed as typed.")
    number: Annotated[int, between(1, limits.NUMBER), WHOLE] | None = Field(
        default=None, description="The session's, if it doesn't follow on from the last one here."
    )
    recap: LongText | None = Field(
        default=None, description="What happened, for the site's chronicle."
    )
    note: Text | None = Field(default=None, description="For your own record. Never on the site.")


@dataclass(frozen=True)
class Session:
    """A game session that a character's log names."""

    number: int
    title: str
    date: str = ""
    recap: str = ""


def sessions_in(log: Iterable[SharedLogEntry]) -> tuple[Session, ...]:
    """Return the sessions of one log. Each follows on from the last, unless it has a `number`."""
    sessions: list[Session] = []
    for entry in log:
        if entry.session:
            number = entry.number or (sessions[-1].number + 1 if sessions else 1)
            sessions.append(Session(number, entry.session, entry.date or "", entry.recap or ""))
    return tuple(sessions)


def chronicle(logs: Iterable[Iterable[Session]]) -> tuple[Session, ...]:
    """Return each session that has a recap once, in order, however many logs it is in."""
    merged: dict[tuple[str, str, str], Session] = {}
    for session in (session for log in logs for session in log if session.recap):
        key = match_key(session.title), match_key(session.date), session.recap
        # Someone who missed a session may have counted too few.
        number = max(session.number, merged.get(key, session).number)
        merged[key] = replace(session, number=number)
    return tuple(sorted(merged.values(), key=lambda session: session.number))
