"""markdown-it, with the few rules that are ours: callouts, wiki links and the limits on tables."""

import re
from functools import cache, partial
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_block import StateBlock, fence, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_def
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from hatrack.core.limits import NESTING
from hatrack.core.text import counted
from hatrack.files.markdown.limits import table_fault

# Each gives one element: its tag, its attributes, and a pattern whose `words` are its content.
_SPANS = [
    ("a", {}, r"\[\[(?P<wiki>[^\[\]|<\n]+?)(?:\\?\|(?P<words>[^\[\]]*))?\]\](?!\()"),
    ("img", {}, r"!\[\[(?P<wiki>[^\[\]|<\n]+?)(?:\\?\|(?P<words>[^\[\]]*))?\]\](?!\()"),
    ("sup", {}, r"\[\^(?P<note>[^\]\n]+)\](?!\()"),
    ("mark", {}, r"==(?![\s=])(?P<words>(?:(?!==).|\n)++)(?<!\s)=="),
    ("span", {"class": "gm-only"}, r"(?i)<GM>(?P<words>(?:(?!</?GM>).)*+)</GM>"),
    ("br", {}, r"(?i)</?br ?/?>\n?"),
]
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_CALLOUT = re.compile(r"\[!([\w-]++)[^\]]*\][-+]?(.*)")
_ADDRESS = re.compile(
    r"""(?!<)(?:[^()\n]|\([^()\n]*+\))+?(?<! )(?= *+(?:(?:"[^"]*+"|'[^']*+') *+)?\))"""
)


@cache
def parser() -> MarkdownIt:
    """Return the parser. It takes nothing that a user typed as HTML."""
    options = {"html": False, "tasklists": True, "maxNesting": 3 * NESTING}
    markdown = MarkdownIt("commonmark", options).use(gfm_autolink_plugin)
    markdown.enable(["table", "strikethrough"]).disable(["reference", "gfm_autolink_email"])
    blocks, inline = markdown.block.ruler, markdown.inline.ruler
    blocks.at("table", _table, {"alt": ["paragraph"]})
    blocks.at("fence", _fence, {"alt": ["paragraph", "blockquote", "list"]})
    blocks.before("table", "callout", _callout)
    blocks.before("table", "footnote", _footnote, {"alt": ["paragraph", "blockquote", "list"]})
    inline.before("emphasis", "times", _times)
    for tag, attributes, pattern in _SPANS:
        inline.before("link", tag, partial(_span, tag, attributes, re.compile(pattern)))
    # Addresses stay as typed, for `addresses.py` to judge.
    vars(markdown).update(
        normalizeLink=str,
        validateLink=lambda _: True,
        helpers=SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _address}),
    )
    return markdown


def _span(
    tag: str, attributes: dict[str, str], pattern: re.Pattern[str], state: StateInline, silent: bool
) -> bool:
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token, parts = state.push("span", tag, 0), found.groupdict("")
        token.children = state.md.parseInline(parts.pop("words", ""), state.env)[0].children
        token.attrs = {**attributes, **{f"data-{key}": text for key, text in parts.items()}}
    state.pos = found.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The * in `2d6*10`, two of which would otherwise turn into italics and vanish."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _address(text: str, start: int, end: int) -> Any:
    """A link's address, which may have spaces in it, as a file's name does."""
    if (found := _ADDRESS.match(text, start, end)) and " " in found[0]:
        return SimpleNamespace(ok=True, pos=found.end(), str=unescapeAll(found[0]))
    return helpers.parseLinkDestination(text, start, end)


def _callout(state: StateBlock, first: int, _end: int, _silent: bool) -> bool:
    """The `[!tip] Title` that opens a quotation."""
    opens_quote = state.tokens and state.tokens[-1].type == "blockquote_open"
    if not opens_quote or not (found := _CALLOUT.match(getLine(state, first))):
        return False
    state.tokens[-1].attrSet("class", "callout")
    title, state.line = state.push("callout_title", "p", 0), first + 1
    title.content, title.map = found[2].strip() or found[1].capitalize(), [first, first + 1]
    title.attrSet("class", "callout-title")
    return True


def _fence(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """The library's code block, whose closing line may be three spaces deeper than its first."""
    if state.is_code_block(first):
        return False
    vars(state)["is_code_block"] = lambda line: state.sCount[line] > state.sCount[first] + 3
    found = fence(state, first, end, silent)
    del vars(state)["is_code_block"]
    return found


def _footnote(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """The library's footnote, whose later paragraphs need only be indented by two spaces."""
    outer, indent = state.blkIndent, state.sCount[first]
    if state.is_code_block(first):
        return False
    state.blkIndent, state.sCount[first] = outer - 2, outer
    found = footnote_def(state, first, end, silent)
    state.blkIndent, state.sCount[first] = outer, indent
    return found


def _table(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """The library's table, with no cell lost. Over a limit, it prints as it was typed."""
    if not (found := table(state, first, end, True)) or silent:
        return found
    after, enders = first + 2, state.md.block.ruler.getRules("blockquote")
    while after < end and 0 <= state.sCount[after] - state.blkIndent < 4:
        if state.isEmpty(after) or any(rule(state, after, end, True) for rule in enders):
            break
        after += 1
    typed = [getLine(state, number).strip() for number in range(first, after)]
    rows = [escapedSplit(re.sub(r"^\||(?<!\\)\|$", "", text)) for text in typed]
    if fault := table_fault(typed, list(map(len, rows))):
        code, state.line = state.push("code_block", "code", 0), after
        code.content, code.map, code.meta = "\n".join(typed), [first, after], {"limit": fault}
        return True
    start, columns = len(state.tokens), len(rows[0])
    table(state, first, after, False)
    cells = [token for token in state.tokens[start:] if token.type == "inline"]
    for last, row in zip(cells[columns - 1 :: columns], rows[:1] + rows[2:], strict=False):
        if extra := [text.strip() for text in row[columns:] if text.strip()]:
            last.content = " | ".join([last.content, *extra])
            last.meta["table"] = (
                f"this row has {len(row)} cells but the table has {counted(columns, 'column')}, "
                "so the rest print in the last one; add a column, or write \\| for a | in a cell"
            )
    return True
