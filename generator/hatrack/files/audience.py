"""Our own content as it reads for children, or for everyone else."""

import re
from typing import Any

_MARK = re.compile(r" \((?:not for kids|kids get (.+))\)$")


def for_audience(data: Any, *, kids: bool) -> Any:
    """Return bundled data with its marks obeyed and removed.

    For children, a text that ends in "(not for kids)" is left out of its list, and one that ends in
    "(kids get TEXT)" is replaced in its place, so that a table keeps its numbers.
    """
    if isinstance(data, dict):
        return {key: for_audience(value, kids=kids) for key, value in data.items()}
    if isinstance(data, list):
        return [kept for item in data if (kept := for_audience(item, kids=kids)) is not None]
    if mark := _MARK.search(data):
        return mark[1] if kids else data[: mark.start()]
    return data
