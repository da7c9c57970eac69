"""Markdown is read as markdown-it reads it, which is how GitHub and most editors show it."""

import random
from itertools import count
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from hatrack.files.markdown.page import read_page

ORACLE = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
NOTES = sorted(Path(__file__).with_name("notes").glob("*.md"))


def outline(node, emphasis=()):
    """Tags and words, less the ways in which the two may fairly differ."""
    for child in node.iter(include_text=True):
        if child.is_text_node:
            text = child.text_content
            words = [text.strip("\n")] if node.parent.tag == "pre" else text.split()
            yield from (" ".join([word, *sorted(emphasis)]) for word in words)
        elif child.tag in ("em", "strong"):
            yield from outline(child, (*emphasis, child.tag))
        elif child.tag in HEADINGS and node.tag == "body":
            yield from ("<heading>", *child.text().split(), "</heading>")
        else:
            tag = "p" if child.tag in HEADINGS else {"s": "del"}.get(child.tag, child.tag)
            style = (child.attrs.get("style") or "").replace(" ", "").rstrip(";")
            yield f"<{tag} {child.attrs.get('start')} {child.attrs.get('href')} {style}>"
            yield from (*outline(child, emphasis), f"</{tag}>")


def both(text):
    page, problems = read_page(text, "pages/a.html", "a.md", lambda *_: None)
    assert problems == []
    ours = "".join(f"<h2>{section.title}</h2>{section.html}" for section in page.sections)
    return [list(outline(LexborHTMLParser(html).body)) for html in (ours, ORACLE.render(text))]


@pytest.mark.parametrize("path", NOTES, ids=lambda path: path.stem)
def test_notes_as_game_masters_write_them(path):
    ours, expected = both(path.read_text("utf-8"))
    assert ours == expected


@pytest.mark.parametrize(
    "text",
    [
        "|a|b|\n|-|-|\n|1|2|\n## Next",
        "|a|b|\n|-|-|\n|1|2|\n---",
        "|a|\n|-|",
        "> one\n\n> two",
        "> Choose:\n> * a\n> * b",
        "> ```\n> # a\n> ```",
        "- a\n  ```\n  # b\n  ```\n- c",
        "- a\n-",
        "- a\n- \n\nb",
        "*a***b** **c***d* _e_*f* ***g** h* ~~**i**~~",
        "1) a\n2) b",
        "a\\\nb  \nc",
        "`<b>` &copy; \\<i\\> C:\\maps",
    ],
)
def test_what_was_often_misread(text):
    ours, expected = both(f"# T\n{text}")
    assert ours == expected


class Writer:
    """Makes up a page of nested blocks, in which every word is different."""

    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), count()

    def words(self):
        forms = ["{}", "{}", "{}", "*{}*", "**{}**", "_{}_", "~~{}~~", "`{}`", "***{}***"]
        forms += ["[{}](https://example.org/)", "**{} *a***"]
        chosen = self.random.choices(forms, k=self.random.randint(1, 3))
        return " ".join(form.format(f"w{next(self.numbers)}") for form in chosen)

    def blocks(self, depth=0):
        lines, before = [], None
        kinds = [self.paragraph] * 3 + [self.heading, self.rule, self.fence, self.table]
        kinds += [self.quote, self.items, self.items] * (depth < 3)
        for kind in self.random.choices(kinds, k=self.random.randint(1, 3 if depth else 6)):
            # A table may follow a list or a quotation at once for us, but not for the oracle.
            apart = kind == self.table or self.random.random() < 0.5
            lines += [""] * bool(before and apart) + kind(depth)
            before = kind
        return lines

    def paragraph(self, _):
        end = self.random.choice(["", "", "\\", "  "])
        return [self.words() + end] * self.random.randint(0, 1) + [self.words()]

    def heading(self, _):
        return ["#" * self.random.randint(1, 4) + " " + self.words()]

    def rule(self, _):
        return [self.random.choice(["***", "___", "_ _ _"])]

    def fence(self, _):
        fence = self.random.choice(["```", "~~~", "````"])
        return [fence + self.random.choice(["", "text", " a title"]), "# a", "", "  - b", fence]

    def table(self, _):
        rows = [f"| {self.words()} | {self.words()} |" for _ in range(self.random.randint(1, 3))]
        return [rows[0], self.random.choice(["|---|---|", "|:-|-:|", "| :-: | - |"]), *rows[1:]]

    def quote(self, depth):
        return [f"> {line}" if line else ">" for line in self.blocks(depth + 1)]

    def items(self, depth):
        mark, lines = self.random.choice(["- ", "+ ", "1. ", "1) ", "-   "]), []
        for _ in range(self.random.randint(1, 3)):
            rest = self.blocks(depth + 1) if self.random.random() < 0.5 else []
            # Under a sentence, only a blank line lets the oracle start a table.
            rest = [""] * bool(rest and rest[0].startswith("|")) + rest
            lines += [mark + self.words(), *(line and " " * len(mark) + line for line in rest)]
            lines += [""] * (self.random.random() < 0.2)
        return lines


@pytest.mark.parametrize("batch", range(3))
def test_made_up_pages(batch):
    for seed in range(batch * 50, batch * 50 + 50):
        text = "\n".join(["# T", *Writer(seed).blocks()])
        ours, expected = both(text)
        assert ours == expected, text
