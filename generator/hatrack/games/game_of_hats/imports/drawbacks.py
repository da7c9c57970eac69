"""The Drawbacks that a player means by what they wrote in a form's boxes."""

import re
from collections.abc import Iterable

from hatrack.core.diagnostics import CommandError
from hatrack.core.text import quoted
from hatrack.games.game_of_hats.rules.full_entries import full_drawback
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import HatKind
from hatrack.model.imports.form import SourceError

_NOTHING = re.compile(
    r"[-–—_.?/()\[\] ]*"
    r"((none|nothing|no|not|nope|nil|n[/.]? ?a|no drawbacks?|tb[ad]|x|0)( yet| so far)?)?"
    r"[-–—_.?!/()\[\] ]*",
    re.IGNORECASE,
)


def without_placeholders(texts: Iterable[str]) -> list[str]:
    """Return the texts, less those that only say that there is no Drawback."""
    return [text for text in texts if not _NOTHING.fullmatch(text)]


def sentences(lines: Iterable[str]) -> list[str]:
    """Return one text for each Drawback: a line in lower case carries on one with a capital."""
    found: list[str] = []
    for line in without_placeholders(lines):
        if found and found[-1][0].isupper() and line[0].islower():
            found[-1] += f" {line}"
        else:
            found.append(line)
    return found


def in_full(texts: Iterable[str], hat_name: str, kind: HatKind) -> list[str]:
    """Return the texts, with each number replaced by that row of the Hat's table."""
    try:
        return [full_drawback(text, hat_name, kind) for text in texts]
    except CommandError as error:
        raise SourceError("number", f"{error}, and save the form again") from None


def of_newcomer(sheet: Sheet) -> list[str]:
    """Return a line for each of a new character's Drawbacks, for the GM to look over."""
    return [
        f"{quoted(hat.name)} has the Drawback: {text}"
        for hat in sheet.hats
        for text in hat.drawbacks
    ]
