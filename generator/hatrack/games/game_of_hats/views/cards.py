"""What the cards and the name tents say."""

from collections.abc import Iterator, Sequence

from hatrack.core.cards import Block, Card, Grid, Line, Ticks
from hatrack.core.dice import percent
from hatrack.core.text import listed, signed_decimal
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Extra, HatKind
from hatrack.games.game_of_hats.views.facts import how_often, mean_gain, prices


def cards(ruleset: Ruleset, party: Sequence[Sheet]) -> list[Card]:
    """Return the cards for the Extras, the party's Hats and their Drawback tables."""
    hats = [(sheet, hat) for sheet in party for hat in sheet.hats]
    owned = [o.extra for s in party for o in (*s.extras, *(e for h in s.hats for e in h.extras))]
    tables = [hat.table for _, hat in hats] if party else map(ruleset.table_for, ruleset.classics)
    return [
        *map(_extra_card, dict.fromkeys([*ruleset.extras_on_sale, *owned])),
        *(_hat_card(sheet, hat) for sheet, hat in hats),
        *(_table_card(kind, ruleset) for kind in dict.fromkeys(tables)),
    ]


def tent(sheet: Sheet) -> list[Card]:
    """Return a name tent's panels: one for each Hat."""
    return [
        Card("", hat.name, tuple(_drawbacks(hat)), hat.art, ("Rank", str(hat.rank)), ruled=True)
        for hat in sheet.hats
    ]


def _extra_card(extra: Extra) -> Card:
    blocks: list[Block] = [Line(extra.text)] if extra.text else []
    blocks += [Line(f"{prices(extra)}.", lead="Costs")] if extra.cost_step else []
    blocks.append(Line(f"{how_often(extra)}.", lead="Buy it"))
    if (gain := mean_gain(extra)) is not None:
        blocks.append(Line(f"{signed_decimal(gain)} on a plain roll.", lead="On average:"))
    if extra.effect.uses:
        blocks.append(Ticks(f"Each {extra.effect.per}", extra.effect.uses))
    blocks.append(Line("Bought by", style="heading"))
    return Card("Extra", extra.name, tuple(blocks), badge=("Cost", str(extra.cost)), ruled=True)


def _hat_card(sheet: Sheet, hat: Hat) -> Card:
    odds = hat.odds_shown(6)
    blocks: list[Block] = [Line(hat.powers, style="flavour")] if hat.powers else []
    blocks.append(Grid((("Diff.", *map(str, odds)), ("%", *map(percent, odds.values())))))
    if hat.extras:
        blocks.append(Line(listed(owned.title for owned in hat.extras), lead="Extras:"))
    blocks += (Ticks(each.extra.name, min(each.uses, 12)) for each in hat.extras if each.uses)
    blocks += [Ticks("X marks", MARKS, hat.marks), *_drawbacks(hat)]
    rank = ("Rank", str(hat.rank))
    return Card(sheet.character.name, hat.name, tuple(blocks), hat.art, rank, ruled=True)


def _drawbacks(hat: Hat) -> Iterator[Line]:
    yield Line("Drawbacks", style="heading")
    yield from (Line(text) for text in hat.drawbacks)
    if hat.owed:
        yield Line(listed(hat.owed), lead="Owes")


def _table_card(kind: HatKind, ruleset: Ruleset) -> Card:
    table = roll_table(kind.drawbacks)
    rows = [*table.rows, *([(table.again, "Roll again")] if table.again else [])]
    # A d66 range is too wide for the margin.
    lines = tuple(
        Line(text, label=faces) if len(faces) <= 3 else Line(text, lead=faces)
        for faces, text in rows
    )
    return Card(f"Drawbacks: roll a {table.die}", kind.name, lines, ruleset.art_for(kind))
