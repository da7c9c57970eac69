"""Each page of the site, and the files that the pages need."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import unescape
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from hatrack.core.campaign import Campaign, LoadedCharacter
from hatrack.core.outputs import Output, Step
from hatrack.core.pages import Page, pictures_in, relink, split_target
from hatrack.core.resources import TEMPLATES
from hatrack.render.assets import asset_bytes, bundled_bytes
from hatrack.render.book.book import Book
from hatrack.render.site.explorer import explorer_data
from hatrack.render.site.fonts import font_files
from hatrack.render.site.search import page_entries, plain_entry
from hatrack.render.site.terms import TermLinker
from hatrack.render.templating import Templates

_SCRIPTS = ("site.js", "search.js", "explorer.js")
_STYLES = ("site/frame.css", "site/content.css", "site/tools.css")
# A table may be wider than a phone, and then scrolls by itself, by keyboard too.
_TABLE = re.compile(r'(?s)<table(?! class="roll).*?</table>')


@dataclass(frozen=True)
class Item:
    """A line in the menu."""

    path: str
    title: str
    printed: bool = False


def site_files(campaign: Campaign, book: Book, downloads: Mapping[str, str]) -> list[Output]:
    """`downloads` gives the title of each kind of PDF that will be in site/downloads/."""
    site = _Site(campaign, book, downloads)
    pages = dict(site.pages())
    files: dict[str, bytes | Step] = {path: html.encode() for path, html in pages.items()}
    files |= {f"assets/{name}": content for name, content in site.assets(pages).items()}
    return [Output(f"site/{path}", content) for path, content in files.items()]


class _Site:
    def __init__(self, campaign: Campaign, book: Book, downloads: Mapping[str, str]) -> None:
        self.campaign, self.book, self.downloads = campaign, book, downloads
        self.templates = Templates(campaign)
        self.linker = TermLinker(book.terms)
        self.panels = campaign.game.explorer(campaign.ruleset)
        self.characters = campaign.characters if campaign.publish_characters else ()
        self.pictures = {"art/emblem.svg", *campaign.stylesheet_assets}
        self.index: list[dict[str, Any]] = []
        tools = [Item("explorer.html", "Odds explorer")]
        tools += [Item("downloads.html", "Downloads")] if downloads else []
        own = [Item("characters.html", "Characters")] if self.characters else []
        self.menu = {
            "Rules": list(map(_item, book.chapters)),
            "At the table": tools,
            "This campaign": [*own, *map(_item, book.pages)],
        }

    def pages(self) -> Iterator[tuple[str, str]]:
        yield self.text_page(self.book.front, "site/front.html", ())
        for run in (self.book.chapters, self.book.pages):
            yield from (self.text_page(page, "site/text.html", run) for page in run)
        yield self.page("explorer.html", "site/explorer.html", "Odds explorer", panels=self.panels)
        self.index.append(plain_entry("explorer.html", "Odds explorer", "Work out any chance."))
        if self.downloads:
            yield self.page("downloads.html", "site/downloads.html", "Downloads")
            listing = f"PDFs to print: {', '.join(self.downloads.values())}."
            self.index.append(plain_entry("downloads.html", "Downloads", listing))
        if self.characters:
            yield self.page("characters.html", "site/characters.html", "Characters")
            yield from map(self.character_page, self.characters)

    def text_page(self, page: Page, template: str, run: Sequence[Page]) -> tuple[str, str]:
        self.index += page_entries(page)
        link_terms = str if page.path == "rules/lexicon.html" else self.linker.link
        sections = [replace(part, html=Markup(link_terms(part.html))) for part in page.sections]
        at = run.index(page) if run else 0
        before, after = run[max(at - 1, 0) : at], run[at + 1 : at + 2]
        return self.page(
            page.path, template, page.title, sections=sections, before=before, after=after
        )

    def character_page(self, loaded: LoadedCharacter) -> tuple[str, str]:
        # What the site must never say is not handed to its templates.
        public = loaded.character.model_copy(update={"secret": "", "player": "", "notes": ""})
        body = self.templates.render("site/sheet.html", character=public, sheet=loaded.sheet)
        path = f"characters/{loaded.stem}.html"
        self.index.append(plain_entry(path, public.name, body, within="Characters"))
        return self.page(
            path, "site/character.html", public.name, character=public, body=Markup(body)
        )

    def page(self, path: str, template: str, heading: str, **context: Any) -> tuple[str, str]:
        html = self.templates.render(
            template,
            path=path,
            root=(root := "../" * path.count("/")),
            heading=heading,
            menu=self.menu,
            downloads=self.downloads,
            characters=self.characters,
            own_style=bool(self.campaign.stylesheet),
            **context,
        )
        self.pictures.update(pictures_in(html))

        def link(target: str) -> str:
            file, anchor = split_target(target)
            return (
                root
                + quote(file, errors="surrogateescape")
                + (f"#{quote(anchor)}" if anchor else "")
            )

        html = _TABLE.sub(r'<div class="scroll" tabindex="0">\g<0></div>', html)
        return path, relink(html, link, lambda name: f"{root}assets/{name}")

    def assets(self, pages: Mapping[str, str]) -> dict[str, bytes | Step]:
        fonts_css, fonts = font_files(self.templates, unescape("".join(pages.values())))
        styles = (f"{self.campaign.game.key}/theme.css", *_STYLES)
        files: dict[str, bytes | Step] = {
            "site.css": b"\n".join([fonts_css, *(bundled_bytes(TEMPLATES / s) for s in styles)]),
            "search-index.js": _script("hatrackIndex", self.index),
            "explorer-data.js": _script("hatrackOdds", explorer_data(self.panels)),
            **{name: bundled_bytes(TEMPLATES / "site" / name) for name in _SCRIPTS},
            **{name: asset_bytes(self.campaign, name) for name in sorted(self.pictures)},
            **fonts,
        }
        if self.campaign.stylesheet:
            files["style.css"] = self.campaign.stylesheet.encode()
        return files


def _item(page: Page) -> Item:
    return Item(page.path, page.title, any(section.printed for section in page.sections))


def _script(name: str, data: Any) -> bytes:
    """A page on a disk can't fetch JSON, but it can load a script."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.{name} = {text};\n".encode()
