"""Telling a front end that a killed command's change has been undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hatrack.core.diagnostics import Diagnostic

RollbackListener = Callable[[list[Diagnostic]], None]

_listeners: list[RollbackListener] = []


@contextmanager
def hearing_rollbacks(listener: RollbackListener) -> Iterator[None]:
    """Tell a listener at once of each killed command that is undone, in any thread.

    A result can't be relied on to carry the news, since the work in hand may fail afterwards.
    """
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def tell_of_rollback(warnings: list[Diagnostic]) -> None:
    """Give a rollback's warnings to whoever is listening."""
    for listener in _listeners:
        listener(warnings)
