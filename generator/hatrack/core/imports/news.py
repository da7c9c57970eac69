"""Which of a player's changes are news to the log.

A sheet has running counts, its tallies, such as all the Xs that a Hat has ever had. A change says
what its tally reads once it is made, so it is never logged twice, however it first got there.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, StrictInt, StrictStr

from hatrack.core.imports.form import Form, SourceError, Tally
from hatrack.core.text import match_key, quoted, shortened

Entry = dict[str, str | int]  # a log entry, with its verb first


class Change(BaseModel):
    """One change in a report from a phone."""

    entry: dict[str, StrictStr | StrictInt]
    reaches: Tally

    def verb(self, shapes: Iterable[Mapping[str, type]]) -> str:
        """Return its verb: the first key of the shape, of those that a report may hold, it has."""
        types = {key: type(value) for key, value in self.entry.items()}
        if shape := next((shape for shape in shapes if shape == types), None):
            return next(iter(shape))
        raise SourceError(
            "gm-only",
            f"this report holds an entry that the play page never sends ({_told(self.entry)}); "
            "ask the player for a new link, or use `hatrack log`",
        )


@dataclass
class News:
    """The entries to log for one character, and what to tell the GM about the rest."""

    tallies: dict[str, int]  # as they will stand with the entries so far
    entries: list[Entry] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    accounted: list[Entry] = field(default_factory=list)  # left out, as the log has as many

    def add(self, entry: Entry, tally: str, reaches: int) -> bool:
        """Take an entry that moves a tally on by one, and return whether it was news."""
        return self._take(entry, tally, reaches, size=1)

    def add_amount(self, verb: str, amount: int, tally: str, reaches: int) -> None:
        """Take as much of an amount, such as an award, as the log doesn't have yet."""
        due = reaches - self.tallies.get(tally, 0)
        if 0 < due < amount:
            self._account_for({verb: amount - due})
            amount = due
        self._take({verb: amount}, tally, reaches, amount)

    def how_to_log(self, name: str) -> list[str]:
        """Return the commands for what the log accounts for, which may only look the same."""
        options = (
            " ".join(f"--{key} {_argument(str(value), 'TEXT')}" for key, value in entry.items())
            for entry in self.accounted
        )
        command = f"hatrack log {_argument(name, 'NAME')}"
        return [
            f"If what was left out is a separate change, log it with `{command} {each}`."
            for each in dict.fromkeys(options)
        ]

    def leave_out(self, entry: Entry, why: str) -> None:
        """Tell the GM that an entry is not logged."""
        self.remarks.append(f"Left out ({_told(entry)}), since {why}.")

    def mention_edits(self, form: Form, stems: Iterable[str], known: Iterable[str]) -> None:
        """Tell the GM of any words in these fields that are in none of the known texts."""
        everything = "".join(map(match_key, filter(None, known)))
        for stem in stems:
            if new := [line for line in form.lines(stem) if match_key(line) not in everything]:
                self.mention(form.labels[form.fields(stem)[0]], " ".join(new))

    def mention(self, label: str, typed: str) -> None:
        """Tell the GM of something written on a form that no log entry can hold."""
        self.remarks.append(
            f'The box {quoted(label)} says "{shortened(typed, 500)}", and the file doesn\'t. '
            "That is not imported, so add it by hand if you want it."
        )

    def _account_for(self, entry: Entry) -> None:
        self.leave_out(entry, "the log already accounts for it")
        self.accounted.append(entry)

    def _take(self, entry: Entry, tally: str, reaches: int, size: int) -> bool:
        count = self.tallies.get(tally, 0)
        if reaches <= count:
            self._account_for(entry)
        elif reaches - size > count:
            self.leave_out(entry, "the file no longer has what came before it; log it by hand")
        else:
            self.entries.append(entry)
            self.tallies[tally] = reaches
            return True
        return False


def _argument(text: str, placeholder: str) -> str:
    """Return a player's text for a command, unless some shell might act on its punctuation."""
    if not re.fullmatch(r"\w[\w '’.,:?()-]{0,199}", text):
        return placeholder
    return text if text.isalnum() else f'"{text}"'


def _told(entry: Mapping[str, str | int]) -> str:
    return ", ".join(f"{shortened(k, 20)}: {shortened(str(v), 200)}" for k, v in entry.items())
