"""Everything that one import would do, worked out and checked before any file changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from hatrack.core.diagnostics import Diagnostic, InputError, Location, has_errors
from hatrack.core.text import file_stem, listed, match_key, quoted
from hatrack.edits.imports import newcomers, recipients
from hatrack.edits.imports.pending import PendingCharacters
from hatrack.edits.imports.recipients import Addressee
from hatrack.files.campaign import load_campaign
from hatrack.files.imports.links import Link, Report
from hatrack.files.imports.sources import Sent, read_source
from hatrack.files.yaml.reader import YamlFile
from hatrack.files.yaml.writer import to_yaml
from hatrack.model.campaign import Campaign, LoadedCharacter
from hatrack.model.characters import PlayerCharacter
from hatrack.model.imports.decision import decide
from hatrack.model.imports.form import Form, SourceError
from hatrack.model.imports.questions import Answers, Question
from hatrack.model.imports.source import Source
from hatrack.model.imports.submission import Proposal, Submission
from hatrack.model.log_verbs import in_words


@dataclass(frozen=True)
class Imported:
    """What one link, file or form does to the campaign."""

    action: Literal["add", "log", "nothing"]
    name: str  # the character's
    file: str
    lines: Sequence[str] = ()  # of the new file, or the new entries, as YAML
    changes: Sequence[str] = field(default=(), compare=False)  # what follows from the entries
    remarks: Sequence[str] = field(default=(), compare=False)
    questions: Sequence[Question] = ()
    in_words: Sequence[str] = field(default=(), compare=False)  # `lines`, for a page to show


@dataclass(frozen=True)
class ImportPlan:
    """What an import does, and the files that it writes."""

    items: Sequence[Imported]
    new_files: dict[Path, bytes]
    logs: dict[Path, bytes]  # the files that gain entries, or only ids

    @property
    def questions(self) -> list[Question]:
        """Every different question that the plan depends on, answered or not."""
        return list({each.id: each for item in self.items for each in item.questions}.values())


def plan_import(
    folder: Path, sources: Sequence[Source], answers: Answers, character: str
) -> tuple[ImportPlan, list[Diagnostic]]:
    """Return the plan and its warnings. If any source is faulty, raise every source's errors."""
    campaign, problems = load_campaign(folder)
    if has_errors(problems):
        raise InputError(*(each for each in problems if each.severity == "error"))
    everything, errors = list[Sent](), list[Diagnostic]()
    for source in sources:
        try:
            everything += read_source(source)
        except InputError as error:
            errors += error.problems
    planner = _Planner(campaign, everything, answers, character)
    for sent in everything:
        errors += planner.take(sent)
    if errors:
        raise InputError(*errors)
    new_files, logs, warnings = planner.pending.files()
    return ImportPlan(planner.items, new_files, logs), warnings


class _Planner:
    """The sources so far, and what each of them does."""

    def __init__(
        self, campaign: Campaign, everything: Sequence[Sent], answers: Answers, character: str
    ) -> None:
        self.pending, self.answers, self.chosen = PendingCharacters(campaign), answers, character
        self.items: list[Imported] = []
        self.chosen_for: tuple[str, str] | None = None
        links = [sent.content for sent in everything if isinstance(sent.content, Link)]
        self.has_several_links = len(links) > 1
        # What any link takes back is not logged from another.
        self.undone: dict[str, set[str]] = {}
        for report in filter(None, (link.report for link in links)):
            self.undone.setdefault(report.stem, set()).update(each.id for each in report.undone)

    @property
    def campaign(self) -> Campaign:
        return self.pending.campaign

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
        if not self.pending.everyone:  # so, unless campaign.yaml says, this one settles the game
            game = recipients.game_of(content, self.campaign)
            self.pending.campaign = load_campaign(self.campaign.root, default_game=game)[0]
        recipients.refuse_other_game(content, self.campaign)
        if isinstance(content, Form):
            if self.campaign.game.importer().blank_field in content.texts:
                return self._blank_form(name, content)
            return self._submission(
                name, Addressee.of_form(content, name, self.pending.everyone), content
            )
        if isinstance(content, Link):
            if report := content.report:
                return self._submission(name, Addressee.of_report(report, content.campaign), report)
            content = newcomers.as_file(content.character or {}, name)
        character = newcomers.validated(content, self.campaign)
        newcomers.refuse_gm_keys(character, self.campaign)
        character = newcomers.with_id(character)
        return self._known(character) or self._add(character, content, lenient=False)

    def _blank_form(self, name: str, form: Form) -> Imported:
        game, ruleset = self.campaign.game, self.campaign.ruleset
        if not form.text("name"):
            filled = "has no name on it" if any(form.texts.values()) else "is empty"
            message = f"this form {filled}; ask the player to fill it in, and to use Save"
            raise SourceError("missing", message)
        data, remarks = game.importer().read_blank(form, ruleset)
        own_id = newcomers.id_on_blank(data, game.signature_key)
        for loaded in self.pending.with_id(own_id) or self.pending.named(form.text("name")):
            if submission := self._read_form(form, loaded):
                return self._log(name, loaded, submission)
        file = newcomers.as_file(data | {"id": own_id}, name)
        character = newcomers.validated(file, self.campaign)
        if not (item := self._known(character)):
            # The numbers on a form may be ones that the GM agreed at the table.
            item = self._add(character, file, lenient=True)
            # Its Drawbacks are in the file, and stay so if the GM rewords them.
            (added,) = self.pending.with_id(own_id)
            if submission := self._read_form(form, added):
                self.pending.record(added, [each.change.id for each in submission.proposals])
        return replace(item, remarks=[*item.remarks, *remarks])

    def _read_form(self, form: Form, loaded: LoadedCharacter) -> Submission | None:
        importer, character = self.campaign.game.importer(), loaded.character
        printed = (
            form.snapshot.tallies
            if form.snapshot
            else importer.infer_snapshot(form, character, self.campaign.ruleset)
        )
        if printed is None:
            return None
        return importer.read_sheet(form, printed, character, loaded.sheet)

    def _submission(self, name: str, to: Addressee, sent: Form | Report) -> Imported:
        loaded, questions = self._owner(to)
        who = loaded.character.name
        if not all(question.answer(self.answers) for question in questions):
            remark = f"The news of {quoted(to.name)} is left out. Say whose it is with --for."
            return Imported("nothing", who, loaded.file, remarks=[remark], questions=questions)
        if isinstance(sent, Report):
            read, gone = self.campaign.game.importer().read_report, self.undone[sent.stem]
            imported = self.pending.imported[loaded.path]
            changes = [each for each in sent.changes if each.id in imported or each.id not in gone]
            submission = read([*changes, *sent.undone], loaded.character, loaded.sheet)
            undone = submission.proposals[len(changes) :]
            del submission.proposals[len(changes) :]
            item = self._log(name, loaded, submission, undone)
        elif on_form := self._read_form(sent, loaded):
            item = self._log(name, loaded, on_form)
        else:
            raise SourceError(
                "form-outdated",
                f"this form doesn't match {loaded.file} at any point in its log, so there is no "
                "telling what is new; use `hatrack log`, and give the player a new form",
            )
        remarks = [*item.remarks, *self._doubts(to, loaded)]
        return replace(item, remarks=remarks, questions=[*questions, *item.questions])

    def _owner(self, to: Addressee) -> tuple[LoadedCharacter, list[Question]]:
        """Return whose news this is, with a question if that is only likely."""
        everyone = self.pending.everyone
        try:
            loaded, is_certain = recipients.owner(to, everyone, self.pending.imported)
        except SourceError:
            if not self.chosen:
                raise
        else:
            if is_certain:
                return loaded, []
            if not self.chosen:
                text = (
                    f"Is the news of {quoted(to.name)}, from {to.stem}.yaml, for "
                    f"{quoted(loaded.character.name)} in {loaded.path.name}?"
                )
                return loaded, [Question(f"{to.stem}/{to.name}", "whose", text, default=True)]
        if self.chosen_for not in (None, (to.stem, to.name)):
            message = "--for can't stand for two characters' news; import each one's by itself"
            raise SourceError("unknown-character", message)
        self.chosen_for = to.stem, to.name
        return recipients.chosen(self.chosen, everyone), []

    def _doubts(self, to: Addressee, loaded: LoadedCharacter) -> list[str]:
        """Return the signs that some news is meant for someone else."""
        doubts, name, title = [], to.name, to.campaign
        if match_key(name) != match_key(loaded.character.name):
            doubts.append(f"It was made for {quoted(name)}. Check that this is the same character.")
        if title and title not in (self.campaign.title, self.campaign.game.title):
            doubts.append(f"It was made for {quoted(title)}. Check that this is the same campaign.")
        if self.chosen and self.chosen_for != (to.stem, name):
            doubts.append("It says whose news it is, so --for doesn't apply to it.")
        return doubts

    def _known(self, character: PlayerCharacter) -> Imported | None:
        """Return what to say of one who is already here, or raise an error for a namesake."""
        sent, signature = newcomers.sent_keys(character), self.campaign.game.signature_key
        same, namesakes = self.pending.with_id(character.id), self.pending.named(character.name)
        # One who has no id may have been renamed, which leaves their file's name as it was.
        stem = file_stem(character.name)
        filed = [c for c in self.pending.everyone if c.stem == stem and not c.character.id]
        for loaded in same or [*namesakes, *filed]:
            held = newcomers.typed_keys(loaded.character)
            differing = [key for key in sent if sent[key] != held.get(key)]
            if same or signature not in differing:
                self.pending.record(loaded, [] if same else [character.id])
                keys = listed(f"`{key}`" for key in differing)
                remarks = [f"The file differs in {keys}, and is left as it is."] if keys else []
                return Imported("nothing", loaded.character.name, loaded.file, remarks=remarks)
        if not namesakes:
            return None
        held_by = namesakes[0]
        message = (
            f"{held_by.file} already has a character called {quoted(character.name)}, "
            f"with other {signature}, and is left as it is; if this one replaces them, remove "
            "that file first, and otherwise ask the player for another name"
        )
        # A saved chat keeps the link that a character began as, however they have changed since.
        if self.has_several_links:
            self.pending.record(held_by, [character.id])
            remarks = [f"A link is left out: {message}."]
            return Imported("nothing", held_by.character.name, held_by.file, remarks=remarks)
        raise SourceError("duplicate-name", message)

    def _add(self, character: PlayerCharacter, file: YamlFile, *, lenient: bool) -> Imported:
        loaded, data = self.pending.add(character, file, lenient=lenient)
        remarks = self.campaign.game.importer().describe_newcomer(loaded.sheet)
        lines = data.decode().splitlines()
        row = {"Player": character.player, **self.campaign.game.views().party_row(loaded.sheet)}
        about = [
            character.concept,
            *(f"{heading}: {cell}" for heading, cell in row.items() if cell),
        ]
        words = [line for line in about if line]
        return Imported("add", character.name, loaded.file, lines, remarks=remarks, in_words=words)

    def _log(
        self,
        name: str,
        loaded: LoadedCharacter,
        submission: Submission,
        undone: Sequence[Proposal] = (),
    ) -> Imported:
        decided = decide(
            submission, undone, loaded, self.pending.imported[loaded.path], self.answers
        )
        item = Imported(
            "nothing",
            loaded.character.name,
            loaded.file,
            remarks=[*submission.remarks, *decided.remarks],
            questions=decided.questions,
        )
        if decided.entries:
            now = self.pending.log(loaded, decided.entries, name)
            changes = self.campaign.game.views().describe_changes(loaded.sheet, now.sheet)
            lines = to_yaml(decided.entries).splitlines()
            words = [in_words(entry, self.campaign.game.log_verbs) for entry in decided.entries]
            item = replace(item, action="log", lines=lines, changes=changes, in_words=words)
        self.pending.record(loaded, decided.ids)
        return item
