"""An Adventurer's new log entries, from their form or from their phone's report.

A form's stamp holds `xp` (all that they have ever gained) and `shown` (the boxes ticked).
"""

import re
from collections.abc import Mapping, Sequence

from hatrack.core.imports.form import Form, SourceError, whole_number
from hatrack.core.imports.importer import Tallies
from hatrack.core.imports.news import Change, News
from hatrack.core.text import match_key
from hatrack.games.hat_bowler.imports import blank
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet, StoryDebt, debts_named
from hatrack.games.hat_bowler.schema import TYPES, Adventurer

_REPORTED: tuple[Mapping[str, type], ...] = (
    {"award": int},
    {"spend": int},
    {"debt": str, "rating": int},
    {"debt": str},
    {"pay": str, "rating": int},
    {"pay": str},
)
_TEXT_FIELDS = ("name", "player", "concept", "story", "typed-notes", "notes", "new-debts")
# What unstamped forms print, in either of the wordings that they have had.
_XP_IN_ALL = re.compile(r"(\d{1,6}) (?:XP )?in all")


def read_report(changes: Sequence[Change], character: Adventurer, sheet: Sheet) -> News:
    """Return the XP and the Story Debts in a report that the log doesn't have yet."""
    news, debts = News(dict(sheet.tallies)), list(sheet.debts)
    for change in changes:
        verb = change.verb(_REPORTED)
        value = change.entry[verb]
        if isinstance(value, int):
            if value < 1:
                message = f"this report's `{verb}` is below 1; ask the player for a new link"
                raise SourceError("gm-only", message)
            news.add_amount(verb, value, verb, change.reaches)
        elif verb == "debt":
            if news.add({verb: value} | change.entry, verb, change.reaches):
                debts.append(StoryDebt(value, int(change.entry.get("rating", 1))))
        elif not (named := debts_named(value, debts, int(change.entry.get("rating", 0)) or None)):
            news.leave_out(change.entry, "they don't owe that Story Debt now")
        elif news.add(change.entry, verb, change.reaches):
            debts.remove(named[0])
    return news


def stamp(character: Adventurer, sheet: Sheet) -> Tallies:
    """Return the stamp for a form that is made now."""
    # XP that is taken back still counts, or an old form would give it again.
    taken_back = sum(max(0, -(entry.award or 0)) for entry in character.log)
    return {"xp": sheet.xp + taken_back, "shown": sheet.xp_toward_next}


def infer_stamp(form: Form, character: Adventurer, ruleset: Ruleset) -> Tallies | None:
    """Return the stamp that a form would have had, if it fits the character."""
    if blank.OWN_FIELD in form.texts:  # the blank form that they were made from
        written = list(map(match_key, blank.trait_names(form)))
        same = written == [match_key(trait.name) for trait in character.traits]
        return {"xp": character.xp, "shown": character.xp} if same else None
    if found := _XP_IN_ALL.search(form.printed_words()):
        return {"xp": int(found[1]), "shown": int(found[1]) % XP_AN_ADVANCEMENT}
    # A form that has this box prints no total until there is some XP.
    return {"xp": 0, "shown": 0} if "xp-in-hand" in form.texts else None


def read_sheet(form: Form, printed: Tallies, character: Adventurer, sheet: Sheet) -> News:
    """Return the XP that the player ticked on their form, less what the log has gained since."""
    news, is_blank = News(dict(stamp(character, sheet))), blank.OWN_FIELD in form.texts
    if (gained := form.ticked("xp") - printed.get("shown", 0)) > 0:
        news.add_amount("award", gained, "xp", printed.get("xp", 0) + gained)
    elif gained < 0 and not is_blank:
        news.remarks.append(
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
            news.mention(form.labels[form.fields(field)[0]], typed)
    known = [character.name, character.player, character.concept, character.story, character.notes]
    known += (*(trait.name for trait in sheet.traits), *(debt.text for debt in sheet.debts))
    news.mention_edits(form, (*_TEXT_FIELDS, *TYPES), known)
    return news
