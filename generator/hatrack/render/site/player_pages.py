"""The pages that players use on their phones."""

from collections.abc import Mapping

from markupsafe import Markup

from hatrack.core.outputs import Step
from hatrack.render.site.site import Site


def add_pages(site: Site) -> None:
    """Add a page for each published character."""
    for stem, sheet in site.campaign.published.items():
        character, path = sheet.character, f"characters/{stem}.html"
        body = Markup(site.render("site/sheet.html", character=character, sheet=sheet))
        site.add_page(path, "site/character.html", character.name, character=character, body=body)
        site.add_search_entry(path, character.name, body, "Characters", own=True)


def root_files(site: Site, files: Mapping[str, bytes | Step]) -> dict[str, bytes]:
    """Return the files that are made from all the others."""
    return {}
