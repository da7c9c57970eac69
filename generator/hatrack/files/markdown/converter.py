"""Markdown to HTML in which nothing that a user typed is markup."""

import re
from functools import cache
from itertools import chain, zip_longest
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.fenced_code import FencedCodeExtension
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.smarty import SmartyExtension
from markdown.extensions.tables import TableExtension
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from hatrack.files.markdown.limits import (
    TOO_DEEP,
    LimitExceeded,
    RefuseHeavyParagraphs,
    refuse_deep_blocks,
)

# A private-use character fences the tags through conversion; input is cleared of it first.
MARK = "\uf8f0"

_TAG = r"\\?<\s*(gm|print)(?:[ -]only)?\s*/?\\?>"
_OPENING_TAG = re.compile(rf"[\s*_]*{_TAG}(?:[*_]+(?!\w))?\s*", re.IGNORECASE)
_ANY_TAG = re.compile(rf"(?<!`){_TAG}", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"<\s*/\s*(gm|print)(?:[ -]only)?\s*>\s*$", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n[a-z][\w-]*:.*\n(?:(?:[a-z][\w-]*:| *- |  ).*\n){0,50}---\n")
_ITEM = re.compile(r"( *)(?:[-*+]|\d{1,3}\.) +\S")
_LETTERS_ACROSS = 42  # the booklet's page, in large print
_TABLE_RULE = re.compile(r"[ :|-]*-[ :]*\|[ :|-]*")


class _AsTyped(Preprocessor):
    """A pass that reads tags, lists and tables more loosely than the library asks."""

    def run(self, lines: list[str]) -> list[str]:
        result: list[str] = []
        indents: list[int] = []  # of the open lists
        first = next((number for number, line in enumerate(lines) if line.strip()), 0)
        for number, line in enumerate(lines):
            line = _heading_or_text(line, first=number == first)
            line, tags = _take_tags(
                _CLOSING_TAG.sub("", line if line[-2:] == "  " else line.rstrip())
            )
            marks = [part for tag in tags for part in ("", f"{MARK}{tag.upper()}{MARK}", "")]
            item = _ITEM.match(line)
            # A sentence may wrap just before its last word, a number.
            in_paragraph = not indents and result and result[-1] and result[-1][0] != "#"
            if item and not (in_paragraph and re.match(r" *(?!1\.)\d", line)):
                indent = len(item[1])
                if not indents:
                    result.append("")
                indents = [*(outer for outer in indents if outer < indent - 1), indent]
                line = "    " * (len(indents) - 1) + line[indent:]
            elif line[:1].strip() and (line[0] == "#" or not (result and result[-1])):
                indents = []
            if len(line) < 500 and _TABLE_RULE.fullmatch(line) and result:
                result.insert(-1, "")
            result += [line, *marks]
        return result


def _heading_or_text(line: str, *, first: bool) -> str:
    # "#1 rule" and "#todo" are no headings; as one, either would end a <GM> section early.
    if re.match(r"#\d" if first else r"#[^\s#]", line):
        return f"\\{line}"
    line = re.sub(r"^ {1,3}(?=#+ )", "", line)
    if re.match("#+ ", line) and re.search(r"\w#$", line.rstrip()):  # "## Learn C#"
        return f"{line.rstrip()} #"
    return line


def _take_tags(line: str) -> tuple[str, list[str]]:
    if line.startswith("#"):
        return _ANY_TAG.sub("", line), _ANY_TAG.findall(line)
    tags, end = [], 0
    while tag := _OPENING_TAG.match(line, end):
        tags.append(tag[1])
        end = tag.end()
    return line[end:], tags


class _OnlyTopHeadings(Treeprocessor):
    """A pass that turns a heading inside a quote or a list into a paragraph."""

    def run(self, root: Element) -> None:
        for block in root:
            for element in block.iter():
                if element is not block and re.fullmatch("h[1-6]", element.tag):
                    element.tag = "p"
                    element.set("class", "lead")


class _CrowdedTables(Treeprocessor):
    """A pass that marks tables whose words are too wide to size the columns by."""

    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            rows = (["".join(cell.itertext()).split() for cell in row] for row in table.iter("tr"))
            longest = (
                max(map(len, chain([""], *column))) for column in zip_longest(*rows, fillvalue=[])
            )
            if sum(letters + 2 for letters in longest) > _LETTERS_ACROSS:
                table.set("data-crowded", "")


@cache
def _converter(bundled: bool) -> Markdown:
    # Given by name, each would be looked for among all the installed packages.
    extensions = [TableExtension(), FencedCodeExtension(), SaneListExtension()]
    converter = Markdown(
        extensions=extensions + [SmartyExtension()] * bundled, output_format="html"
    )
    converter.preprocessors.deregister("html_block")
    for pattern in ("html", "automail"):
        converter.inlinePatterns.deregister(pattern)
    converter.preprocessors.register(_AsTyped(converter), "as_typed", 20)  # after code fences
    converter.treeprocessors.register(RefuseHeavyParagraphs(converter), "limits", 25)
    converter.treeprocessors.register(_OnlyTopHeadings(converter), "top_headings", 15)
    converter.treeprocessors.register(_CrowdedTables(converter), "crowded_tables", 14)
    return converter


def to_html(text: str, *, bundled: bool) -> str:
    """Return the HTML, with each tag between MARKs. Only our own text gets curly quotes."""
    refuse_deep_blocks(text)
    converter = _converter(bundled)
    text = _FRONT_MATTER.sub("", text)  # note-taking programs add it
    try:
        html = converter.reset().convert(text.replace(MARK, "").replace("\xa0", " "))
    except RecursionError:
        _converter.cache_clear()  # its parser is left half-way
        raise LimitExceeded(TOO_DEEP, "") from None
    # A fence may name an id and classes, which could clash with the page's own.
    return re.sub("<pre[^>]*><code[^>]*>", "<pre><code>", html)
