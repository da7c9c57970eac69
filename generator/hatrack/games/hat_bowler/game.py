"""HAT (HP, AC, Twenty-sided), Bowler edition, by JasonP."""

from hatrack.core.game import Catalogue, Game, on_demand
from hatrack.games.hat_bowler.rules.derive import derive
from hatrack.games.hat_bowler.rules.ruleset import Ruleset, make_ruleset
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.schema import KEY, TYPES, Adventurer, Foe, HouseRules, ListedTrait

GAME: Game[Ruleset, Sheet] = Game(
    key=KEY,
    title="HAT, Bowler edition",
    sheet_title="Adventurer Sheet",
    gm_title="GM",
    credit="HAT is by JasonP (Wishray wiki, 2013). "
    "This is an unofficial aid, in our own words, to the part of it that we know.",
    rules_model=HouseRules,
    character_model=Adventurer,
    signature_key="traits",
    foe_model=Foe,
    catalogues=(Catalogue("traits", ListedTrait, TYPES, suppressed_codes=("substance",)),),
    ruleset=make_ruleset,
    derive=derive,
    to_json=on_demand(__package__, "views.report", "to_json"),
    describe=on_demand(__package__, "views.report", "describe"),
    facts=on_demand(__package__, "views.facts", "facts"),
    cards=on_demand(__package__, "views.cards", "cards"),
    tent=on_demand(__package__, "views.cards", "tent"),
    gm_summary=on_demand(__package__, "views.gm_summary", "gm_summary"),
    explorer=on_demand(__package__, "views.explorer", "explorer"),
    pregen=on_demand(__package__, "generate.pregen", "pregen"),
)
