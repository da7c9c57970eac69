"""What every use case gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Concatenate, Generic, ParamSpec, TypeVar

from hatrack.core.diagnostics import Diagnostic, InputError
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import undo_interrupted

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True)
class Result(Generic[T]):
    """What a use case gives back. The value is None if the diagnostics stopped it."""

    value: T | None
    diagnostics: Sequence[Diagnostic] = ()


def use_case(
    function: Callable[Concatenate[Path, P], tuple[T, Iterable[Diagnostic]]],
) -> Callable[Concatenate[Path, P], Result[T]]:
    """Return a use case that first undoes any half-made change, and gives back a Result."""

    @wraps(function)
    def wrapped(path: Path, /, *args: P.args, **kwargs: P.kwargs) -> Result[T]:
        value: T | None
        undone = undo_interrupted(campaign_root(path))
        try:
            value, diagnostics = function(path, *args, **kwargs)
        except InputError as error:
            value, diagnostics = None, error.problems
        return Result(value, sorted({*undone, *diagnostics}))

    return wrapped
