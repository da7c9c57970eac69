"""Several pages as one printed document, with anchors made unique and links kept inside it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from hatrack.core.pages import Page, Section, relink
from hatrack.render.book.links import ID, anchors_in

_INNER_HEADING = re.compile(r"(</?h)([1-6])\b")


@dataclass(frozen=True)
class Chapter:
    stem: str
    own: bool  # the campaign's, and not the game's
    sections: tuple[Section, ...]  # each one's html is Markup


def join_chapters(pages: Sequence[Page], top: int = 1) -> list[Chapter]:
    """`top` is the heading level that each page's title takes."""
    prefixes = {page.path: f"c{number}-" for number, page in enumerate(pages, 1)}
    targets = {page.path: f"#{prefixes[page.path]}{page.sections[0].anchor}" for page in pages}
    for page in pages:
        for anchor in anchors_in(page.sections):
            targets[f"{page.path}#{anchor}"] = f"#{prefixes[page.path]}{anchor}"

    def bound(section: Section, prefix: str) -> Section:
        html = ID.sub(rf'\1"{prefix}\2"', relink(section.html, targets.get, "asset:{}".format))
        html = _INNER_HEADING.sub(lambda m: f"{m[1]}{min(6, int(m[2]) + top - 1)}", html)
        level = min(6, section.level + top - 1)
        return replace(section, level=level, anchor=prefix + section.anchor, html=Markup(html))

    return [
        Chapter(
            page.stem,
            page.path.startswith("pages/"),
            tuple(bound(section, prefixes[page.path]) for section in page.sections),
        )
        for page in pages
    ]


def printed(page: Page) -> Page:
    """Only the <PRINT> sections, under the page's title."""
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
