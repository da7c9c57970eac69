"""A Markdown file as a Page: its sections, their tags, and its links."""

import posixpath
import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import escape, unescape
from urllib.parse import unquote

from hatrack.core.diagnostics import Diagnostic, InputError, Location
from hatrack.core.pages import Link, Page, Section
from hatrack.core.text import UniqueAnchors, quoted
from hatrack.files.markdown.converter import MARK, to_html
from hatrack.files.markdown.limits import LimitExceeded
from hatrack.files.reading import location_after

_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)
_TAG = re.compile(f"{MARK}(GM|PRINT){MARK}")
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>')
_ADDRESS = re.compile(r"(?:\]\(|\]:|<)\s*<?([^\s()<>]+)")
_IMAGE = re.compile(r'<img alt="([^"]*)" src="([^"]*)"[^>]*>')

AddPicture = Callable[[str, Location], str | None]


@dataclass
class _Part:
    """A heading and its text, with the tags that apply to it."""

    level: int
    title: str
    html: str
    tags: set[str] = field(default_factory=set)


def read_page(
    text: str, path: str, file: str, add_picture: AddPicture | None = None
) -> tuple[Page, list[Diagnostic]]:
    """Return a page and its problems.

    `path` is the page's on the site. Without `add_picture`, the text is our own.
    """
    text = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", text))
    try:
        html = to_html(text, bundled=add_picture is None)
    except LimitExceeded as exceeded:
        start = max(0, text.find(exceeded.text.partition("\n")[0][:80]))
        raise InputError(
            location_after(text[:start], file).error("limit", exceeded.message)
        ) from None
    stem = posixpath.basename(path).removesuffix(".html")
    parts = _split(html, re.sub(r"^\d+[-_ .]+|[-_]", " ", stem).strip().capitalize() or stem)
    addresses = _Addresses(text, path, file, add_picture)
    for part in parts:
        part.html = addresses.mark(part.html, secret="GM" in part.tags)
    public = _sections([part for part in parts if "GM" not in part.tags])
    secret = _sections([part for part in parts if "GM" in part.tags])
    page = Page(path, file, public, secret, tuple(addresses.links))
    return page, [*addresses.problems, *_misplaced_tags(parts, text, file)]


def _split(html: str, fallback_title: str) -> list[_Part]:
    opening, *rest = _HEADING.split(html)
    parts = [
        _Part(int(level), _plain(title) or "Untitled", body)
        for level, title, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ] or [_Part(1, fallback_title, "")]
    whole_page = set(_TAG.findall(opening))
    parts[0].html = opening + parts[0].html
    above: list[_Part] = []
    for part in parts:
        above = [outer for outer in above if outer.level < part.level]
        part.tags = whole_page.union(_TAG.findall(part.html), *(outer.tags for outer in above))
        part.html = _TAG.sub("", part.html).replace("<p></p>", "").strip()
        above.append(part)
    return parts


def _plain(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def _sections(parts: list[_Part]) -> tuple[Section, ...]:
    """With one title, and no level skipped, as screen readers need."""
    sections = []
    above: list[int] = []
    unique = UniqueAnchors()
    for index, part in enumerate(parts):
        above = [*(level for level in above if level < part.level), part.level if index else 0]
        level, anchor = min(len(above), 6), unique(part.title)
        sections.append(Section(level, part.title, anchor, part.html, "PRINT" in part.tags))
    return tuple(sections)


def _misplaced_tags(parts: list[_Part], text: str, file: str) -> Iterator[Diagnostic]:
    """A tag in mid-sentence does nothing, which its author may not expect."""
    for tag, verb, problem in (
        ("GM", "hides", Location.error),
        ("PRINT", "tags", Location.warning),
    ):
        untagged = "".join(part.html for part in parts if tag not in part.tags)
        words = f"{tag}(?:[ -]only)?"
        if re.search(f"(?i)&lt;{words}&gt;", re.sub(r"(?s)<code>.*?</code>", "", untagged)):
            stray = re.search(rf"(?im)^(?!#[# ]|<)[^\n]+?(?<!`)(<{words}>)", text)
            message = (
                f"this <{tag}> {verb} nothing; put it on a line of its own under a heading, "
                "or in `backticks` if it is meant to be read"
            )
            location = location_after(text[: stray.start(1) if stray else 0], file)
            yield problem(location, "stray-tag", message)


@dataclass
class _Addresses:
    """A page's links and pictures, marked for `relink`, with where each was typed."""

    text: str
    path: str
    file: str
    add_picture: AddPicture | None
    links: list[Link] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)

    def mark(self, html: str, *, secret: bool) -> str:
        html = _LINK.sub(lambda match: self._link(unescape(match[1]), secret), html)
        return _IMAGE.sub(lambda match: self._picture(match[1], unescape(match[2])), html)

    @cached_property
    def _typed_at(self) -> dict[str, deque[Location]]:
        locations = defaultdict[str, deque[Location]](deque)
        for number, line in enumerate(self.text.split("\n"), 1):
            for found in _ADDRESS.finditer(line):
                locations[found[1]].append(Location(self.file, number, found.start(1) + 1))
        return locations

    def _location(self, address: str) -> Location:
        """Its next use in the file. The converter keeps no positions."""
        locations = self._typed_at[re.split(r"[\s()<>]", address)[0]]
        locations.rotate(-1)
        return locations[-1] if locations else Location(self.file)

    def _link(self, address: str, secret: bool) -> str:
        if re.match("(?i)https?://|mailto:", address):
            return f'<a href="{escape(address)}">'
        if re.match(r"[\w\s+.-]*:|/", address):
            message = (
                f"{quoted(address)} is left unlinked; a link starts with http://, https:// or "
                "mailto:, or names another page, like other-page.md"
            )
            self.problems.append(self._location(address).warning("link", message))
            return "<a>"
        name, hash_sign, anchor = map(unquote, address.partition("#"))
        name = re.sub(r"(?i)\.(md|ya?ml)$", ".html", name)
        target = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), name))
        target = (target if name else self.path) + hash_sign + anchor
        self.links.append(Link(target, self._location(address), secret))
        return f'<a href="site:{escape(target)}">'

    def _picture(self, alt: str, address: str) -> str:
        name: str | None = address
        if self.add_picture:
            name = self.add_picture(unquote(address), self._location(address))
        return f'<img alt="{alt or "Picture"}" src="asset:{escape(name)}">' if name else alt
