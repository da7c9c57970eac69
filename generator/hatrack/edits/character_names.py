"""Finding a character from the name that is typed in a command."""

from pathlib import Path

from hatrack.core.diagnostics import CommandError
from hatrack.core.text import did_you_mean, listed, match_key, quoted, slug
from hatrack.model.campaign import Campaign, LoadedCharacter


def character_named(campaign: Campaign, typed: str) -> LoadedCharacter:
    """Return the character with this name, file name or player, or this word in their name."""
    everyone, party, key = campaign.characters, campaign.party, match_key(typed)
    named = [
        c for c in everyone if key == match_key(c.character.name) or names_file(typed, c.path)
    ] or [c for c in party if slug(typed) and slug(typed) in map(slug, _short_names(c))]
    if len(named) > 1:
        choices = listed((f"{c.path.name} ({c.character.name})" for c in named), "or")
        raise CommandError(f"{quoted(typed)} names more than one character; say {choices}")
    if not named:
        fix = (
            did_you_mean(typed, (c.character.name for c in party)) if party else "check the folder"
        )
        raise CommandError(f"{quoted(typed)} names nobody in the party; {fix}")
    return named[0]


def names_file(typed: str, path: Path) -> bool:
    """Return whether some words are a file's name, with or without its ending."""
    return match_key(Path(typed).name) in (match_key(path.stem), match_key(path.name))


def _short_names(loaded: LoadedCharacter) -> list[str]:
    name, player = loaded.character.name, loaded.character.player
    return [name, player, *name.split(), *player.split()]
