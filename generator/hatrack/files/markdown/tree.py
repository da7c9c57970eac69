"""A user's lines, read by markdown-it, as a tree of elements."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from hatrack.files.markdown import limits
from hatrack.files.markdown.document import Document
from hatrack.files.markdown.fences import Fences
from hatrack.files.markdown.rules import parser
from hatrack.files.markdown.source import Line, Source

# Found on any line of a paragraph, as people hide notes this way. `[Strength]: 15` is not one.
_DEFINITION = re.compile(
    r"""(?m)^ *+\[([^\[\]]*)\]:\s*+(?![+-]?\d[\dd+/%-]* *$)"""
    r"""(<[^<>\n]*>|\S+)(?:\s*+(?:".*"|'.*'|\(.*\)))? *$"""
)
# While blocks are read, \2 stands for a space in a footnote's label, and \3 for a | in a cell.
_RESTORED = str.maketrans("\2\3", " |")
_NOTE_LABEL = re.compile(r"\[\^[^\[\]]++\]:")
_IN_ONE_CELL = re.compile(r"\[\[[^\[\]|]*+\|[^\[\]]*+\]\]|(?<!`)(`++)[^`]++\1")
_DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[:|-][\s:|-]+")
# "#todo" and "#1 suspect" are no headings, but "##Inn" is, and so is "#Inn" as a page's title.
_NO_SPACE = re.compile(r"^#{2,6}(?=[^#\s])")
_NO_SPACE_IN_TITLE = re.compile(r"^#(?![\d#a-z\s]|.* #\w)")


def read_blocks(lines: list[Line], source: Source, fences: Fences) -> Document:
    """Return the blocks of some lines, with the text in them not yet converted."""
    lines, document, tokens = list(_as_commonmark(lines, fences)), Document(), list[Token]()
    parser().block.parse("".join(f"{line.text}\n" for line in lines), parser(), {}, tokens)
    opened = [document.root]
    for token in tokens:
        if token.nesting < 0:
            opened.pop()
            continue
        if not token.map:  # a cell, whose text has the line
            opened.append(SubElement(opened[-1], token.tag, _attributes(token)))
            continue
        first, last = lines[token.map[0]].number, lines[token.map[1] - 1].number
        text = (
            token.content.replace("\\\3", "|") if opened[-1].tag in ("th", "td") else token.content
        )
        text = text.translate(_RESTORED)
        for code in token.meta.keys() & {"limit", "table"}:
            source.warn(source.starts[first], code, token.meta[code])
        if token.type == "inline":
            opened[-1].text = text
            document.lines.setdefault(opened[-1], range(first, last + 1))
            if opened[-1].tag not in ("th", "td"):
                _finish_text(opened[-1], opened[-2], document)
            continue
        if token.type == "footnote_reference_open":
            block = Element("li")
            document.notes[token.meta["label"].translate(_RESTORED).casefold()] = block
        elif token.tag == "code":
            block = SubElement(opened[-1], "pre")
            SubElement(block, "code").text = text.strip("\n") + "\n"
        else:
            block = SubElement(opened[-1], token.tag, _attributes(token))
            block.text = text or None
        whole = token.nesting == 0 or token.type in ("paragraph_open", "heading_open")
        document.lines[block] = range(first, (last if whole else first) + 1)
        opened += [block] * token.nesting
        limits.refuse_deep_nesting(
            sum(b.tag in ("li", "blockquote") for b in opened), source, first
        )
    return document


def _attributes(token: Token) -> dict[str, str]:
    attributes = {key: str(value) for key, value in token.attrs.items()}
    if token.tag in ("ul", "ol", "li"):
        attributes.pop("class", None)  # the library's names for tasks
    if "checked" in token.meta:
        attributes["class"] = "task done" if token.meta["checked"] else "task"
    return attributes | ({"data-tight": ""} if token.hidden else {})


def _finish_text(block: Element, parent: Element, document: Document) -> None:
    """Take the link definitions out of a paragraph, and tell a heading from text over a divider."""
    lines = [line.lstrip() for line in (block.text or "").split("\n")]
    underlined = block.tag != "p" and len(document.lines[block]) > 1
    if underlined and ((block.tag == "h2" and lines[1:]) or _DEFINITION.match(lines[-1])):
        block.tag, typed = "p", document.lines[block]
        document.lines[block], document.lines[SubElement(parent, "hr")] = typed[:-1], typed[-1:]
    block.text = "\n".join(lines)
    if block.tag == "p" and (found := _DEFINITION.findall(block.text)):
        for label, address in found:
            document.references[label] = address.strip("<>"), document.lines[block]
        block.text = _DEFINITION.sub("", block.text).strip()
        if not block.text:
            parent.remove(block)


def _as_commonmark(lines: list[Line], fences: Fences) -> Iterator[Line]:
    """Yield the lines with the slips that other editors forgive put right."""
    unclosed, started, numbered, shift = set(fences.unclosed), False, 0, 0
    for index, (number, text) in enumerate(lines):
        if "[^" in text:
            text = _NOTE_LABEL.sub(lambda found: found[0].replace(" ", "\2"), text)
        if number in unclosed and text.lstrip().startswith(("`", "~")):
            text = re.sub("[`~]", r"\\\g<0>", text)
        if number not in fences.inside:
            text = (_NO_SPACE if started or text[:2] == "##" else _NO_SPACE_IN_TITLE).sub(
                r"\g<0> ", text
            )
            text = _IN_ONE_CELL.sub(lambda found: found[0].replace("|", "\3"), text)
            text += " " * text.endswith(("[ ]", "[x]"))  # a task with no words yet
            # Two spaces are enough to nest a list, even under "10."
            if text[:1].strip():
                numbered, shift = len(re.findall(r"^\d{1,9}[.)] |", text)[0]), 0
            elif numbered and re.match(r" +(?:[-*+]|\d+[.)]) ", text):
                indent = len(text) - len(text.lstrip())
                numbered, shift = 0, max(numbered - indent, 0) * (indent > 1)
            below = "".join(line.text for line in lines[index + 1 : index + 2])
            if text[:1] == "|" and _DIVIDER.fullmatch(below) and "|" not in lines[index - 1].text:
                yield Line(number, "")  # a table may follow a list or a quotation at once
            elif text.strip() == "-" and lines[index - 1].text.lstrip()[:2].strip() != "-":
                yield Line(number, "")  # an empty item, and no underline
        started = started or bool(text.strip())
        yield Line(number, " " * shift * (text[:1] == " ") + text)


def definitions(addresses: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Return the addresses of link labels as markdown-it wants them."""
    return {normalizeReference(key): {"href": to, "title": ""} for key, to in addresses.items()}


def read_inline(block: Element, references: dict[str, dict[str, str]]) -> None:
    """Turn a block's text into its emphasis, links and pictures."""
    text, block.text = block.text or "", None
    _fill(block, parser().parseInline(text, {"references": references})[0], 0)


def _fill(parent: Element, holder: Token, depth: int) -> None:
    opened = [parent]
    for token in holder.children or ():
        if depth + len(opened) > limits.INLINE_NESTING:
            raise RecursionError
        if token.nesting < 0:
            opened.pop()
        elif token.type in ("text", "text_special", "softbreak"):
            text, last = "\n" if token.type == "softbreak" else token.content, opened[-1]
            if len(last):
                last[-1].tail = (last[-1].tail or "") + text
            else:
                last.text = (last.text or "") + text
        else:
            tag = "del" if token.tag == "s" else token.tag
            element = SubElement(opened[-1], tag, _attributes(token))
            element.text = token.content if tag == "code" else None
            element.tail = "\n" if tag == "br" else None
            _fill(element, token, depth + len(opened))
            opened += [element] * token.nesting
