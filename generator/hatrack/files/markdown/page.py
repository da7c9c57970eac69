"""A Markdown file as a Page: its public sections, the GM's, and its links."""

import posixpath
import re

from hatrack.core.diagnostics import Diagnostic
from hatrack.files.markdown.addresses import AddPicture
from hatrack.files.markdown.source import Source
from hatrack.model.pages import Page


def read_page(
    text: str, path: str, file: str, add_picture: AddPicture | None = None
) -> tuple[Page, list[Diagnostic]]:
    """Return a page and its problems.

    `path` is the page's on the site. Without `add_picture`, the text is one of our own chapters.
    """
    source, name = Source(text, file), _title_from_name(path)
    # Each library is slow to load, and a command may need only one.
    if add_picture:
        from hatrack.files.markdown.user_page import PageReader

        page = PageReader(source, path, name, add_picture).read()
    else:
        from hatrack.files.markdown.bundled import read_chapter

        page = read_chapter(source, path, name)
    return page, list(dict.fromkeys(source.problems))


def _title_from_name(path: str) -> str:
    stem = posixpath.basename(path).removesuffix(".html")
    words = re.sub(r"^\d+[-_ .]+|[-_]", " ", stem).strip() or stem
    return words[:1].upper() + words[1:]
