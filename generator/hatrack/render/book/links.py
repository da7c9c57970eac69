"""Checking that every link in a campaign's pages leads somewhere."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from hatrack.core.campaign import Campaign
from hatrack.core.diagnostics import Diagnostic
from hatrack.core.pages import Link, Page, Section, split_target
from hatrack.core.text import nearest, quoted, slug
from hatrack.render import html_tree

_GUESSES = 50  # each is a search of every name


def anchors_in(sections: Sequence[Section]) -> list[str]:
    """Return every anchor that a link may lead to in these sections."""
    inserted = (id_ for s in sections for id_ in html_tree.ids_in(html_tree.parse_fragment(s.html)))
    return [*(section.anchor for section in sections), *inserted]


def follow_links(
    campaign: Campaign, chapters: Collection[str], read: Callable[[str], Page]
) -> tuple[list[Page], list[Diagnostic]]:
    """Return the campaign's pages with each link exact, and a warning for each broken one."""
    own = {page.path: page for page in campaign.pages}
    public = {*chapters, "explorer.html", *(path for path, page in own.items() if page.sections)}
    if campaign.publish_characters and campaign.characters:
        public |= {"characters.html", *(f"characters/{m.stem}.html" for m in campaign.characters)}
    paths = {path.casefold(): path for path in (*public, *own)}
    secret = {path: set(anchors_in(page.gm_sections)) for path, page in own.items()}

    @cache
    def anchors(path: str) -> set[str]:
        page = read(path) if path in chapters else own.get(path)
        return set(anchors_in(page.sections)) if page else set()

    def parts(target: str) -> tuple[str, str]:
        path, anchor = split_target(target)
        return paths.get(path.casefold(), path), slug(anchor)

    def exact(target: str) -> str | None:
        path, anchor = parts(target)
        if path not in public or (anchor and anchor not in anchors(path)):
            return None
        return f"site:{path}#{anchor}" if anchor else f"site:{path}"

    def fault(link: Link, guessing: bool) -> str | None:
        path, anchor = parts(link.target)
        if secret.get(path) and (not anchor or anchor in secret[path]):
            hidden = "this links to a <GM> section, which players never see; remove the link"
            return None if link.secret else hidden  # both ends may be on the GM's sheet
        if path in public:
            guess = guessing and nearest(anchor, sorted(anchors(path)))
            fix = f"did you mean #{guess}?" if guess else "check the part after #"
            return f"{path} has no heading {quoted(anchor)}; {fix}"
        guess = guessing and nearest(path, sorted(public))
        fix = f"did you mean ../{guess}?" if guess else "check its name"
        return f"the site has no page {quoted(path)}; {fix}"

    def relinked(section: Section) -> Section:
        tree = html_tree.parse_fragment(section.html)
        html_tree.relink(tree, exact)
        return replace(section, html=html_tree.fragment_html(tree))

    def fixed(sections: Sequence[Section]) -> tuple[Section, ...]:
        return tuple(map(relinked, sections))

    broken = (link for page in own.values() for link in page.links if not exact(link.target))
    faults = ((link, fault(link, index < _GUESSES)) for index, link in enumerate(broken))
    pages = [
        replace(page, sections=fixed(page.sections), gm_sections=fixed(page.gm_sections))
        for page in own.values()
    ]
    return pages, [link.location.warning("link", message) for link, message in faults if message]
