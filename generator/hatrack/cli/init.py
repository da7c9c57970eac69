import shlex
from contextlib import suppress
from pathlib import Path

import click

from hatrack.core.diagnostics import CommandError, InputError, Location
from hatrack.games import DEFAULT_GAME, GAMES, game_named


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    default=DEFAULT_GAME,
    show_default=True,
    help="The game to play.",
)
@click.option("--empty", is_flag=True, help="Leave out the sample character.")
def init(folder: Path, game: str, empty: bool) -> None:
    """Start a small campaign that builds as it is."""
    from hatrack.files.folder import CampaignFolder
    from hatrack.files.starter import starter_files
    from hatrack.files.writing import write_together

    files = starter_files(game_named(game), empty=empty)
    taken = [folder / name for name in files if (folder / name).exists()]
    if folder.is_dir() and (settings := CampaignFolder(folder).named("campaign")):
        taken.insert(0, settings)
    if taken:
        raise CommandError(f"{taken[0]} is already there, so nothing was written; pick a new DIR")
    _refuse_other_characters(folder, game)
    (folder / "characters").mkdir(parents=True, exist_ok=True)
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    write_together({folder / name: text.encode() for name, text in files.items()})
    where = shlex.quote(str(folder))
    click.echo(f"Started a campaign in {folder}. Next:")
    click.echo(f"  type your players into {folder / 'characters'}, or run: hatrack pregen {where}")
    click.echo(f"  then print them with: hatrack build {where}")


def _refuse_other_characters(folder: Path, game: str) -> None:
    from hatrack.files.characters import game_meant
    from hatrack.files.folder import CampaignFolder
    from hatrack.files.reading import confine, display_path, read_bytes
    from hatrack.files.yaml.reader import read_yaml

    for path in CampaignFolder(folder).characters():
        with suppress(InputError):  # `check` will tell of it
            confine(path, folder, Location(display_path(path)))
            source = read_yaml(read_bytes(path, display_path(path)), display_path(path))
            if (key := game_meant(source, game_named(game))[0]) != game:
                raise CommandError(
                    f"{source.file} is for {game_named(key).title}, so nothing was written; "
                    f"use --game {key}, or pick a new DIR"
                )
