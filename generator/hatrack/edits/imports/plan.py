"""Everything that one import would do, worked out and checked before any file changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from hatrack.core import limits
from hatrack.core.campaign import Campaign, LoadedCharacter
from hatrack.core.characters import PlayerCharacter
from hatrack.core.diagnostics import Diagnostic, InputError, Location, has_errors
from hatrack.core.imports.form import Form, SourceError
from hatrack.core.imports.news import Entry, News
from hatrack.core.imports.source import Source
from hatrack.core.text import listed, match_key, quoted
from hatrack.edits.file_names import free_paths
from hatrack.edits.imports import newcomers, recipients
from hatrack.edits.log import LogEdit
from hatrack.files.campaign import load_campaign
from hatrack.files.folder import CampaignFolder
from hatrack.files.imports.links import Link
from hatrack.files.imports.sources import Sent, read_source
from hatrack.files.reading import confine, display_path
from hatrack.files.yaml.reader import YamlFile
from hatrack.files.yaml.writer import to_yaml


@dataclass(frozen=True)
class Imported:
    """What one link, file or form does to the campaign."""

    action: Literal["add", "log", "nothing"]
    name: str  # the character's
    file: str
    lines: Sequence[str] = ()  # of the new file, or the new entries, as YAML
    changes: Sequence[str] = field(default=(), compare=False)  # what follows from the entries
    remarks: Sequence[str] = field(default=(), compare=False)


@dataclass(frozen=True)
class ImportPlan:
    """What an import does, and the files that it writes."""

    items: Sequence[Imported]
    new_files: dict[Path, bytes]
    logs: dict[Path, bytes]


def plan_import(folder: Path, sources: Sequence[Source]) -> tuple[ImportPlan, list[Diagnostic]]:
    """Return the plan and its warnings. If any source is faulty, raise every source's errors."""
    campaign, problems = load_campaign(folder)
    if has_errors(problems):
        raise InputError(*(each for each in problems if each.severity == "error"))
    planner, errors = _Planner(campaign, problems), list[Diagnostic]()
    for source in sources:
        try:
            for sent in read_source(source):
                errors += planner.take(sent)
        except InputError as error:
            errors += error.problems
    if errors:
        raise InputError(*errors)
    warnings = [each for found in planner.warnings.values() for each in found]
    return ImportPlan(planner.items, planner.new_files, planner.logs), warnings


class _Planner:
    """A campaign as it would stand with the sources so far imported."""

    def __init__(self, campaign: Campaign, problems: list[Diagnostic]) -> None:
        self.campaign, self.problems = campaign, problems
        self.characters = {loaded.path: loaded for loaded in campaign.characters}
        self.entries: dict[Path, list[Entry]] = {}
        self.items: list[Imported] = []
        self.new_files: dict[Path, bytes] = {}
        self.logs: dict[Path, bytes] = {}
        self.warnings: dict[Path, list[Diagnostic]] = {}

    def take(self, sent: Sent) -> Sequence[Diagnostic]:
        """Add what one thing does to the plan, or return why it can't be imported."""
        try:
            if isinstance(sent.content, SourceError):
                raise sent.content
            self.items.append(self._item(sent.name, sent.content))
        except SourceError as error:
            return [Location(sent.name).error(error.code, error.message)]
        except InputError as error:
            return error.problems
        return []

    def _item(self, name: str, content: Link | YamlFile | Form) -> Imported:
        if not self.characters:  # so, unless campaign.yaml says, the first one settles the game
            game = recipients.game_of(content, self.campaign)
            self.campaign = load_campaign(self.campaign.root, default_game=game)[0]
        recipients.refuse_other_game(content, self.campaign)
        importer, everyone = self.campaign.game.importer(), list(self.characters.values())
        if isinstance(content, Form):
            if importer.blank_field in content.texts:
                return self._blank_form(name, content)
            return self._own_form(name, content, recipients.owner_of_form(content, name, everyone))
        if isinstance(content, Link) and (report := content.report):
            loaded = recipients.owner(report.name, report.stem, everyone)
            news = importer.read_report(report.changes, loaded.character, loaded.sheet)
            news.remarks += self._doubts(report.name, content.campaign, loaded)
            return self._log(name, loaded, news)
        file = (
            newcomers.as_file(content.character or {}, name)
            if isinstance(content, Link)
            else content
        )
        character = newcomers.validated(file, self.campaign)
        newcomers.refuse_gm_keys(character, self.campaign)
        return self._known(character) or self._add(character, file, lenient=False)

    def _blank_form(self, name: str, form: Form) -> Imported:
        importer, ruleset = self.campaign.game.importer(), self.campaign.ruleset
        if not form.text("name"):
            filled = "has no name on it" if any(form.texts.values()) else "is empty"
            message = f"this form {filled}; ask the player to fill it in, and to use Save"
            raise SourceError("missing", message)
        for loaded in self._named(form.text("name")):
            if printed := importer.infer_stamp(form, loaded.character, ruleset):
                news = importer.read_sheet(form, printed, loaded.character, loaded.sheet)
                return self._log(name, loaded, news)
        data, remarks = importer.read_blank(form, ruleset)
        file = newcomers.as_file(data, name)
        character = newcomers.validated(file, self.campaign)
        # The numbers on a form may be ones that the GM agreed at the table.
        item = self._known(character) or self._add(character, file, lenient=True)
        return replace(item, remarks=[*item.remarks, *remarks])

    def _own_form(self, name: str, form: Form, loaded: LoadedCharacter) -> Imported:
        importer, stamp = self.campaign.game.importer(), form.stamp
        printed = (
            stamp.tallies
            if stamp
            else importer.infer_stamp(form, loaded.character, self.campaign.ruleset)
        )
        if printed is None:
            raise SourceError(
                "form-outdated",
                f"this form doesn't match {loaded.file} at any point in its log, so there is no "
                "telling what is new; use `hatrack log`, and give the player a new form",
            )
        news = importer.read_sheet(form, printed, loaded.character, loaded.sheet)
        news.remarks += self._doubts(stamp.name, stamp.campaign, loaded) if stamp else []
        return self._log(name, loaded, news)

    def _doubts(self, name: str, title: str, loaded: LoadedCharacter) -> list[str]:
        """Return the signs that some news is meant for someone else."""
        doubts = []
        if match_key(name) != match_key(loaded.character.name):
            doubts.append(f"It was made for {quoted(name)}. Check that this is the same character.")
        if title and title not in (self.campaign.title, self.campaign.game.title):
            doubts.append(f"It was made for {quoted(title)}. Check that this is the same campaign.")
        return doubts

    def _named(self, name: str) -> list[LoadedCharacter]:
        everyone = self.characters.values()
        return [c for c in everyone if match_key(c.character.name) == match_key(name)]

    def _known(self, character: PlayerCharacter) -> Imported | None:
        """Return what to say of one who is already here, or raise an error for a namesake."""
        sent, signature = newcomers.typed_keys(character), self.campaign.game.signature_key
        namesakes = self._named(character.name)
        for loaded in namesakes:
            held = newcomers.typed_keys(loaded.character)
            differing = [k for k in sent if sent[k] != held.get(k) and k not in ("game", "format")]
            if signature not in differing:
                keys = listed(f"`{key}`" for key in differing)
                remarks = [f"The file differs in {keys}, and is left as it is."] if keys else []
                return Imported("nothing", loaded.character.name, loaded.file, remarks=remarks)
        if namesakes:
            raise SourceError(
                "duplicate-name",
                f"{namesakes[0].file} already has a character called {quoted(character.name)}, "
                f"with other {signature}, and is left as it is; if this one replaces them, remove "
                "that file first, and otherwise ask the player for another name",
            )
        return None

    def _add(self, character: PlayerCharacter, file: YamlFile, *, lenient: bool) -> Imported:
        if len(self.characters) >= limits.CHARACTER_FILES:
            message = f"the campaign is at its limit of {limits.CHARACTER_FILES:,} characters"
            raise SourceError("limit", f"{message}; move some to another campaign")
        root = self.campaign.root
        home = CampaignFolder(root).named("characters", ("",)) or root / "characters"
        confine(home, root, Location(display_path(home)))
        path = free_paths(home, [*(new.stem for new in self.new_files), character.name])[-1]
        self.new_files[path], self.characters[path], self.warnings[path] = newcomers.new_file(
            character, file, self.campaign, path, lenient=lenient
        )
        lines = self.new_files[path].decode().splitlines()
        remarks = self.campaign.game.importer().describe_newcomer(self.characters[path].sheet)
        return Imported("add", character.name, display_path(path), lines, remarks=remarks)

    def _log(self, name: str, loaded: LoadedCharacter, news: News) -> Imported:
        remarks = [*news.remarks, *news.how_to_log(loaded.character.name)]
        item = Imported("nothing", loaded.character.name, loaded.file, remarks=remarks)
        if not news.entries:
            return item
        if (path := loaded.path) in self.new_files:
            message = f"{quoted(item.name)} is new in this same import; import this one afterwards"
            raise SourceError("unknown-character", message)
        entries = [*self.entries.get(path, ()), *news.entries]
        edit = LogEdit(self.campaign, self.problems, {path: entries})
        after, problems = load_campaign(path, edit.files, self.campaign.game.key)
        try:
            self.warnings[path] = edit.judge(problems)
        except InputError as error:
            said = f"this can't be logged for {quoted(item.name)}"
            faults = (Location(name).error(e.code, f"{said}: {e.message}") for e in error.problems)
            raise InputError(*faults) from None
        (now,) = after.characters
        self.entries[path], self.logs[path], self.characters[path] = entries, edit.files[path], now
        changes = self.campaign.game.views().describe_changes(loaded.sheet, now.sheet)
        return replace(
            item, action="log", lines=to_yaml(news.entries).splitlines(), changes=changes
        )
