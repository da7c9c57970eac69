"""The snapshot in a character's own form, by which `import` tells what the player changed."""

from dataclasses import replace

from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.imports.form import Snapshot
from hatrack.render import html_tree
from hatrack.render.print.print_renderer import Rendered


def with_snapshot(sheet: Rendered, campaign: Campaign, loaded: LoadedCharacter) -> Rendered:
    """Return a sheet with the snapshot that the printer puts into its form. Nothing is private."""
    snapshot = Snapshot(
        stem=loaded.stem.encode(errors="replace").decode(),
        name=loaded.character.name,
        campaign=campaign.title,
        id=loaded.character.id,
        imports=len(loaded.character.imported_ids),
        tallies=dict(campaign.game.importer().snapshot(loaded.character, loaded.sheet)),
    )
    tree = html_tree.parse_page(sheet.html)
    tree.attrs["data-snapshot"] = snapshot.model_dump_json()
    return replace(sheet, html=html_tree.page_html(tree))
