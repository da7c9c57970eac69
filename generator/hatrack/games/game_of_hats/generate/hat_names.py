"""Which Hat of the catalogue a real hat is, going by what its owner calls it.

The builder's scripts/builder/names.js takes the same steps, with the look-ups from `name_lookups`.
"""

import re
from collections.abc import Iterator

from hatrack.core.text import match_key
from hatrack.games.game_of_hats.rules.ruleset import Ruleset
from hatrack.games.game_of_hats.schema import HatKind
from hatrack.model.player_pages import Lookups

# People leave these off, as in `cowboy`, and they name no Hat: a jockey cap is no Baseball Cap.
_GENERIC = ("hat", "cap", "helmet", "mask", "headband")
_ENDINGS = ("", "s", "es", "zes")
_LONGEST_NAME = 5  # in words
_LIKENESS = 0.9  # the share of their letters that a name and its misspelling have in common


def kind_of(name: str, ruleset: Ruleset, *, in_full: bool = False) -> HatKind | None:
    """Return the Hat that a name means. With `in_full`, a bare `cowboy` or `winter` means none."""
    key = match_key(name)
    generic = next((form for form in _forms(key) if form in _GENERIC), "")
    if exact := ruleset.kind(generic or key):
        # A character's file may say just "Cap" for a Baseball Cap, so ours must say otherwise.
        return ruleset.general if generic and not ruleset.is_homebrew(exact) else exact
    guesses = [] if in_full else [key + word for word in _GENERIC]
    guesses += (form for run in _runs(name) for form in _forms(run))
    kinds = (ruleset.kind(guess) for guess in guesses if match_key(guess) not in _GENERIC)
    near = (hat for k, hat in ruleset.by_name.items() if k not in _GENERIC and _is_near(key, k))
    return next(filter(None, kinds), None) or next(near, None)


def singular(name: str, ruleset: Ruleset) -> str | None:
    """Return a name without its plural ending, if it then ends in the name of a known Hat."""
    for form in _forms(name):
        ends = (run for run in _runs(form) if match_key(form).endswith(match_key(run)))
        if ruleset.kind(form) or any(ruleset.kind(r) and r.lower() not in _GENERIC for r in ends):
            return form
    return None


def name_lookups(ruleset: Ruleset) -> Lookups:
    """Return each Hat's names: those that count only `alone`, and those that count `anywhere`."""
    anywhere = {key: hat.name for key, hat in ruleset.by_name.items() if key not in _GENERIC}
    bare = {key.removesuffix(word) for key in ruleset.by_name for word in _GENERIC}
    alone = {key: kind_of(key, ruleset) for key in sorted(bare - {"", *anywhere})}
    return {
        "alone": _by_hat({key: hat.name for key, hat in alone.items() if hat}),
        "anywhere": _by_hat(anywhere),
        "endings": _ENDINGS,
        "longest": _LONGEST_NAME,
        "likeness": _LIKENESS,
    }


def _by_hat(hats: dict[str, str]) -> dict[str, list[str]]:
    """Turn Hats by name into names by Hat, which makes the builder's page smaller."""
    return {hat: [key for key in hats if hats[key] == hat] for hat in hats.values()}


def _runs(name: str) -> Iterator[str]:
    """Each run of words: the longest first, and then the last, as the noun comes last."""
    words = re.findall(r"[\w'’]+", name)
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        for start in range(len(words) - length, -1, -1):
            yield " ".join(words[start : start + length])


def _forms(name: str) -> list[str]:
    return [name[: len(name) - len(end)] for end in _ENDINGS if name.lower().endswith(end)]


def _is_near(typed: str, known: str) -> bool:
    """`fedorra` and `chefs hat` are one letter off, in a name long enough for that to be sure."""
    if abs(len(typed) - len(known)) > 1:
        return False
    ours, theirs = ({k[:i] + k[i + 1 :] for i in range(len(k) + 1)} for k in (typed, known))
    return any(2 * len(both) / len(typed + known) >= _LIKENESS for both in ours & theirs)
