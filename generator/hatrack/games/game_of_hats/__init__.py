"""The Game of Hats, by Brandon Schmelz."""

from hatrack.core.game import Catalogue, Game, on_demand
from hatrack.games.game_of_hats.catalogue import Extra, HatKind
from hatrack.games.game_of_hats.derive import derive
from hatrack.games.game_of_hats.models import KEY, Foe, Hatmancer, HouseRules
from hatrack.games.game_of_hats.ruleset import Ruleset, make_ruleset
from hatrack.games.game_of_hats.sheet import Sheet

GAME: Game[Ruleset, Sheet] = Game(
    key=KEY,
    title="The Game of Hats",
    sheet_title="Hat Rack",
    gm_title="Milliner",
    credit="The Game of Hats is by Brandon Schmelz (Blind Catharsis Games, 2006). "
    "This is an unofficial aid, in our own words.",
    rules_model=HouseRules,
    character_model=Hatmancer,
    telltale="hats",
    foe_model=Foe,
    catalogues=(
        Catalogue("hats", HatKind, doubts=("unknown-kind",)),
        Catalogue(
            "extras",
            Extra,
            doubts=("unknown-extra", "extra-scope", "extra-limit", "points", "self-lost"),
        ),
    ),
    ruleset=make_ruleset,
    derive=derive,
    to_json=on_demand(__name__, "report", "to_json"),
    describe=on_demand(__name__, "report", "describe"),
    aftermath=on_demand(__name__, "report", "aftermath"),
    facts=on_demand(__name__, "facts", "facts"),
    cards=on_demand(__name__, "cards", "cards"),
    tent=on_demand(__name__, "cards", "tent"),
    briefing=on_demand(__name__, "briefing", "briefing"),
    explorer=on_demand(__name__, "explorer", "explorer"),
    pregen=on_demand(__name__, "pregen", "pregen"),
    pregen_options=("--hats", "--earned"),
)
