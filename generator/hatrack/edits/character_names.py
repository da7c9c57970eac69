"""Finding a character from the name that is typed in a command."""

from pathlib import Path

from hatrack.core.diagnostics import CommandError, UsageError
from hatrack.core.text import did_you_mean, listed, match_key, quoted, slug
from hatrack.files.campaign import load_campaign
from hatrack.files.reading import campaign_root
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


def file_named(typed: Path) -> Path:
    """Return the file of the character, in the current folder's campaign, who has this name."""
    campaign = load_campaign(campaign_root(Path()))[0]
    if len(typed.parts) > 1 or not (campaign.characters or campaign.unread):
        raise UsageError(f"There is no file, folder or character called {quoted(str(typed))} here.")
    unread = [file for file in campaign.unread if names_file(str(typed), file)]
    try:
        return unread[0] if unread else character_named(campaign, str(typed)).path
    except CommandError as error:
        raise UsageError(str(error)) from None


def names_file(typed: str, path: Path) -> bool:
    """Return whether some words are a file's name, with or without its ending."""
    return match_key(Path(typed).name) in (match_key(path.stem), match_key(path.name))


def _short_names(loaded: LoadedCharacter) -> list[str]:
    name, player = loaded.character.name, loaded.character.player
    return [name, player, *name.split(), *player.split()]
