import secrets
from collections.abc import Mapping, Sequence
from itertools import count as counting
from pathlib import Path
from typing import Any

import click

from hatrack.cli.report import report_or_exit
from hatrack.core import limits
from hatrack.core.diagnostics import CommandError, InputError, LineError, Location, has_errors
from hatrack.core.text import counted, slug
from hatrack.games import DEFAULT_GAME, GAMES, not_for


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path)
)
@click.option(
    "--count",
    type=click.IntRange(1, limits.CHARACTER_FILES),
    default=5,
    show_default=True,
    help="How many characters.",
)
@click.option("--seed", type=int, help="The same seed gives the same files.")
@click.option(
    "--hats",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A text file of the real hats that you own, one a line.",
)
@click.option(
    "--earned",
    type=click.IntRange(0, limits.NUMBER),
    help="Make veterans, with this many points earned.",
)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="The game, where DIR is not a campaign yet.",
)
def pregen(
    folder: Path,
    count: int,
    seed: int | None,
    hats: Path | None,
    earned: int | None,
    game: str | None,
) -> None:
    """Write ready-to-play characters into DIR/characters/."""
    from hatrack.core.game import PregenRequest
    from hatrack.files.campaign import load_campaign
    from hatrack.files.folder import CampaignFolder
    from hatrack.files.reading import display_path, read_text
    from hatrack.files.starter import pregen_tables
    from hatrack.files.writing import write_together
    from hatrack.files.yaml.writer import to_yaml

    campaign, problems = load_campaign(folder, default_game=game or DEFAULT_GAME)
    if game and game != campaign.game.key:
        raise CommandError(
            f"{folder} plays {campaign.game.title}; leave --game out, or pick a new DIR"
        )
    given = {name for name, value in (("--hats", hats), ("--earned", earned)) if value is not None}
    if foreign := sorted(given.difference(campaign.game.pregen_options)):
        raise not_for(campaign.game, foreign[0], lambda other: foreign[0] in other.pregen_options)
    if has_errors(problems):
        report_or_exit(problems)
    if len(campaign.characters) + count > limits.CHARACTER_FILES:
        raise CommandError(f"that would be over the limit of {limits.CHARACTER_FILES:,} characters")
    request = PregenRequest(
        campaign.ruleset,
        [loaded.sheet for loaded in campaign.party],
        [loaded.character.name for loaded in campaign.characters],
        pregen_tables(campaign.game),
        count,
        secrets.randbelow(10**6) if seed is None else seed,
        read_text(hats, display_path(hats)) if hats else None,
        earned,
    )
    try:
        made = campaign.game.pregen(request)
    except LineError as error:
        location = Location(display_path(hats or folder), error.line)
        raise InputError(location.error(error.code, error.message)) from None

    # Without this line, a file of any other game would be read as the default one's.
    stated = {} if campaign.game.key == DEFAULT_GAME else {"game": campaign.game.key}
    home = CampaignFolder(campaign.root).named("characters", ("",)) or campaign.root / "characters"
    files = dict(zip(_free_paths(home, made.characters), made.characters, strict=True))
    home.mkdir(parents=True, exist_ok=True)
    write_together({path: to_yaml({**stated, **data}).encode() for path, data in files.items()})
    for path, character in list(files.items())[:20]:
        click.echo(f"{display_path(path)}: {character['name']}. {character['concept']}.")
    for remark in made.remarks:
        click.echo(remark)
    click.echo(
        f"Wrote {counted(count, 'character')} in {display_path(home)}, with --seed {request.seed}."
    )


def _free_paths(home: Path, characters: Sequence[Mapping[str, Any]]) -> list[Path]:
    taken = {path.stem.casefold() for path in home.iterdir()} if home.is_dir() else set()
    paths = []
    for character in characters:
        base = slug(character["name"])
        stems = (f"{base}-{number}" if number > 1 else base for number in counting(1))
        taken.add(stem := next(stem for stem in stems if stem not in taken))
        paths.append(home / f"{stem}.yaml")
    return paths
