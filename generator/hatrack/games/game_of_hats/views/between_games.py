"""A Hatmancer's purchases, and the Drawbacks and Control Checks that follow them."""

from hatrack.core.text import counted
from hatrack.games.game_of_hats.rules.advancement import AWARDS
from hatrack.games.game_of_hats.rules.purchases import Purchase, can_buy
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.views.report import calls_for, check_owed, log_names
from hatrack.model.between_games import Blank, Offer, Question, UsualAward

USUAL_AWARD = UsualAward(
    AWARDS[len(AWARDS) // 2],
    "Advancement Points",
    f"{AWARDS[0]} to {AWARDS[-1]} is usual, and perhaps one more for a player who stood out.",
)


def offers(ruleset: Ruleset, sheet: Sheet) -> list[Offer]:
    """Return what their points would buy: Ranks, a new Hat, and then Extras."""
    order = ("raise", "new_hat", "extra")
    purchases = sorted(can_buy(sheet), key=lambda purchase: order.index(purchase.kind))
    return [_offer(purchase, sheet) for purchase in purchases]


def why_no_offers(sheet: Sheet) -> str:
    """Return that their points will keep."""
    return "There is nothing that they can buy yet. Any points are kept for next time."


def _offer(purchase: Purchase, sheet: Sheet) -> Offer:
    label, price = purchase.label, counted(purchase.cost, "point")
    if purchase.extra:
        text = next(e.text for e in sheet.ruleset.extras_on_sale if e.name == purchase.extra)
        details = (("hat", purchase.hat),) if purchase.hat else ()
        return Offer(label, price, "extra", purchase.extra, details, effect=text, kind="Extras")
    calls = calls_for(purchase, next((h for h in sheet.hats if h.name == purchase.hat), None))
    change = "stays at" if purchase.control == sheet.control else "becomes"
    effect = f"Control {change} {purchase.control}." + (f" It calls for {calls}." if calls else "")
    name = Blank("The new Hat’s name", suggestions=log_names(sheet)["kinds"])
    blanks = () if purchase.hat else (name,)
    return Offer(label, price, purchase.kind, purchase.hat or "", blanks=blanks, effect=effect)


def questions(sheet: Sheet) -> list[Question]:
    """Return what each Hat owes next. As the rules have it, a Drawback comes before a check."""
    return [
        _drawback(hat) if hat.drawbacks_owed else _check(hat, sheet)
        for hat in sheet.hats
        if hat.owed
    ]


def _drawback(hat: Hat) -> Question:
    table = roll_table(hat.drawback_kind.drawbacks)
    rows = [(text, f"{faces}: {text}") for faces, text in table.rows if text in hat.suggestions]
    how = f"Choose one, or roll a {table.die}"
    how += " until you get one of these." if table.again or len(rows) < len(table.rows) else "."
    text = f"{hat.name} owes {counted(hat.drawbacks_owed, 'Drawback')}. {how if rows else ''}"
    return Question("drawback-owed", text.strip(), (("hat", hat.name),), rows)


def _check(hat: Hat, sheet: Sheet) -> Question:
    choices = (("passed", "It passed"), ("failed", "It failed"))
    return Question("check-owed", check_owed(hat, sheet), (("hat", hat.name),), choices)
