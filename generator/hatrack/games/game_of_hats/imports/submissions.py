"""A Hatmancer's new log entries, from their form or from their phone's report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from hatrack.core import limits
from hatrack.core.text import match_key, quoted
from hatrack.games.game_of_hats.imports import blank, drawbacks
from hatrack.games.game_of_hats.imports.snapshots import snapshot
from hatrack.games.game_of_hats.rules.advancement import rank_cost
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Hatmancer
from hatrack.model.imports.changes import Change, Entry
from hatrack.model.imports.form import Form
from hatrack.model.imports.importer import Tallies
from hatrack.model.imports.submission import Proposal, Submission

_REPORTED: tuple[Mapping[str, type], ...] = (
    {"mark": str},
    {"drawback": str, "hat": str},
    {"check": str, "hat": str},
)
_TEXT_FIELDS = (
    "name",
    "player",
    "concept",
    "motivation",
    "hooks",
    "awesome",
    "typed-notes",
    "notes",
)


def read_report(changes: Sequence[Change], character: Hatmancer, sheet: Sheet) -> Submission:
    """Return the Xs, Drawbacks and checks in a report."""
    submission = _submission(character, sheet)
    for change in changes:
        verb = change.verb(_REPORTED)
        hat = _hat_now(str(change.entry.get("hat", change.entry[verb])), character, sheet)
        submission.proposals.append(_proposal(change, verb, hat))
    return submission


def _submission(character: Hatmancer, sheet: Sheet) -> Submission:
    worded: dict[str, list[Entry]] = {}
    for entry in character.log:
        if entry.drawback and (hat := _hat_now(entry.hat or "", character, sheet)):
            logged: Entry = {"drawback": entry.drawback, "hat": entry.hat or ""}
            worded.setdefault(f"drawback:{hat.name}", []).append(logged)
    return Submission(snapshot(character, sheet), worded, partial(_obstacle, sheet))


def _proposal(change: Change, verb: str, hat: Hat | None) -> Proposal:
    if hat is None:
        return Proposal(change, change.entry, "", obstacle="they no longer have that Hat")
    entry = {verb: change.entry[verb]} | {"hat" if "hat" in change.entry else verb: hat.name}
    return Proposal(change, entry, f"{verb}:{hat.name}", str(entry.get("drawback", "")))


def _obstacle(sheet: Sheet, entry: Entry, earlier: Sequence[Entry]) -> str:
    if "check" not in entry:
        return ""
    owed = next(hat.checks_owed for hat in sheet.hats if hat.name == entry["hat"])
    made = sum("check" in each and each["hat"] == entry["hat"] for each in earlier)
    return "" if made < owed else "that Hat owes no check now"


def read_sheet(form: Form, printed: Tallies, character: Hatmancer, sheet: Sheet) -> Submission:
    """Return what the player changed on their form."""
    submission = _submission(character, sheet)
    names = [key.removeprefix("raise:") for key in printed if key.startswith("raise:")]
    is_blank = blank.OWN_FIELD in form.texts
    fields = blank.hat_fields(form) if is_blank else [f"hat-{n + 1}" for n in range(len(names))]
    hats = dict(zip(fields, names, strict=False))
    bought = {field: _ranks_bought(form, field, printed, name) for field, name in hats.items()}
    if not is_blank:
        _read_points(
            submission, form, printed, sum(rank_cost(r) for rs in bought.values() for r in rs)
        )
    known = _texts(character, sheet)
    for field, name in hats.items():
        hat = _hat_now(name, character, sheet)
        written = (
            blank.drawbacks_on_blank(form, field)
            if is_blank
            else drawbacks.sentences(form.lines(f"{field}-next-drawback"))
        )
        for rank in bought[field]:
            raised = _on_form(form, {"raise": name}, rank, hat)
            if hat and hat.rank >= rank:
                raised = replace(raised, obstacle=f"that Hat has reached Rank {rank} already")
            submission.proposals.append(raised)
        marks = _marks_gained(submission, blank.marks_on(form, field), printed, name, bool(written))
        submission.proposals += (_on_form(form, {"mark": name}, count, hat) for count in marks)
        for text in written:
            entry: Entry = {"drawback": text, "hat": name}
            taken = _on_form(form, entry, printed.get(f"drawback:{name}", 0) + 1, hat)
            submission.proposals.append(_in_full(taken, character, sheet, hat) if hat else taken)
        if hat is None:
            submission.remarks.append(f"They no longer have {quoted(name)}, so it is passed over.")
            continue
        if (form.number(f"{field}-rank") or hat.rank) < min(hat.rank, printed[f"raise:{name}"]):
            submission.mention(form.labels[f"{field}-rank"], form.text(f"{field}-rank"))
        stems = ["name", "powers"] if is_blank else ["name", "powers", "drawback"]
        submission.mention_edits(form, (f"{field}-{stem}" for stem in stems), [*known, name])
        if not is_blank and not all(map(form.texts.get, form.fields(f"{field}-drawback"))):
            submission.remarks.append(
                f"A Drawback of {quoted(hat.name)} is rubbed out. If you agree, use `log --lift`."
            )
    submission.mention_edits(form, _TEXT_FIELDS, known)
    return submission


def _on_form(form: Form, entry: Entry, reaches: int, hat: Hat | None) -> Proposal:
    (change,) = Change(entry=entry, reaches=reaches).steps(form.origin)
    return _proposal(change, next(iter(entry)), hat)


def _ranks_bought(form: Form, field: str, printed: Tallies, name: str) -> range:
    typed = form.number(f"{field}-rank") or 0
    return range(max(1, printed[f"raise:{name}"]) + 1, min(typed, limits.RANK + 1) + 1)


def _read_points(submission: Submission, form: Form, printed: Tallies, spent: int) -> None:
    """Points that the player has written in beyond what they had were an award."""
    typed, had = form.number("points"), printed.get("points", 0)
    if typed is None or typed == had:
        return
    if (award := typed + spent - had) > 0:
        given = Change(entry={"award": award}, reaches=printed.get("award", 0) + award)
        submission.proposals += (
            Proposal(step, step.entry, "award") for step in given.steps(form.origin)
        )
    elif award < 0 and typed != submission.tallies["points"]:
        submission.remarks.append(
            f"The form's points to spend are down to {typed}, but it doesn't show on what. "
            "Log any new Hat or Extra with `hatrack log`."
        )


def _marks_gained(
    submission: Submission, ticked: int, printed: Tallies, name: str, has_new_drawback: bool
) -> range:
    """Return what the Hat's tally of Xs reads after each new one."""
    gained = min(ticked, MARKS) - printed.get(f"shown:{name}", 0) % MARKS
    if gained < 0 and has_new_drawback:  # a third X, after which the player wiped them all
        gained += MARKS
    elif gained < 0:
        submission.remarks.append(f"An X of {quoted(name)} is rubbed out, but stays in the file.")
    first = printed.get(f"mark:{name}", 0) + 1
    return range(first, first + gained)


def _in_full(taken: Proposal, character: Hatmancer, sheet: Sheet, hat: Hat) -> Proposal:
    """A Drawback is news unless the Hat has it, or had it until it was lifted."""
    lifted = (
        entry.lift
        for entry in character.log
        if entry.lift and _hat_now(entry.hat or "", character, sheet) is hat
    )
    held = set(map(match_key, (*hat.drawbacks, *lifted)))
    text = taken.words
    if match_key(text) not in held:
        (text,) = drawbacks.in_full([text], hat.name, hat.drawback_kind)
    obstacle = "that Hat has it, or has had it" if match_key(text) in held else ""
    entry = taken.entry | {"drawback": text}
    return replace(taken, entry=entry, words=text, obstacle=obstacle, likely_same=False)


def _hat_now(name: str, character: Hatmancer, sheet: Sheet) -> Hat | None:
    """Return the Hat that has this name, or that had it before it was renamed."""
    hats, key = {match_key(hat.name): hat for hat in sheet.hats}, match_key(name)
    for entry in () if key in hats else character.log:
        if key not in hats and entry.rename and match_key(entry.rename) == key:
            key = match_key(entry.to or "")
    return hats.get(key)


def _texts(character: Hatmancer, sheet: Sheet) -> list[str]:
    """Return every text that their form may have been made with."""
    return [
        *(character.name, character.player, character.concept, character.notes),
        *(character.motivation, *character.hooks, character.awesome),
        *(text for hat in sheet.hats for text in (hat.name, hat.powers, *hat.drawbacks)),
        *(entry.lift or "" for entry in character.log),
    ]
