"""A filled-in PDF form, as the games see it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from hatrack.core.text import quoted

SNAPSHOT_KEY = "HatrackStamp"  # in a PDF's document information

Tally = Annotated[int, Field(ge=-(10**8), le=10**8)]


@dataclass
class SourceError(Exception):
    """Why a link or a form can't be imported. Whoever catches it knows which one that was."""

    code: str
    message: str


class Snapshot(BaseModel):
    """What a character's own form records of how they stood when it was made."""

    stem: str
    name: str
    campaign: str
    id: str = ""
    imports: int = 0  # how many ids had been imported, which tells apart forms that look alike
    tallies: dict[str, Tally] = Field(max_length=1_000)


@dataclass(frozen=True)
class Form:
    """A form's fields by name, and what else tells whose it is and when it was made."""

    texts: Mapping[str, str]
    ticks: Mapping[str, bool]
    labels: Mapping[str, str]  # what a screen reader says, which players can't change
    title: str
    snapshot: Snapshot | None  # a blank form has none, nor has one from before forms had snapshots
    printed_words: Callable[[], str]  # all that is on the pages outside the fields

    @property
    def origin(self) -> object:
        """What tells this form's changes from like ones on a phone, or on another form."""
        return [self.snapshot.tallies, self.snapshot.imports] if self.snapshot else "form"

    def fields(self, stem: str) -> list[str]:
        """Return the text fields called STEM, STEM-1, STEM-2 and so on, in that order."""
        return _numbered(self.texts, stem)

    def lines(self, stem: str) -> list[str]:
        """Return each line that is written in those fields."""
        lines = (line for name in self.fields(stem) for line in self.texts[name].splitlines())
        return [line.strip() for line in lines if line.strip()]

    def text(self, stem: str) -> str:
        """Return those lines as one text."""
        return " ".join(self.lines(stem))

    def ticked(self, stem: str) -> int:
        """Return how many of the boxes STEM-1, STEM-2 and so on are ticked."""
        return sum(self.ticks[name] for name in _numbered(self.ticks, stem))

    def number(self, name: str) -> int | None:
        """Return the whole number in a field, or None if it is empty."""
        typed = self.texts.get(name, "")
        if (number := whole_number(typed)) is None and typed:
            raise SourceError(
                "number",
                f"the box {quoted(self.labels[name])} holds {quoted(typed)}, which is not a whole "
                "number; type plain digits there, like 3, and save the form again",
            )
        return number


def whole_number(typed: str) -> int | None:
    """Return the number that a text is, with any sign, or None if it is not one."""
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", typed))
    found = re.fullmatch(r"([+-]?) ?(\d{1,6})\.?", plain.strip())
    return int(found[1] + found[2]) if found else None


def _numbered(names: Iterable[str], stem: str) -> list[str]:
    pattern = re.compile(rf"{re.escape(stem)}(-[0-9]{{1,4}})*")
    found = (name for name in names if pattern.fullmatch(name))
    return sorted(found, key=lambda name: [int(n) for n in name[len(stem) :].split("-")[1:]])
