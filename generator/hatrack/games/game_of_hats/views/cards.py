"""What the cards and the name tents say."""

from collections.abc import Iterator, Sequence

from hatrack.core.text import listed, match_key, signed_decimal
from hatrack.games.game_of_hats.rules.control import MARKS
from hatrack.games.game_of_hats.rules.roll_tables import roll_table
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.rules.sheet import Hat, Sheet
from hatrack.games.game_of_hats.schema import Extra, HatKind
from hatrack.games.game_of_hats.views.facts import how_often, mean_gain, prices
from hatrack.model.cards import Block, Card, Line, Ticks


def cards(ruleset: Ruleset, party: Sequence[Sheet]) -> list[Card]:
    """Return a card for each of the party's Hats, or each classic Hat, and for each Extra."""
    hats = [_hat_card(sheet, hat) for sheet in party for hat in sheet.hats]
    owned = [o.extra for s in party for o in (*s.extras, *(e for h in s.hats for e in h.extras))]
    extras = dict.fromkeys([*owned, *ruleset.extras_on_sale])
    return [
        *(hats if party else (_classic_card(kind, ruleset) for kind in ruleset.classics)),
        *(_extra_card(extra, ruleset, spare=extra not in owned) for extra in extras),
    ]


def tent(sheet: Sheet) -> list[Card]:
    """Return a name tent's rows: one for each Hat, with its Drawbacks."""

    def row(hat: Hat) -> Card:
        first, *rest = hat.drawbacks or [""]
        lines = (Line(first, lead="Drawbacks:" if rest else "Drawback:"), *map(Line, rest))
        return Card("", hat.name, lines, hat.art, ("Rank", str(hat.rank)))

    return [row(hat) for hat in sheet.hats]


def _extra_card(extra: Extra, ruleset: Ruleset, *, spare: bool) -> Card:
    blocks: list[Block] = [Line(extra.text)] if extra.text else []
    blocks.append(Line(f"It costs {prices(extra)}, and {how_often(extra)}.", style="flavour"))
    if (gain := mean_gain(extra)) is not None:
        average = f"By our count, it is worth {signed_decimal(gain)} on an average roll."
        blocks.append(Line(average, style="flavour"))
    if extra.effect.uses:
        blocks.append(Ticks(f"Times used in this {extra.effect.per}", extra.effect.uses))
    blocks.append(Line("Who has it", style="heading"))
    return Card(
        "Extra",
        extra.name,
        tuple(blocks),
        badge=("Cost", str(extra.cost)),
        ruled=True,
        origin="homebrew" if ruleset.is_homebrew(extra) else None,
        spare=spare,
    )


def _hat_card(sheet: Sheet, hat: Hat) -> Card:
    listed_rows = set(map(match_key, hat.drawback_kind.drawbacks))
    blocks: list[Block] = [Line(hat.powers, style="flavour", optional=True)] if hat.powers else []
    if hat.extras:
        blocks.append(Line(listed(owned.title for owned in hat.extras), lead="Extras:"))
    blocks.append(Ticks("X marks", MARKS, hat.marks))
    if hat.owed:
        blocks.append(Line(listed(hat.owed), lead="It owes"))
    blocks += _drawback_table(hat.drawback_kind, sheet.ruleset, hat.drawbacks)
    blocks += (
        Line(text, ticked=True) for text in hat.drawbacks if match_key(text) not in listed_rows
    )
    if not hat.powers:
        blocks.append(Line("Powers", style="heading"))
    rank = ("Rank", str(hat.rank))
    return Card(sheet.character.name, hat.name, tuple(blocks), hat.art, rank, ruled=not hat.powers)


def _classic_card(kind: HatKind, ruleset: Ruleset) -> Card:
    blocks = (
        Line(kind.powers, style="flavour", optional=True),
        *_drawback_table(ruleset.drawback_kind(kind), ruleset, ()),
    )
    return Card("A classic Hat", kind.name, blocks, ruleset.art_for(kind))


def _drawback_table(kind: HatKind, ruleset: Ruleset, drawbacks: Sequence[str]) -> Iterator[Line]:
    """A Drawback table, with a box on each row that is filled if the Hat has that one."""
    table, has = roll_table(kind.drawbacks), set(map(match_key, drawbacks))
    yield Line(
        "",
        lead="Drawback table" if table.die == "d6" else f"Drawbacks ({table.die})",
        style="heading",
        origin="homebrew" if ruleset.is_homebrew(kind) else "ideas",
    )
    for faces, text in table.rows:
        yield Line(text, label=faces, ticked=match_key(text) in has)
    if table.again:
        yield Line("Roll again", label=table.again, style="flavour")
