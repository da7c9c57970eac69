"""Fitting a file's data to a model, with each misfit located and put in plain words."""

import copy
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hatrack.core.diagnostics import KeyPath, Located
from hatrack.core.fields import Model, StandIn, UnknownKey
from hatrack.core.text import fold, quoted
from hatrack.files.yaml.reader import YamlFile

M = TypeVar("M", bound=Model)


def fit(
    model: type[M], data: Any, source: YamlFile, at: KeyPath = ()
) -> tuple[M | None, list[Located]]:
    """`data` is the part of `source` at the path `at`.

    A model may come back beside errors: it is a best guess, good for finding further problems.
    """
    return best_fit(model, data, source, at)[:2]


def best_fit(
    model: type[M], data: Any, source: YamlFile, at: KeyPath = ()
) -> tuple[M | None, list[Located], set[str]]:
    """As `fit`, with the rule codes that the guess puts in doubt."""
    try:
        return model.model_validate(data), [], set()
    except ValidationError as error:
        errors = [e for e in error.errors() if isinstance(e["input"], UnknownKey)]
    result, doubts = None, set[str]()
    try:
        result = model.model_validate(data, context={"lenient": True})
    except ValidationError as error:
        misfits = _causes(error.errors())
        errors += misfits
        patched, doubts = _patched(model, data, misfits)
        with suppress(ValidationError):
            result = model.model_validate(patched, context={"lenient": True})
    return result, [_explain(error, source, at) for error in errors], doubts


def _causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items are all faulty is reported as too short, too."""
    parents = {e["loc"][:depth] for e in errors for depth in range(len(e["loc"]))}
    return [e for e in errors if not (e["type"] == "too_short" and e["loc"] in parents)]


def _patched(model: type[Model], data: Any, errors: list[ErrorDetails]) -> tuple[Any, set[str]]:
    data, doubts = copy.deepcopy(data), set[str]()
    for error in errors:
        loc = error["loc"]
        path, stand_in = _stand_in(model, loc)
        with suppress(LookupError, TypeError):
            if stand_in:
                _put(data, path, stand_in.value)
                doubts.update(stand_in.doubts)
            elif loc[0] in model.in_order:
                del data[_typed(data, loc[0])][loc[1] :]
            elif error["type"] == "string_type":
                _put(data, loc, "…")
    return data, doubts


def _put(data: Any, path: KeyPath, value: Any) -> None:
    for part in path[:-1]:
        data = data[_typed(data, part)]
    data[_typed(data, path[-1])] = value


def _stand_in(model: type[Model], loc: KeyPath) -> tuple[KeyPath, StandIn | None]:
    for path in (loc[:depth] for depth in range(1, len(loc) + 1)):
        if stand_in := model.stand_ins.get(".".join(p for p in path if isinstance(p, str))):
            return path, stand_in
    return loc, None


def _typed(container: Any, part: str | int) -> Any:
    if isinstance(container, dict):
        return {fold(key): key for key in container}.get(fold(str(part)), part)
    return part


def _explain(error: ErrorDetails, source: YamlFile, at: KeyPath) -> Located:
    context, value = error.get("ctx", {}), error["input"]
    path = (*at, *error["loc"], *context.get("path", ()))
    spot = source.spot(path)
    if isinstance(value, UnknownKey):
        message = value.message
        if spot.in_brackets and spot.text == "":
            message += " (if it is the rest of a text with a comma, put that text in quotes)"
        return spot.key.error(value.code, message)
    if error["type"] == "mistake":
        return spot.value.error(context["code"], context["text"])
    key = next((f"`{part}`" for part in reversed(path) if isinstance(part, str)), "this")
    return spot.value.error(*_wording(error["type"], key, value, context))


def _wording(kind: str, key: str, value: Any, context: dict[str, Any]) -> tuple[str, str]:
    shown = quoted(value) if isinstance(value, str) else "this"
    match kind:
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
