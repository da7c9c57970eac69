"""Which Hat of the catalogue a real hat is, going by what its owner calls it."""

import re
from difflib import get_close_matches

from hatrack.core.text import match_key
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import HatKind

_LONGEST_NAME = 5  # in words
# A shower cap is no more a Baseball Cap than a unicorn headband is a Bandana.
_GENERIC = frozenset(("cap", "hat", "helmet", "mask", "headband"))


def kind_of(name: str, ruleset: Ruleset) -> HatKind | None:
    """Return the catalogue's Hat for a name: `red fez` is a Fez, and so is `fez (dented)`."""
    kind = _named(singular(name, ruleset) or name, ruleset, at_end=False)
    return kind or _misspelt(name, ruleset)


def _misspelt(name: str, ruleset: Ruleset) -> HatKind | None:
    """`fedorra` and `chefs hat` are one letter off, in a name long enough for that to be sure."""
    close = get_close_matches(match_key(name)[:40], ruleset.by_name, n=1, cutoff=0.9)
    return ruleset.by_name[close[0]] if close and close[0] not in _GENERIC else None


def singular(name: str, ruleset: Ruleset) -> str | None:
    """Return a name without its plural ending, if it then ends in the name of a known Hat."""
    forms = (name, *(name[: -len(end)] for end in ("s", "es", "zes") if name.lower().endswith(end)))
    return next((form for form in forms if _named(form, ruleset, at_end=True)), None)


def _named(name: str, ruleset: Ruleset, *, at_end: bool) -> HatKind | None:
    if exact := ruleset.kind(name):
        # A character's file may say just "Cap" for a Baseball Cap, so ours must say otherwise.
        generic = match_key(name) in _GENERIC and not ruleset.is_homebrew(exact)
        return ruleset.general if generic else exact
    words = re.findall(r"[\w'’]+", name)
    # The longest run of words wins, and then the last, as the noun comes last.
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        starts = range(len(words) - length, -1, -1)
        for start in starts[:1] if at_end else starts:
            run = " ".join(words[start : start + length])
            if match_key(run) not in _GENERIC and (kind := ruleset.kind(run)):
                return kind
    return None
