"""`hatrack show`."""

import json
from pathlib import Path

import click

from hatrack import api
from hatrack.cli.report import value_of


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with chances as fractions.")
def show(file: Path, as_json: bool) -> None:
    """Show a character as the rules work them out."""
    campaign = value_of(api.load(file))
    if not campaign.single:
        raise click.UsageError(f"{file} is not a character; name a file in characters/.")
    sheet = campaign.characters[0].sheet
    if as_json:
        click.echo(json.dumps(campaign.game.views().to_json(sheet), indent=2))
    else:
        click.echo("\n".join(campaign.game.views().describe(sheet)))
