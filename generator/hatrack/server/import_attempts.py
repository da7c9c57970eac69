"""What has been handed in to import from the browser, and what the GM has answered about it."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hatrack import api
from hatrack.model.imports.questions import Answers, Question
from hatrack.model.imports.source import Source

_IMPORTS_KEPT = 10
_kept: dict[tuple[Path, str], Sequence[Source]] = {}  # by campaign and key


def keep(root: Path, sources: Sequence[Source]) -> str:
    """Hold some links and files until the GM has looked them over, and return their key."""
    key = secrets.token_urlsafe(8)
    _kept[root, key] = sources
    for old in list(_kept)[:-_IMPORTS_KEPT]:
        del _kept[old]
    return key


def kept(root: Path, key: str) -> Sequence[Source]:
    """Return the links and files under a key, or none if they are too old."""
    return _kept.get((root, key), ())


@dataclass(frozen=True)
class Attempt:
    """An import with some answers. What it does is worked out from the campaign as it is now."""

    root: Path
    sources: Sequence[Source]
    answers: Answers
    character: str = ""  # whose news it is, where a source doesn't settle that

    @cached_property
    def result(self) -> "api.Result[api.ImportPlan]":
        """What it would do, or why it can't be done."""
        return api.plan_import(
            self.root, self.sources, answers=self.answers, character=self.character
        )

    @property
    def items(self) -> "Sequence[api.Imported]":
        """What each link, file or form would do."""
        return self.result.value.items if self.result.value else ()

    @property
    def questions(self) -> list[Question]:
        """Everything that the GM is asked."""
        return self.result.value.questions if self.result.value else []

    @property
    def would_write(self) -> bool:
        """Whether any file would change."""
        return bool((plan := self.result.value) and (plan.new_files or plan.logs))

    @property
    def needs_a_character(self) -> bool:
        """Whether it was refused only because there is no telling whose news it is."""
        errors = {each.code for each in self.result.diagnostics if each.severity == "error"}
        return errors == {"unknown-character"}

    @property
    def digest(self) -> str:
        """Changes if what it would do changes, so that a yes is only for what was shown."""
        shown = [(item.file, item.lines, item.questions) for item in self.items]
        return hashlib.sha256(ascii(shown).encode()).hexdigest()

    def carry_out(self) -> "api.Result[api.ImportPlan]":
        """Write just what `result` says."""
        plan, answers = self.result.value, self.answers
        return api.apply_import(
            self.root, self.sources, plan, answers=answers, character=self.character
        )
