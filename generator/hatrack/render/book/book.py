"""The rules text, ready for the rulebook, the <PRINT> pack and the site alike."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from hatrack.core.diagnostics import Diagnostic
from hatrack.core.resources import CONTENT
from hatrack.core.text import slug
from hatrack.files.markdown.page import read_page
from hatrack.files.yaml.reader import read_yaml
from hatrack.model.campaign import Campaign
from hatrack.model.origins import Origin
from hatrack.model.pages import Page, Section
from hatrack.render import html_tree
from hatrack.render.book.links import follow_links
from hatrack.render.book.origins import tag_origins
from hatrack.render.templating import Templates

_INSERT = re.compile(r"<INSERT ([\w-]+)>")  # as the whole text of a paragraph


@dataclass(frozen=True)
class Term:
    """An entry in the Lexicon."""

    term: str
    also: tuple[str, ...]
    text: str
    anchor: str  # in rules/lexicon.html
    rule: str  # the section that states it, as a link from one chapter to another
    origin: Origin | None


@dataclass(frozen=True)
class Book:
    """The rules and the campaign's public pages."""

    front: Page
    chapters: tuple[Page, ...]
    pages: tuple[Page, ...]  # the campaign's public ones
    terms: tuple[Term, ...]

    def chapter(self, stem: str) -> Page:
        """Return the rules chapter with this stem."""
        return next(page for page in self.chapters if page.stem == stem)

    @property
    def in_order(self) -> tuple[Page, ...]:
        """Every chapter and page. The campaign's come last, so that they move none of the rest."""
        return (*self.chapters, *self.pages)


@dataclass(frozen=True)
class Texts:
    """The public book, and apart from it all that is for the GM alone."""

    book: Book
    gm_pages: tuple[Page, ...]  # the <GM> sections of each page that has any, as its `sections`
    link_problems: tuple[Diagnostic, ...]


def read_content(templates: Templates, name: str) -> Any:
    """Return the data in a game's bundled YAML file, with the rules' numbers filled in."""
    return read_yaml(templates.content(name).encode(), name).data


def read_texts(campaign: Campaign) -> Texts:
    """Return the game's rules and the campaign's pages, with every link checked."""
    reader = _Reader(campaign)
    front, *chapters = map(reader.read, reader.files)
    pages, problems = follow_links(campaign, reader.files, reader.read)
    public = tuple(Page(page.path, page.file, page.sections) for page in pages if page.sections)
    return Texts(
        Book(front, tuple(chapters), public, reader.terms),
        tuple(replace(page, sections=page.gm_sections) for page in pages if page.gm_sections),
        tuple(problems),
    )


def check_links(campaign: Campaign) -> list[Diagnostic]:
    """Return a warning for each broken link, reading only the chapters that are linked to."""
    reader = _Reader(campaign)
    return follow_links(campaign, reader.files, reader.read)[1]


class _Reader:
    """A reader of one game's chapters, with their numbers and inserts filled in."""

    def __init__(self, campaign: Campaign) -> None:
        self._templates = Templates(campaign.public)
        chapters = sorted((CONTENT / campaign.game.key / "rules").glob("*.md"))
        # By path on the site.
        self.files = {"index.html": "front.md"} | {
            f"rules/{file.stem.partition('-')[2]}.html": f"rules/{file.name}" for file in chapters
        }

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return tuple(map(_term, read_content(self._templates, "lexicon.yaml")))

    def read(self, path: str) -> Page:
        page = _parsed(self._templates.content(self.files[path]), path, self.files[path])
        return replace(page, sections=tuple(map(self._with_inserts, page.sections)))

    def _with_inserts(self, section: Section) -> Section:
        tree = html_tree.parse_fragment(section.html)
        tag_origins(tree, self._templates)
        # A quotation that is all bold is a rule to be shown in a box.
        for bold in tree.css("blockquote > p:only-child > strong:only-child"):
            _, quotation, *_ = html_tree.ancestors(bold)
            if quotation.text().strip() == bold.text():
                quotation.replace_with(
                    html_tree.element(tree, "p", {"class": "formula"}, bold.text())
                )
        for paragraph in tree.css("p"):
            if insert := _INSERT.fullmatch(paragraph.text()):
                html = self._templates.render(f"inserts/{insert[1]}.html", book=self)
                inserted = html_tree.parse_fragment(html)
                html_tree.replace_node(paragraph, inserted.iter(include_text=True))
        return replace(section, html=html_tree.fragment_html(tree))


def _term(entry: dict[str, Any]) -> Term:
    also = entry.get("also") or ()
    also = (also,) if isinstance(also, str) else tuple(also)
    name, text = entry["term"], entry["text"].strip()
    return Term(name, also, text, slug(name), entry.get("rule", ""), entry.get("origin"))


@lru_cache(maxsize=64)
def _parsed(text: str, path: str, file: str) -> Page:
    return read_page(text, path, file)[0]
