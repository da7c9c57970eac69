"""Refusing Markdown that would take too long: the time grows with the square of a paragraph."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from hatrack.core import limits

TOO_DEEP = f"nesting is over the limit of {limits.NESTING} levels"
_DEEP_LINE = re.compile(rf"(?m)^(?: *(?:>|[-*+] |\d+\. )){{{limits.NESTING + 1}}}")


@dataclass
class LimitExceeded(Exception):
    """Markdown that is beyond one of the limits."""

    message: str
    text: str  # where it starts


def refuse_deep_blocks(text: str) -> None:
    """Raise LimitExceeded if lists or quotes are nested too deeply."""
    if deep := _DEEP_LINE.search(text):
        raise LimitExceeded(TOO_DEEP, deep[0])


class RefuseHeavyParagraphs(Treeprocessor):
    """A pass that refuses a paragraph, before its links and emphasis are read."""

    def run(self, root: Element) -> None:
        """Raise LimitExceeded at the first paragraph that is too heavy."""
        for text in root.itertext():
            if message := _limit_message(text):
                raise LimitExceeded(message, text)


def _limit_message(text: str) -> str | None:
    if len(text) > limits.LONG_TEXT:
        over = f"this paragraph is over the limit of {limits.LONG_TEXT:,} characters"
        return f"{over}; break it up with blank lines"
    if text.count("[") > limits.LINKS:
        return f"this paragraph is over the limit of {limits.LINKS} links; make it a list"
    if "`" * (limits.NESTING + 1) in text:
        return f"a run of ` in this paragraph is over the limit of {limits.NESTING}"
    return None
