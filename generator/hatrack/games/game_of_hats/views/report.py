"""A sheet for the terminal and for scripts."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from hatrack.core.dice import percent
from hatrack.core.text import columns, counted, listed, signed_decimal
from hatrack.games.game_of_hats.rules.control import MARKS, RISKY_RANK
from hatrack.games.game_of_hats.rules.purchases import Purchase, can_buy
from hatrack.games.game_of_hats.rules.sheet import Hat, Owned, Sheet
from hatrack.games.game_of_hats.schema import KEY


def to_json(sheet: Sheet) -> dict[str, object]:
    """Return what `show --json` prints."""

    def extras(owned: Sequence[Owned]) -> dict[str, int]:
        return {each.extra.name: each.count for each in owned}

    return {
        "game": KEY,
        "name": sheet.character.name,
        "control": sheet.control,
        "self": sheet.self,
        "control_check": str(sheet.check_chance),
        "points": {"earned": sheet.earned, "unspent": sheet.unspent},
        "extras": extras(sheet.extras),
        "hats": [
            {
                "name": hat.name,
                "rank": hat.rank,
                "marks": hat.marks,
                "drawbacks": list(hat.drawbacks),
                "drawbacks_owed": hat.drawbacks_owed,
                "checks_owed": hat.checks_owed,
                "extras": extras(hat.extras),
                "odds": {str(difficulty): str(chance) for difficulty, chance in hat.odds.items()},
            }
            for hat in sheet.hats
        ],
        "can_buy": [
            {
                "kind": offer.kind,
                "hat": offer.hat,
                "extra": offer.extra,
                "cost": offer.cost,
                "control": offer.control,
                "mean_gain": None if offer.mean_gain is None else str(offer.mean_gain),
            }
            for offer in can_buy(sheet)
        ],
    }


def describe(sheet: Sheet) -> list[str]:
    """Return the lines that `show` prints."""
    character = sheet.character
    lines = [character.name + (" (retired)" if character.retired else "")]
    lines += [character.concept] if character.concept else []
    lines.append(f"Control {sheet.control}, Self {sheet.self}; {_check(sheet.check_chance)}")
    lines += (f"{owned.title}: {owned.extra.text}" for owned in sheet.extras)
    for hat in sheet.hats:
        lines += ["", f"{hat.name}, Rank {hat.rank}, with {hat.marks} of {MARKS} Xs"]
        lines += (f"  Extra: {owned.title}" for owned in hat.extras)
        lines += (f"  Drawback: {text}" for text in hat.drawbacks)
        odds = hat.odds_shown(9)
        rows = [["Difficulty", *map(str, odds)], ["Chance, %", *map(percent, odds.values())]]
        lines += columns(rows)
    return [*lines, "", *_owed_lines(sheet), *_points(sheet)]


def describe_changes(before: Sheet, after: Sheet) -> list[str]:
    """Return the lines that say what followed from new log entries."""
    earlier = {hat.name: hat for hat in before.hats}
    lines = [
        f"{hat.name} is Rank {hat.rank}, with {hat.marks} of {MARKS} Xs and "
        f"{counted(len(hat.drawbacks), 'Drawback')}."
        for hat in after.hats
        if earlier.get(hat.name) != hat
    ]
    kept = {hat.name for hat in after.hats}
    lines += (f"They no longer have a Hat called {name}." for name in earlier if name not in kept)
    lines += (
        f"The new Drawback of {hat.name} is: {text}"
        for hat in after.hats
        if hat.name in earlier
        for text in hat.drawbacks[len(earlier[hat.name].drawbacks) :]
    )
    if after.control != before.control:
        lines.append(
            f"Control is now {after.control} (was {before.control}) and Self {after.self}; "
            f"{_check(after.check_chance)}."
        )
    return [*lines, *_owed_lines(after), *_points(after)]


def party_row(sheet: Sheet) -> dict[str, str]:
    """Return a Hatmancer's line in the table of the party."""
    return {
        "Control": str(sheet.control),
        "Self": str(sheet.self),
        "To spend": str(sheet.unspent),
        "Hats and Ranks": ", ".join(f"{hat.name} {hat.rank}" for hat in sheet.hats),
        "Owes": _all_owed(sheet),
    }


def log_names(sheet: Sheet) -> dict[str, list[str]]:
    """Return the names that the fields of a Hatmancer's next log entry can choose among."""
    ruleset = sheet.ruleset
    return {
        "hats": [hat.name for hat in sheet.hats],
        "drawbacks": [text for hat in sheet.hats for text in hat.drawbacks],
        "kinds": [kind.name for kind in (*ruleset.bundled_hats, *ruleset.own_hats)],
        "extras": [extra.name for extra in ruleset.extras.values()],
    }


def after_award(sheet: Sheet) -> list[str]:
    """Return a Hatmancer's points and what they owe, as cells of a table."""
    owes = f"owes {owed}" if (owed := _all_owed(sheet)) else ""
    return [f"{counted(sheet.unspent, 'point')} to spend", f"{sheet.earned:,} earned", owes]


def _all_owed(sheet: Sheet) -> str:
    drawbacks = sum(hat.drawbacks_owed for hat in sheet.hats)
    checks = sum(hat.checks_owed for hat in sheet.hats)
    owed = ((drawbacks, "Drawback"), (checks, "Control Check"))
    return listed(counted(count, noun) for count, noun in owed if count)


def _check(chance: Fraction) -> str:
    if not chance:
        return "a Control Check can't pass"
    return f"a Control Check passes {percent(chance)}% of the time"


def check_owed(hat: Hat, sheet: Sheet) -> str:
    """Return a sentence on the Control Checks that a Hat owes, and how to make one."""
    owed = counted(hat.checks_owed, "Control Check")
    return f"{hat.name} owes {owed}: the two lowest of 3d6 must reach {sheet.control}."


def _owed_lines(sheet: Sheet) -> Iterator[str]:
    for hat in sheet.hats:
        if hat.checks_owed:
            yield check_owed(hat, sheet)
        if hat.drawbacks_owed:
            ideas = " Some ideas:" if hat.suggestions else ""
            yield f"{hat.name} owes {counted(hat.drawbacks_owed, 'Drawback')}.{ideas}"
            yield from (f"  - {text}" for text in hat.suggestions[:3])


def _points(sheet: Sheet) -> list[str]:
    points = f"{counted(sheet.unspent, 'point')} to spend, of {sheet.earned:,} earned."
    offers = can_buy(sheet)
    if not offers:
        return [points]
    hats = {hat.name: hat for hat in sheet.hats}
    rows = [
        [
            offer.label,
            str(offer.cost),
            str(offer.control),
            "" if offer.mean_gain is None else signed_decimal(offer.mean_gain),
            calls_for(offer, hats.get(offer.hat or "")),
        ]
        for offer in offers
    ]
    heads = [
        "Can buy",
        "Cost",
        "Control",
        "Mean roll",
        "Calls for" if any(r[4] for r in rows) else "",
    ]
    return [points, *columns([heads, *rows], left=(0, 4))]


def calls_for(offer: Purchase, hat: Hat | None) -> str:
    """Return what a purchase would make this Hat owe, in words."""
    risky = offer.kind == "raise" and hat is not None and hat.rank + 1 >= RISKY_RANK
    first = risky and hat is not None and not (hat.drawbacks or hat.drawbacks_owed)
    calls = (("a Drawback", first), ("a check", risky or offer.kind == "new_hat"))
    return listed(text for text, called in calls if called)
