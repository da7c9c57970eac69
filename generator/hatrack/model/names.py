"""What characters are called for short."""

from collections import Counter
from collections.abc import Iterable

from hatrack.core.text import match_key

# First words that are no use as a short name.
_TITLES = "the a an mr mrs ms miss dr doctor sir dame lord lady captain professor old big little"


def is_title(word: str) -> bool:
    """Return whether a word of a name is a title, an article or an initial."""
    return match_key(word) in _TITLES.split() or word.endswith(".")


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Return each one's first name or, where that could mislead, their whole name."""
    firsts = {name: name.split()[0].rstrip(",") for name in names}
    uses = Counter(map(match_key, firsts.values()))
    return {
        name: first if uses[match_key(first)] == 1 and not is_title(first) else name
        for name, first in firsts.items()
    }
