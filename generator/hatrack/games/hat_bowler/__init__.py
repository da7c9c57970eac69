"""HAT (HP, AC, Twenty-sided), Bowler edition, by JasonP."""

from hatrack.core.game import Catalogue, Game, on_demand
from hatrack.games.hat_bowler.derive import derive
from hatrack.games.hat_bowler.models import KEY, TYPES, Adventurer, Foe, HouseRules, ListedTrait
from hatrack.games.hat_bowler.ruleset import Ruleset, make_ruleset
from hatrack.games.hat_bowler.sheet import Sheet

GAME: Game[Ruleset, Sheet] = Game(
    key=KEY,
    title="HAT, Bowler edition",
    sheet_title="Adventurer Sheet",
    gm_title="GM",
    credit="HAT is by JasonP (Wishray wiki, 2013). "
    "This is an unofficial aid, in our own words, to the part of it that we know.",
    rules_model=HouseRules,
    character_model=Adventurer,
    telltale="traits",
    foe_model=Foe,
    catalogues=(Catalogue("traits", ListedTrait, TYPES, doubts=("substance",)),),
    ruleset=make_ruleset,
    derive=derive,
    to_json=on_demand(__name__, "report", "to_json"),
    describe=on_demand(__name__, "report", "describe"),
    facts=on_demand(__name__, "facts", "facts"),
    cards=on_demand(__name__, "cards", "cards"),
    tent=on_demand(__name__, "cards", "tent"),
    briefing=on_demand(__name__, "briefing", "briefing"),
    explorer=on_demand(__name__, "explorer", "explorer"),
    pregen=on_demand(__name__, "pregen", "pregen"),
)
