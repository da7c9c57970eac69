"""`hatrack show`."""

import json
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import columns
from hatrack.model.campaign import Campaign


@click.command()
@click.argument("path", metavar="[PATH|NAME]", default=".", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with chances as fractions.")
def show(path: Path, as_json: bool) -> None:
    """Show a character's numbers, or the party in one table.

    \b
    Examples:
      hatrack show my-game
      hatrack show my-game/characters/odile.yaml
      hatrack show Odile
    """
    note_wrong_folder(path)
    path = path if path.exists() else api.find(path)
    campaign = value_of(api.load(path))
    views = campaign.game.views()
    if campaign.single:
        sheet = campaign.characters[0].sheet
        lines = [json.dumps(views.to_json(sheet), indent=2)] if as_json else views.describe(sheet)
    elif path.is_file():
        raise click.UsageError(f"{path} is not a character; name a file in characters/.")
    elif as_json:
        lines = [json.dumps([views.to_json(loaded.sheet) for loaded in campaign.party], indent=2)]
    else:
        lines = _party_table(campaign)
    click.echo("\n".join(lines))


def _party_table(campaign: Campaign) -> list[str]:
    """Return the party, table by table, less any column that would be empty."""
    if not campaign.party:
        return ["There is nobody in the party yet."]
    row_for = campaign.game.views().party_row
    rows = [
        {
            "Table": c.character.table,
            "Name": c.character.name,
            "Player": c.character.player,
            **row_for(c.sheet),
        }
        for c in sorted(campaign.party, key=lambda c: c.character.table.casefold().zfill(9))
    ]
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    cells = [headings, *([row[heading] for heading in headings] for row in rows)]
    return [line[2:] for line in columns(cells, range(len(headings)))]
