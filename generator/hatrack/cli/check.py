from pathlib import Path

import click

from hatrack.cli.report import report_or_exit
from hatrack.core.text import counted


@click.command()
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(path: Path, strict: bool) -> None:
    """Report every problem in a campaign, or in one character file."""
    from hatrack.files.campaign import load_campaign

    campaign, problems = load_campaign(path)
    if any(page.links for page in campaign.pages):
        from hatrack.render.book.book import check_links

        problems += check_links(campaign)
    report_or_exit(problems, strict=strict)
    verdict = f"no errors, {counted(len(problems), 'warning')}" if problems else "no problems"
    click.echo(f"Checked {counted(len(campaign.characters), 'character')}: {verdict}.")
