"""A sheet for the terminal and for scripts."""

from collections.abc import Iterator, Mapping

from hatrack.core.dice import percent
from hatrack.core.text import columns, counted, listed, quoted, signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.currencies import XP_AN_ADVANCEMENT
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import KEY, TypedTrait
from hatrack.games.hat_bowler.views.trait_text import rules_of, titled, worth

_LEADS = range(4)


def to_json(sheet: Sheet) -> dict[str, object]:
    """Return what `show --json` prints."""
    data: dict[str, object] = {
        "game": KEY,
        "name": sheet.character.name,
        "hp": sheet.hp,
        "ac": sheet.ac,
        "xp": sheet.xp,
        "advancements_owed": sheet.advancements_owed,
        "scores": dict(sheet.all_scores),
        "traits": list(map(_trait_json, sheet.traits)),
    }
    if sheet.debts or sheet.xp_in_hand != sheet.xp:
        data["xp_in_hand"] = sheet.xp_in_hand
        data["debts"] = [{"text": debt.text, "rating": debt.rating} for debt in sheet.debts]
    return data


def _trait_json(trait: TypedTrait) -> dict[str, object]:
    data: dict[str, object] = {
        "name": trait.name,
        "type": trait.type,
        "modifier": trait.modifier,
        "adjectives": [{"text": text, "advantage": advantage(text)} for text in trait.adjectives],
    }
    if trait.type == "attribute":
        modifier = trait.modifier or 0
        levels = range(1, rolling.best(modifier) + 2)
        data["odds"] = {
            str(lead): {str(n): str(rolling.chance(n, modifier, lead)) for n in levels}
            for lead in _LEADS
        }
    return data


def describe(sheet: Sheet) -> list[str]:
    """Return the lines that `show` prints."""
    character = sheet.character
    lines = [character.name + (" (retired)" if character.retired else "")]
    lines += [character.concept] if character.concept else []
    lines += [f"HP {sheet.hp}, AC {sheet.ac}, XP {sheet.xp}", *_owed(sheet)]
    lines += [f"Attributes: {_scores(sheet.modifiers)}"] if sheet.modifiers else []
    lines.append(f"Additionals: {_scores(sheet.scores)}")
    for trait in sheet.traits:
        lines += ["", f"{titled(trait)} ({trait.type.capitalize()})"]
        lines += (f"  {text}: {worth(text)}" for text in trait.adjectives)
        lines += (f"  {line.lead} {line.text}" for line in rules_of(trait))
        if trait.type == "attribute":
            odds = (sheet.odds(trait.modifier or 0, lead).values() for lead in _LEADS)
            rows = [[f"With a lead of {n}", *map(percent, row)] for n, row in enumerate(odds)]
            lines += columns([["% chance of these levels", *map(str, sheet.levels_shown)], *rows])
    return lines


def describe_changes(before: Sheet, after: Sheet) -> list[str]:
    """Return the lines that say what followed from new log entries."""
    lines = [f"HP is now {after.hp} (it was {before.hp})."] if after.hp != before.hp else []
    earlier = {trait.name: trait for trait in before.traits}
    for trait in after.traits:
        if trait != earlier.get(trait.name):
            adjectives = f" ({', '.join(trait.adjectives)})" if trait.adjectives else ""
            verb = "now have" if trait.name in earlier else "have gained"
            lines.append(f"They {verb} {titled(trait)}{adjectives}.")
    lines += (f"{quoted(d.name)} is settled." for d in before.debts if d not in after.debts)
    wait = XP_AN_ADVANCEMENT - after.xp_toward_next
    lines.append(f"They have earned {after.xp:,} XP, and {wait} more will bring an Advancement.")
    return [*lines, *_owed(after)]


def party_row(sheet: Sheet) -> dict[str, str]:
    """Return an Adventurer's line in the table of the party."""
    return {
        "HP": str(sheet.hp),
        "AC": str(sheet.ac),
        "XP": str(sheet.xp),
        "Traits": ", ".join(map(titled, sheet.traits)),
        "Has": _outstanding(sheet),
    }


def log_names(sheet: Sheet) -> dict[str, list[str]]:
    """Return the names that the fields of an Adventurer's next log entry can choose among."""
    return {"debts": [debt.text or str(debt.rating) for debt in sheet.debts]}


def after_award(sheet: Sheet) -> list[str]:
    """Return an Adventurer's XP and what they have still to do, as cells of a table."""
    in_hand = f"{sheet.xp_in_hand:,} in hand" if sheet.xp_in_hand != sheet.xp else ""
    return [f"{sheet.xp:,} XP earned", in_hand, _outstanding(sheet)]


def _outstanding(sheet: Sheet) -> str:
    counts = (
        (sheet.advancements_owed, "Advancement", "take"),
        (len(sheet.debts), "Story Debt", "settle"),
    )
    return listed(f"{counted(count, noun)} to {verb}" for count, noun, verb in counts if count)


def _owed(sheet: Sheet) -> Iterator[str]:
    if sheet.xp_in_hand != sheet.xp:
        yield f"They have {sheet.xp_in_hand:,} XP left in hand."
    if sheet.advancements_owed:
        yield f"They have {counted(sheet.advancements_owed, 'Advancement')} to take."
    for debt in sheet.debts:
        yield f"They owe a Story Debt of {debt.rating:,}{': ' + debt.text if debt.text else '.'}"


def _scores(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {signed(score)}" for name, score in scores.items())
