"""Checking that every link written in Markdown leads somewhere."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from html import unescape

from hatrack.core.campaign import Campaign
from hatrack.core.pages import Page, Section, relink
from hatrack.core.problems import Located
from hatrack.core.words import nearest, quoted, slug

ID = re.compile(r'(<\w+ [^<>]*?\bid=|<\w+ id=)"([^"]*)"')


def anchors_in(sections: Sequence[Section]) -> list[str]:
    inserted = (unescape(match[2]) for section in sections for match in ID.finditer(section.html))
    return [*(section.anchor for section in sections), *inserted]


def follow_links(campaign: Campaign, bundled: Sequence[Page]) -> tuple[list[Page], list[Located]]:
    """The campaign's pages with each link exact, or unlinked and reported if it leads nowhere."""
    everything = (*bundled, *campaign.pages)
    public = {page.path: set(anchors_in(page.sections)) for page in everything if page.sections}
    public["explorer.html"] = set()
    if campaign.publish_characters and campaign.members:
        public["characters.html"] = set()
        public |= {f"characters/{member.stem}.html": set() for member in campaign.members}
    secret = {page.path: set(anchors_in(page.gm_sections)) for page in campaign.pages}
    paths = {path.casefold(): path for path in (*public, *secret)}

    def parts(target: str) -> tuple[str, str]:
        path, _, anchor = target.rpartition("#") if ".html#" in target else (target, "", "")
        return paths.get(path.casefold(), path), slug(anchor)

    @cache
    def exact(target: str) -> str | None:
        path, anchor = parts(target)
        if path not in public or (anchor and anchor not in public[path]):
            return None
        return f"site:{path}#{anchor}" if anchor else f"site:{path}"

    problems = []
    for link in (link for page in everything for link in page.links if not exact(link.target)):
        path, anchor = parts(link.target)
        # Only the first few get a guess: each one is a search of every name.
        known = (public.get(path, ()) if path in public else public) if len(problems) < 50 else ()
        guess = nearest(anchor if path in public else path, sorted(known))
        if secret.get(path) and (not anchor or anchor in secret[path]):
            if link.secret:
                continue  # both ends are on the GM's sheet
            message = "this links to a <GM> section, which players never see; remove the link"
        elif path in public:
            mend = f"did you mean #{guess}?" if guess else "check the part after #"
            message = f"{path} has no heading {quoted(anchor)}; {mend}"
        else:
            mend = f"did you mean ../{guess}?" if guess else "check its name"
            message = f"the site has no page {quoted(path)}; {mend}"
        problems.append(link.place.warning("link", message))

    def mended(sections: Sequence[Section]) -> tuple[Section, ...]:
        return tuple(replace(s, html=relink(s.html, exact, "asset:{}".format)) for s in sections)

    pages = [
        replace(page, sections=mended(page.sections), gm_sections=mended(page.gm_sections))
        for page in campaign.pages
    ]
    return pages, problems
