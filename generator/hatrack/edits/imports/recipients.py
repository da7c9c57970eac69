"""Which game a link or a form is for, and which character."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Self

from hatrack.core.text import did_you_mean, listed, match_key, nearest, quoted, shortened
from hatrack.files.characters import game_of_file
from hatrack.files.imports.links import Link, Report
from hatrack.files.reading import YAML_SUFFIXES
from hatrack.files.yaml.reader import YamlFile
from hatrack.games import GAMES, game_named
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.imports.changes import digest
from hatrack.model.imports.form import Form, SourceError

_NAME_IN_TITLE = 80  # the most characters of it that a form's title has


def game_of(content: Link | YamlFile | Form, campaign: Campaign) -> str:
    """Return the key of the game that something was made for."""
    if isinstance(content, YamlFile):
        return game_of_file(content, campaign.game)[0]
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


@dataclass(frozen=True)
class Addressee:
    """Whom a link or a form says that it is for."""

    name: str
    stem: str
    campaign: str = ""
    id: str = ""
    change_ids: frozenset[str] = frozenset()  # the random ones, which no other character can have
    stem_is_certain: bool = True

    @classmethod
    def of_report(cls, report: Report, campaign: str) -> Self:
        """Return whom a phone's report is for."""
        changes = (*report.changes, *report.undone)
        ids = frozenset(c.id for c in changes if c.id != digest(c.entry, c.reaches))
        return cls(report.name, report.stem, campaign, report.id, ids, bool(report.stem))

    @classmethod
    def of_form(cls, form: Form, file: str, everyone: Sequence[LoadedCharacter]) -> Self:
        """Return whom a character's own form is for."""
        if snapshot := form.snapshot:
            return cls(snapshot.name, snapshot.stem, snapshot.campaign, snapshot.id)
        # The player can change the Name box, but not the title, which starts with the name.
        titled = form.title.rpartition(": ")[0]
        names = (c.character.name for c in everyone)
        name = next((n for n in names if shortened(n, _NAME_IN_TITLE) == titled), form.text("name"))
        return cls(name or titled, PurePath(file).stem.partition(".kept")[0], stem_is_certain=False)


def owner(
    to: Addressee, everyone: Sequence[LoadedCharacter], imported: Mapping[Path, Set[str]]
) -> tuple[LoadedCharacter, bool]:
    """Return whose news this is, and whether that is certain. Raise an error rather than guess."""
    known = [c for c in everyone if to.id and c.character.id == to.id] or [
        c for c in everyone if to.change_ids & imported[c.path]
    ]
    if len(known) == 1:
        return known[0], True
    named = [c for c in known or everyone if match_key(c.character.name) == match_key(to.name)]
    filed = [c for c in known or everyone if match_key(c.stem) == match_key(to.stem)]
    both = [c for c in filed if c in named]
    found = both or [*named, *(filed if named or to.stem_is_certain else ())]
    if len(found) == 1:
        (only,) = found
        has_id = only.character.id
        if (both or not to.stem_is_certain) and not (to.id and has_id and to.id != has_id):
            return only, True
        # A number ends the file's name where there has been a namesake.
        numbered = named and any(re.search(r"-\d+$", stem) for stem in (to.stem, only.stem))
        if not (to.id or has_id or numbered):
            return only, False
    if found:
        choices = listed(f"{quoted(c.character.name)} in {c.path.name}" for c in found)
        raise SourceError(
            "unknown-character",
            f"this is news of {quoted(to.name)}, but there is no telling whose it is, since the "
            f"campaign has {choices}; say whose with `hatrack import --for CHARACTER`",
        )
    guess = nearest(to.name, (c.character.name for c in everyone))
    raise SourceError(
        "unknown-character",
        f"this is news of {quoted(to.name)}, who is not in this campaign"
        + (f" (though {quoted(guess)} is)" if guess else "")
        + "; name their campaign's folder with --into DIR, or the character with --for CHARACTER",
    )


def chosen(typed: str, everyone: Sequence[LoadedCharacter]) -> LoadedCharacter:
    """Return the character whom the GM names, by their name or their file's."""
    path = PurePath(typed)
    stem = path.stem if path.suffix.lower() in YAML_SUFFIXES else typed
    named = [c for c in everyone if match_key(c.character.name) == match_key(typed)]
    found = named or [c for c in everyone if match_key(c.stem) == match_key(stem)]
    if len(found) == 1:
        return found[0]
    if found:
        fix = f"name one of their files, which are {listed(c.path.name for c in found)}"
        raise SourceError("unknown-character", f"--for {quoted(typed)} fits several; {fix}")
    fix = did_you_mean(typed, (c.character.name for c in everyone))
    raise SourceError("unknown-character", f"--for {quoted(typed)} fits no character; {fix}")
