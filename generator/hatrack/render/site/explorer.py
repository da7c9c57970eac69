"""The odds explorer's page, and a game's odds lookups in the form that explorer.js reads."""

from hatrack.core.dice import percent
from hatrack.model.explorer import ExplorerPanel
from hatrack.render.site.site import Site


def add_explorer(site: Site) -> None:
    """Add the explorer, with its script and its lookups."""
    path, title = "explorer.html", "Odds explorer"
    panels = site.campaign.game.views().explorer(site.campaign.ruleset)
    site.add_page(path, "site/explorer.html", title, panels=panels)
    site.add_menu_item("tools", path, title)
    site.add_search_entry(path, title, "<p>Choose any roll, and see its exact chance.</p>")
    site.add_script("explorer.js", "explorer.js")
    site.add_data("explorer-data.js", "hatrackOdds", list(map(_lookups, panels)))


def _lookups(panel: ExplorerPanel) -> dict[str, object]:
    """Return a panel's lookups, with each row as its percentages, such as `>99 42`."""
    return {
        ",".join(map(str, key)): {
            "first": min(lookup),
            "rows": [" ".join(map(percent, row)) for row in lookup.values()],
        }
        for key, lookup in panel.lookups.items()
    }
