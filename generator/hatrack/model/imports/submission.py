"""What one link or form says has happened to a character, as their game reads it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from hatrack.core.text import match_key, quoted, shortened
from hatrack.model.imports.changes import Change, Entry
from hatrack.model.imports.form import Form


@dataclass(frozen=True)
class Proposal:
    """A change, and the entry that would log it."""

    change: Change  # as it was sent
    entry: Entry  # with any Hat's present name
    tally: str
    words: str = ""  # the player's own, in a Drawback or a Story Debt
    obstacle: str = ""  # why it can't be logged
    # Whether to assume that an entry in other words, which the log has gained, is this change.
    likely_same: bool = True


@dataclass
class Submission:
    """A link's or a form's changes, and what the log has to compare them with."""

    tallies: Mapping[str, int] = field(default_factory=dict)
    # For each tally whose entries have words: those entries in the log, oldest first.
    worded: Mapping[str, Sequence[Entry]] = field(default_factory=dict)
    # Why an entry can't follow some other new entries, or "" if it can.
    obstacle: Callable[[Entry, Sequence[Entry]], str] = lambda entry, earlier: ""
    proposals: list[Proposal] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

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
