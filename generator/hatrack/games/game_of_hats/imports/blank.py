"""The Hatmancer that a player wrote on a blank Hat Rack."""

import re

from hatrack.core import limits
from hatrack.core.text import counted, quoted
from hatrack.games.game_of_hats.generate.hat_names import kind_of
from hatrack.games.game_of_hats.imports import drawbacks
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.model.imports.form import Form, SourceError
from hatrack.model.pregen import FileData

OWN_FIELD = "earned"  # a character's own form has this number in print


def read_blank(form: Form, ruleset: Ruleset) -> tuple[FileData, list[str]]:
    """Return the character's keys, and remarks for the GM. Control and Self are worked out anew."""
    data: FileData = {key: form.text(key) for key in ("name", "player", "concept", "motivation")}
    data |= {
        "hooks": form.lines("hooks"),
        "awesome": form.text("awesome"),
        "notes": "\n".join(form.lines("notes")),
        "hats": [_hat(form, field, ruleset) for field in hat_fields(form)],
    }
    earned, points = form.number("earned"), form.number("points")
    if earned:
        remark = f"The form makes them a veteran, who has earned {counted(earned, 'point')}."
        return data | {"earned": earned, "unspent": points or 0}, [remark]
    remark = "The form shows points to spend but none earned, so they start with none."
    return data, [remark] if points else []


def hat_fields(form: Form) -> list[str]:
    """Return what each Hat's field names start with, such as "hat-1", bar the unused spaces."""
    fields = (f"hat-{number}" for number in range(1, limits.HATS_OR_TRAITS + 1))
    parts = ("name", "rank", "powers", "drawback", "drawbacks")
    return [field for field in fields if any(form.text(f"{field}-{part}") for part in parts)]


def marks_on(form: Form, field: str) -> int:
    """Return a Hat's Xs, which a form for many Hats takes as letters or as a number."""
    typed = form.text(f"{field}-xs")
    if re.fullmatch("[xX×✗✘ ]+", typed):
        return len(typed.replace(" ", ""))
    return form.number(f"{field}-xs") or form.ticked(f"{field}-x")


def drawbacks_on_blank(form: Form, field: str) -> list[str]:
    """Return a Hat's Drawbacks: one a line or, in a form for many Hats, between semicolons."""
    in_one_box = map(str.strip, form.text(f"{field}-drawbacks").split(";"))
    return [
        *drawbacks.sentences(form.lines(f"{field}-drawback")),
        *drawbacks.without_placeholders(in_one_box),
    ]


def _hat(form: Form, field: str, ruleset: Ruleset) -> FileData:
    name, rank = form.text(f"{field}-name"), form.number(f"{field}-rank")
    if not name or rank is None:
        which = f"the Hat {quoted(name)}" if name else f"Hat {field.removeprefix('hat-')}"
        message = f"{which} has no {'Rank' if name else 'name'}; fill it in, and save the form"
        raise SourceError("missing", message)
    kind = kind_of(name, ruleset)
    written = drawbacks_on_blank(form, field)
    return {
        "name": name,
        "kind": kind.name if kind and ruleset.kind(name) is not kind else "",
        "rank": rank,
        "powers": form.text(f"{field}-powers"),
        "marks": marks_on(form, field) or "",
        "drawbacks": drawbacks.in_full(written, name, ruleset.drawback_kind(kind)),
    }
