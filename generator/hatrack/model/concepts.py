"""What both games' pre-made characters need for a concept, and for naming each other."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, cycle, repeat
from typing import NamedTuple

from hatrack.core import limits
from hatrack.core.seeded_random import SeededRandom
from hatrack.core.text import match_key
from hatrack.model.player_pages import STRANGER
from hatrack.model.pregen import OwnWords

_SMALL_WORDS = {"and", "for", "from", "its", "the", "who", "with"}


class Background(NamedTuple):
    """What one character takes from the campaign's `setting`. Either may be blank."""

    job: str
    place: str

    def suits(self, form: str, job_slot: str) -> bool:
        """Return whether a form of concept has room for both."""
        # At the start, a job reads well whether or not it was typed with a capital.
        opens_with_job = form.startswith(f"{{{job_slot}}}")
        return (opens_with_job or not self.job) and ("{place}" in form or not self.place)


def backgrounds(own: OwnWords, concepts: Iterable[str], rng: SeededRandom) -> Iterator[Background]:
    """Yield each job that no concept has yet, and the place for every other character."""
    held = [match_key(concept) for concept in concepts]
    jobs = dict.fromkeys(re.sub(r"(?i)^(an?|the) +", "", job) for job in own.jobs)
    free = [job for job in jobs if not any(text.startswith(match_key(job)) for text in held)]
    return map(Background, chain(rng.shuffled(free), repeat("")), cycle([own.place, ""]))


def concept_from(form: str, slots: Mapping[str, str]) -> Iterator[str]:
    """Yield a form filled in, unless two of its pieces share a word: "the local local legend"."""
    used = [slots[key] for key in re.findall(r"{(\w+)}", form) if key != "place"]
    pieces = [re.sub(r"{\w+}", "", form), *used]
    words = [word for piece in pieces for word in set(re.findall(r"\w{3,}", piece.casefold()))]
    if all(words.count(word) == 1 for word in set(words) - _SMALL_WORDS):
        concept = form.format(**slots)
        yield concept[0].upper() + concept[1:]


def name_in_tie(name: str) -> str:
    """Return a character's whole name, unless it is too long for a sentence."""
    return name if len(name) <= limits.SHORT_NAME else STRANGER
