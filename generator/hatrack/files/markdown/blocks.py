"""Lines as a tree of blocks: paragraphs, headings, code and tables, in lists and quotations.

Python-Markdown cuts a page at its blank lines, so neither it nor its extensions can tell where a
list or a quotation ends as other programs do. This follows CommonMark, a line at a time, and
leaves tables and all that is within a block to the library.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement

from hatrack.files.markdown import fences
from hatrack.files.markdown.document import LINK_DEFINITION, Document
from hatrack.files.markdown.limits import refuse_deep_nesting
from hatrack.files.markdown.source import Line, Source
from hatrack.files.markdown.tables import add_table, starts_table

_QUOTE = re.compile(" {0,3}> ?")
_ITEM = re.compile(r"( *+)(?:[-*+]|(\d{1,9})[.)])(?: {1,4}(?! )| |$)")
_NOTE = re.compile(r" {0,3}\[\^([^\]]+)\]: *")
_TASK = re.compile(r"\[([ xX])\](?: +|$)")
_CALLOUT = re.compile(r" *\[!([\w-]+)[^\]]*\][-+]?(.*)")
_RULE = re.compile(r" {0,3}([-*_])(?: *+\1){2,}+ *")
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|--+) *")
# "#todo" and "#1 suspect" are no headings, but "##Inn" is.
_HEADING = re.compile(r"(?: {0,3}(#{1,6})(?= |$)|(#{2,6})(?!#))(.*)")
_FIRST_HEADING = re.compile(r"(#)()(?![\d#a-z]|.* #\w)(.*)")


@dataclass
class _Container:
    """An open quotation, list item or footnote."""

    element: Element
    indent: int = 0  # of its text; a quotation has none
    marker: int = 0  # the indent of its bullet
    parent_list: Element | None = None

    def inner_text(self, text: str) -> str | None:
        """Return a line without this container's marks, or None if it is not inside."""
        if not self.indent:
            quote = _QUOTE.match(text)
            return text[quote.end() :] if quote else None
        indent = _indent(text)
        if indent >= self.indent or indent == len(text):
            return text[self.indent :]
        # Two spaces are enough to nest a list, even under "10."
        return text[indent:] if indent >= self.marker + 2 and _ITEM.match(text) else None


class BlockReader:
    """One reading of some lines."""

    def __init__(self, source: Source, unclosed_fences: Collection[int]) -> None:
        self._source, self._unclosed_fences = source, set(unclosed_fences)
        self._document = Document()
        self._open: list[_Container] = []
        self._depth = 0  # how many of the open containers the present line is in
        self._leaf = ""  # "paragraph", "table", "code", or a fence such as "```"
        self._leaf_lines: list[Line] = []
        self._fence_indent = 0
        self._blank_depth: int | None = None  # after a blank line: the depth of its last >
        self._bullets: dict[Element, str] = {}

    def read(self, lines: list[Line]) -> Document:
        """Return the blocks of these lines."""
        for line, following in zip_longest(lines, lines[1:], fillvalue=Line(0, "")):
            self._read_line(line.number, line.text.expandtabs(4), following.text)
        self._close_leaf()
        return self._document

    def _read_line(self, number: int, text: str, following: str) -> None:
        if self._leaf == "table" and len(self._leaf_lines) == 1:
            self._leaf_lines.append(Line(number, text.lstrip(" >")))
            return
        self._depth = quoted = 0
        for container in self._open:
            if (inner := container.inner_text(text)) is None:
                break
            text, self._depth = inner, self._depth + 1
            quoted = quoted if container.indent else self._depth
        if self._depth == len(self._open) and self._continue_code(number, text):
            return
        if text.strip():
            self._read_text(number, self._open_containers(number, text), following)
            self._blank_depth = None
        else:
            self._close_leaf()
            del self._open[self._depth :]
            self._blank_depth = quoted

    def _continue_code(self, number: int, text: str) -> bool:
        if self._leaf == "code" and (_indent(text) >= 4 or not text.strip()):
            self._leaf_lines.append(Line(number, text[4:]))
            self._blank_depth = None if text.strip() else 0
        elif not self._leaf.startswith(("`", "~")):
            return False
        elif fences.closes(self._leaf, text) and _indent(text) < self._fence_indent + 4:
            self._close_leaf()
        else:
            self._leaf_lines.append(Line(number, text[min(_indent(text), self._fence_indent) :]))
        return True

    def _open_containers(self, number: int, text: str) -> str:
        """Open each container that the line starts, and return the rest of it."""
        while not _RULE.fullmatch(text):
            if found := _QUOTE.match(text):
                quote = self._push(number, _Container(self._add("blockquote", number)))
                if callout := _CALLOUT.match(text, found.end()):
                    quote.set("class", "callout")
                    title = self._add("p", number, callout[2].strip() or callout[1].capitalize())
                    title.set("class", "callout-title")
                    return ""
            elif found := _NOTE.match(text):
                self._end_blocks()
                self._document.notes[found[1].casefold()] = note = Element("li")
                self._document.lines[note] = range(number, number + 1)
                self._push(number, _Container(note, 2))
            elif (found := _ITEM.match(text)) and self._may_start_item(found):
                item = self._open_item(number, found)
                if task := _TASK.match(text, found.end()):
                    item.set("class", "task" if task[1] == " " else "task done")
                    found = task
            else:
                break
            text = text[found.end() :]
        return text

    def _may_start_item(self, item: re.Match[str]) -> bool:
        if self._leaf != "paragraph" or self._depth < len(self._open):
            return True
        # A sentence may wrap just before a number.
        in_list = bool(self._open and self._open[-1].indent)
        return item[2] is None or (item.end() < len(item.string) and (in_list or item[2] == "1"))

    def _open_item(self, number: int, found: re.Match[str]) -> Element:
        bullet, parent = found[0].rstrip()[-1], self._end_blocks()
        if len(parent) and self._bullets.get(parent[-1]) == bullet:
            items = parent[-1]
            if self._follows_blank():
                self._document.loose.add(items)
        else:
            items = self._add("ol" if found[2] else "ul", number)
            self._bullets[items] = bullet
            if found[2] and int(found[2]) != 1:
                items.set("start", str(int(found[2])))
        item = SubElement(items, "li")
        self._document.lines[item] = range(number, number + 1)
        indent = max(found.end(), len(found[0].rstrip()) + 1)
        return self._push(number, _Container(item, indent, len(found[1]), items))

    def _push(self, number: int, container: _Container) -> Element:
        self._open.append(container)
        self._depth, self._blank_depth = len(self._open), None
        refuse_deep_nesting(self._depth, self._source, number)
        return container.element

    def _read_text(self, number: int, text: str, following: str) -> None:
        """Read what is left of a line once its containers are open."""
        if not text.strip():
            return
        inside, indent = self._depth == len(self._open), _indent(text)
        is_first = not (self._leaf or self._open or len(self._document.root))
        fence = fences.OPENING.match(text, indent)
        if fence and (self._depth or number not in self._unclosed_fences):
            self._start_leaf(fence[0], Line(number, ""))
            self._fence_indent = indent
        elif indent >= 4 and self._leaf not in ("paragraph", "table"):
            self._start_leaf("code", Line(number, text[4:]))
        elif inside and (level := self._underlined_level(text)):
            lines, self._leaf = self._leaf_lines, ""
            title = " ".join(line.text.strip() for line in lines)
            heading = self._add(f"h{level}", number, title)
            self._document.lines[heading] = range(lines[0].number, number + 1)
        elif _RULE.fullmatch(text):
            self._add("hr", number)
        elif self._leaf != "table" and starts_table(text, following):
            self._start_leaf("table", Line(number, text))
        elif found := _HEADING.match(text) or (is_first and _FIRST_HEADING.match(text)):
            title = re.sub(r"(?<![\w#\\])#++$|(?<=\w)##++$", "", found[3].strip())
            self._add(f"h{len(found[1] or found[2])}", number, title.strip())
        elif self._leaf == "paragraph" or (self._leaf == "table" and inside):
            self._leaf_lines.append(Line(number, text))
        else:
            self._start_leaf("paragraph", Line(number, text))

    def _underlined_level(self, text: str) -> int:
        underline = _UNDERLINE.fullmatch(text) if self._leaf == "paragraph" else None
        if not underline or LINK_DEFINITION.match(self._leaf_lines[-1].text):
            return 0
        # Under several lines of text, dashes are meant as a divider.
        return 1 if underline[1] else 2 if len(self._leaf_lines) == 1 else 0

    def _follows_blank(self) -> bool:
        return self._blank_depth is not None and self._blank_depth <= self._depth

    def _parent(self) -> Element:
        return self._open[-1].element if self._open else self._document.root

    def _end_blocks(self) -> Element:
        """End all that the present line is not in, and return the parent for a new block."""
        self._close_leaf()
        del self._open[self._depth :]
        return self._parent()

    def _begin_block(self) -> Element:
        parent = self._end_blocks()
        items = self._open[-1].parent_list if self._open else None
        if items is not None and len(parent) and self._follows_blank():
            self._document.loose.add(items)
        return parent

    def _add(self, tag: str, number: int, text: str | None = None) -> Element:
        block = SubElement(self._begin_block(), tag)
        block.text, self._document.lines[block] = text, range(number, number + 1)
        return block

    def _start_leaf(self, kind: str, line: Line) -> None:
        self._begin_block()
        self._leaf, self._leaf_lines = kind, [line]

    def _close_leaf(self) -> None:
        kind, lines, self._leaf = self._leaf, self._leaf_lines, ""
        if kind == "table":
            add_table(self._document, self._parent(), lines, self._source)
        elif kind == "paragraph":
            self._document.add_paragraph(self._parent(), lines)
        elif kind:
            self._document.add_code(self._parent(), lines)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))
