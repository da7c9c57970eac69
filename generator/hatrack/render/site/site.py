"""A site being put together: the pages, menu, search entries and assets that each part adds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from markupsafe import Markup

from hatrack.model.campaign import PublicCampaign
from hatrack.model.outputs import Step
from hatrack.render import html_tree
from hatrack.render.book.book import Book
from hatrack.render.site.addresses import address
from hatrack.render.site.scripts import bundle, data_script
from hatrack.render.site.search import SearchIndex
from hatrack.render.templating import Templates

MenuGroup = Literal["rules", "tools", "campaign"]


@dataclass(frozen=True)
class MenuItem:
    """A line in the menu."""

    path: str
    title: str
    printed: bool = False  # its page has a <PRINT> section
    own: bool = False  # its title is in the campaign's words
    inside: tuple["MenuItem", ...] = ()  # a folder's lines; its path ends in a slash


class Site:
    """All that has been added so far. Pages are rendered last, when the menu is whole."""

    def __init__(self, campaign: PublicCampaign, book: Book) -> None:
        self.campaign, self.book = campaign, book
        self.templates = Templates(campaign)
        self.menu: dict[MenuGroup, list[MenuItem]] = {"rules": [], "tools": [], "campaign": []}
        self.search = SearchIndex(campaign, book)
        self.assets: dict[str, bytes | Step] = {}  # by path under assets/
        self.pictures = {"art/emblem.svg", *campaign.stylesheet.assets}  # by asset name
        self._pages: dict[str, tuple[str, dict[str, object]]] = {}

    def add_page(self, path: str, template: str, heading: str, **context: object) -> None:
        """Add a page, whose template extends site/frame.html."""
        self._pages[path] = template, {"heading": heading, **context}

    def add_menu_item(self, group: MenuGroup, path: str, title: str, own: bool = False) -> None:
        """Add a line at the end of one group of the menu."""
        self.menu[group].append(MenuItem(path, title, own=own))

    def add_search_entry(
        self, target: str, title: str, html: str, within: str = "", own: bool = False
    ) -> None:
        """Let search find a page, or an anchor in one. `own` marks the campaign's words."""
        self.search.add(target, title, html_tree.parse_fragment(str(html)), within, own)

    def add_asset(self, name: str, content: bytes) -> None:
        """Add a file under assets/."""
        self.assets[name] = content

    def add_script(self, entry: str, name: str) -> None:
        """Add a module of templates/site/scripts/, with its imports, as one asset."""
        self.add_asset(name, bundle(entry))

    def add_data(self, name: str, global_name: str, data: object) -> None:
        """Add an asset for data.js to load."""
        self.add_asset(name, data_script(global_name, data))

    def render(self, template: str, /, **context: object) -> str:
        """Return a template's HTML. In it, `own` gives the attributes for the campaign's words."""
        language = self.campaign.language
        own = Markup(' dir="auto"' if language == "en" else ' dir="auto" lang="{}"')
        return self.templates.render(template, own=own.format(language), **context)

    def rendered_pages(self) -> Iterator[tuple[str, str]]:
        """Yield each page's path and HTML, and note the pictures that it uses."""
        for path, (template, context) in self._pages.items():
            root = "../" * path.count("/")
            url = partial(address, root)
            html = self.render(
                template,
                path=path,
                root=root,
                url=url,
                menu=self.menu,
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
            yield path, html_tree.page_html(tree)
