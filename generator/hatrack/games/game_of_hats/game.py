"""All that the shared code sees of this game."""

from typing import TYPE_CHECKING

from hatrack.games.game_of_hats.generate.hat_list import REAL_HATS
from hatrack.games.game_of_hats.log_schema import VERBS
from hatrack.games.game_of_hats.rules.derive import derive
from hatrack.games.game_of_hats.rules.full_entries import full_entries
from hatrack.games.game_of_hats.rules.gifts import half_gifts
from hatrack.games.game_of_hats.rules.ruleset import EXTRAS, HATS, Ruleset, make_ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import KEY, Foe, Hatmancer, HouseRules
from hatrack.model.adventure_rules import AdventureRules
from hatrack.model.game import Game, Views
from hatrack.model.pregen import PregenRequest, Pregens

if TYPE_CHECKING:
    from hatrack.model.imports.importer import Importer


def _views() -> Views[Ruleset, Sheet, Foe]:
    from hatrack.games.game_of_hats.generate.sharing import shared_remarks, wearers_of
    from hatrack.games.game_of_hats.views import (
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
        facts=facts.GameOfHatsFacts,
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
        earned=lambda sheet: sheet.earned,
        offers=between_games.offers,
        why_no_offers=between_games.why_no_offers,
        questions=between_games.questions,
        sharing=lambda party: shared_remarks(wearers_of(party)),
    )


def _adventures() -> AdventureRules[Ruleset, Sheet, Foe]:
    from hatrack.games.game_of_hats.adventures import ADVENTURES

    return ADVENTURES


def _importer() -> "Importer[Hatmancer, Ruleset, Sheet]":
    from hatrack.games.game_of_hats.imports import IMPORTER

    return IMPORTER


def _pregen(request: PregenRequest[Ruleset, Sheet]) -> Pregens:
    from hatrack.games.game_of_hats.generate.pregen import pregen

    return pregen(request)


def _redeal(request: PregenRequest[Ruleset, Sheet], old: Hatmancer) -> Pregens:
    from hatrack.games.game_of_hats.redeal import redeal

    return redeal(request, old)


GAME: Game[Hatmancer, Ruleset, Sheet, Foe] = Game(
    key=KEY,
    title="The Game of Hats",
    pitch="Put on a real hat, and you have its powers.",
    to_bring="a pencil and four six-sided dice for each person",
    sheet_title="Hat Rack",
    gm_title="Milliner",
    credit="The Game of Hats is by Brandon Schmelz (Blind Catharsis Games, 2006). "
    "This is an unofficial aid, in our own words.",
    rules_model=HouseRules,
    character_model=Hatmancer,
    signature_key="hats",
    foe_model=Foe,
    catalogues=(HATS, EXTRAS),
    make_ruleset=make_ruleset,
    derive=derive,
    party_problems=half_gifts,
    log_verbs=VERBS,
    full_entries=full_entries,
    views=_views,
    adventures=_adventures,
    importer=_importer,
    pregen=_pregen,
    props=REAL_HATS,
    redeal=_redeal,
    tone="silly",
)
