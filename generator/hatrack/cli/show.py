import json
from pathlib import Path

import click

from hatrack.cli.report import report_or_exit


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with chances as fractions.")
def show(file: Path, as_json: bool) -> None:
    """Show a character as the rules work them out."""
    from hatrack.files.campaign import load_campaign

    campaign, problems = load_campaign(file)
    if not campaign.single:
        raise click.UsageError(f"{file} is not a character; name a file in characters/.")
    report_or_exit(problems)
    sheet = campaign.characters[0].sheet
    if as_json:
        click.echo(json.dumps(campaign.game.to_json(sheet), indent=2))
    else:
        click.echo("\n".join(campaign.game.describe(sheet)))
