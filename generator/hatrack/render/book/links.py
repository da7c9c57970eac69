"""Checking that every link in a campaign's pages leads somewhere."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from pathlib import PurePosixPath

from hatrack.core.diagnostics import Diagnostic
from hatrack.core.text import nearest, quoted, slug
from hatrack.model.campaign import Campaign
from hatrack.model.pages import Link, Page, Section, split_target
from hatrack.model.player_pages import BUILDER_PATH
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
    public |= {BUILDER_PATH, *(["chronicle.html"] if campaign.public.chronicle else [])}
    if campaign.publish_characters and campaign.characters:
        public |= {"characters.html", *(f"characters/{m.stem}.html" for m in campaign.characters)}
    paths = {path.casefold(): path for path in (*public, *own)}
    by_name = _paths_by_name(public, own.values())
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

    def relinked(section: Section, path: str) -> Section:
        tree = html_tree.parse_fragment(section.html)
        for link in tree.css('a[href^="wiki:"]'):
            typed = html_tree.attribute(link, "href").removeprefix("wiki:")
            name, _, heading = typed.partition("#")
            target = by_name.get(slug(name), "") if name else path
            link.attrs["href"] = exact(f"{target}#{heading}") or f"site:{target}"
        html_tree.relink(tree, exact)
        return replace(section, html=html_tree.fragment_html(tree))

    def fixed(page: Page) -> Page:
        sections, gm_sections = (
            tuple(relinked(section, page.path) for section in part)
            for part in (page.sections, page.gm_sections)
        )
        return replace(page, sections=sections, gm_sections=gm_sections)

    broken = (link for page in own.values() for link in page.links if not exact(link.target))
    faults = ((link, fault(link, index < _GUESSES)) for index, link in enumerate(broken))
    problems = (link.location.warning("link", message) for link, message in faults if message)
    return list(map(fixed, own.values())), list(dict.fromkeys(problems))


def _paths_by_name(public: Collection[str], own: Collection[Page]) -> dict[str, str]:
    """Return the page that each name in a [[link]] means. A file's own name comes first."""
    others = sorted({*public} - {page.path for page in own})
    names = [
        *((PurePosixPath(path).stem, path) for path in others),
        *((page.title, page.path) for page in own if page.sections),
        *((page.stem, page.path) for page in own),
    ]
    return {slug(name): path for name, path in names if slug(name)}
