"""Fitting a file's data to a model, with each misfit located and put in plain words."""

import copy
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hatrack.core.diagnostics import Diagnostic, KeyPath
from hatrack.core.fields import Fallback, Model, UnknownKey
from hatrack.core.text import match_key, quoted
from hatrack.files.yaml.reader import YamlFile

M = TypeVar("M", bound=Model)
UNREAD_TEXT = "…"  # in a best guess, it stands for a text that has been reported as faulty


def validate(
    model: type[M], data: object, source: YamlFile, at: KeyPath = ()
) -> tuple[M | None, list[Diagnostic]]:
    """Return the model that `data`, the part of `source` at the path `at`, makes.

    A model may come back beside errors: it is a best guess, good for finding further problems.
    """
    return validate_with_fallbacks(model, data, source, at)[:2]


def validate_with_fallbacks(
    model: type[M], data: object, source: YamlFile, at: KeyPath = ()
) -> tuple[M | None, list[Diagnostic], set[str]]:
    """Return what `validate` does, and the rule codes that its guess may wrongly earn."""
    try:
        return model.model_validate(data), [], set()
    except ValidationError as error:
        errors = [e for e in error.errors() if isinstance(e["input"], UnknownKey)]
    result, suppressed_codes = None, set[str]()
    try:
        result = model.model_validate(data, context={"lenient": True})
    except ValidationError as error:
        errors_found = _causes(error.errors())
        errors += errors_found
        patched, suppressed_codes = _patched(model, data, errors_found)
        with suppress(ValidationError):
            result = model.model_validate(patched, context={"lenient": True})
    return result, [_explain(error, source, at) for error in errors], suppressed_codes


def _causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items are all faulty is reported as too short, too."""
    parents = {e["loc"][:depth] for e in errors for depth in range(len(e["loc"]))}
    return [e for e in errors if not (e["type"] == "too_short" and e["loc"] in parents)]


def _patched(
    model: type[Model], data: object, errors: list[ErrorDetails]
) -> tuple[object, set[str]]:
    data, suppressed_codes = copy.deepcopy(data), set[str]()
    for error in errors:
        loc = error["loc"]
        path, fallback = _fallback(model, loc)
        with suppress(LookupError):
            if fallback:
                _put(data, path, fallback.value)
                suppressed_codes.update(fallback.suppressed_codes)
            elif loc[0] in model.in_order:
                if isinstance(items := _at(data, loc[:1]), list) and isinstance(loc[1], int):
                    del items[loc[1] :]
            elif error["type"] == "string_type":
                _put(data, loc, UNREAD_TEXT)
    return data, suppressed_codes


def _at(data: object, path: KeyPath) -> object:
    for part in path:
        if isinstance(data, dict):
            data = data[_as_typed(data, part)]
        else:
            data = data[part] if isinstance(data, list) and isinstance(part, int) else None
    return data


def _put(data: object, path: KeyPath, value: object) -> None:
    holder, part = _at(data, path[:-1]), path[-1]
    if isinstance(holder, dict):
        holder[_as_typed(holder, part)] = value
    elif isinstance(holder, list) and isinstance(part, int):
        holder[part] = value


def _fallback(model: type[Model], loc: KeyPath) -> tuple[KeyPath, Fallback | None]:
    for path in (loc[:depth] for depth in range(1, len(loc) + 1)):
        if fallback := model.fallbacks.get(".".join(p for p in path if isinstance(p, str))):
            return path, fallback
    return loc, None


def _as_typed(keys: Iterable[str], part: str | int) -> str | int:
    return {match_key(key): key for key in keys}.get(match_key(str(part)), part)


def _explain(error: ErrorDetails, source: YamlFile, at: KeyPath) -> Diagnostic:
    context, value = error.get("ctx", {}), error["input"]
    path = (*at, *error["loc"], *context.get("path", ()))
    node = source.node(path)
    if isinstance(value, UnknownKey):
        message = value.message
        if node.in_brackets and node.text == "":
            message += " (if it is the rest of a text with a comma, put that text in quotes)"
        return node.key.error(value.code, message)
    if error["type"] == "field_error":
        return node.value.error(context["code"], context["text"])
    key = next((f"`{part}`" for part in reversed(path) if isinstance(part, str)), "this")
    return node.value.error(*_wording(error, key))


def _wording(error: ErrorDetails, key: str) -> tuple[str, str]:
    context, value = error.get("ctx", {}), error["input"]
    shown = quoted(value) if isinstance(value, str) else "this"
    match error["type"]:
        case "missing" | "too_short":
            return "missing", f"{key} is missing or empty here; fill it in"
        case "too_long":
            return "limit", f"{key} is over the limit of {context['max_length']:,}; remove some"
        case "less_than_equal":
            return "limit", f"{key} is over the limit of {context['le']:,}; lower it"
        case "greater_than_equal":
            return "limit", f"{key} is under the limit of {context['ge']:,}; raise it"
        case "string_type" if isinstance(value, dict):
            return "type", (
                f"{key} should be text; if it has a colon in it or starts with {{, "
                "put all of it in quotes"
            )
        case "string_type":
            return "type", (
                f"{key} takes one text, not a list; join it up, or if it starts with [ or -, "
                "put all of it in quotes"
            )
        case "int_type":
            return "number", f"{key} should be one whole number, like 3"
        case "bool_parsing" | "bool_type":
            return "choice", f"{key} should be true or false"
        case "literal_error":
            return "choice", f"{key} should be {context['expected']}"
        case "model_type" | "dict_type":
            return "type", (
                f"{shown} should be `key: value` lines, such as `name: ...`, with a space after "
                "each colon" + (" and no dash before them" if isinstance(value, list) else "")
            )
        case _:
            return "type", f"{key} can't be read as it is; compare it with the file format's docs"
