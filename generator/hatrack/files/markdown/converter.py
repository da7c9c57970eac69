"""The text within a block, converted so that nothing a user typed is taken as HTML."""

import re
import string
from functools import cache
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.smarty import SmartyExtension
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.serializers import to_html_string
from markdown.util import STX, AtomicString
from pymdownx.magiclink import MagiclinkExtension
from pymdownx.mark import MarkExtension
from pymdownx.tilde import DeleteSubExtension

Found = tuple[Element, int, int]

_PLAIN_WORDS = re.compile(r"(?:[^\W_]|[ ,;!?+()])*")  # most cells and headings need no converting


class _WikiLink(InlineProcessor):
    """Obsidian's [[Page#Heading|words]] and ![[picture.png|description]]."""

    PATTERN = r"(?<!\\)(!?)\[\[([^\[\]|<\n\2]+?)(?:\\?\|([^\[\]]*))?\]\](?!\()"

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        """Return a link or a picture, with its target in `data-wiki`."""
        target, words = m[2].strip(), (m[3] or "").strip()
        element = Element("img" if m[1] else "a", {"data-wiki": target})
        element.text = words or None
        return element, m.start(), m.end()


class _Citation(InlineProcessor):
    """A footnote's mark, [^label]."""

    PATTERN = r"\[\^([^\]\n\2]+)\](?!\()"

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        """Return an empty <sup>, which gets its number once the sections are known."""
        return Element("sup", {"data-note": m[1]}), m.start(), m.end()


class _PrivateWords(InlineProcessor):
    """Private words within a public sentence. Only the GM's copy of a page has any."""

    PATTERN = "(?i)<GM>((?:(?!<GM>).)*?)</GM>"

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        """Return the words, marked so that the GM can tell them from the rest."""
        element = Element("span", {"class": "gm-only"})
        element.text = m[1]
        return element, m.start(), m.end()


class _Times(InlineProcessor):
    """The * in `2d6*10`, two of which would otherwise turn into italics and vanish."""

    PATTERN = r"(?<=\d)\*(?=\d)"

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        """Return the character, as text that nothing else will read."""
        return m[0], m.start(), m.end()


@cache
def _markdown(bundled: bool) -> Markdown:
    # Given by name, each would be looked for among all the installed packages.
    extensions = [DeleteSubExtension(subscript=False), MarkExtension(), MagiclinkExtension()]
    markdown = Markdown(extensions=extensions + [SmartyExtension()] * bundled)
    markdown.ESCAPED_CHARS = list(string.punctuation)
    patterns = markdown.inlinePatterns
    for name in ("html", "entity", "automail", "magic-mail"):
        patterns.deregister(name)
    patterns.register(_WikiLink(_WikiLink.PATTERN), "wiki_link", 185)  # after code
    patterns.register(_Citation(_Citation.PATTERN), "citation", 175)  # before links
    patterns.register(_PrivateWords(_PrivateWords.PATTERN), "private_words", 95)
    patterns.register(_Times(_Times.PATTERN), "times", 94)  # before emphasis
    line_break = r"(?i)(?<! ) {2,}\n|\\\n|</?br ?/?>\n?"
    patterns.register(SubstituteTagInlineProcessor(line_break, "br"), "linebreak", 100)
    return markdown


class Converter:
    """Python-Markdown, set up for one page. Only our own text gets curly quotes."""

    def __init__(self, references: dict[str, str], *, bundled: bool) -> None:
        self._markdown = _markdown(bundled).reset()
        self._markdown.references.update({label: (to, "") for label, to in references.items()})
        self._passes = [
            self._markdown.treeprocessors[name]
            for name in ("inline", "smarty", "unescape")
            if name in self._markdown.treeprocessors
        ]

    def convert(self, block: Element) -> None:
        """Turn a block's text into its emphasis, links and pictures."""
        if _PLAIN_WORDS.fullmatch(block.text or ""):
            return
        holder = Element("div")
        holder.append(block)
        try:
            for tree_pass in self._passes:
                tree_pass.run(holder)
        except RecursionError:
            _markdown.cache_clear()  # it is left half-way
            raise
        for element in block.iter():
            element.text, element.tail = self._restored(element.text), self._restored(element.tail)

    def _restored(self, text: str | None) -> str | None:
        """Return text with the library's placeholders filled in."""
        if text is None or STX not in text:
            return text
        for postprocessor in self._markdown.postprocessors:
            text = postprocessor.run(text)
        return AtomicString(text)

    def html(self, parent: Element) -> str:
        """Return an element's children as HTML."""
        self._markdown.treeprocessors["prettify"].run(parent)
        return "".join(map(to_html_string, parent)).strip()
