"""A page's text in passages: the pieces that search shows whole, so that no rule is cut short."""

import re
from collections.abc import Iterator

from hatrack.render import html_tree
from hatrack.render.html_tree import Node

# Only a paragraph longer than this is divided, between sentences. None of the rules' is.
_LONGEST = 600
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z])|(?<=[。！？])")
_BLOCKS = f"p, li, dl, pre, table, blockquote, {html_tree.HEADINGS}"
_UNSEARCHED = "table.odds, form, button, nav, noscript, script, template, [hidden]"
_HEADINGS = html_tree.HEADINGS.split(", ")
_SPACED = ("br", "dd", "div", "dt", "li", "p", "pre", "td", "th")


def passages(tree: Node) -> list[str]:
    """Return each paragraph, list item and table row as text. The tree is used up."""
    for node in reversed(tree.css(_UNSEARCHED)):
        node.decompose()
    found: list[str] = []
    for text, is_formula in _blocks(tree):
        if found and (is_formula or found[-1].endswith(":")):
            found[-1] += f" {text}"  # neither half is the rule without the other
        elif text:
            found.append(text)
    return [part for text in found for part in _divided(text)]


def as_one(parts: list[str]) -> list[str]:
    """Return the passages of a short entry as one, since its lines make up a single rule."""
    whole = " ".join(part if part.endswith(tuple(".!?]")) else f"{part}." for part in parts)
    return [whole] if 0 < len(whole) <= _LONGEST else parts


def entry_title(entry: Node) -> str:
    """Return the name of a catalogue entry, a definition or a question."""
    parts = title_node(entry).iter(include_text=True)
    name = "".join(part.text() for part in parts if part.tag != "span")  # a span is dice or a tag
    return " ".join(name.split()).removesuffix(".")


def title_node(entry: Node) -> Node:
    """Return the element that holds an entry's name."""
    return entry.css(f"{html_tree.HEADINGS}, strong")[0]


def is_homebrew(entry: Node) -> bool:
    """Return whether an entry is tagged as the campaign's own."""
    return entry.tag == "section" and bool(entry.css(".origin.campaign"))


def question_of(paragraph: Node) -> Node | None:
    """Return the bold question that opens a paragraph, after any tag, if one does."""
    first = next(
        (
            node
            for node in paragraph.iter(include_text=True)
            if node.text().strip() and not (node.is_element_node and node.css_matches(".origin"))
        ),
        None,
    )
    return first if first and first.tag == "strong" and first.text().endswith("?") else None


def _blocks(parent: Node) -> Iterator[tuple[str, bool]]:
    for node in parent.iter():
        classes = html_tree.attribute(node, "class").split()
        if node.tag == "table":
            rows = [_rolled(node)] if "roll" in classes else _rows(node)
            yield from ((row, False) for row in rows)
        elif node.tag in ("li", "dl") or not any(
            inner.mem_id != node.mem_id for inner in node.css(_BLOCKS)
        ):
            if "label" not in classes:
                yield text_of(node) + (":" if node.tag in _HEADINGS else ""), "formula" in classes
        else:
            yield from _blocks(node)


def _rolled(table: Node) -> str:
    results = "; ".join(map(text_of, table.css("tr:not(.again) td")))
    return " ".join([*(f"{text_of(each)}." for each in table.css("caption")), f"{results}."])


def _rows(table: Node) -> Iterator[str]:
    """Yield each row with its columns' headings, without which its cells would mean nothing."""
    headings = [text_of(cell) for cell in table.css("thead th")]
    for row in table.css("tbody tr"):
        cells = [text_of(cell) for cell in row.iter()]
        named = zip(
            headings if len(headings) == len(cells) else [""] * len(cells), cells, strict=True
        )
        yield " · ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)


def text_of(node: Node) -> str:
    """Return an element's words. A tag that says whose they are is kept, in brackets."""
    return " ".join("".join(_words(node)).split())


def _words(node: Node) -> Iterator[str]:
    for child in node.iter(include_text=True):
        if child.is_text_node:
            yield child.text_content or ""
        elif child.is_element_node and "origin" in html_tree.attribute(child, "class").split():
            yield f" [{child.text()}] "
        else:
            gap = " " if child.tag in _SPACED else ""
            yield from (gap, *_words(child), gap)


def _divided(text: str) -> list[str]:
    parts = [""]
    for sentence in _SENTENCE_END.split(text) if len(text) > _LONGEST else [text]:
        if parts[-1] and len(parts[-1]) + len(sentence) > _LONGEST:
            parts[-1] += " …"
            parts.append("…")
        parts[-1] = f"{parts[-1]} {sentence}".strip()
    return parts
