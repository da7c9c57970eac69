"""Importing the characters and the changes that players send."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.result import use_case
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import transaction

if TYPE_CHECKING:
    from hatrack.edits.imports.plan import ImportPlan
    from hatrack.model.imports.questions import Answers
    from hatrack.model.imports.source import Source


@use_case
def read_sources(folder: Path, arguments: Sequence[str]) -> tuple[list[Source], list[Diagnostic]]:
    """Return what a command's words give to import: the files they name, and any pasted text."""
    from hatrack.files.imports.sources import sources_in

    return sources_in(arguments), []


@use_case
def plan_import(
    folder: Path, sources: Sequence[Source], *, answers: Answers | None = None, character: str = ""
) -> tuple[ImportPlan, list[Diagnostic]]:
    """Return what importing players' links, files and forms would do. Nothing is written.

    The plan's `questions` take their defaults, but for those whose ids are in `answers`.
    `character` says whose changes they are, where a source doesn't settle that.
    """
    from hatrack.edits.imports.plan import plan_import

    return plan_import(folder, sources, answers or {}, character)


@use_case
def apply_import(
    folder: Path,
    sources: Sequence[Source],
    shown: ImportPlan | None = None,
    *,
    answers: Answers | None = None,
    character: str = "",
) -> tuple[ImportPlan, list[Diagnostic]]:
    """Import all of the sources or none, and return what was done. It must be what was `shown`."""
    from hatrack.edits.imports.plan import plan_import
    from hatrack.edits.log_history import history_after

    with transaction(root := campaign_root(folder)) as write:
        plan, warnings = plan_import(folder, sources, answers or {}, character)
        if shown and shown.items != plan.items:
            raise CommandError(
                "the campaign has changed since this was shown, so nothing was imported; try again"
            )
        if files := plan.new_files | plan.logs:
            write(files | history_after(root, files))
    return plan, warnings
