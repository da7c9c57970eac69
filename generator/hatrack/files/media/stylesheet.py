"""A campaign's style.css, with every file that it names brought in as an asset."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import tinycss2
from tinycss2.ast import URLToken, WhitespaceToken

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.files.media.pictures import Pictures
from hatrack.model.campaign import Stylesheet

# These fetch what a plain string names, so could reach past the check on url().
_FETCHING = ("image", "image-set", "-webkit-image-set", "src")
_WIDENS = re.compile(r"font(-.*)?|--(text|display)-font|(letter|word)-spacing|text-transform")
_GROUPS = ("media", "supports", "layer")


def read_stylesheet(
    text: str, path: Path, file: str, pictures: Pictures
) -> tuple[Stylesheet, list[Diagnostic]]:
    """Return the stylesheet made safe, and its problems."""
    assets: list[str] = []
    problems: list[Diagnostic] = []

    def visit(tokens: list[Any], depth: int) -> None:
        for index, token in enumerate(tokens):
            location = Location(file, token.source_line, token.source_column)
            function = token.lower_name if token.type == "function" else None
            if depth > limits.NESTING:
                message = f"nesting is over the limit of {limits.NESTING} levels"
                raise InputError(location.error("limit", message))
            if token.type == "url" or function == "url":
                parts = token.arguments if function else [token]
                typed = "".join(str(getattr(part, "value", "")) for part in parts).strip()
                if name := pictures.add(unquote(typed), path.parent, location, fonts=True):
                    assets.append(name)
                    tokens[index] = URLToken(location.line, location.column, name, f"url({name})")
            elif token.type == "at-keyword" and token.lower_value == "import":
                message = "@import is not followed; paste the rules in here instead"
                problems.append(location.error("outside-campaign", message))
            elif function in _FETCHING:
                message = f"{function}() is not read; use url() with a file in the campaign"
                problems.append(location.error("outside-campaign", message))
            elif token.type == "comment":  # private, but later lines must keep their numbers
                blank = " " + "\n" * token.value.count("\n")
                tokens[index] = WhitespaceToken(location.line, location.column, blank)
            elif token.type == "error":
                message = "this is not valid CSS; look for a missing quote or a stray bracket"
                problems.append(location.error("syntax", message))
            else:
                visit(token.arguments if function else getattr(token, "content", []), depth + 1)

    tokens = tinycss2.parse_component_value_list(text)
    visit(tokens, 0)
    selectors = tuple(_font_selectors(tinycss2.parse_rule_list(tokens)))
    return Stylesheet(tinycss2.serialize(tokens), tuple(dict.fromkeys(assets)), selectors), problems


def _font_selectors(rules: list[Any]) -> Iterator[str]:
    """Yield the selector of each rule that changes how wide text is."""
    for rule in rules:
        if rule.type == "qualified-rule":
            parts = tinycss2.parse_blocks_contents(rule.content)
            if any(p.type == "declaration" and _WIDENS.fullmatch(p.lower_name) for p in parts):
                yield tinycss2.serialize(rule.prelude).strip()
        elif rule.type == "at-rule" and rule.lower_at_keyword in _GROUPS and rule.content:
            yield from _font_selectors(tinycss2.parse_rule_list(rule.content))
