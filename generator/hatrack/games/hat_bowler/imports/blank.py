"""The Adventurer that a player wrote on a blank sheet, where each trait is free text."""

import re

from hatrack.core import limits
from hatrack.core.text import match_key, quoted
from hatrack.games.hat_bowler.rules.ruleset import Ruleset
from hatrack.games.hat_bowler.rules.sheet import ADDITIONALS_BY_ID
from hatrack.games.hat_bowler.schema import STARTING_HP, TYPES
from hatrack.model.imports.form import Form, SourceError, whole_number
from hatrack.model.imports.submission import Submission
from hatrack.model.pregen import FileData

OWN_FIELD = "trait-1-1"  # a character's own form names its traits' fields by type

_TYPE = re.compile(rf"\b({'|'.join(TYPES)})\b", re.IGNORECASE)
# With a sign, it may follow a name at once. A hyphen that does so is part of the name.
_NUMBER = re.compile(r"(?:[+−] ?|(?<!\w)[-–]|(?<![\w-]))\d{1,4}(?![\w-])")
_SEPARATORS = " ,;:/|-–—.="
_USURP = re.compile(r"usurp\s*[:,–—-]\s*", re.IGNORECASE)
_ADJECTIVES = re.compile(r"adjectives?\s*:\s*", re.IGNORECASE)


def read_blank(form: Form, ruleset: Ruleset) -> tuple[FileData, list[str]]:
    """Return the character's keys, and remarks for the GM. HP and AC spent are never kept."""
    numbers = {key: form.number(key) for key in ("hp", "ac")} | {"xp": form.ticked("xp") or None}
    scores = {name: form.number(field) for field, name in ADDITIONALS_BY_ID.items()}
    data: FileData = {
        **{key: form.text(key) for key in ("name", "player", "concept", "story")},
        **numbers,
        "notes": "\n".join(form.lines("notes")),
        "scores": {name: n for name, n in (scores | _other_scores(form)).items() if n} or None,
        "traits": [_trait(form, number, ruleset) for number in _trait_numbers(form)],
    }
    usual = {"hp": STARTING_HP, "ac": ruleset.rules.starting_ac}
    remarks = [
        f"The form gives them {numbers[key]} {key.upper()}, where {number} is usual."
        for key, number in usual.items()
        if numbers[key] not in (None, number)
    ]
    submission = Submission(remarks=remarks)
    submission.mention_edits(form, ("xp-in-hand", "new-debts"), [str(numbers["xp"] or 0)])
    return {key: value for key, value in data.items() if value is not None}, submission.remarks


def trait_names(form: Form) -> list[str]:
    """Return the names of the traits that are written on a blank form."""
    return [_heading(form.text(f"trait-{number}"))[0] for number in _trait_numbers(form)]


def _trait_numbers(form: Form) -> list[int]:
    numbers = range(1, limits.HATS_OR_TRAITS + 1)
    return [n for n in numbers if form.text(f"trait-{n}") or form.text(f"substance-{n}")]


def _heading(text: str) -> tuple[str, str, int | None]:
    """Return the name, type and Modifier in words such as "Dexterity (Attribute) +2"."""
    type_, text = _take_last(_TYPE, text)
    number, text = _take_last(_NUMBER, text)
    text = re.sub(r"(?i)\bmod(ifier)?\b", "", text)
    name = re.sub(rf"[(\[][{re.escape(_SEPARATORS)}]*[)\]]", "", text).strip(_SEPARATORS)
    return " ".join(name.split()), type_.lower(), whole_number(number)


def _take_last(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    """Return the last match, and the text without it."""
    for found in reversed(list(pattern.finditer(text))):
        return found[0], f"{text[: found.start()]} {text[found.end() :]}"
    return "", text


def _trait(form: Form, number: int, ruleset: Ruleset) -> FileData:
    name, type_, modifier = _heading(form.text(f"trait-{number}"))
    lines, substance = form.lines(f"substance-{number}"), form.text(f"substance-{number}")
    if not name:
        raise SourceError("missing", f"trait {number} has no name; fill it in, and save the form")
    listed = ruleset.traits.get(match_key(name))
    usurp = _USURP.match(substance)
    type_ = type_ or (listed.type if listed else "aspect" if usurp else "")
    if not type_ and modifier is None:
        raise SourceError(
            "trait-type",
            f"the form doesn't say what type of trait {quoted(name)} is; write Attribute, Ability "
            "or Aspect beside it, and save the form",
        )
    type_ = type_ or "attribute"
    trait: FileData = {type_: name} if modifier is None else {type_: name, "modifier": modifier}
    if type_ == "attribute":
        words = (word for line in lines for word in re.split("[,;]", _ADJECTIVES.sub("", line)))
        return trait | {"adjectives": [word.strip() for word in words if word.strip()]}
    # A price stays among the player's words, and a catalogue trait keeps its own rules.
    if listed and listed.type == type_:
        return trait | {"text": substance}
    if type_ == "aspect":
        return trait | {"usurp": substance[usurp.end() if usurp else 0 :]}
    return trait | {"rule": substance}


def _other_scores(form: Form) -> dict[str, int | None]:
    """Return the scores in words such as "Occult 1, Faith +2"."""
    scores: dict[str, int | None] = {}
    text, start = form.text("other-scores"), 0
    for found in _NUMBER.finditer(text):
        scores[text[start : found.start()].strip(_SEPARATORS + "()")] = whole_number(found[0])
        start = found.end()
    if "" in scores or text[start:].strip(_SEPARATORS + "()"):
        raise SourceError(
            "number",
            f"the other Additionals, {quoted(text)}, should each be a name and then a number, "
            'as in "Occult 1, Faith 2"; write them so, and save the form',
        )
    return scores
