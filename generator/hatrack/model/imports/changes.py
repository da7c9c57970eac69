"""A change that a player made, and the id by which it is known however often it is sent."""

import json
import zlib
from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import BaseModel, Field, StrictInt, StrictStr

from hatrack.core.text import shortened
from hatrack.model.imports.form import SourceError, Tally

Entry = dict[str, str | int]  # a log entry, with its verb first
LONGEST_RUN = 1_000  # a larger amount is not split into steps, here or on a phone


class Change(BaseModel):
    """One change, from a phone or a form."""

    entry: dict[str, StrictStr | StrictInt]
    # What its tally, such as all the Xs that a Hat has ever had, reads once it is made.
    reaches: Tally
    id: Annotated[str, Field(pattern=r"^[a-z0-9]{0,40}$")] = ""

    def verb(self, shapes: Iterable[Mapping[str, type]]) -> str:
        """Return its verb: the first key of the shape, of those that a report may hold, it has."""
        types = {key: type(value) for key, value in self.entry.items()}
        if shape := next((shape for shape in shapes if shape == types), None):
            return next(iter(shape))
        raise SourceError(
            "gm-only",
            f"this report holds an entry that the play page never sends ({told(self.entry)}); "
            "ask the player for a new link, or use `hatrack log`",
        )

    def steps(self, *origin: object) -> list["Change"]:
        """Return it with an id. Without one, an amount is first split into steps of 1.

        So a later link or form with a larger amount shares its first steps with this one.
        `origin` tells one form's changes from another's.
        """
        if self.id:
            return [self]
        amount, parts = amount_of(self.entry), [(self.entry, self.reaches)]
        one: Entry = dict.fromkeys(self.entry, 1)
        if amount and 0 < amount <= LONGEST_RUN:
            parts = [(one, self.reaches - n) for n in reversed(range(amount))]
        return [
            Change.model_construct(entry=entry, reaches=n, id=digest(entry, n, *origin))
            for entry, n in parts
        ]


def digest(*parts: object) -> str:
    """Return the id of something that was sent without one. The play page works out the same."""
    text = " ".join(json.dumps(parts, ensure_ascii=False, separators=(",", ":")).split())
    return f"d{zlib.crc32(text.encode(errors='replace')):08x}"


def amount_of(entry: Mapping[str, str | int]) -> int | None:
    """Return the number in an entry that is only a number, such as an award."""
    values = list(entry.values())
    return values[0] if len(values) == 1 and isinstance(values[0], int) else None


def told(entry: Mapping[str, str | int]) -> str:
    """Return an entry on one line, for a message."""
    return ", ".join(f"{shortened(k, 20)}: {shortened(str(v), 200)}" for k, v in entry.items())
