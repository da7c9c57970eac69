"""Addresses within the site."""

from urllib.parse import quote

from hatrack.model.pages import split_target

LEXICON = "rules/lexicon.html"


def address(root: str, target: str) -> str:
    """Return the URL of a page or an anchor, given the way to the site's root, such as "../"."""
    file, anchor = split_target(target)
    return root + quote(file, errors="surrogateescape") + (f"#{quote(anchor)}" if anchor else "")
