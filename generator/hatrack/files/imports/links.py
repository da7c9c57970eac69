"""The links that the builder and the play page make, found among whatever was pasted.

A link ends `#hatrack1.LENGTH.CHECKSUM.DATA`. DATA is JSON in base32, LENGTH is the number of its
characters, and CHECKSUM is the CRC-32 of the JSON. The address before the `#` is never used.
"""

import base64
import re
import zlib
from contextlib import suppress
from itertools import islice
from typing import Self

from pydantic import BaseModel, JsonValue, field_validator, model_validator
from pydantic_core import from_json

from hatrack.core import limits
from hatrack.files.imports.typed_text import plain_text
from hatrack.model.imports.changes import LONGEST_RUN, Change, amount_of
from hatrack.model.imports.form import SourceError

VERSION = 1
MOST_CHARACTERS = 100_000  # of one link's data
MOST_LINKS = 500  # in one text
MOST_CHANGES = 1_000  # in one report

# What chat and mail programs put into a long line: breaks, quotation marks and invisible joints.
_WRAPPING = re.compile(r"[\s>=\u00ad\u200b-\u200f\u2060]+")
_START = re.compile(r"(?:(?<=#)|(?<=%23))hatrack(?=[0-9])|hatrack(?=[0-9]+\.[0-9]+\.[0-9a-f]{8})")
_HEADER = re.compile(r"([0-9]{1,4})\.(?:([0-9]{1,9})\.([0-9a-f]{8})\.)?")
_HEADER_SO_FAR = re.compile(r"[0-9]*(\.[0-9]*(\.[0-9a-f]{0,8})?)?")
_DATA = re.compile("[a-z2-7]*")
_AGAIN = "ask the player to copy the whole link again, or to send the character's file instead"


class Report(BaseModel):
    """What happened to one character on a phone."""

    stem: str = ""
    name: str
    id: str = ""  # the character's
    changes: list[Change]
    undone: list[Change] = []  # taken back, perhaps after an earlier link held them

    @field_validator("changes", "undone")
    @classmethod
    def _with_ids(cls, changes: list[Change]) -> list[Change]:
        amounts = (amount_of(change.entry) or 0 for change in changes)
        if len(changes) > MOST_CHANGES:
            passed = f"{MOST_CHANGES:,} changes"
        elif sum(amount for amount in amounts if 0 < amount <= LONGEST_RUN) > limits.NUMBER:
            passed = f"{limits.NUMBER:,} XP"
        else:
            return [step for change in changes for step in change.steps()]
        fix = "log what happened with `hatrack log`, and have the player discard the changes"
        raise SourceError("limit", f"this link is over the limit of {passed}; {fix}")


class Link(BaseModel):
    """What one link holds: a new character, or a report."""

    game: str
    campaign: str = ""
    character: dict[str, JsonValue] | None = None
    report: Report | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.character is None) == (self.report is None):
            raise ValueError
        return self


def read_links(text: str) -> list[Link | SourceError]:
    """Return each different link in a text or, in its place, why it can't be read."""
    joined = _WRAPPING.sub("", text).lower()
    starts = [found.end() for found in islice(_START.finditer(joined), MOST_LINKS + 1)]
    if len(starts) > MOST_LINKS:
        return [SourceError("limit", f"this has over {MOST_LINKS} links; import fewer at a time")]
    read: dict[str, Link | SourceError] = {}
    for start in starts:
        head = _matched(_HEADER_SO_FAR, joined, start)
        if not isinstance(read.get(head), Link):
            try:
                read[head] = _read_link(joined, start)
            except SourceError as error:
                read[head] = error
    # A chat program may show a shortened copy beside the whole link.
    whole = [head for head, link in read.items() if isinstance(link, Link)]
    return [
        link
        for head, link in read.items()
        if isinstance(link, Link) or not any(other.startswith(head) for other in whole)
    ]


def _matched(pattern: re.Pattern[str], text: str, start: int, most: int = 100) -> str:
    found = pattern.match(text, start, start + most)
    return found[0] if found else ""


def _read_link(text: str, start: int) -> Link:
    header = _HEADER.match(text, start)
    if header and int(header[1]) > VERSION:
        raise SourceError("format", "this link was made by a newer Hatrack; upgrade to import it")
    if not header or not header[2]:
        raise SourceError("cut-off", f"this link is cut off near its start; {_AGAIN}")
    if (length := int(header[2])) > MOST_CHARACTERS:
        message = f"this link is over the limit of {MOST_CHARACTERS:,} characters"
        raise SourceError("limit", f"{message}; ask the player to send the file instead")
    letters = _matched(_DATA, text, header.end(), length)
    if len(letters) < length:
        raise SourceError("cut-off", f"this link is cut off before its end; {_AGAIN}")
    with suppress(ValueError):
        data = base64.b32decode(letters + "=" * (-length % 8), casefold=True)
        if zlib.crc32(data) == int(header[3], 16):
            return _parse(data)
    raise SourceError("cut-off", f"this link was cut off or changed on its way; {_AGAIN}")


def _parse(data: bytes) -> Link:
    try:
        return Link.model_validate(_cleaned(from_json(data, allow_inf_nan=False), limits.NESTING))
    except ValueError:
        raise SourceError(
            "not-importable",
            "this link is whole, but holds neither a character nor a report as Hatrack's site "
            "writes them; ask the player to make it there again",
        ) from None


def _cleaned(value: JsonValue, depth: int) -> JsonValue:
    if not depth:
        raise ValueError
    if isinstance(value, dict):
        return {plain_text(key): _cleaned(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item, depth - 1) for item in value]
    return plain_text(value) if isinstance(value, str) else value
