"""Importing from the browser. Each import has an address of its own, with its answers in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.model.campaign import Campaign
from hatrack.model.imports.source import Source
from hatrack.server.import_attempts import Attempt, keep, kept
from hatrack.server.pages import needs_campaign, page
from hatrack.server.views.party import party
from hatrack.server.wording import for_a_page
from hatrack.server.writes import OUT_OF_DATE, Done, RefusedError, accepted, campaign_now, writes

routes = Blueprint("imports", __name__, url_prefix="/import")

_DID = {
    "add": "Imported {}, who joins the party.",
    "log": "Imported what happened to {}.",
    "nothing": "There was nothing new for {}.",
}


@routes.post("")
@writes(party)
def start() -> Done:
    """Lead to what a link or some files would do, or refuse them."""
    campaign, files = campaign_now(), request.files.getlist("files")
    sources = [Source(file.filename, file.read()) for file in files if file.filename]
    if (text := request.form.get("link", "")).strip():
        sources.append(Source.pasted(text))
    if not sources:
        raise RefusedError("Paste a link or choose a file first.", field="link")
    attempt = Attempt(campaign.root, sources, {})
    if not attempt.result.value and not (attempt.needs_a_character and campaign.characters):
        raise _refusal(attempt)
    # The builder's button has already said that it adds the character.
    if (
        "add" in request.form
        and (plan := attempt.result.value)
        and plan.new_files
        and not plan.logs
    ):
        return _carried_out(attempt, seen=())
    return Done(url_for(".show", key=keep(campaign.root, sources)))


@routes.get("/<key>")
@needs_campaign
def show(campaign: Campaign, key: str) -> Response:
    """Return what an import will do, and its questions."""
    return page("import.html", attempt=_attempt(campaign.root, key), for_a_page=for_a_page)


@routes.post("/<key>")
@writes(show)
def agree(key: str) -> Done:
    """Carry an import out with the form's answers or, if there is more to see, show it again."""
    shown, ticked = _attempt(campaign_now().root, key), request.form.getlist("yes")
    if shown.digest != request.form.get("shown"):
        raise RefusedError(OUT_OF_DATE)
    answers = {**shown.answers, **{each.id: each.id in ticked for each in shown.questions}}
    attempt = replace(shown, answers=answers, character=request.form.get("character", ""))
    if shown.needs_a_character and not (shown.character or attempt.character):
        raise RefusedError("Choose whose it is.", field="character")
    asks_more = any(each.id not in answers for each in attempt.questions)
    is_settled = attempt.character == shown.character and attempt.would_write and not asks_more
    if is_settled and "look" not in request.form:
        return _carried_out(attempt, seen=[line for item in shown.items for line in item.remarks])
    yes, no = ([id_ for id_, answer in answers.items() if answer is said] for said in (True, False))
    return Done(url_for(".show", key=key, yes=yes, no=no, character=attempt.character or None))


def _attempt(root: Path, key: str) -> Attempt:
    if not (sources := kept(root, key)):
        raise NotFound("That import is too old. Start it again on the Party page.")
    answers = {id_: said == "yes" for said in ("yes", "no") for id_ in request.args.getlist(said)}
    return Attempt(root, sources, answers, request.args.get("character", ""))


def _refusal(attempt: Attempt) -> RefusedError:
    errors = [each for each in attempt.result.diagnostics if each.severity == "error"]
    files = tuple(file.filename for file in request.files.getlist("files") if file.filename)
    pasted = [each for each in errors if not each.location.file.startswith(files)]
    messages = (
        each.message
        if each in pasted and not errors[1:]
        else f"In {each.location.file}: {each.message}"
        for each in errors
    )
    return RefusedError(*map(for_a_page, messages), field="link" if pasted else "files")


def _carried_out(attempt: Attempt, seen: Sequence[str]) -> Done:
    """Import, and say so, with any remarks that the GM has yet to see."""
    plan: api.ImportPlan = accepted(attempt.carry_out)
    items = [item for item in plan.items if item.action != "nothing"] or plan.items
    lines = [_DID[item.action].format(item.name) for item in items]
    lines += (for_a_page(line) for item in plan.items for line in item.remarks if line not in seen)
    address = url_for("party.party", _anchor=f"of-{Path(items[0].file).stem}")
    return Done(address, [line for line in dict.fromkeys(lines) if line])
