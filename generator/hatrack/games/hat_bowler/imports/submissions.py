"""An Adventurer's new log entries, from their form or from their phone's report.

A form's snapshot holds `xp` (all that they have ever gained) and `shown` (the boxes ticked).
"""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from hatrack.core.text import match_key
from hatrack.games.hat_bowler.imports import blank
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet, StoryDebt, debts_named
from hatrack.games.hat_bowler.schema import TYPES, Adventurer
from hatrack.model.imports.changes import Change, Entry
from hatrack.model.imports.form import Form, SourceError, whole_number
from hatrack.model.imports.importer import Tallies
from hatrack.model.imports.submission import Proposal, Submission

_REPORTED: tuple[Mapping[str, type], ...] = (
    {"award": int},
    {"spend": int},
    {"debt": str, "rating": int},
    {"debt": str},
    {"pay": str, "rating": int},
    {"pay": str},
)
_TEXT_FIELDS = ("name", "player", "concept", "story", "typed-notes", "notes", "new-debts")
# What forms without a snapshot print, in either of the wordings that they have had.
_XP_IN_ALL = re.compile(r"(\d{1,6}) (?:XP )?in all")


def read_report(changes: Sequence[Change], character: Adventurer, sheet: Sheet) -> Submission:
    """Return the XP and the Story Debts in a report."""
    debts: list[Entry] = [
        {"debt": e.debt, "rating": e.rating or 1} for e in character.log if e.debt
    ]
    paid: list[Entry] = [{"pay": entry.pay} for entry in character.log if entry.pay]
    submission = Submission(sheet.tallies, {"debt": debts, "pay": paid}, partial(_obstacle, sheet))
    for change in changes:
        verb = change.verb(_REPORTED)
        value = change.entry[verb]
        if isinstance(value, int) and value < 1:
            message = f"this report's `{verb}` is below 1; ask the player for a new link"
            raise SourceError("gm-only", message)
        words = value if isinstance(value, str) else ""
        submission.proposals.append(Proposal(change, {verb: value} | change.entry, verb, words))
    return submission


def _obstacle(sheet: Sheet, entry: Entry, earlier: Sequence[Entry]) -> str:
    if "pay" not in entry:
        return ""
    debts = list(sheet.debts)
    for each in earlier:
        if "debt" in each:
            debts.append(StoryDebt(str(each["debt"]), int(each.get("rating", 1))))
        elif "pay" in each:
            debts.remove(_settled(each, debts)[0])
    return "" if _settled(entry, debts) else "they don't owe that Story Debt now"


def _settled(entry: Entry, debts: Sequence[StoryDebt]) -> list[StoryDebt]:
    return debts_named(str(entry["pay"]), debts, int(entry.get("rating", 0)) or None)


def snapshot(character: Adventurer, sheet: Sheet) -> Tallies:
    """Return the snapshot for a form that is made now."""
    # XP that is taken back still counts, or an old form would give it again.
    taken_back = sum(max(0, -(entry.award or 0)) for entry in character.log)
    return {"xp": sheet.xp + taken_back, "shown": sheet.xp_toward_next}


def infer_snapshot(form: Form, character: Adventurer, ruleset: Ruleset) -> Tallies | None:
    """Return the snapshot that a form would have had, if it fits the character."""
    if blank.OWN_FIELD in form.texts:  # the blank form that they were made from
        written = list(map(match_key, blank.trait_names(form)))
        same = written == [match_key(trait.name) for trait in character.traits]
        return {"xp": character.xp, "shown": character.xp} if same else None
    if found := _XP_IN_ALL.search(form.printed_words()):
        return {"xp": int(found[1]), "shown": int(found[1]) % XP_AN_ADVANCEMENT}
    # A form that has this box prints no total until there is some XP.
    return {"xp": 0, "shown": 0} if "xp-in-hand" in form.texts else None


def read_sheet(form: Form, printed: Tallies, character: Adventurer, sheet: Sheet) -> Submission:
    """Return the XP that the player ticked on their form."""
    submission, is_blank = Submission(snapshot(character, sheet)), blank.OWN_FIELD in form.texts
    if (gained := form.ticked("xp") - printed.get("shown", 0)) > 0:
        award = Change(entry={"award": gained}, reaches=printed.get("xp", 0) + gained)
        submission.proposals += (
            Proposal(step, step.entry, "xp") for step in award.steps(form.origin)
        )
    elif gained < 0 and not is_blank:
        submission.remarks.append(
            "The form has fewer XP ticked than it was made with. If the player filled the row "
            "and began again, log their XP with `hatrack log --award`."
        )
    numbers = {"hp": sheet.hp, "ac": sheet.ac, "xp-in-hand": sheet.xp_in_hand}
    numbers |= {f"score-{n}": score for n, score in enumerate(sheet.all_scores.values(), 1)}
    for type_ in TYPES:
        traits = enumerate(sheet.of_type(type_), 1)
        numbers |= {f"{type_}-{n}-modifier": trait.modifier or 0 for n, trait in traits}
    for field, number in numbers.items():
        if (typed := form.text(field)) and whole_number(typed) != number:
            submission.mention(form.labels[form.fields(field)[0]], typed)
    known = [character.name, character.player, character.concept, character.story, character.notes]
    known += (*(trait.name for trait in sheet.traits), *(debt.text for debt in sheet.debts))
    submission.mention_edits(form, (*_TEXT_FIELDS, *TYPES), known)
    return submission
