"""Every file of the site, in the order in which its parts are added."""

from collections import Counter
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from hatrack.core.resources import TEMPLATES
from hatrack.core.text import UniqueAnchors, file_stem
from hatrack.model.campaign import PublicCampaign
from hatrack.model.documents import Document
from hatrack.model.outputs import Output, Step
from hatrack.render.assets import asset_bytes, bundled_bytes
from hatrack.render.book.book import Book
from hatrack.render.site import player_pages
from hatrack.render.site.explorer import add_explorer
from hatrack.render.site.fonts import font_files
from hatrack.render.site.site import Site
from hatrack.render.site.text_pages import add_text_pages

_STYLES = (
    *("site/frame.css", "site/content.css", "site/tools.css"),
    *("shared/origins.css", "shared/markdown.css"),
)


def site_files(campaign: PublicCampaign, book: Book, downloads: Sequence[Document]) -> list[Output]:
    """Return every file of the site but the `downloads`, which it only links to."""
    site = Site(campaign, book)
    player_pages.add_pages(site)
    add_explorer(site)
    named = _named_downloads(campaign, downloads)
    _add_downloads(site, named)
    _add_character_list(site)
    _add_chronicle(site)
    add_text_pages(site, named)

    pages = dict(site.rendered_pages())
    _add_shared_assets(site, pages)
    files: dict[str, bytes | Step] = {path: html.encode() for path, html in pages.items()}
    files |= {f"assets/{name}": content for name, content in site.assets.items()}
    files |= player_pages.root_files(site, files)
    return [Output(f"site/{path}", content) for path, content in files.items()]


def _named_downloads(
    campaign: PublicCampaign, downloads: Sequence[Document]
) -> dict[str, Document]:
    """Return each download by the name that a browser should save it under."""
    game = campaign.game
    return {f"{game.key}-{file_stem(each.title_in(game))}.pdf": each for each in downloads}


def _add_downloads(site: Site, downloads: Mapping[str, Document]) -> None:
    if not downloads:
        return
    site.add_page("downloads.html", "site/downloads.html", "Downloads", downloads=downloads)
    site.add_menu_item("tools", "downloads.html", "Downloads")
    site.add_search_entry("downloads.html", "Downloads", "<p>The PDFs that you can print.</p>")
    for document in downloads.values():
        title = f"{document.title_in(site.campaign.game)} (PDF)"
        html = Markup("<p>{}</p>").format(document.download)
        site.add_search_entry(f"downloads.html#{document.id}", title, html, "Downloads")


def _add_character_list(site: Site) -> None:
    if characters := site.campaign.published:
        site.add_page(
            "characters.html", "site/characters.html", "Characters", characters=characters
        )
        site.add_menu_item("campaign", "characters.html", "Characters")
        site.add_search_entry("characters.html", "Characters", "<p>Everyone in the party.</p>")


def _add_chronicle(site: Site) -> None:
    if not site.campaign.chronicle:
        return
    unique = UniqueAnchors()
    sessions = {unique(f"session {each.number}"): each for each in site.campaign.chronicle}
    named = bool(site.campaign.published)
    # Tables' names and who sits at them are not on the site, so the tables are only counted.
    is_club = any(sheet.character.table for sheet in site.campaign.party)
    tables = Counter(each.number for each in site.campaign.chronicle if is_club)
    site.add_page(
        "chronicle.html",
        "site/chronicle.html",
        "Chronicle",
        sessions=sessions,
        named=named,
        tables=tables,
    )
    site.add_menu_item("campaign", "chronicle.html", "Chronicle")
    site.add_search_entry("chronicle.html", "Chronicle", "<p>What happened in each session.</p>")
    for anchor, session in sessions.items():
        html, within = Markup("<p>{}</p>").format(session.recap), f"Session {session.number}"
        site.add_search_entry(f"chronicle.html#{anchor}", session.title, html, within, own=True)


def _add_shared_assets(site: Site, pages: Mapping[str, str]) -> None:
    campaign = site.campaign
    fonts_css, fonts = font_files(site.templates, pages.values())
    colours = site.render("site/colours.css").encode()
    styles = (bundled_bytes(TEMPLATES / s) for s in (f"{campaign.game.key}/theme.css", *_STYLES))
    site.add_asset("site.css", b"\n".join([fonts_css, colours, *styles]))
    if campaign.stylesheet.css:
        site.add_asset("style.css", campaign.stylesheet.css.encode())
    site.add_script("frame.js", "site.js")
    site.add_script("search/box.js", "search.js")
    site.add_data("search-index.js", "hatrackIndex", site.search.data())
    site.assets |= fonts | {name: asset_bytes(campaign, name) for name in sorted(site.pictures)}
