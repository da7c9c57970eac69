"""The short ways of listing Hats, or a foe's traits: `Fez 3, Crown (2)` and `- Fez: 3`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import cast

from pydantic import BeforeValidator

from hatrack.core import limits
from hatrack.core.fields import Model, field_error
from hatrack.core.text import match_key, quoted

# A whole number on its own: not part of a word, as in "10-gallon", nor of a fraction.
_NUMBER = re.compile(r"(?i)(?:(?<![\w.−-])|(?<=\brank)|(?<=\s[rx]))\d+(?![\w'’]|[-.]\w)")
_BEFORE_NUMBER = re.compile(r"(?i)[\s,:=–—-]*(?:[(\[]\s*)?(?:\b(?:at )?rank\s*:?\s*|\b[rx]|[×+])?$")
_SEPARATOR = re.compile(r"(?i)[,;\n]\s*(?:and\s|&\s)?|(?<=[\d)])\s+(?:and|&|/)\s")
_ONLY_A_RANK = re.compile(r"(?i)\s*(?:rank\s*)?\d+\.?\s*")
# YAML joins lines that have no dash and space before them: `Fez 3 Crown 2`.
_RUN_TOGETHER = re.compile(r"(?:\D{2,}?[ :]\d+(?: |$)){2,}")


def ranked(model: type[Model]) -> BeforeValidator:
    """Return the validator for a list of things that each have a `name` and a `rank`."""
    short = str | dict[str, int]
    typed = list[model | short] | model | short  # type: ignore[valid-type]
    return BeforeValidator(partial(_in_full, model), json_schema_input_type=cast(type, typed))


def _in_full(model: type[Model], value: object) -> object:
    if isinstance(value, str):
        parts = _separated(value)
        if len(parts) == 1 and _RUN_TOGETHER.fullmatch(value):
            parts = [part.lstrip(" -•") for part in re.findall(r"\D+\d+", value)]
        return [_from_text(text) for text in parts]
    items = value if isinstance(value, list | tuple) else [value]
    return [full for index, item in enumerate(items) for full in _from_item(model, item, index)]


def _from_item(model: type[Model], item: object, index: int) -> Iterator[object]:
    if isinstance(item, str):
        # `- Fez, dented 3` is one, but `- Fez 3, Crown 2` is two.
        parts = _separated(item)
        several = all(map(_NUMBER.search, parts))
        yield from (_from_text(text, index) for text in (parts if several else [item]))
        return
    if not isinstance(item, dict) or "name" in map(match_key, item):
        yield item
        return
    known = {key: value for key, value in item.items() if match_key(key) in model.file_keys()}
    named = {key: value for key, value in item.items() if key not in known}
    # Beside a `rank`, an unknown key is more likely to be a misspelt `name`.
    if not named or (known and len(named) > 1) or "rank" in map(match_key, known):
        yield item
        return
    for name, value in named.items():
        details = value if isinstance(value, dict) else {"rank": value}
        if value is None or (isinstance(value, list) and not value):
            details = _from_text(name, index)  # `- Fez 3:`, with more keys under it
        yield {"name": name, **known, **details}


def _separated(text: str) -> list[str]:
    if len(text) > limits.TEXT:
        raise field_error("limit", f"this list is over the limit of {limits.TEXT:,} characters")
    parts: list[str] = []
    for part in filter(str.strip, _SEPARATOR.split(text)):
        if parts and _ONLY_A_RANK.fullmatch(part):  # "Fez, rank 3"
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _from_text(text: str, *at: int) -> dict[str, str]:
    """Return the name and the Rank, which is the last whole number."""
    numbers = list(_NUMBER.finditer(text))
    if not numbers:
        name = quoted(text.strip())
        message = f"{name} needs a Rank; put a whole number after its name, like `Top Hat 2`"
        raise field_error("type", message, *at)
    before = _BEFORE_NUMBER.sub("", text[: numbers[-1].start()], count=1)
    after = re.sub(r"^\s*[)\]]?[.:]?", "", text[numbers[-1].end() :])
    return {"name": f"{before} {after}".strip(), "rank": numbers[-1][0]}
