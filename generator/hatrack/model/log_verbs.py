"""How a game describes the verbs of its log, for commands and pages to offer them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

Option = tuple[str, str | int]  # a log key, and its value


@dataclass(frozen=True)
class LogField:
    """One key of a log entry: an option of `hatrack log`, or a field of a form."""

    key: str
    kind: Literal["number", "text", "paragraphs", "choice", "name", "character"]
    label: str
    help: str
    placeholder: str = ""  # for its value in the command's help, if not N, TEXT or NAME
    choices: tuple[str, ...] = ()  # of a "choice"
    among: str = ""  # the list in the game's `Views.log_names` that offers values for it
    needed_for: str = ""  # if the verb can't do without it, what it tells: "which Hat"

    @property
    def sample(self) -> str:
        """What stands for a value of its kind, in a message."""
        by_kind = {"number": "N", "text": "TEXT", "paragraphs": "TEXT"}
        return "|".join(self.choices) or by_kind.get(self.kind, "NAME")


@dataclass(frozen=True)
class Verb:
    """One thing that can happen to a character: the key that says so, and those that go with it."""

    field: LogField
    details: tuple[LogField, ...] = ()
    written_keys: tuple[str, ...] = ()  # more details, which Hatrack works out and writes itself
    offered: bool = True  # False: the whole entry follows from another character's
    for_party: bool = False  # whether everyone can be given it at once
    in_play: bool = False  # whether it happens during a game, so that the GM screen offers it
    answers: str = ""  # the code of the warning that asks for this entry

    @property
    def fields(self) -> tuple[LogField, ...]:
        """Its own field, and then its details."""
        return (self.field, *self.details)

    @property
    def detail_keys(self) -> tuple[str, ...]:
        """Every key that may go with it, apart from `note`, which goes with any verb."""
        return (*(each.key for each in self.details), *self.written_keys)


Verbs = Mapping[str, Verb]  # by key

NOTE = LogField("note", "text", "Note", "A note on the entry, for your own record.")
SESSION = Verb(
    LogField("session", "text", "Session", "Start a session.", "TITLE"),
    (
        LogField("date", "text", "Date", "The session's date, printed as typed."),
        LogField(
            "recap",
            "paragraphs",
            "Recap",
            "What happened in the session, for the site's chronicle.",
        ),
    ),
    written_keys=("number",),
    for_party=True,
)


def award(label: str, *, in_play: bool = False) -> Verb:
    """Return the verb that every game has for its points, under the game's own label."""
    text = "Give Advancement Points, or XP. A negative number takes them back."
    return Verb(LogField("award", "number", label, text), for_party=True, in_play=in_play)


def by_key(*verbs: Verb) -> Verbs:
    """Return a game's table of verbs. One that is also another's detail must come after it."""
    return {verb.field.key: verb for verb in verbs}


def offered_fields(verbs: Iterable[Verb]) -> dict[str, LogField]:
    """Return each key that can be typed. Verbs that share a key give it the same help."""
    fields = (each for verb in verbs if verb.offered for each in verb.fields)
    return {each.key: each for each in (*fields, NOTE)}


def in_words(entry: Mapping[str, str | int], verbs: Verbs) -> str:
    """Return an entry with its keys named as their fields are labelled."""
    verb = next(verb for key, verb in verbs.items() if key in entry)
    fields = (each for each in (*verb.fields, NOTE) if each.key in entry)
    return " · ".join(f"{each.label}: {entry[each.key]}" for each in fields)


def flag(key: str) -> str:
    """Return the option that a log key is typed as."""
    return f"--{key.replace('_', '-')}"
