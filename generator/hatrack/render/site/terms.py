"""Links from the text to the Lexicon's definitions, and from those to the rules."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from hatrack.model.campaign import PublicCampaign
from hatrack.render import html_tree
from hatrack.render.book.book import Book, Term
from hatrack.render.html_tree import Node
from hatrack.render.site.addresses import LEXICON
from hatrack.render.site.passages import entry_title

# Inside these a link would be illegal, or only clutter.
_UNLINKED = (
    f"a, {html_tree.HEADINGS}, code, pre, caption, th, table[class],"
    " .meta, .label, .formula, .flavour, .origin"
)
_INLINE = ("a", "b", "bdi", "code", "del", "em", "i", "mark", "span", "strong")
# A word with a capital, next to a term, makes it part of a name: "a Pirate Hat", "Hat Stand".
_WORD_BEFORE = re.compile(r"[\w,;]\s+(\w)[\w'’-]*\s+$")
_WORD_AFTER = re.compile(r"\s+(\w)")


class TermLinker:
    """A linker of the first use of each term in a section, unless it is part of a longer name."""

    def __init__(self, book: Book, campaign: PublicCampaign) -> None:
        self._terms = {form: term for term in book.terms for form in (term.term, *term.also)}
        names = [campaign.game.title, campaign.title, *self._terms, *_catalogue_names(book)]
        # However it is spelt, "Control check" is not a use of "Control".
        longer = _any_of(name for name in names if " " in name)
        self._pattern = re.compile(
            rf"(?<![\w-])(?:(?i:{longer})s?|{_any_of(self._terms)})(?![\w-])"
        )

    def link(self, tree: Node) -> None:
        """Link the terms in one section."""
        linked: set[str] = set()
        unlinked = {node.mem_id for node in tree.css(_UNLINKED)}
        nodes = [node for node in tree.traverse(include_text=True) if node.is_text_node]
        # A name may be partly in bold, so terms are looked for in a whole paragraph at a time.
        for run in [list(run) for _, run in groupby(nodes, _block_id)]:
            text, start = "".join(node.text_content or "" for node in run), 0
            uses = list(self._uses(text))
            for node in run:
                end = start + len(node.text_content or "")
                inside = [(m, term) for m, term in uses if start <= m.start() and m.end() <= end]
                if inside and not any(o.mem_id in unlinked for o in html_tree.ancestors(node)):
                    html_tree.replace_node(node, _pieces(node, start, inside, linked))
                start = end

    def _uses(self, text: str) -> Iterator[tuple[re.Match[str], Term]]:
        for match in self._pattern.finditer(text):
            before = _WORD_BEFORE.search(text, max(0, match.start() - 40), match.start())
            neighbours = before, _WORD_AFTER.match(text, match.end())
            term = self._terms.get(" ".join(match[0].split()))
            if term and not any(word and word[1].isupper() for word in neighbours):
                yield match, term


def link_definitions(tree: Node, book: Book) -> None:
    """End each definition in the Lexicon with a link to the section that has its rule."""
    titles = {page.path: page.title for page in book.chapters} | {
        f"{page.path}#{section.anchor}": section.title
        for page in book.chapters
        for section in page.sections
    }
    targets = {term.anchor: f"rules/{term.rule}" for term in book.terms if term.rule}
    for node in tree.css(".entry[id]"):
        if target := targets.get(html_tree.attribute(node, "id")):
            attributes = {"href": f"site:{target}", "class": "to-rule"}
            node.insert_child(" ")
            node.insert_child(html_tree.element(tree, "a", attributes, f"See “{titles[target]}”"))


def _catalogue_names(book: Book) -> Iterator[str]:
    for section in (section for page in book.chapters for section in page.sections):
        yield from map(entry_title, html_tree.parse_fragment(section.html).css(".entries .entry"))


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(
        re.sub("['’]", "['’]", re.escape(name)).replace(r"\ ", r"\s+") for name in longest_first
    )


def _block_id(node: Node) -> int:
    return next(outer for outer in html_tree.ancestors(node) if outer.tag not in _INLINE).mem_id


def _pieces(
    node: Node, offset: int, uses: Iterable[tuple[re.Match[str], Term]], linked: set[str]
) -> Iterator[Node | str]:
    """Yield a text node's words, with a link for each use of a term that has none yet."""
    text, end = node.text_content or "", 0
    for match, term in uses:
        if term.anchor not in linked:
            linked.add(term.anchor)
            attributes = {"href": f"site:{LEXICON}#{term.anchor}", "class": "term"}
            yield text[end : match.start() - offset]
            yield html_tree.element(node, "a", attributes | {"title": term.text}, match[0])
            end = match.end() - offset
    yield text[end:]
