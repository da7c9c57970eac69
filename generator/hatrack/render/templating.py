"""Jinja, set up for one campaign."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from hatrack.core import text
from hatrack.core.dice import percent
from hatrack.core.resources import CONTENT, PACKAGE, TEMPLATES
from hatrack.model import origins
from hatrack.model.campaign import PublicCampaign
from hatrack.render.map import map_drawing, theme_colours
from hatrack.render.text_width import clipped

_COMPILED = PACKAGE / "__pycache__" / "templates"
_LIKELIHOODS = {"100": "certain", ">99": "nearly-certain", "<1": "nearly-impossible"}
_BOLD = re.compile(r"\*\*(?![\s*])([^*]+)(?<!\s)\*\*")


def chance(value: Fraction) -> Markup:
    """Return a chance as a percentage, marked with how likely it is."""
    shown = percent(value)
    kind = _LIKELIHOODS.get(shown, "possible") if value else "impossible"
    return Markup('<span class="{}">{}</span>').format(kind, shown)


def bold(typed: str) -> Markup:
    """Return a user's text with its `**starred**` words in bold. All the rest stays text."""
    return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(typed))))


_FILTERS: dict[str, Callable[..., str]] = {
    "percent": percent,
    "chance": chance,
    "bold": bold,
    "shortened": text.shortened,
    "clipped": clipped,
    "decimal": text.decimal,
    "signed_decimal": text.signed_decimal,
    "signed": text.signed,
    "minus": lambda value: str(value).replace("-", "−"),
    "counted": text.counted,
    "listed": text.listed,
    "slug": text.slug,
    "match_key": text.match_key,
}


class _CompiledTemplates(FileSystemBytecodeCache):
    """Compiled templates, kept beside Python's own compiled files if that folder can be written."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        """Save a compiled template."""
        with suppress(OSError):
            _COMPILED.mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _environment(folders: tuple[Path, ...], markup: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folders),
        autoescape=markup,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_CompiledTemplates(str(_COMPILED), f"%s-{markup}-jinja{jinja2.__version__}"),
    )
    environment.filters.update(_FILTERS)
    environment.globals["anchors"] = text.UniqueAnchors
    environment.globals["origins"] = origins
    environment.globals.update(map_drawing=map_drawing, theme_colours=theme_colours)
    return environment


def render_plain(name: str, /, **context: object) -> str:
    """Return the HTML of a template that belongs to no campaign."""
    return _environment((TEMPLATES,), True).get_template(name).render(context)


class Templates:
    """One campaign's templates.

    Import macros `with context` if they need `game`, `facts`, `title` or `language`.
    """

    def __init__(self, campaign: PublicCampaign) -> None:
        game = campaign.game
        self._markup = _environment((TEMPLATES / game.key, TEMPLATES / "shared", TEMPLATES), True)
        self._text = _environment((CONTENT / game.key,), False)
        self.facts = game.views().facts(campaign.ruleset)
        self._names = {
            "game": game,
            "facts": self.facts,
            "title": campaign.title,
            "language": campaign.language,
        }

    def render(self, name: str, /, **context: object) -> str:
        """Return a template's HTML."""
        return self._markup.get_template(name).render(self._names | context)

    def content(self, name: str) -> str:
        """Return a bundled file under content/GAME/, with the rules' numbers filled in."""
        return self._text.get_template(name).render(self._names)
