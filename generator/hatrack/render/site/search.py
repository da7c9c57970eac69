"""The search index: an entry for each section, catalogue entry, definition and character."""

from hatrack.core.fields import Model
from hatrack.core.resources import CONTENT
from hatrack.files.yaml.reader import read_yaml
from hatrack.model.campaign import PublicCampaign
from hatrack.model.pages import Page, Section, split_target
from hatrack.render import html_tree
from hatrack.render.assets import bundled_bytes
from hatrack.render.book.book import Book
from hatrack.render.html_tree import Node
from hatrack.render.site.addresses import LEXICON, address
from hatrack.render.site.passages import (
    as_one,
    entry_title,
    is_homebrew,
    passages,
    question_of,
    text_of,
    title_node,
)

# Where two entries match as well, the full rule comes before one that repeats or mentions it.
_WEIGHTS = {LEXICON: 0.85, "rules/summary.html": 0.8, "rules/rulings.html": 0.8, "index.html": 0.8}
_OWN_WEIGHT = 0.9  # the campaign's characters and pages


class Vocabulary(Model):
    """A search.yaml: the words that people ask with, where the rules use others."""

    stop_words: str = ""
    synonyms: dict[str, list[str]]
    topics: dict[str, list[str]]


def vocabulary(folder: str) -> Vocabulary:
    """Return the search.yaml in a folder of content/."""
    data = read_yaml(bundled_bytes(CONTENT / folder / "search.yaml"), "search.yaml").data
    return Vocabulary.model_validate(data)


class SearchIndex:
    """The entries so far, in the form that scripts/search/ranking.js reads."""

    def __init__(self, campaign: PublicCampaign, book: Book) -> None:
        self._language = campaign.language
        self._vocabularies = vocabulary("shared"), vocabulary(campaign.game.key)
        self._entries: list[dict[str, object]] = []
        self._bare: dict[int, dict[str, object]] = {}  # by level: open headings with no text yet

    def add(
        self, target: str, title: str, tree: Node, within: str, own: bool, level: int = 1
    ) -> None:
        """Add one entry, whose heading is of that level. The tree is used up."""
        path, anchor = split_target(target)
        aliases = [node.text().partition(": ")[2] for node in tree.css(".aliases")]
        topics = [name for each in self._vocabularies for name in each.topics.get(target, ())]
        captions = [text_of(node) for node in tree.css("table.odds caption")]
        texts = as_one(passages(tree)) if tree.css(".entry") else passages(tree)
        self._entries.append(
            {
                "url": address("", target),
                "title": title,
                "within": within,
                "also": [*topics, *(n for a in aliases for n in a.split(", "))],
                "passages": texts,
                "weight": _OWN_WEIGHT if own else _WEIGHTS.get(path, 1) if anchor else 1,
                "language": self._language if own else "en",
            }
        )
        # A heading with no text shows its table's caption, or how the first part under it opens.
        self._bare = {above: entry for above, entry in self._bare.items() if above < level}
        if not texts and captions:
            self._entries[-1]["opening"] = captions[0]
        elif not texts:
            self._bare[level] = self._entries[-1]
        while texts and self._bare:
            _, entry = self._bare.popitem()
            entry["opening"] = f"{title}{'' if title.endswith('?') else ':'} {texts[0]}"

    def add_section(self, page: Page, section: Section, html: str, own: bool) -> None:
        """Add a section of a page, and apart from it each entry that stands in it."""
        tree = html_tree.parse_fragment(html)
        entries = []
        # A tag that opens a section of questions covers every answer, so each result repeats it.
        tag = tree.css_first("body > p:first-child > .origin:first-child")
        for node in tree.css(".entry[id]"):
            target, title = f"{page.path}#{html_tree.attribute(node, 'id')}", entry_title(node)
            homebrew = is_homebrew(node)
            if tag and question_of(node) and not node.css(".origin"):
                title_node(node).insert_after(tag)
            title_node(node).decompose()
            entries.append((target, title, html_tree.parse_fragment(node.html or ""), homebrew))
            node.decompose()
        if section.level > 1:
            target = f"{page.path}#{section.anchor}"
            within = " / ".join([*page.folders, page.title])
            self.add(target, section.title, tree, within, own, section.level)
        else:
            self.add(page.path, section.title, tree, " / ".join(page.folders), own)
        for target, title, inner, homebrew in entries:
            self.add(target, title, inner, page.title, homebrew, section.level + 1)

    def data(self) -> dict[str, object]:
        """Return the entries, and the words that search should skip or take for others."""
        synonyms = [
            (phrase, word)
            for each in self._vocabularies
            for word, phrases in each.synonyms.items()
            for phrase in phrases
        ]
        stop_words = [word for each in self._vocabularies for word in each.stop_words.split()]
        return {"entries": self._entries, "synonyms": synonyms, "stopWords": stop_words}
