"""The stamp on a character's own form, by which `import` tells what the player changed."""

from dataclasses import replace

from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.imports.form import Stamp
from hatrack.render import html_tree
from hatrack.render.print.print_renderer import Rendered


def stamped(sheet: Rendered, campaign: Campaign, loaded: LoadedCharacter) -> Rendered:
    """Return a sheet with the stamp that the printer puts into its form. Nothing is private."""
    stamp = Stamp(
        stem=loaded.stem.encode(errors="replace").decode(),
        name=loaded.character.name,
        campaign=campaign.title,
        id=loaded.character.id,
        imports=len(loaded.character.imported_ids),
        tallies=dict(campaign.game.importer().stamp(loaded.character, loaded.sheet)),
    )
    tree = html_tree.parse_page(sheet.html)
    tree.attrs["data-stamp"] = stamp.model_dump_json()
    return replace(sheet, html=html_tree.page_html(tree))
