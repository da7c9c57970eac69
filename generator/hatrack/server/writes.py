"""Forms that change something: each acts once, says what it did, and keeps what it refuses."""

import hashlib
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from typing import ParamSpec, TypeVar

from flask import Response, g, request

from hatrack import api
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.server.served import any_preview, preview, served
from hatrack.server.wording import for_a_page

P = ParamSpec("P")
T = TypeVar("T")

OUT_OF_DATE = "The campaign has changed since that page was shown. This is how it stands now."
_WRITES_KEPT = 200


class RefusedError(Exception):
    """A form that can't be acted on. The messages show beside the field, or else at the top."""

    def __init__(self, *messages: str, field: str = "") -> None:
        super().__init__(*messages)
        self.messages, self.field = messages, field


@dataclass(frozen=True)
class Done:
    """What a form did, and the address of the page to go to."""

    address: str
    lines: Sequence[str] = ()  # whole sentences, shown at the top of that page
    can_be_undone: bool = True  # false for what isn't worth a button, such as moving on the map
    after_undo: str = ""  # where Undo leads, if it takes that page away


@dataclass(frozen=True)
class Write:
    """A form that has been acted on."""

    done: Done
    files: api.Recording  # what Undo would put back
    blueprint: str | None


_writes: dict[str, Write] = {}  # by the digest of the form
_writing = Lock()


def accepted(use_case: Callable[[], api.Result[T]], field: str = "") -> T:
    """Return a use case's value, or refuse the form with its errors. See `refusal`."""
    try:
        result = use_case()
    except CommandError as error:
        raise RefusedError(str(error), field=field) from None
    if result.value is None:
        raise refusal(result.diagnostics, field)
    return result.value


def refusal(problems: Iterable[Diagnostic], otherwise: str = "") -> RefusedError:
    """Return the errors of the first faulty field: one that is named after a key, or this one."""
    by_field: dict[str, list[str]] = {}
    for error in (each for each in problems if each.severity == "error"):
        field = next((str(key) for key in error.path if key in request.form), otherwise)
        by_field.setdefault(field, []).append(error.message)
    field, messages = next(iter(by_field.items()))
    return RefusedError(*messages, field=field)


def applied(planned: "api.Result[api.EditPlan]") -> "api.EditPlan":
    """Write a plan and return it, or refuse the form with its errors."""
    return accepted(lambda: api.apply_plan(root(), accepted(lambda: planned)))


def campaign_now() -> Campaign:
    """Return the campaign that a form acts on, or refuse the form if it has errors."""
    if campaign := preview().refresh().campaign:
        return campaign
    raise RefusedError("The campaign has a problem to fix first.")


def named_character(campaign: Campaign, stem: str) -> LoadedCharacter:
    """Return the character whom a form names, or refuse the form if they have gone."""
    for loaded in campaign.characters:
        if loaded.stem == stem:
            return loaded
    raise RefusedError(OUT_OF_DATE)


def writes(shown_by: Callable[P, Response]) -> Callable[[Callable[P, Done]], Callable[P, Response]]:
    """Return a decorator for a view that acts on a form. `shown_by` is the view that has the form.

    The same form, sent again from the same page, only leads to where it led before.
    """

    def decorate(act: Callable[P, Done]) -> Callable[P, Response]:
        @wraps(act)
        def view(*args: P.args, **kwargs: P.kwargs) -> Response:
            key = _digest_of_form()
            try:
                with _writing:
                    if key not in _writes:
                        _writes[key] = _all_or_nothing(lambda: act(*args, **kwargs))
                        for old in list(_writes)[:-_WRITES_KEPT]:
                            del _writes[old]
                    address, _, anchor = _writes[key].done.address.partition("#")
            except (RefusedError, CommandError, OSError) as error:
                refused = error if isinstance(error, RefusedError) else RefusedError(str(error))
                messages = dict.fromkeys(map(for_a_page, refused.messages))
                g.refusal = RefusedError(*messages, field=refused.field)
                return shown_by(*args, **kwargs)
            address += f"{'&' if '?' in address else '?'}done={key}{'#' * bool(anchor)}{anchor}"
            return Response(status=HTTPStatus.SEE_OTHER, headers={"Location": address})

        return view

    return decorate


def last_write() -> Write | None:
    """Return the form that led to this page, if one did."""
    return _writes.get(request.args.get("done", ""))


def written_by(blueprint: str) -> list[api.Recording]:
    """Return what each recent form of some pages wrote, in any campaign's folder."""
    return [write.files for write in list(_writes.values()) if write.blueprint == blueprint]


def root() -> Path:
    """Return the folder that this request may write in."""
    current = any_preview()
    return current.root if current else served().folder


def _all_or_nothing(act: Callable[[], Done]) -> Write:
    """Act on a form. If a later use case of it fails, take back what the earlier ones wrote."""
    try:
        with api.recording() as files:
            done = act()
    except Exception:
        if files:
            api.take_back(root(), files)
        raise
    return Write(done, files if done.can_be_undone else {}, request.blueprint)


def _digest_of_form() -> str:
    """Each page has its own `visit`, so the same click on a fresh page is a new one."""
    uploads = []
    for _, upload in request.files.items(multi=True):
        uploads.append((upload.filename, hashlib.sha256(upload.read()).digest()))
        upload.seek(0)
    parts: Iterable[object] = (
        request.url,
        request.form.get("visit") or secrets.token_hex(),
        list(request.form.items(multi=True)),
        uploads,
    )
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
