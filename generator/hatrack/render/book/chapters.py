"""Several pages as one printed document, with anchors made unique and links kept inside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from hatrack.model.pages import Page, Section
from hatrack.render import html_tree
from hatrack.render.book.links import anchors_in


@dataclass(frozen=True)
class Chapter:
    """A page, as one part of a longer printed document."""

    stem: str
    own: bool  # the campaign's, and not the game's
    sections: tuple[Section, ...]  # each one's html is Markup


def join_chapters(pages: Sequence[Page], top: int = 1, prefix: str = "c") -> list[Chapter]:
    """Return pages as chapters of one document, with their titles at heading level `top`."""
    prefixes = {page.path: f"{prefix}{number}-" for number, page in enumerate(pages, 1)}
    targets = {page.path: f"#{prefixes[page.path]}{page.sections[0].anchor}" for page in pages}
    for page in pages:
        for anchor in anchors_in(page.sections):
            targets[f"{page.path}#{anchor}"] = f"#{prefixes[page.path]}{anchor}"

    def joined(section: Section, prefix: str) -> Section:
        tree = html_tree.parse_fragment(section.html)
        html_tree.relink(tree, targets.get)
        for node in tree.css("[id]"):
            node.attrs["id"] = prefix + html_tree.attribute(node, "id")
        for node in tree.css(html_tree.HEADINGS) if top > 1 else ():
            tag = f"h{min(6, int(str(node.tag)[1]) + top - 1)}"
            attributes = {name: value or "" for name, value in node.attributes.items()}
            inside = node.iter(include_text=True)
            node.replace_with(html_tree.element(node, tag, attributes, *inside))
        level, html = min(6, section.level + top - 1), Markup(html_tree.fragment_html(tree))
        return replace(section, level=level, anchor=prefix + section.anchor, html=html)

    return [
        Chapter(
            page.stem,
            page.path.startswith("pages/"),
            tuple(joined(section, prefixes[page.path]) for section in page.sections),
        )
        for page in pages
    ]


def with_additions_last(chapters: Sequence[Chapter]) -> list[Chapter]:
    """Return chapters with what the campaign adds to a catalogue moved to a chapter at the end."""
    halves = [_additions_apart(chapter) for chapter in chapters]
    return [rest for rest, _ in halves] + [added for _, added in halves if added]


def _additions_apart(chapter: Chapter) -> tuple[Chapter, Chapter | None]:
    rest, added = list[Section](), list[Section]()
    for section in chapter.sections:
        tree = html_tree.parse_fragment(str(section.html))
        html = Markup("").join(map(_take_additions, tree.css(".entries[data-bundled]")))
        rest.append(replace(section, html=Markup(html_tree.fragment_html(tree).rstrip())))
        if html or not added:
            added.append(replace(section, anchor=f"more-{section.anchor}", html=html))
    added[0] = replace(added[0], title=f"{added[0].title}, continued")
    more = Chapter(chapter.stem, True, tuple(added)) if any(s.html for s in added) else None
    return replace(chapter, sections=tuple(rest)), more


def _take_additions(entries: html_tree.Node) -> Markup:
    """Take the campaign's additions out of a catalogue, and return them as one of their own."""
    added = entries.css(".pair > .entry")[int(html_tree.attribute(entries, "data-bundled")) :]
    rows = []
    for two in (added[at : at + 2] for at in range(0, len(added), 2)):
        is_long = any(each.parent in entries.css(".long") for each in two)
        html = Markup("".join(each.html or "" for each in two))
        rows.append(Markup('<div class="pair{}">{}</div>').format(" long" * is_long, html))
    for each in added:
        each.decompose()
    # What is left must be the same text as in a campaign that adds nothing, to share its pages.
    for parent in (*entries.css(".pair"), entries):
        for node in [each for each in parent.iter(include_text=True) if each.is_empty_text_node]:
            node.decompose()
        if not parent.child and parent is not entries:
            parent.decompose()
    block = Markup('<div class="{}">{}</div>')
    return block.format(entries.attributes["class"], Markup("").join(rows)) if rows else Markup()


def printed_part(page: Page) -> Page:
    """Return a page with only its <PRINT> sections, under its title."""
    sections: list[Section] = []
    lift = 0
    for before, section in zip((None, *page.sections), page.sections, strict=False):
        if not section.printed:
            continue
        if not sections and section.level > 1:
            sections.append(replace(page.sections[0], html=""))
        if not (before and before.printed) or section.level - lift < 2:
            lift = max(0, section.level - 2)
        sections.append(replace(section, level=section.level - lift))
    return replace(page, sections=tuple(sections))
