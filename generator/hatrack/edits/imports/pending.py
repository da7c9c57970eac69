"""A campaign's characters as they would stand with an import so far. Each file is edited once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hatrack.core import limits
from hatrack.core.diagnostics import Diagnostic, InputError, Location, Problem, has_errors
from hatrack.core.text import file_stem, match_key, quoted
from hatrack.edits.file_names import free_paths
from hatrack.edits.imports import newcomers
from hatrack.files.characters import read_character
from hatrack.files.folder import CampaignFolder
from hatrack.files.media.pictures import Pictures
from hatrack.files.reading import confine, display_path, read_bytes
from hatrack.files.validation import validate
from hatrack.files.yaml.log_edit import append_to_log, listed, record_imported
from hatrack.files.yaml.reader import YamlFile, read_yaml
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.characters import PlayerCharacter
from hatrack.model.imports.changes import Entry
from hatrack.model.imports.form import SourceError


class PendingCharacters:
    """The characters, and what each one's file has yet to gain."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.imported = {c.path: set(c.character.imported_ids) for c in campaign.characters}
        self._characters = {loaded.path: loaded for loaded in campaign.characters}
        self._new_files: dict[Path, bytes] = {}
        self._entries: dict[Path, list[Entry]] = {}
        self._ids: dict[Path, list[str]] = {}
        self._warnings: list[Diagnostic] = []

    @property
    def everyone(self) -> list[LoadedCharacter]:
        """The characters, old and new."""
        return list(self._characters.values())

    def named(self, name: str) -> list[LoadedCharacter]:
        """Return those who have a name."""
        return [c for c in self.everyone if match_key(c.character.name) == match_key(name)]

    def with_id(self, own_id: str) -> list[LoadedCharacter]:
        """Return those who have an id, or were once sent under it. A copied file makes several."""
        return [
            c for c in self.everyone if own_id == c.character.id or own_id in self.imported[c.path]
        ]

    def add(
        self, character: PlayerCharacter, file: YamlFile, *, lenient: bool
    ) -> tuple[LoadedCharacter, bytes]:
        """Add a legal character, and return them with their file."""
        if len(self._characters) >= limits.CHARACTER_FILES:
            message = f"the campaign is at its limit of {limits.CHARACTER_FILES:,} characters"
            raise SourceError("limit", f"{message}; move some to another campaign")
        root, stem = self.campaign.root, file_stem(character.name)
        home = CampaignFolder(root).named("characters", ("",)) or root / "characters"
        confine(home, root, Location(display_path(home)))
        alike = (c.stem for c in map(self._characters.__getitem__, self._new_files))
        path = free_paths(home, [*(s for s in alike if s.startswith(stem)), character.name])[-1]
        data, loaded, warnings = newcomers.new_file(
            character, file, self.campaign, path, lenient=lenient
        )
        self._new_files[path], self._characters[path], self.imported[path] = data, loaded, set()
        self._warnings += warnings
        return loaded, data

    def log(self, loaded: LoadedCharacter, entries: list[Entry], source: str) -> LoadedCharacter:
        """Return a character with more entries, or raise their faults as the source's."""
        game, file = self.campaign.game, newcomers.as_file({"log": entries}, source)
        read = [validate(game.importer().entry_model, entry, file) for entry in listed(file, "log")]
        _refuse([problem for _, problems in read for problem in problems], loaded, source)
        log = (*dict(loaded.character)["log"], *(entry for entry, _ in read))
        character = loaded.character.model_copy(update={"log": log})
        sheet, broken_rules = game.derive(character, self.campaign.ruleset)
        _refuse(broken_rules, loaded, source)
        self._entries.setdefault(loaded.path, []).extend(entries)
        now = self._characters[loaded.path] = replace(loaded, character=character, sheet=sheet)
        return now

    def record(self, loaded: LoadedCharacter, ids: Sequence[str]) -> None:
        """Note that some changes have been dealt with, whether or not they were logged."""
        if ids:
            self._ids.setdefault(loaded.path, []).extend(ids)
            self.imported[loaded.path].update(ids)

    def files(self) -> tuple[dict[Path, bytes], dict[Path, bytes], list[Diagnostic]]:
        """Return the new files, the edited ones and their warnings."""
        new_files, edited, warnings = dict(self._new_files), dict[Path, bytes](), self._warnings
        game, ruleset = self.campaign.game, self.campaign.ruleset
        pictures = Pictures(self.campaign.root)
        for path, ids in self._ids.items():
            file = self._characters[path].file
            data = record_imported(new_files.get(path) or read_bytes(path, file), file, ids)
            if path in self._entries:
                data = append_to_log(data, file, self._entries[path])
                problems = read_character(
                    path, read_yaml(data, file), game, ruleset, set(), pictures
                )[1]
                if has_errors(problems):
                    raise InputError(*(each for each in problems if each.severity == "error"))
                said = {(each.location.file, each.message) for each in problems}
                warnings = [
                    w for w in warnings if (w.location.file, w.message) not in said
                ] + problems
            if len(data) > limits.FILE_BYTES:
                message = (
                    "this import would make the file too large; remove old lines of `imported`"
                )
                raise InputError(Location(file).error("limit", message))
            (new_files if path in new_files else edited)[path] = data
        return new_files, edited, warnings


def _refuse(problems: Sequence[Problem | Diagnostic], loaded: LoadedCharacter, source: str) -> None:
    if errors := [each for each in problems if each.severity == "error"]:
        said = f"this can't be logged for {quoted(loaded.character.name)}"
        raise InputError(*(Location(source).error(e.code, f"{said}: {e.message}") for e in errors))
