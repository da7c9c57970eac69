"""The Game of Hats, by Brandon Schmelz."""

from hatrack.core.game import Catalogue, Game, on_demand
from hatrack.games.game_of_hats.rules.derive import derive
from hatrack.games.game_of_hats.rules.ruleset import Ruleset, make_ruleset
from hatrack.games.game_of_hats.rules.sheet import Sheet
from hatrack.games.game_of_hats.schema import KEY, Extra, Foe, HatKind, Hatmancer, HouseRules

GAME: Game[Ruleset, Sheet] = Game(
    key=KEY,
    title="The Game of Hats",
    sheet_title="Hat Rack",
    gm_title="Milliner",
    credit="The Game of Hats is by Brandon Schmelz (Blind Catharsis Games, 2006). "
    "This is an unofficial aid, in our own words.",
    rules_model=HouseRules,
    character_model=Hatmancer,
    signature_key="hats",
    foe_model=Foe,
    catalogues=(
        Catalogue("hats", HatKind, suppressed_codes=("unknown-kind",)),
        Catalogue(
            "extras",
            Extra,
            suppressed_codes=("unknown-extra", "extra-scope", "extra-limit", "points", "self-lost"),
        ),
    ),
    ruleset=make_ruleset,
    derive=derive,
    to_json=on_demand(__package__, "views.report", "to_json"),
    describe=on_demand(__package__, "views.report", "describe"),
    describe_changes=on_demand(__package__, "views.report", "describe_changes"),
    facts=on_demand(__package__, "views.facts", "facts"),
    cards=on_demand(__package__, "views.cards", "cards"),
    tent=on_demand(__package__, "views.cards", "tent"),
    gm_summary=on_demand(__package__, "views.gm_summary", "gm_summary"),
    explorer=on_demand(__package__, "views.explorer", "explorer"),
    pregen=on_demand(__package__, "generate.pregen", "pregen"),
    pregen_options=("--hats", "--earned"),
)
