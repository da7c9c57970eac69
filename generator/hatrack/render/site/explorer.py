"""A game's odds tables in the form that explorer.js reads."""

from collections.abc import Sequence
from typing import Any

from hatrack.core.dice import percent
from hatrack.core.explorer import ExplorerPanel


def explorer_data(panels: Sequence[ExplorerPanel]) -> list[dict[str, Any]]:
    """Return the panels' tables, each chance as its percentage and its bar's height."""
    return [
        {
            ",".join(map(str, key)): {
                "first": min(table),
                "rows": [[(percent(p), round(float(p), 3)) for p in row] for row in table.values()],
            }
            for key, table in panel.tables.items()
        }
        for panel in panels
    ]
