"""What a build tells its caller while it runs."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Listener:
    """The functions that a build calls. By default it says nothing."""

    # Given how many PDF steps there are, it yields what to call as each one ends.
    progress: Callable[[int], AbstractContextManager[Callable[[], None]]] = lambda _: nullcontext(
        lambda: None
    )
    on_waiting: Callable[[], None] = lambda: None  # for another build into the same folder
    on_notice: Callable[[str], None] = lambda notice: None  # of something that is not a fault
    on_packet: Callable[[Path], None] = lambda path: None  # written, while the books are made
