"""All that the shared code sees of this game."""

from typing import TYPE_CHECKING

from hatrack.games.hat_bowler.log_schema import VERBS
from hatrack.games.hat_bowler.rules.derive import derive
from hatrack.games.hat_bowler.rules.ruleset import TRAITS, Ruleset, make_ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import KEY, Adventurer, Foe, HouseRules
from hatrack.model.adventure_rules import AdventureRules
from hatrack.model.game import Game, Views
from hatrack.model.pregen import PregenRequest, Pregens

if TYPE_CHECKING:
    from hatrack.model.imports.importer import Importer


def _views() -> Views[Ruleset, Sheet, Foe]:
    from hatrack.games.hat_bowler.views import (
        between_games,
        cards,
        explorer,
        facts,
        gm_summary,
        player_pages,
        report,
        screen,
    )

    return Views(
        to_json=report.to_json,
        describe=report.describe,
        facts=facts.HatBowlerFacts,
        cards=cards.cards,
        tent=cards.tent,
        gm_summary=gm_summary.gm_summary,
        explorer=explorer.explorer,
        builder=player_pages.builder,
        play=player_pages.play,
        standing=screen.standing,
        party_row=report.party_row,
        log_names=report.log_names,
        after_award=report.after_award,
        describe_changes=report.describe_changes,
        usual_award=between_games.USUAL_AWARD,
        earned=lambda sheet: sheet.xp,
        offers=between_games.offers,
        why_no_offers=between_games.why_no_offers,
        questions=lambda sheet: (),
    )


def _adventures() -> AdventureRules[Ruleset, Sheet, Foe]:
    from hatrack.games.hat_bowler.adventures import ADVENTURES

    return ADVENTURES


def _importer() -> "Importer[Adventurer, Ruleset, Sheet]":
    from hatrack.games.hat_bowler.imports import IMPORTER

    return IMPORTER


def _pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    from hatrack.games.hat_bowler.generate.pregen import pregen

    return pregen(request)


def _redeal(request: PregenRequest[Ruleset, Sheet], old: Adventurer) -> Pregens:
    from hatrack.games.hat_bowler.redeal import redeal

    return redeal(request, old)


GAME: Game[Adventurer, Ruleset, Sheet, Foe] = Game(
    key=KEY,
    title="HAT, Bowler edition",
    pitch="A story game with a twenty-sided die. It needs no hats.",
    to_bring="a pencil for each person, and three or four twenty-sided dice",
    sheet_title="Adventurer Sheet",
    gm_title="GM",
    credit="HAT is by JasonP (Wishray wiki, 2013). "
    "This unofficial aid retells as much of the game as we know, in our own words.",
    rules_model=HouseRules,
    character_model=Adventurer,
    signature_key="traits",
    foe_model=Foe,
    catalogues=(TRAITS,),
    make_ruleset=make_ruleset,
    derive=derive,
    log_verbs=VERBS,
    views=_views,
    adventures=_adventures,
    importer=_importer,
    pregen=_pregen,
    redeal=_redeal,
)
