"""The campaign's settings as a form: what it shows, and what was changed in it."""

import json
from contextlib import suppress

from flask import request

from hatrack.core.text import CONTROL_CHARACTER
from hatrack.model.campaign import Campaign
from hatrack.server.writes import RefusedError

Value = str | bool | list[str]

_SETTING = ("place", "names", "jobs")  # the keys under `setting`
_LINES = ("names", "jobs")  # lists that are typed, and not ticked


def shown(campaign: Campaign) -> dict[str, Value]:
    """Return each field's value, by its key in campaign.yaml."""
    return {
        "title": campaign.title,
        "language": campaign.language,
        "paper": campaign.paper,
        "style": campaign.style,
        "duplex": campaign.duplex or "",
        "fillable": campaign.fillable,
        "packet": [kind.value.id for kind in campaign.packet],
        "kids": campaign.kids,
        "place": campaign.setting.place,
        "names": list(campaign.setting.names),
        "jobs": list(campaign.setting.jobs),
        "publish_characters": campaign.publish_characters,
        "public_folders": list(campaign.public_folders),
        "site_url": campaign.site_url,
    }


def changes(campaign: Campaign) -> dict[str, object]:
    """Return the keys to set: only those changed on the page, since others may have been since."""
    now = before = shown(campaign)
    with suppress(ValueError, TypeError):
        before = now | json.loads(request.form.get("shown", ""))
    typed = {key: _typed(key, like) for key, like in now.items()}
    changed = {key: value for key, value in typed.items() if value not in (before[key], now[key])}
    if changed.get("packet") == []:
        raise RefusedError("Tick at least one part of the packet.", field="packet")
    keys: dict[str, object] = {
        key: None if value in ("", []) else value
        for key, value in changed.items()
        if key not in _SETTING
    }
    if changed.keys() & _SETTING:
        keys["setting"] = {
            key: value for key in _SETTING if (value := (now | changed)[key])
        } or None
    return keys


def page_folders(campaign: Campaign) -> list[str]:
    """Return the folders of pages/, and any others that are named as public."""
    paths = (page.folders for page in campaign.pages)
    found = {"/".join(path[: depth + 1]) for path in paths for depth in range(len(path))}
    return [*campaign.public_folders, *sorted(found - {*campaign.public_folders})]


def _typed(key: str, like: Value) -> Value:
    texts = request.form.getlist(key)
    if any(map(CONTROL_CHARACTER.search, texts)):
        raise RefusedError("This has a character that is not text. Type it again.", field=key)
    if isinstance(like, bool):
        return bool(texts)
    if key in _LINES:
        return [line.strip() for text in texts for line in text.splitlines() if line.strip()]
    return texts if isinstance(like, list) else "".join(texts).strip()
