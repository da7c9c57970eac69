"""The base of every file model, and the field types that models are made of.

The YAML reader hands over every scalar as text, so all conversion happens here.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator
from pydantic_core import PydanticCustomError

from hatrack.core import limits
from hatrack.core.text import did_you_mean, match_key, nearest, quoted

T = TypeVar("T")

FORMAT = 1
_NULLS = ("~", "null", "Null", "NULL")  # how YAML spells "nothing"


def field_error(code: str, message: str, *path: str | int) -> PydanticCustomError:
    """Return the error that a validator raises. `path` leads on to the faulty part."""
    return PydanticCustomError(
        "field_error", "{text}", {"text": message, "code": code, "path": path}
    )


@dataclass(frozen=True)
class UnknownKey:
    """What replaces an unknown key's value, to carry the message out of validation."""

    code: str
    message: str


@dataclass(frozen=True)
class Fallback:
    """What a faulty value is read as, so that one run can go on to check the rules."""

    value: object  # None: as if left out
    # The rule codes that it might wrongly earn. "earned: points" is that code at that key alone.
    suppressed_codes: tuple[str, ...] = ()


class Model(BaseModel):
    """A frozen file model, with keys matched as people type them and empty values left out.

    With the context {"lenient": True}, a misspelt key is read as meant and any other unknown
    key is dropped, so that one run can go on to find the rest of a file's problems.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # Keys that people type although the rules work them out, and what to tell them.
    derived: ClassVar[dict[str, str]] = {}
    # By the keys that lead to a value, such as "hats.rank".
    fallbacks: ClassVar[dict[str, Fallback]] = {}
    # Lists in which nothing after a faulty item can be judged.
    in_order: ClassVar[tuple[str, ...]] = ()

    # Keys whose text names something, such as a file, and is not printed as it is typed.
    names_something: ClassVar[tuple[str, ...]] = ()

    @classmethod
    @cache
    def _printed_keys(cls) -> set[str]:
        """Return the keys whose value is a text to print, where `~` and `null` are only words."""
        texts = (name for name, field in cls.model_fields.items() if _is_text(field.annotation))
        return {name.rstrip("_") for name in texts} - set(cls.names_something)

    @classmethod
    @cache
    def file_keys(cls) -> dict[str, str]:
        """Return the keys as files spell them, by their match keys."""
        keys = (field.alias or name for name, field in cls.model_fields.items())
        return {match_key(key): key for key in keys}

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: object, info: ValidationInfo) -> object:
        if not isinstance(data, dict):
            return data
        keys = cls.file_keys()
        matched = {keys[match_key(k)]: v for k, v in data.items() if match_key(k) in keys}
        derived = {match_key(key): advice for key, advice in cls.derived.items()}
        for typed, value in data.items():
            if match_key(typed) in keys:
                continue
            advice = derived.get(match_key(typed))
            if info.context and info.context.get("lenient"):
                if not advice and (closest := nearest(typed, keys.values())):
                    matched.setdefault(closest, value)
            elif advice:
                matched[typed] = UnknownKey("derived", advice)
            else:
                fix = did_you_mean(typed, keys.values())
                matched[typed] = UnknownKey("unknown-key", f"unknown key {quoted(typed)}; {fix}")
        return {
            key: value
            for key, value in matched.items()
            if not is_empty(value) and (key in cls._printed_keys() or not is_null(value))
        }


def _is_text(annotation: object) -> bool:
    inner = get_args(annotation) if get_origin(annotation) in (Union, Annotated) else ()
    return annotation is str or any(map(_is_text, inner))


def is_null(value: object) -> bool:
    """Return whether a typed value is one of YAML's words for nothing."""
    return isinstance(value, str) and value in _NULLS


def is_empty(value: object) -> bool:
    """Return whether a typed value counts as left out."""
    return value is None or value == [] or (isinstance(value, str) and not value.strip())


def _text(limit: int) -> BeforeValidator:
    def tidy(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = unicodedata.normalize("NFC", value).strip()
        if len(text) > limit:
            raise field_error(
                "limit", f"this text has {len(text):,} characters; shorten it to {limit:,} or fewer"
            )
        return text

    return BeforeValidator(tidy)


def _one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _whole(value: object) -> object:
    if not isinstance(value, str):
        return value
    typed = re.sub("[−–]", "-", unicodedata.normalize("NFKC", value)).strip()
    if not re.fullmatch(r"[+-]? ?\d{1,30}(\.0{1,2})?", typed):
        raise field_error(
            "number", f"{quoted(value)} is not a whole number; type plain digits, like 3"
        )
    return int(typed.replace(" ", "").partition(".")[0])


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _split_at_commas(value: object) -> object:
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list):
        return items
    return [item for item in items if not isinstance(item, str) or item.strip()]


def short_for(key: str) -> BeforeValidator:
    """Return a validator that reads a bare text as a mapping with just this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


def keyword(*choices: str) -> BeforeValidator:
    """Return a validator that takes one of these words, however it is capitalised or spaced."""
    by_key = {match_key(choice): choice for choice in choices}

    def match(value: object) -> object:
        if not isinstance(value, str):
            return value
        if match_key(value) not in by_key:
            raise field_error(
                "choice", f"{quoted(value)} is not known; {did_you_mean(value, choices)}"
            )
        return by_key[match_key(value)]

    return BeforeValidator(match)


def between(least: int, most: int) -> object:
    """Return the bounds for a whole number: `Annotated[int, between(1, 9), WHOLE]`."""
    return Field(ge=least, le=most)


WHOLE = BeforeValidator(_whole)

Text = Annotated[str, _text(limits.TEXT)]
LongText = Annotated[str, _text(limits.LONG_TEXT)]
Name = Annotated[str, _text(limits.TEXT), BeforeValidator(_one_line)]
ShortName = Annotated[str, _text(limits.SHORT_NAME), BeforeValidator(_one_line)]
Number = Annotated[int, between(-limits.NUMBER, limits.NUMBER), WHOLE]
Count = Annotated[int, between(0, limits.NUMBER), WHOLE]
Format = Annotated[int, between(1, FORMAT), WHOLE]

# One item where a list is expected is a list of one. Cap it with Field(max_length=…).
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
# A list of names, which may be typed as one text with commas. Blank ones are left out.
Names = Annotated[Many[T], BeforeValidator(_split_at_commas)]
