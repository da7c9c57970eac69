"""Which of a link's or a form's changes to log.

A change whose id the character's file records has been dealt with, and any other is new. A new one
may still be in the log, if the GM logged it by hand. The sign of that is a tally that has risen
further than the dealt-with changes explain. It proves nothing, so the GM is asked.
"""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from hatrack.core.text import listed, match_key
from hatrack.model.campaign import LoadedCharacter
from hatrack.model.imports.changes import Entry, amount_of, digest, told
from hatrack.model.imports.questions import Answers, Question
from hatrack.model.imports.submission import Proposal, Submission

# Starts the record of an undone change. A phone takes the bare id to mean that it was logged.
_UNDONE = "u"


@dataclass
class Decision:
    """The entries to log for one character, the ids to record, and what to tell or ask the GM."""

    entries: list[Entry] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Doubt:
    """A reason to ask about a change."""

    kind: Literal["same", "gap"]
    default: bool
    logged: str = ""  # the entries that it may be


def decide(
    submission: Submission,
    undone: Sequence[Proposal],
    loaded: LoadedCharacter,
    imported: Set[str],
    answers: Answers,
) -> Decision:
    """Return what to do with the news, given the ids that the character's file records."""
    decision, name = Decision(), loaded.character.name
    proposals = {each.change.id: each for each in submission.proposals}
    new = {i: p for i, p in proposals.items() if i not in imported and _UNDONE + i not in imported}
    withdrawn = {p.change.id: p for p in undone if _UNDONE + p.change.id not in imported}
    decision.ids = [*new, *(_UNDONE + each for each in withdrawn)]
    taken_back = _merged(p.entry for i, p in withdrawn.items() if i in imported)
    doubts: dict[str, _Doubt] = {}
    for tally in dict.fromkeys(each.tally for each in new.values()):
        sent = [each for each in proposals.values() if each.tally == tally]
        gone = [p for p in undone if p.tally == tally and p.change.id in imported]
        comparison = _Comparison(submission, tally, sent, gone, imported)
        doubts.update(comparison.doubts([each for each in sent if each.change.id in new]))
        taken_back += comparison.replaced

    def run_of(each: Proposal) -> object:  # steps of XP stay together, unless doubts part them
        return (each.tally, doubts.get(each.change.id)) if amount_of(each.entry) else each.change.id

    for _, steps in groupby(new.values(), run_of):
        first, *_ = run = list(steps)
        (entry,) = _merged(each.entry for each in run)
        if obstacle := first.obstacle or submission.obstacle(entry, decision.entries):
            decision.remarks.append(f"Left out ({told(entry)}), since {obstacle}.")
            continue
        if doubt := doubts.get(first.change.id):
            question = _question(f"{loaded.stem}/{first.change.id}", doubt, entry, name)
            decision.questions.append(question)
            if question.answer(answers) == (doubt.kind == "same"):
                decision.remarks += _left_out(doubt, entry, name)
                continue
        decision.entries.append(entry)
    decision.entries = _merged(decision.entries)
    decision.remarks += (
        f"The player has undone ({told(entry)}), which was imported earlier. If you agree, "
        f"delete it from the log in {loaded.file}."
        for entry in taken_back
    )
    return decision


class _Comparison:
    """What one tally has gained since the player's sheet was made, besides their own changes."""

    def __init__(
        self,
        submission: Submission,
        tally: str,
        sent: Sequence[Proposal],
        undone: Sequence[Proposal],
        imported: Set[str],
    ) -> None:
        count, ids = submission.tallies.get(tally, 0), {each.change.id for each in (*sent, *undone)}
        start = min(each.change.reaches - _size(each) for each in sent)
        own = [each for each in sent if each.change.id in imported]
        own += (each for each in undone if each.change.reaches > start)
        # The GM may have deleted what was undone.
        self.has_gap = start - sum(map(_size, undone)) > count
        self.unexplained = count - start - sum(map(_size, own))
        self.gained: list[Entry] = []
        # A link without ids doesn't say what was undone, but has another change in its place.
        self.replaced: list[Entry] = []
        latest_first = zip(
            range(count, start, -1), submission.worded.get(tally, ())[::-1], strict=False
        )
        for reaches, entry in latest_first:
            was_dropped = (sent_as := digest(entry, reaches)) in imported and sent_as not in ids
            if was_dropped and any(p.change.id == digest(p.change.entry, reaches) for p in sent):
                self.replaced.append(entry)
                self.unexplained -= 1
            else:
                self.gained.insert(0, entry)
        for each in own:
            self._take_alike(each)

    def doubts(self, new: Sequence[Proposal]) -> Iterator[tuple[str, _Doubt]]:
        """Yield the id of each change to ask about, and why. Like words are paired first."""
        if self.has_gap:
            yield from ((each.change.id, _Doubt("gap", default=False)) for each in new)
        spare, others = self.unexplained, []
        for each in new:
            if spare > 0 and (alike := self._take_alike(each)):
                spare -= 1
                yield each.change.id, _Doubt("same", True, f"({told(alike)})")
            else:
                others.append(each)
        logged = listed(f"({told(entry)})" for entry in self.gained[-3:])
        for each in others:
            if spare > 0:
                spare -= _size(each)
                yield each.change.id, _Doubt("same", each.likely_same, logged)

    def _take_alike(self, proposal: Proposal) -> Entry | None:
        for entry in self.gained:
            if match_key(str(next(iter(entry.values())))) == match_key(proposal.words):
                self.gained.remove(entry)
                return entry
        return None


def _size(proposal: Proposal) -> int:
    return amount_of(proposal.entry) or 1


def _merged(entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries, with each run of amounts under one verb added up."""
    merged: list[Entry] = []
    for entry in entries:
        amount = amount_of(entry)
        if amount and merged and merged[-1].keys() == entry.keys():
            merged[-1] = dict.fromkeys(entry, amount + (amount_of(merged[-1]) or 0))
        else:
            merged.append(entry)
    return merged


def _question(key: str, doubt: _Doubt, entry: Entry, name: str) -> Question:
    asked = (
        "The log lacks what came before it, so it may be for a lost Hat or follow an undone entry. "
        "Log it anyway?"
        if doubt.kind == "gap"
        else f"The log has gained {doubt.logged or 'as much'} since their sheet was made. "
        "Is that the same change?"
    )
    return Question(key, doubt.kind, f"{name} sent ({told(entry)}). {asked}", doubt.default)


def _left_out(doubt: _Doubt, entry: Entry, name: str) -> list[str]:
    why = (
        "the file no longer has what came before it"
        if doubt.kind == "gap"
        else f"the log has gained {doubt.logged or 'as much'}, which is taken to be the same change"
    )
    options = " ".join(f"--{key} {_argument(str(value), 'TEXT')}" for key, value in entry.items())
    return [
        f"Left out ({told(entry)}), since {why}.",
        "If what was left out is a separate change, log it with "
        f"`hatrack log {_argument(name, 'NAME')} {options}`.",
    ]


def _argument(text: str, placeholder: str) -> str:
    """Return a player's text for a command, unless some shell might act on its punctuation."""
    if not re.fullmatch(r"\w[\w '’.,:?()-]{0,199}", text):
        return placeholder
    return text if text.isalnum() else f'"{text}"'
