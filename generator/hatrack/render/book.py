"""The rules text, ready for the rulebook, the <PRINT> pack and the site alike."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from hatrack.core.campaign import Campaign
from hatrack.core.pages import Page
from hatrack.core.problems import Located
from hatrack.core.resources import CONTENT
from hatrack.core.words import slug
from hatrack.render.jinja import Templates
from hatrack.render.links import follow_links
from hatrack.sources.markdown import read_page
from hatrack.sources.yaml_reader import read_yaml

_INSERT = re.compile(r"<p>&lt;INSERT ([\w-]+)&gt;</p>")
# A quotation that is all bold is a rule to be shown in a box.
_FORMULA = re.compile(r"<blockquote>\s*<p><strong>([^<]*)</strong></p>\s*</blockquote>")


@dataclass(frozen=True)
class Term:
    term: str
    also: tuple[str, ...]
    text: str
    anchor: str  # in rules/lexicon.html


@dataclass(frozen=True)
class Book:
    front: Page
    chapters: tuple[Page, ...]
    pages: tuple[Page, ...]  # the campaign's public ones
    gm_pages: tuple[Page, ...]  # the <GM> sections of each page that has any, as its `sections`
    terms: tuple[Term, ...]
    link_problems: tuple[Located, ...]

    def chapter(self, stem: str) -> Page:
        return next(page for page in self.chapters if page.stem == stem)

    @property
    def bound(self) -> tuple[Page, ...]:
        """In the rulebook's order."""
        at = self.chapters.index(self.chapter("lexicon"))
        return (*self.chapters[:at], *self.pages, *self.chapters[at:])


def read_content(templates: Templates, name: str) -> Any:
    return read_yaml(templates.content(name).encode(), name).data


def read_book(campaign: Campaign) -> Book:
    templates = Templates(campaign)
    terms = tuple(map(_term, read_content(templates, "lexicon.yaml")))

    def read(name: str, path: str) -> Page:
        page = _parsed(templates.content(name), path, name)
        return replace(page, sections=tuple(replace(s, html=set_in(s.html)) for s in page.sections))

    def set_in(html: str) -> str:
        return _INSERT.sub(insert, _FORMULA.sub(r'<p class="formula">\1</p>', html))

    def insert(match: re.Match[str]) -> str:
        return templates.render(f"inserts/{match[1]}.html", terms=terms)

    front = read("front.md", "index.html")
    chapters = tuple(
        read(f"rules/{file.name}", f"rules/{file.stem.partition('-')[2]}.html")
        for file in sorted((CONTENT / campaign.game.key / "rules").glob("*.md"))
    )
    pages, problems = follow_links(campaign, (front, *chapters))
    return Book(
        front,
        chapters,
        tuple(replace(page, gm_sections=()) for page in pages if page.sections),
        tuple(replace(page, sections=page.gm_sections) for page in pages if page.gm_sections),
        terms,
        tuple(problems),
    )


def _term(entry: dict[str, Any]) -> Term:
    also = entry.get("also") or ()
    also = (also,) if isinstance(also, str) else tuple(also)
    return Term(entry["term"], also, entry["text"].strip(), slug(entry["term"]))


@lru_cache(maxsize=64)
def _parsed(text: str, path: str, file: str) -> Page:
    return read_page(text, path, file)[0]
