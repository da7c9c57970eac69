"""A Hatmancer's new log entries, from their form or from their phone's report."""

from collections.abc import Mapping, Sequence

from hatrack.core import limits
from hatrack.core.imports.form import Form
from hatrack.core.imports.importer import Tallies
from hatrack.core.imports.news import Change, News
from hatrack.core.text import match_key, quoted
from hatrack.games.game_of_hats.imports import blank, drawbacks
from hatrack.games.game_of_hats.imports.stamps import stamp
from hatrack.games.game_of_hats.rules.advancement import rank_cost
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Hatmancer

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


def read_report(changes: Sequence[Change], character: Hatmancer, sheet: Sheet) -> News:
    """Return the Xs, Drawbacks and checks in a report that the log doesn't have yet."""
    news = News(dict(sheet.tallies))
    for change in changes:
        verb = change.verb(_REPORTED)
        key = "mark" if verb == "mark" else "hat"
        if hat := _hat_now(str(change.entry[key]), character, sheet):
            entry = {verb: change.entry[verb], key: hat.name}
            if verb == "check" and not hat.checks_owed:
                news.leave_out(entry, "that Hat owes no check now")
            else:
                news.add(entry, f"{verb}:{hat.name}", change.reaches)
        else:
            news.leave_out(change.entry, "they no longer have that Hat")
    return news


def read_sheet(form: Form, printed: Tallies, character: Hatmancer, sheet: Sheet) -> News:
    """Return what the player changed on their form, less what the log has gained since."""
    news = News(dict(stamp(character, sheet)))
    names = [key.removeprefix("raise:") for key in printed if key.startswith("raise:")]
    is_blank = blank.OWN_FIELD in form.texts
    fields = blank.hat_fields(form) if is_blank else [f"hat-{n + 1}" for n in range(len(names))]
    hats = dict(zip(fields, names, strict=False))
    bought = {field: _ranks_bought(form, field, printed, name) for field, name in hats.items()}
    if not is_blank:
        _read_points(news, form, printed, sum(rank_cost(r) for rs in bought.values() for r in rs))
    known = _texts(character, sheet)
    for field, name in hats.items():
        hat = _hat_now(name, character, sheet)
        if hat is None:
            news.remarks.append(f"They no longer have {quoted(name)}, so it is passed over.")
            continue
        if (form.number(f"{field}-rank") or hat.rank) < min(hat.rank, printed[f"raise:{name}"]):
            news.mention(form.labels[f"{field}-rank"], form.text(f"{field}-rank"))
        for rank in bought[field]:
            news.add({"raise": hat.name}, f"raise:{hat.name}", rank)
        written = (
            blank.drawbacks_on_blank(form, field)
            if is_blank
            else drawbacks.sentences(form.lines(f"{field}-next-drawback"))
        )
        _read_marks(news, blank.marks_on(form, field), printed, name, hat, bool(written))
        _read_drawbacks(news, written, character, sheet, hat)
        stems = ["name", "powers"] if is_blank else ["name", "powers", "drawback"]
        news.mention_edits(form, (f"{field}-{stem}" for stem in stems), [*known, name])
        if not is_blank and not all(map(form.texts.get, form.fields(f"{field}-drawback"))):
            news.remarks.append(
                f"A Drawback of {quoted(hat.name)} is rubbed out. If you agree, use `log --lift`."
            )
    news.mention_edits(form, _TEXT_FIELDS, known)
    return news


def _ranks_bought(form: Form, field: str, printed: Tallies, name: str) -> range:
    typed = form.number(f"{field}-rank") or 0
    return range(max(1, printed[f"raise:{name}"]) + 1, min(typed, limits.RANK + 1) + 1)


def _read_points(news: News, form: Form, printed: Tallies, spent: int) -> None:
    """Points that the player has written in beyond what they had were an award."""
    typed, had = form.number("points"), printed.get("points", 0)
    if typed is None or typed == had:
        return
    if (award := typed + spent - had) > 0:
        news.add_amount("award", award, "award", printed.get("award", 0) + award)
    elif award < 0 and typed != news.tallies["points"]:
        news.remarks.append(
            f"The form's points to spend are down to {typed}, but it doesn't show on what. "
            "Log any new Hat or Extra with `hatrack log`."
        )


def _read_marks(
    news: News, ticked: int, printed: Tallies, name: str, hat: Hat, has_new_drawback: bool
) -> None:
    gained = min(ticked, MARKS) - printed.get(f"shown:{name}", 0) % MARKS
    if gained < 0 and has_new_drawback:  # a third X, after which the player wiped them all
        gained += MARKS
    elif gained < 0:
        news.remarks.append(f"An X of {quoted(hat.name)} is rubbed out, but stays in the file.")
    for count in range(1, gained + 1):
        news.add({"mark": hat.name}, f"mark:{hat.name}", printed.get(f"mark:{name}", 0) + count)


def _read_drawbacks(
    news: News, written: Sequence[str], character: Hatmancer, sheet: Sheet, hat: Hat
) -> None:
    """A Drawback is news unless the Hat has it, or had it until it was lifted."""
    lifted = (
        entry.lift
        for entry in character.log
        if entry.lift and _hat_now(entry.hat or "", character, sheet) is hat
    )
    held = set(map(match_key, (*hat.drawbacks, *lifted)))
    unheld = (text for text in written if match_key(text) not in held)
    for text in dict.fromkeys(drawbacks.in_full(unheld, hat.name, hat.table)):
        if match_key(text) not in held:
            news.entries.append({"drawback": text, "hat": hat.name})


def _hat_now(name: str, character: Hatmancer, sheet: Sheet) -> Hat | None:
    """Return the Hat that has this name, or that had it before it was renamed."""
    hats, key = {match_key(hat.name): hat for hat in sheet.hats}, match_key(name)
    for entry in character.log:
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
