"""Linking the first use of each Lexicon term in a section to its definition."""

import re
from collections.abc import Sequence
from html import escape

from hatrack.render.book.book import Term

# Inside these a link would be illegal, or only clutter.
_UNLINKED = re.compile(r"<(/?)(?:a|h\d|code|pre|caption|th)\b")
_NOT_PROSE = re.compile(r'<table class="|<p class="(?:meta|formula|flavour)')


class TermLinker:
    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = {form: term for term in terms for form in (term.term, *term.also)}
        longest_first = sorted(self._terms, key=len, reverse=True)
        forms = "|".join(re.escape(form).replace(r"\ ", r"\s+") for form in longest_first)
        self._pattern = re.compile(rf"(?<![\w&-])(?:{forms})(?![\w-])")

    def link(self, html: str) -> str:
        linked: set[str] = set()

        def first_use(match: re.Match[str]) -> str:
            term = self._terms[" ".join(match[0].split())]
            if term.anchor in linked:
                return match[0]
            linked.add(term.anchor)
            target = f"site:rules/lexicon.html#{term.anchor}"
            return f'<a href="{target}" class="term" title="{escape(term.text)}">{match[0]}</a>'

        parts = re.split("(<[^>]*>)", html)
        depth, until = 0, ""
        for index, part in enumerate(parts):
            if index % 2 == 0:
                parts[index] = part if depth or until else self._pattern.sub(first_use, part)
            elif until:
                until = "" if part == until else until
            elif _NOT_PROSE.match(part):
                until = "</table>" if part.startswith("<table") else "</p>"
            elif tag := _UNLINKED.match(part):
                depth += -1 if tag[1] else 1
        return "".join(parts)
