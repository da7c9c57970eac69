"""Which game a link or a form is for, and which character."""

from pathlib import PurePath

from hatrack.core.campaign import Campaign, LoadedCharacter
from hatrack.core.imports.form import Form, SourceError
from hatrack.core.text import listed, match_key, nearest, quoted, shortened
from hatrack.files.characters import game_meant
from hatrack.files.imports.links import Link
from hatrack.files.yaml.reader import YamlFile
from hatrack.games import GAMES, game_named

_NAME_IN_TITLE = 80  # the most characters of it that a form's title has


def game_of(content: Link | YamlFile | Form, campaign: Campaign) -> str:
    """Return the key of the game that something was made for."""
    if isinstance(content, YamlFile):
        return game_meant(content, campaign.game)[0]
    if isinstance(content, Link):
        if content.game not in GAMES:
            message = f"this link is for a game that Hatrack doesn't know, {quoted(content.game)}"
            raise SourceError("wrong-game", f"{message}; upgrade Hatrack, or ask for a new link")
        return content.game
    for key in dict.fromkeys((campaign.game.key, *GAMES)):
        importer = game_named(key).importer()
        if content.texts.keys() & {importer.blank_field, importer.sheet_field}:
            return key
    raise SourceError(
        "wrong-game",
        f"this form is not one of Hatrack's, so it may be another game's; give the player the "
        f"blank {campaign.game.sheet_title} that `hatrack build --fillable` makes",
    )


def refuse_other_game(content: Link | YamlFile | Form, campaign: Campaign) -> None:
    """Raise an error unless something was made for the campaign's game."""
    if (key := game_of(content, campaign)) != campaign.game.key:
        what = {Link: "link", Form: "form"}.get(type(content), "character")
        raise SourceError(
            "wrong-game",
            f"this {what} is for {game_named(key).title}, but the campaign plays "
            f"{campaign.game.title}; import it into a campaign of that game with --into DIR, or "
            "give the player this campaign's builder or blank form",
        )


def owner_of_form(form: Form, file: str, everyone: list[LoadedCharacter]) -> LoadedCharacter:
    """Return the character whose own form this is."""
    if form.stamp:
        return owner(form.stamp.name, form.stamp.stem, everyone)
    # The player can change the Name box, but not the title, which starts with the name.
    titled = form.title.rpartition(": ")[0]
    names = (c.character.name for c in everyone)
    name = next((n for n in names if shortened(n, _NAME_IN_TITLE) == titled), form.text("name"))
    stem = PurePath(file).stem.partition(".kept")[0]
    return owner(name or titled, stem, everyone, stem_is_certain=False)


def owner(
    name: str, stem: str, everyone: list[LoadedCharacter], *, stem_is_certain: bool = True
) -> LoadedCharacter:
    """Return the character with this name, or else the one whose file has this stem."""
    named = [c for c in everyone if match_key(c.character.name) == match_key(name)]
    by_stem = [c for c in named or everyone if match_key(c.stem) == match_key(stem)]
    found = named if len(named) == 1 else by_stem if named or stem_is_certain else []
    if found:
        return found[0]
    if named:
        raise SourceError(
            "unknown-character",
            f"more than one character is called {quoted(name)}, in "
            f"{listed(c.path.name for c in named)}; give them different names, or name the PDF "
            "after the right one's file",
        )
    guess = nearest(name, (c.character.name for c in everyone))
    raise SourceError(
        "unknown-character",
        f"this is news of {quoted(name)}, who is not in this campaign"
        + (f" (though {quoted(guess)} is)" if guess else "")
        + "; name their campaign's folder with --into DIR",
    )
