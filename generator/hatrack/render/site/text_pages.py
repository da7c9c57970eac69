"""The pages that come from Markdown: the front page, the rules and the campaign's own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from hatrack.core.text import UniqueAnchors, slug
from hatrack.model.documents import Document
from hatrack.model.pages import Page, Section
from hatrack.render import html_tree
from hatrack.render.book.links import anchors_in
from hatrack.render.html_tree import Node
from hatrack.render.site.addresses import LEXICON
from hatrack.render.site.passages import entry_title, is_homebrew, question_of
from hatrack.render.site.site import MenuItem, Site
from hatrack.render.site.terms import TermLinker, link_definitions

# Every page carries the menu, so beyond this many the campaign's pages are listed on their own.
_MOST_PAGES_IN_MENU = 20
_MOST_PAGES_IN_FOLDERS = 300
_FEWEST_ENTRIES_TO_INDEX = 16


def add_text_pages(site: Site, downloads: Mapping[str, Document]) -> None:
    """Add the front page, the chapters and the campaign's pages, with their lines in the menu."""
    book = site.book
    linker = TermLinker(book, site.campaign)
    front = _sections(site, book.front, linker, own=False)
    site.add_page(
        "index.html", "site/front.html", book.front.title, sections=front, downloads=downloads
    )
    for pages, own in ((book.chapters, False), (book.pages, True)):
        for at, page in enumerate(pages):
            site.add_page(
                page.path,
                "site/text.html",
                page.title,
                sections=_sections(site, page, linker, own),
                homebrew=own,
                folders=page.folders,
                before=pages[max(at - 1, 0) : at],
                after=pages[at + 1 : at + 2],
            )
    site.menu["rules"] += _menu_items(book.chapters, "rules/")
    items = list(_menu_items(book.pages, "pages/"))
    loose, folders = [i for i in items if not i.inside], [i for i in items if i.inside]
    site.menu["campaign"] += loose if len(loose) <= _MOST_PAGES_IN_MENU else []
    site.menu["campaign"] += folders if len(book.pages) <= _MOST_PAGES_IN_FOLDERS else []
    if folders or len(loose) > _MOST_PAGES_IN_MENU:
        site.add_page("pages.html", "site/pages.html", "Campaign pages", items=items)
        title = f"All {len(book.pages):,} pages" if book.pages[1:] else "All pages"
        site.add_menu_item("campaign", "pages.html", title)


def _menu_items(pages: Iterable[Page], folder: str) -> Iterator[MenuItem]:
    """Yield a line for each page in a folder, and for each folder in it."""
    own = folder != "rules/"
    for name, group in groupby(pages, lambda page: page.path[len(folder) :].partition("/")[0]):
        first, *rest = group
        if first.path == folder + name:
            yield MenuItem(first.path, first.title, any(s.printed for s in first.sections), own)
            continue
        inside = tuple(_menu_items([first, *rest], f"{folder}{name}/"))
        if len(inside) == 1 and inside[0].inside:  # it holds nothing but one folder
            yield replace(inside[0], title=f"{name} / {inside[0].title}")
        else:
            yield MenuItem(f"{folder}{name}/", name, own=own, inside=inside)


def _sections(site: Site, page: Page, linker: TermLinker, own: bool) -> list[Section]:
    """Return a page's sections as the site shows them, and add them to the search index."""

    def linked(section: Section, tree: Node) -> Node:
        site.search.add_section(page, section, html_tree.fragment_html(tree), own)
        if page.path == LEXICON:
            link_definitions(tree, site.book)
        else:
            linker.link(tree)
        _mark_homebrew_language(tree, site.campaign.language)
        return tree

    # A tree takes 300 KB, and a campaign's page may have thousands, so those go one at a time.
    trees: Iterable[Node] = (html_tree.parse_fragment(section.html) for section in page.sections)
    if own:
        trees = map(linked, page.sections, trees)
    else:
        trees = list(trees)
        _anchor_questions(trees, UniqueAnchors(*anchors_in(page.sections)))
        _add_alphabetical_index(site, list(map(linked, page.sections, trees)))
    return [
        replace(section, html=Markup(html_tree.fragment_html(tree)))
        for section, tree in zip(page.sections, trees, strict=True)
    ]


def _mark_homebrew_language(tree: Node, language: str) -> None:
    """Mark what the campaign typed in its catalogue entries, and not our labels around it."""
    for entry in filter(is_homebrew, tree.css(".entry")):
        for typed in entry.css('[dir="auto"], bdi'):
            typed.attrs["lang"] = language


def _anchor_questions(trees: Sequence[Node], unique: UniqueAnchors) -> None:
    """Give an anchor to each paragraph that answers a question, so that search can lead to it."""
    for paragraph in (paragraph for tree in trees for paragraph in tree.css("p:not([id])")):
        if question := question_of(paragraph):
            paragraph.attrs["id"] = unique(question.text())
            paragraph.attrs["class"] = "entry"


def _add_alphabetical_index(site: Site, trees: Sequence[Node]) -> None:
    """Put an index of a long catalogue's entries after the page's opening words."""
    entries = [node for tree in trees for node in tree.css(".entries .entry[id]")]
    if len(entries) < _FEWEST_ENTRIES_TO_INDEX:
        return
    names = [
        (entry_title(node), html_tree.attribute(node, "id"), is_homebrew(node)) for node in entries
    ]
    html = site.render("site/a-to-z.html", names=sorted(names, key=lambda name: slug(name[0])))
    index = html_tree.parse_fragment(html).css("nav")[0]
    if catalogue := trees[0].css_first(".entries"):
        catalogue.insert_before(index)
    else:
        trees[0].insert_child(index)
