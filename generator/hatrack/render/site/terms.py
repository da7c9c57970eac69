"""Linking the first use of each Lexicon term in a section to its definition."""

import re
from collections.abc import Iterator, Sequence

from hatrack.render import html_tree
from hatrack.render.book.book import Term
from hatrack.render.html_tree import Node

# Inside these a link would be illegal, or only clutter.
_UNLINKED = (
    f"a, {html_tree.HEADINGS}, code, pre, caption, th, table[class], .meta, .formula, .flavour"
)


class TermLinker:
    """Links the terms of one Lexicon."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = {form: term for term in terms for form in (term.term, *term.also)}
        longest_first = sorted(self._terms, key=len, reverse=True)
        forms = "|".join(re.escape(form).replace(r"\ ", r"\s+") for form in longest_first)
        self._pattern = re.compile(rf"(?<![\w-])(?:{forms})(?![\w-])")

    def link(self, html: str) -> str:
        """Return a section's HTML with its terms linked."""
        tree, linked = html_tree.parse_fragment(html), set[str]()
        unlinked = {node.mem_id for node in tree.css(_UNLINKED)}
        for node in [node for node in tree.traverse(include_text=True) if node.is_text_node]:
            if not any(outer.mem_id in unlinked for outer in html_tree.ancestors(node)):
                html_tree.replace_node(node, self._pieces(node, linked))
        return html_tree.fragment_html(tree)

    def _pieces(self, node: Node, linked: set[str]) -> Iterator[Node | str]:
        text, end = node.text_content or "", 0
        for match in self._pattern.finditer(text):
            term = self._terms[" ".join(match[0].split())]
            if term.anchor not in linked:
                linked.add(term.anchor)
                target = f"site:rules/lexicon.html#{term.anchor}"
                attributes = {"href": target, "class": "term", "title": term.text}
                yield text[end : match.start()]
                yield html_tree.element(node, "a", attributes, match[0])
                end = match.end()
        yield text[end:]
