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
    path = api.find(path)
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
    if not (rows := api.party_rows(campaign)):
        return ["There is nobody in the party yet."]
    cells = [list(rows[0]), *(list(row.values()) for row in rows)]
    return [line[2:] for line in columns(cells, range(len(rows[0])))]
