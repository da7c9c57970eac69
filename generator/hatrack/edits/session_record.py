"""A table's evening in one change: the session, its awards, and how the adventure went."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from hatrack.adventures.screen import screens_of
from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, Location
from hatrack.core.text import counted
from hatrack.edits.adventure_changes import plan_played
from hatrack.edits.log_command import LogCommand
from hatrack.edits.log_options import Entry
from hatrack.files.history import read_history, recorded_name
from hatrack.files.progress import progress_file, read_progress
from hatrack.files.transaction import Changes
from hatrack.model.adventures import Outcome
from hatrack.model.campaign import Campaign
from hatrack.model.log_verbs import Option
from hatrack.model.sessions import DEALT


@dataclass(frozen=True)
class SessionRecord:
    """What happened at one table. Characters and the adventure are named by their stems."""

    present: Sequence[str]
    options: Sequence[Option]  # the session, and then any award for everyone who played
    extras: Mapping[str, int] = field(default_factory=dict)  # a fault's path is ("extra-STEM",)
    screen: str = ""  # the key of the adventure at that table
    outcome: Outcome | None = None  # None: it isn't finished


def record_session(campaign: Campaign, record: SessionRecord) -> tuple[Changes, list[str]]:
    """Return the files to write, and sentences that say what they record."""
    if not record.present:
        raise CommandError("everyone is marked as away; clear the box of someone who played")
    extras = {c.file: c for c in campaign.party if c.stem in record.extras}
    for each in (each for each in extras.values() if each.stem not in record.present):
        message = f"{each.character.name} is marked as away, so can’t have an extra award"
        raise InputError(
            Location(each.file, path=(f"extra-{each.stem}",)).error("log-entry", message)
        )
    played, waiting, lines = _ending(campaign, record)
    absent = [each.path.name for each in campaign.party if each.stem not in record.present]
    further: dict[Path, list[Entry]] = {
        each.path: [{"award": record.extras[each.stem]}] for each in extras.values()
    }
    command = LogCommand(campaign.root, record.options, absent, further)

    def traced(fault: Diagnostic) -> Diagnostic:
        place, shared = (
            fault.location,
            sum(key in ("session", "award") for key, _ in record.options),
        )
        if place.path[:2] == ("entries", shared):
            place = replace(place, path=(f"extra-{extras[place.file].stem}",))
        return replace(fault, location=place)

    try:
        files, _ = command.changes(along_with=played)
    except InputError as error:
        raise InputError(*map(traced, error.problems)) from None
    for twice in (each for each in command.warnings if each.code == "session-twice"):
        message = "that session is already recorded; if this is another, change its title or date"
        raise InputError(replace(twice.location, path=("session",)).error(twice.code, message))
    said = f"“{record.options[0][1]}” is recorded for {counted(len(record.present), 'character')}."
    return {**files, **waiting}, [said, *lines]


def awarded_since_session(campaign: Campaign) -> dict[str, int]:
    """Return what each of the party has been awarded since their last session was recorded.

    The awards straight after a session are its own, unless a later command is known to have
    logged them.
    """
    apart = {
        (change.file, key[1])
        for command in read_history(campaign.root)
        for change in command
        if not any(key[2:] == ("session",) for key, _ in change.parts)
        for key, _ in change.parts
        if key[2:] == ("award",)
    }
    totals = {}
    for loaded in campaign.party:
        log, file = loaded.character.entries, recorded_name(campaign.root, loaded.path)
        start = max((n for n, e in enumerate(log, 1) if e.session or e.note == DEALT), default=0)
        if start and log[start - 1].session:
            while log[start:] and log[start].verb == "award" and (file, start) not in apart:
                start += 1
        totals[loaded.stem] = sum(int(str(e.value)) for e in log[start:] if e.verb == "award")
    return {stem: total for stem, total in totals.items() if total > 0}


def _ending(campaign: Campaign, record: SessionRecord) -> tuple[Changes, Changes, list[str]]:
    """Return the adventure as played or, while other tables run it, this table's progress."""
    if record.outcome is None:
        return {}, {}, []
    screens = screens_of(campaign, saved := read_progress(campaign.root))
    own = next((each for each in screens if each.key == record.screen), None)
    if own is None:
        raise CommandError("that adventure is no longer waiting to be played")
    if any(s.loaded is own.loaded and s is not own and not s.progress.finished for s in screens):
        progress = own.progress.model_copy(update={"finished": True})
        line = "The adventure is marked as played when the last table records how it went."
        return {}, progress_file(campaign.root, saved, own.key, progress), [line]
    plan = plan_played(campaign, record.outcome, own.loaded.path.name)
    return plan.files, {}, [f"The adventure is marked as {record.outcome}."]
