"""The ways that people type <GM> and <PRINT>, near misses included."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from hatrack.files.markdown.source import Span


class Form(Enum):
    """How a <GM> tag was typed."""

    EXACT = auto()
    NEAR_MISS = auto()
    QUOTED = auto()  # in a comment or a doubtful code block, where it is obeyed to be safe


@dataclass(frozen=True)
class Tag:
    """A <GM> or a </GM>."""

    span: Span
    closing: bool = False
    form: Form = Form.EXACT


# Editors may put a backslash before a bracket.
EXACT = r"\\?<\s*+(?P<slash>/\s*+)?(?P<name>gm|print)(?:[ -]only)?\s*+/?\\?>"

_WHO = r"(?:for )?(?:the )?(?:[gd]\.?m\.?|(?:game|dungeon)[ -]?master|referee|milliner)(?:['’]?s)?"
_WORD = "eyes|only|notes?|secrets?|section|info|stuff|start|begin|end|below"
_LABEL = rf"{_WHO}(?:(?:[ _-]|: ?)?(?:{_WORD})){{0,3}}[:!.]?"
_TELLING = "(?:[ _-](?:eyes|only|notes?|secrets?)){1,2}"  # these make "GM" more than a name
_SECRET = "secrets?|private|hidden"
_END = r"(?:[/\\]|end(?: of)?[ :-]|(?:start|begin)[ :-])? {0,3}"
_LEFT, _RIGHT = r"\\?(?:<{1,2}|&lt;|＜) {0,3}", r" {0,3}/?\\?(?:>{1,2}|&gt;|＞)"

# These can mean nothing else, wherever they stand.
SURE_MISS = rf"{_LEFT}{_END}{_LABEL}{_RIGHT}"
WORDY_MISS = (
    rf"{_LEFT}{_END}{_WHO}[ :][^<>]{{1,2000}}>"
    rf"|(?<![\[\]])[\[(](?!{_LABEL} ?\\?[\])]){_WHO}(?:{_TELLING}[ ,:;]|:)"
    r"[^\[\]()]{1,2000}[\])](?![(\[])"
)
# These could be ordinary words, so it matters where they stand.
BRACKETED_MISS = (
    rf"{_LEFT}{_END}(?:{_SECRET}){_RIGHT}"
    rf"|\[\[{_END}{_WHO}(?:[ -]only)?\]\]"
    rf"|(?<!\[)\\?\[!? ?{_END}(?:{_LABEL}|{_SECRET}) ?\\?\](?![(\[]|: *\S)"
    rf"|(?<!\])[({{]{{1,2}} ?{_END}{_LABEL} ?[)}}]{{1,2}}"
)
MISS_IN_COMMENT = re.compile(rf"(?i)\s*+[<\[(]?{_END}{_LABEL}[>\])]?\s*")
MISS_WITHOUT_BRACKETS = re.compile(
    r"(?i)(?:#+ )?[\s>*_=-]*+"
    rf"((?:</?|:::+ ?|!!! ?|[#@]){_LABEL}|{_LABEL}>|{_WHO}(?: eyes)?[ -]only[:!.]?)[\s*_:=-]*+"
)
# "**GM only:** he lies", "## GM notes" or "## The plot - GM only". Its words stay for the GM.
LABEL_MISS = re.compile(
    rf"(?i)(?:#+ (?:.{{0,200}}?[-–—:,] )?)?[\s>*_+-]*+({_WHO}{_TELLING})[*_]*+(?::|[\s#]*$)"
)
CLOSES = re.compile(r"(?i)^\W*?(?:/|<\\)|\bend\b")
SAYS_ONLY = re.compile("(?i)only")
CALLOUT = re.compile(
    rf"(?i)((?:[\s>]|[-*+] |\d+[.)] )*+)\\?\[!"
    rf"(?:(?:[\w-]+\|)?(?:{_LABEL}|{_SECRET})\\?[|\]]|[\w-]+\\?\][-+]? +[(\[]?{_LABEL}[)\]]?\s*$)"
)
