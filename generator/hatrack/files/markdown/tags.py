"""The exact tags, and the headings, labels and brackets that mark text as the game master's."""

import re
from dataclasses import dataclass
from enum import Enum, auto

import yaml

from hatrack.core.resources import CONTENT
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
    english: bool = True  # it would be a tag even if no other language were known


# Editors may put a backslash before a bracket.
EXACT = r"\\?<\s*+(?P<slash>/\s*+)?(?P<name>gm|print|public)(?:[ -]only)?\s*+/?\\?>"

_WORDS = yaml.load((CONTENT / "shared/game-master.yaml").read_bytes(), yaml.BaseLoader)


def _any_of(*kinds: str) -> str:
    """Return a pattern for some kinds of word, in which a space may also be a hyphen or nothing."""
    words = sorted((word for kind in kinds for word in _WORDS[kind]), key=len, reverse=True)
    return f"(?:{'|'.join(words)})".replace(" ", "[ -]?").replace(".", r"\.?")


_OWNS, _THE = "(?:['’]?s)?", rf"(?:{_any_of('the')}\s)?"
_NAME, _ANY_NAME = _any_of("names"), _any_of("names", "also_characters") + _OWNS
_WHO = f"(?:for )?(?:the )?{_ANY_NAME}"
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
_TAG_NAME = re.compile(rf"(?i)(?P<english>{_any_of('english')}|{_SECRET})|{_ANY_NAME}")
SAYS_ONLY = re.compile("(?i)only")
CALLOUT = re.compile(
    rf"(?i)((?:[\s>]|[-*+] |\d+[.)] )*+)\\?\[!"
    rf"(?:(?:[\w-]+\|)?(?:{_LABEL}|{_SECRET})\\?[|\]]|[\w-]+\\?\][-+]? +[(\[]?{_LABEL}[)\]]?\s*$)"
)

# The one rule. Words mark text as the game master's if the name stands beside a word such as
# "only" or "notes", or comes after "for", or opens them as it does in "DM Goals".
_PRIVATE, _FOR, _OF = _any_of("private"), _any_of("for"), _any_of("of")
_LINK = f"(?:(?:{_FOR}|{_OF}|to) )?{_THE}"
_BESIDE = f"{_ANY_NAME}[ -]?{_PRIVATE}|{_PRIVATE}[ -]{_LINK}{_ANY_NAME}"
_SAYS_PRIVATE = re.compile(rf"(?i)\b(?:{_BESIDE})(?!\w)")
_SAYS_WHOSE = re.compile(
    rf"(?i)\b(?:{_FOR}|{_OF}) {_THE}{_NAME}{_OWNS}(?!\w)|^{_FOR} {_THE}{_ANY_NAME}$"
    rf"|^\W*+(?:the {_NAME}['’]s|{_NAME}{_OWNS})[ -](?!says|asks)\w"
)
_NAME_ALONE = re.compile(rf"(?i)(?:^\W*+|[-–—:] ){_NAME}\W*+$|^\W*+{_NAME} ?[-–—:]")
_HEADING = re.compile(r"[\s>]*+(?:#+ |#{2,6})(.*)")
_LINE_LABEL = re.compile(
    r"(?:[\s>+-]|\* |\d+[.)] |\[.\] )*+[^\w*<\[(`|]{0,4}"
    r"(?:(\*\*|__)(?P<bold>[^:\[<]{1,100}?)(?::|\1(?: ?:|\s*$))|(?P<plain>[^:\[(<|.!?]{1,60}):)"
)
_BRACKET_LABEL = re.compile(
    r"(?<![\[\]])(?:[({]|\[(?![^\[\]]{0,2000}+\][(\[]))([^\[\](){}:,;—–]{1,60}+)[:,;—–]"
)
_NOT_ITS_WORDS = re.compile(rf"(?i)`[^`]*+`|<!--.*?-->|%%.*?%%|{EXACT}|[*_]")


def is_english(text: str, at: int) -> bool:
    """Return whether the name in the tag at an offset is English."""
    name = _TAG_NAME.search(text, at)
    return not name or bool(name["english"])


def marks_heading(words: str) -> bool:
    """Return whether a heading's words mark its section as the game master's."""
    words = _NOT_ITS_WORDS.sub("", words[:500]).strip()
    return any(rule.search(words) for rule in (_SAYS_PRIVATE, _SAYS_WHOSE, _NAME_ALONE))


def _marks_label(words: str, *, bold: bool = False) -> bool:
    """A name alone is a speaker, and a longer run of words is a sentence."""
    found = _NOT_ITS_WORDS.sub("", words).replace("\n>", " ").split()
    rules = [_SAYS_PRIVATE] * (bold or len(found) < 7) + [_SAYS_WHOSE] * (bold or len(found) < 5)
    return any(rule.search(" ".join(found)) for rule in rules)


def line_label_end(line: str, *, underlined: bool) -> int:
    """Return where a line's heading or label ends, if it marks private text, or else 0."""
    if (heading := _HEADING.match(line)) or underlined:
        return len(line.rstrip()) * marks_heading(heading[1] if heading else line)
    label = _LINE_LABEL.match(line)
    if label and _marks_label(label["bold"] or label["plain"], bold=bool(label["bold"])):
        return label.end() - 1
    return 0


def opens_private_bracket(text: str, at: int) -> bool:
    """Return whether a bracket opens with such a label, however and wherever it closes."""
    if not (label := _BRACKET_LABEL.match(text, at)):
        return False
    if label[0][-1] != ":":
        return bool(_SAYS_PRIVATE.fullmatch(" ".join(label[1].split())))
    return _marks_label(label[1]) or bool(re.fullmatch(rf"(?i){_WHO} ?", label[1]))
