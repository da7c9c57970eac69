"""Forms that add to a log. templates/server/log_forms.html builds them from a game's verbs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from flask import request

from hatrack import api
from hatrack.core.text import CONTROL_CHARACTER
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.log_verbs import LogField, Option, Verbs, offered_fields
from hatrack.server.wording import for_a_page
from hatrack.server.writes import RefusedError, refusal


def names_for(campaign: Campaign, loaded: LoadedCharacter) -> dict[str, Sequence[str]]:
    """Return what the fields of a character's forms choose among, by `among` or by kind."""
    others = [each.character.name for each in campaign.party if each is not loaded]
    return {**campaign.game.views().log_names(loaded.sheet), "character": others}


def typed(field: LogField, *, needed: bool = False) -> list[Option]:
    """Return what the form has in a field, as the one option of a log, or none if it is empty."""
    text = request.form.get(field.key, "").replace("\r\n", "\n").strip()
    if CONTROL_CHARACTER.search(text):
        raise RefusedError("This has a character that is not text. Type it again.", field=field.key)
    if not text and (needed or field.needed_for):
        raise RefusedError("Something that is needed has been left empty.", field=field.key)
    if text and field.kind == "number":
        if not re.fullmatch(r"[-+]?\d{1,9}", text):
            raise RefusedError("Type a whole number, such as 2.", field=field.key)
        return [(field.key, int(text))]
    return [(field.key, text)] if text else []


def typed_entry(verbs: Verbs) -> list[Option]:
    """Return the entry that was sent from a verb's form."""
    verb = verbs.get(request.form.get("verb", ""))
    if verb is None or not verb.offered:
        raise RefusedError("This game's log has no such entry.")
    return [*typed(verb.field, needed=True), *(o for each in verb.details for o in typed(each))]


def log(
    path: Path, options: Sequence[Option], verbs: Verbs, absent: Sequence[str] = ()
) -> list[str]:
    """Add entries to a log, or refuse the form. Return the warnings that no page asks about."""
    result = api.log(path, options, absent)
    said = [replace(each, message=_reworded(each.message, verbs)) for each in result.diagnostics]
    if result.value is None:
        raise refusal(said)
    asked = {verb.answers for verb in verbs.values()}
    return [for_a_page(each.message).rstrip(".") + "." for each in said if each.code not in asked]


def _reworded(message: str, verbs: Verbs) -> str:
    """Return a message with the log's keys named as their fields are labelled."""
    fields = offered_fields(verbs.values())
    keys = re.compile(rf"`({'|'.join(fields)})(:[^`]+)?`")
    return keys.sub(lambda key: f"“{fields[key[1]].label}{key[2] or ''}”", message)
