"""The search index: one entry for each section, catalogue entry and character."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from urllib.parse import quote

from hatrack.core.pages import Page

_ENTRY = re.compile(r'(?s)<(section|p) class="entry( term)?" id="([^"]*)">(.*?)</\1>')
_TITLE = re.compile(r"(?s)<(h\d|strong)[^>]*>(?:<span.*?</span>)?(.*?)\.?</\1>")
_ALIASES = re.compile(r'<p class="meta aliases">Also: (.*?)</p>')
_FIGURES = re.compile(r'(?s)<table class="odds.*?</table>|<th scope="row">[\d–]+</th>')
_ROW_END = re.compile(r"(?<![.!?:”>])(</(?:td|li|p|h\d)>)")

# Where titles tie, the full rule comes before its summary or its definition.
_WEIGHTS = {"rules/summary.html": 1, "rules/lexicon.html": 2, "rules/rulings.html": 2}
_USUAL_WEIGHT = 3


def page_entries(page: Page) -> Iterator[dict[str, Any]]:
    for section in page.sections:
        anchor = section.anchor if section.level > 1 else ""
        within = page.title if anchor else ""
        yield plain_entry(page.path, section.title, _ENTRY.sub("", section.html), anchor, within)
        for match in _ENTRY.finditer(section.html):
            title, aliases = _TITLE.search(match[4]), _ALIASES.search(match[4])
            assert title
            text = match[4].replace(title[0], "", 1)
            entry = plain_entry(page.path, _plain(title[2]), text, unescape(match[3]), page.title)
            yield entry | ({"also": _plain(aliases[1]).split(", ")} if aliases else {})


def plain_entry(
    path: str, title: str, html: str, anchor: str = "", within: str = ""
) -> dict[str, Any]:
    return {
        "url": quote(path, errors="surrogateescape") + (f"#{quote(anchor)}" if anchor else ""),
        "title": title,
        "within": within,
        "text": _plain(_ROW_END.sub(r".\1", _FIGURES.sub("", html))),
        "weight": _WEIGHTS.get(path, _USUAL_WEIGHT),
    }


def _plain(html: str) -> str:
    inline = re.sub(r"</?(?:a|b|bdi|strong|em|code)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub("<[^>]*>", " ", inline)).split())
