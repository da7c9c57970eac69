"""Party: see everyone, and add, rename, reseat, redeal or retire a character."""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, request, url_for
from werkzeug.exceptions import NotFound

from hatrack import api
from hatrack.core import limits
from hatrack.core.diagnostics import CommandError
from hatrack.model.campaign import Campaign
from hatrack.model.log_verbs import LogField
from hatrack.model.pregen import Seat
from hatrack.model.seating import tables_of
from hatrack.model.sign_up import same_spelling
from hatrack.server import dealing, log_forms
from hatrack.server.pages import needs_campaign, page
from hatrack.server.wording import for_a_page
from hatrack.server.writes import (
    OUT_OF_DATE,
    Done,
    RefusedError,
    accepted,
    applied,
    campaign_now,
    named_character,
    writes,
)

routes = Blueprint("party", __name__, url_prefix="/party")


@routes.get("")
@needs_campaign
def party(campaign: Campaign) -> Response:
    """Return everyone, table by table, and the forms that add to them."""
    return _page(
        "party.html",
        campaign,
        earned=[campaign.game.views().earned(each.sheet) for each in campaign.party],
    )


@routes.post("/add")
@writes(party)
def add() -> Done:
    """Deal a character for one player."""
    campaign = campaign_now()
    seat, earned = _typed_seat(campaign), int(_typed("earned", number=True) or 0)
    if not 0 <= earned <= limits.NUMBER:
        raise RefusedError(f"Type a number from 0 to {limits.NUMBER:,}.", field="earned")
    options = api.PregenOptions(seat, earned=earned or None)
    made = accepted(lambda: api.pregen(campaign.root, options), "props" * bool(seat.props))
    accepted(lambda: api.load(campaign.root))  # which checks what was typed
    ((file, dealt),) = made.characters.items()
    line = f"{dealt['name']} joins the party{f', for {seat.player}' if seat.player else ''}."
    return Done(_address(Path(file).stem), [line, *map(for_a_page, made.remarks)])


@routes.post("/redeal/<stem>")
@writes(lambda stem: party())
def redeal(stem: str) -> Done:
    """Deal another character in one's place."""
    added, lines = dealing.redeal(campaign_now(), stem)
    return Done(_address(added), lines)


@routes.post("/retire/<stem>")
@writes(lambda stem: party())
def retire(stem: str) -> Done:
    """Take a character out of the party, or bring them back."""
    loaded, is_back = named_character(campaign_now(), stem), "back" in request.form
    applied(api.plan_keys(loaded.path, {"retired": None if is_back else True}))
    did = "is back in the party" if is_back else "has retired, and keeps their sheet"
    return Done(_address(stem if is_back else ""), [f"{loaded.character.name} {did}."])


@routes.post("/refit/<stem>")
@writes(lambda stem: party())
def refit(stem: str) -> Done:
    """Fit an unplayed adventure to the party as it is."""
    return Done(_address(), dealing.refit(campaign_now(), stem))


@routes.get("/characters/<stem>")
@needs_campaign
def character(campaign: Campaign, stem: str) -> Response:
    """Return one character's forms. Given a new `name`, it shows what that would change."""
    if (loaded := next((each for each in campaign.characters if each.stem == stem), None)) is None:
        raise NotFound("There is nobody by that name in the campaign.")
    name, plan = request.args.get("name", ""), None
    with suppress(CommandError):  # the form says why, when it is sent again
        plan = api.plan_rename(campaign.root, loaded.path.name, name).value if name else None
    return _page("party-character.html", campaign, loaded=loaded, name=name, plan=plan)


@routes.post("/characters/<stem>/name")
@writes(character)
def rename(stem: str) -> Done:
    """Lead to what a new name would change or, once that has been shown, change it."""
    campaign = campaign_now()
    loaded, name = named_character(campaign, stem), _typed("name")
    plan = accepted(lambda: api.plan_rename(campaign.root, loaded.path.name, name), "name")
    if not plan.edits:
        raise RefusedError("That is their name already. Type the new one.", field="name")
    if "shown" not in request.form:
        return Done(url_for(".character", stem=stem, name=name))
    if request.form["shown"] != plan.based_on:
        raise RefusedError(OUT_OF_DATE)
    accepted(lambda: api.apply_plan(campaign.root, plan))
    return Done(_address(stem), [f"{loaded.character.name} is now {name}."])


@routes.post("/characters/<stem>/seat")
@writes(character)
def reseat(stem: str) -> Done:
    """Change who plays a character, and at which table."""
    campaign = campaign_now()
    loaded, seat = named_character(campaign, stem), _typed_seat(campaign)
    typed, old = {"player": seat.player, "table": seat.table}, loaded.character
    keys = {key: value or None for key, value in typed.items() if value != getattr(old, key)}
    applied(api.plan_keys(loaded.path, keys))
    who = f"is played by {seat.player}" if seat.player else "has no player"
    where = f", at table {seat.table}" if seat.table else ""
    return Done(_address(stem), [f"{old.name} {who}{where}."])


def _page(template: str, campaign: Campaign, **context: object) -> Response:
    return page(template, tables=tables_of(campaign.party), **context)


def _address(stem: str = "") -> str:
    return url_for("party.party", _anchor=f"of-{stem}" if stem else None)


def _typed(key: str, *, number: bool = False) -> str:
    options = log_forms.typed(LogField(key, "number" if number else "text", label=key, help=""))
    return " ".join(word for _, value in options for word in str(value).split())


def _typed_seat(campaign: Campaign) -> Seat:
    seat = Seat(_typed("player"), _typed("table"), _typed("props"))
    return same_spelling([seat], [each.character for each in campaign.party])[0]
