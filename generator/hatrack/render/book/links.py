"""Checking that every link in a campaign's pages leads somewhere."""

import posixpath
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
    names = _Names(public, own.values())
    secret = {path: set(anchors_in(page.gm_sections)) for path, page in own.items()}

    @cache
    def anchors(path: str) -> set[str]:
        page = read(path) if path in chapters else own.get(path)
        return set(anchors_in(page.sections)) if page else set()

    def parts(target: str, page: Page) -> tuple[str, str]:
        path, anchor = split_target(target)
        # Obsidian writes even a Markdown link from the vault's top, or with the name alone.
        typed = path.removeprefix(posixpath.dirname(page.path) + "/").removesuffix(".html")
        return paths.get(path.casefold()) or names.file(typed, page) or path, slug(anchor)

    def exact(target: str, page: Page) -> str | None:
        path, anchor = parts(target, page)
        if path not in public or (anchor and anchor not in anchors(path)):
            return None
        return f"site:{path}#{anchor}" if anchor else f"site:{path}"

    def fault(link: Link, page: Page, guessing: bool) -> str | None:
        path, anchor = parts(link.target, page)
        if path in own and own[path].kept_back:
            return None
        if secret.get(path) and (not anchor or anchor in secret[path]):
            hidden = "this links to a <GM> section, which players never see; remove the link"
            return None if link.secret else hidden  # both ends may be on the GM's sheet
        if path in public:
            guess = guessing and nearest(anchor, sorted(anchors(path)))
            fix = f"did you mean #{guess}?" if guess else "check the part after #"
            return f"{path} has no heading {quoted(anchor)}; {fix}"
        guess = guessing and nearest(path, sorted(public))
        fix = f"did you mean {'../' * page.path.count('/')}{guess}?" if guess else "check its name"
        return f"the site has no page {quoted(path)}; {fix}"

    def relinked(section: Section, page: Page) -> Section:
        tree = html_tree.parse_fragment(section.html)
        for link in tree.css('a[href^="wiki:"]'):
            typed = html_tree.attribute(link, "href").removeprefix("wiki:")
            name, _, heading = typed.partition("#")
            target = names.page(name, page) if name else page.path
            link.attrs["href"] = exact(f"{target}#{heading}", page) or f"site:{target}"
        html_tree.relink(tree, lambda target: exact(target, page))
        return replace(section, html=html_tree.fragment_html(tree))

    def fixed(page: Page) -> Page:
        sections, gm_sections = (
            tuple(relinked(section, page) for section in part)
            for part in (page.sections, page.gm_sections)
        )
        return replace(page, sections=sections, gm_sections=gm_sections)

    broken = ((link, p) for p in own.values() for link in p.links if not exact(link.target, p))
    faults = ((link, fault(link, p, index < _GUESSES)) for index, (link, p) in enumerate(broken))
    problems = (link.location.warning("link", message) for link, message in faults if message)
    return list(map(fixed, own.values())), list(dict.fromkeys(problems))


class _Names:
    """The pages that the names in links mean. Hidden ones count, lest a namesake be linked."""

    def __init__(self, public: Collection[str], own: Collection[Page]) -> None:
        others = sorted({*public} - {page.path for page in own})
        self._titles = {slug(PurePosixPath(path).stem): path for path in others}
        self._titles |= {slug(page.title): page.path for page in own if page.sections}
        self._titles.pop("", None)
        self._files: dict[tuple[str, ...], list[str]] = {}  # by each ending of their paths
        for page in own:
            key = _key(page.path.removesuffix(".html"))
            for start in range(len(key)):
                self._files.setdefault(key[start:], []).append(page.path)

    def page(self, name: str, source: Page) -> str:
        """Return the path that a [[link]] means: a file's, or else that of a page so titled."""
        title = name.rpartition("/")[2]
        other = self.file(title, source) or self._titles.get(slug(title), "")
        # A page may have been moved up out of its folder, but one in another folder is not it.
        fits = title == name or other.count("/") < 2
        return self.file(name, source) or (other if fits else "")

    def file(self, name: str, source: Page) -> str:
        """Return the page whose path ends so: the one from the top of pages/, or the nearest."""
        if name.startswith(("./", "../")):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), name))
        key = _key(name)

        def distance(path: str) -> tuple[bool, int, int, bool]:
            shared, depth = posixpath.commonpath([path, source.path]).count("/"), path.count("/")
            return depth > len(key), -min(shared, depth - 1), depth, f"/{name}." not in path

        return min(self._files.get(key, ()), key=distance, default="")


def _key(name: str) -> tuple[str, ...]:
    return tuple(slug(part) or part for part in name.split("/") if part)
