"""Something that was handed to `import`, before it is known what it holds."""

from dataclasses import dataclass
from typing import Self

PASTED = "pasted text"
MOST_BYTES = 20 * 2**20


@dataclass(frozen=True)
class Source:
    """A file's bytes or a pasted text. The name is for messages, and is never used as a path."""

    name: str
    data: bytes

    @classmethod
    def pasted(cls, text: str) -> Self:
        """Return a text that may hold links."""
        return cls(PASTED, text.encode(errors="replace"))
