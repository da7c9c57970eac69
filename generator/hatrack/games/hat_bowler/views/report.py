"""A sheet for the terminal and for scripts."""

from hatrack.core.dice import percent
from hatrack.core.text import columns, counted, signed
from hatrack.games.hat_bowler.rules import rolling
from hatrack.games.hat_bowler.rules.sheet import Sheet
from hatrack.games.hat_bowler.rules.traits import advantage
from hatrack.games.hat_bowler.schema import KEY, TypedTrait
from hatrack.games.hat_bowler.views.trait_text import rules_of, worth

_LEADS = range(4)


def to_json(sheet: Sheet) -> dict[str, object]:
    """Return what `show --json` prints."""
    character = sheet.character
    return {
        "game": KEY,
        "name": character.name,
        "hp": character.hp,
        "ac": sheet.ac,
        "xp": character.xp,
        "advancements_owed": sheet.advancements_owed,
        "scores": dict(sheet.scores),
        "traits": list(map(_trait_json, sheet.traits)),
    }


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
    owed = sheet.advancements_owed
    lines.append(
        f"HP {character.hp}, AC {sheet.ac}, XP {character.xp}"
        + (f"; {counted(owed, 'Advancement')} to take" if owed else "")
    )
    lines.append(", ".join(f"{name} {signed(score)}" for name, score in sheet.scores.items()))
    for trait in sheet.traits:
        modifier = "" if trait.modifier is None else f" {signed(trait.modifier)}"
        lines += ["", f"{trait.name}{modifier} ({trait.type.capitalize()})"]
        lines += (f"  {text}: {worth(text)}" for text in trait.adjectives)
        lines += (f"  {line.lead} {line.text}" for line in rules_of(trait))
        if trait.type == "attribute":
            rows = [
                [
                    f"Lead of {lead}, %",
                    *map(percent, sheet.odds(trait.modifier or 0, lead).values()),
                ]
                for lead in _LEADS
            ]
            lines += columns([["Outcome at least", *map(str, sheet.levels_shown)], *rows])
    return lines
