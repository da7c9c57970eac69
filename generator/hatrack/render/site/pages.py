"""Each page of the site, and the files that the pages need."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from hatrack.core.campaign import PublicCampaign
from hatrack.core.characters import CharacterSheet
from hatrack.core.documents import Document
from hatrack.core.outputs import Output, Step
from hatrack.core.pages import Page, split_target
from hatrack.core.resources import TEMPLATES
from hatrack.render import html_tree
from hatrack.render.assets import asset_bytes, bundled_bytes
from hatrack.render.book.book import Book
from hatrack.render.site.explorer import explorer_data
from hatrack.render.site.fonts import font_files
from hatrack.render.site.search import page_entries, plain_entry, text_of
from hatrack.render.site.terms import TermLinker
from hatrack.render.templating import Templates

_SCRIPTS = ("site.js", "search.js", "explorer.js")
_STYLES = ("site/frame.css", "site/content.css", "site/tools.css")


@dataclass(frozen=True)
class Item:
    """A line in the menu."""

    path: str
    title: str
    printed: bool = False


@dataclass(frozen=True)
class Menu:
    """The three groups of the menu."""

    rules: list[Item]
    tools: list[Item]
    campaign: list[Item]


def site_files(campaign: PublicCampaign, book: Book, downloads: Sequence[Document]) -> list[Output]:
    """Return every file of the site but the `downloads`, which it only links to."""
    site = _Site(campaign, book, downloads)
    pages = dict(site.pages())
    files: dict[str, bytes | Step] = {path: html.encode() for path, html in pages.items()}
    files |= {f"assets/{name}": content for name, content in site.assets(pages).items()}
    return [Output(f"site/{path}", content) for path, content in files.items()]


class _Site:
    """A site being rendered, with the pictures and search entries gathered so far."""

    def __init__(self, campaign: PublicCampaign, book: Book, downloads: Sequence[Document]) -> None:
        self.campaign, self.book, self.downloads = campaign, book, downloads
        self.templates = Templates(campaign)
        self.linker = TermLinker(book.terms)
        self.panels = campaign.game.views().explorer(campaign.ruleset)
        self.characters = campaign.published
        self.pictures = {"art/emblem.svg", *campaign.stylesheet.assets}
        self.index: list[dict[str, Any]] = []
        tools = [Item("explorer.html", "Odds explorer")]
        tools += [Item("downloads.html", "Downloads")] if downloads else []
        own = [Item("characters.html", "Characters")] if self.characters else []
        self.menu = Menu(list(map(_item, book.chapters)), tools, [*own, *map(_item, book.pages)])

    def pages(self) -> Iterator[tuple[str, str]]:
        yield self.text_page(self.book.front, "site/front.html", ())
        for run in (self.book.chapters, self.book.pages):
            yield from (self.text_page(page, "site/text.html", run) for page in run)
        yield self.page("explorer.html", "site/explorer.html", "Odds explorer", panels=self.panels)
        self.index.append(plain_entry("explorer.html", "Odds explorer", "Work out any chance."))
        if self.downloads:
            yield self.page("downloads.html", "site/downloads.html", "Downloads")
            titles = (document.title_in(self.campaign.game) for document in self.downloads)
            listing = f"PDFs to print: {', '.join(titles)}."
            self.index.append(plain_entry("downloads.html", "Downloads", listing))
        if self.characters:
            yield self.page("characters.html", "site/characters.html", "Characters")
            yield from starmap(self.character_page, self.characters.items())

    def text_page(self, page: Page, template: str, run: Sequence[Page]) -> tuple[str, str]:
        self.index += page_entries(page)
        link_terms = str if page.path == "rules/lexicon.html" else self.linker.link
        sections = [replace(part, html=Markup(link_terms(part.html))) for part in page.sections]
        at = run.index(page) if run else 0
        before, after = run[max(at - 1, 0) : at], run[at + 1 : at + 2]
        return self.page(
            page.path, template, page.title, sections=sections, before=before, after=after
        )

    def character_page(self, stem: str, sheet: CharacterSheet) -> tuple[str, str]:
        character, path = sheet.character, f"characters/{stem}.html"
        body = self.templates.render("site/sheet.html", character=character, sheet=sheet)
        text = text_of(html_tree.parse_fragment(body))
        self.index.append(plain_entry(path, character.name, text, within="Characters"))
        return self.page(
            path, "site/character.html", character.name, character=character, body=Markup(body)
        )

    def page(self, path: str, template: str, heading: str, **context: object) -> tuple[str, str]:
        root = "../" * path.count("/")

        def url(target: str) -> str:
            file, anchor = split_target(target)
            fragment = f"#{quote(anchor)}" if anchor else ""
            return root + quote(file, errors="surrogateescape") + fragment

        html = self.templates.render(
            template,
            path=path,
            root=root,
            url=url,
            heading=heading,
            menu=self.menu,
            downloads=self.downloads,
            characters=self.characters,
            own_style=bool(self.campaign.stylesheet.css),
            **context,
        )
        tree = html_tree.parse_page(html)
        self.pictures.update(html_tree.pictures_in(tree))
        html_tree.relink(tree, url)
        html_tree.locate_pictures(tree, f"{root}assets/")
        # A table may be wider than a phone, and then scrolls by itself, by keyboard too.
        for table in tree.css("table:not(.roll)"):
            table.replace_with(
                html_tree.element(tree, "div", {"class": "scroll", "tabindex": "0"}, table)
            )
        return path, html_tree.page_html(tree)

    def assets(self, pages: Mapping[str, str]) -> dict[str, bytes | Step]:
        fonts_css, fonts = font_files(self.templates, "".join(pages.values()))
        styles = (f"{self.campaign.game.key}/theme.css", *_STYLES)
        files: dict[str, bytes | Step] = {
            "site.css": b"\n".join([fonts_css, *(bundled_bytes(TEMPLATES / s) for s in styles)]),
            "search-index.js": _script("hatrackIndex", self.index),
            "explorer-data.js": _script("hatrackOdds", explorer_data(self.panels)),
            **{name: bundled_bytes(TEMPLATES / "site" / name) for name in _SCRIPTS},
            **{name: asset_bytes(self.campaign, name) for name in sorted(self.pictures)},
            **fonts,
        }
        if self.campaign.stylesheet.css:
            files["style.css"] = self.campaign.stylesheet.css.encode()
        return files


def _item(page: Page) -> Item:
    return Item(page.path, page.title, any(section.printed for section in page.sections))


def _script(name: str, data: Any) -> bytes:
    """A page on a disk can't fetch JSON, but it can load a script."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.{name} = {text};\n".encode()
