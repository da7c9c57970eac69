"""Changing what a campaign has. Each use case gives a plan to show, and `apply_plan` writes it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.reading import load_or_raise
from hatrack.api.result import use_case
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.files.reading import campaign_root
from hatrack.files.transaction import transaction

if TYPE_CHECKING:
    from hatrack.edits.adventures import AdventureOptions
    from hatrack.edits.plan import EditPlan
    from hatrack.model.adventures import Outcome
    from hatrack.model.campaign import Campaign


@use_case
def apply_plan(folder: Path, plan: EditPlan) -> tuple[EditPlan, list[Diagnostic]]:
    """Write all of a plan's files or none, such that `undo_log` takes it back."""
    from hatrack.edits.log_history import history_after
    from hatrack.edits.plan import state

    with transaction(root := campaign_root(folder)) as write:
        if state(root, plan.files) != plan.based_on:
            raise CommandError(
                "the campaign has changed since this was shown, so nothing was written; try again"
            )
        if plan.files:
            write({**plan.files, **history_after(root, plan.files, linked=True)})
    return plan, []


@use_case
def plan_keys(path: Path, values: Mapping[str, object]) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan to set top-level keys in one of a campaign's YAML files, keeping its comments.

    A folder stands for its campaign.yaml, and None removes a key.
    """
    from hatrack.edits.keys import plan_keys

    with transaction(campaign_root(path)):
        return plan_keys(path, values)


@use_case
def plan_rename(folder: Path, character: str, name: str) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan a character's new name, wherever the campaign's YAML has the old one."""
    from hatrack.edits.rename import plan_rename

    with _locked(folder) as campaign:
        return plan_rename(campaign, character, name), []


@use_case
def plan_redeal(
    folder: Path, character: str, seed: int | None = None
) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan another character in the place of one who has yet to play."""
    from hatrack.edits.redeal import plan_redeal

    with _locked(folder) as campaign:
        return plan_redeal(campaign, character, seed), []


@use_case
def plan_refit(folder: Path, name: str | None = None) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan to fit the unplayed, generated adventures, or the named one, to the party as it is."""
    from hatrack.edits.adventure_changes import plan_refit

    with _locked(folder) as campaign:
        return plan_refit(campaign, name), []


@use_case
def plan_new_plot(
    folder: Path, name: str | None, options: AdventureOptions
) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan another plot in the place of the named adventure, or of the only unplayed one."""
    from hatrack.edits.adventure_changes import plan_new_plot

    with _locked(folder) as campaign:
        return plan_new_plot(campaign, name, options), []


@use_case
def plan_played(
    folder: Path, outcome: Outcome, name: str | None = None
) -> tuple[EditPlan, list[Diagnostic]]:
    """Plan to record how the named adventure went, or the only unplayed one."""
    from hatrack.edits.adventure_changes import plan_played

    with _locked(folder) as campaign:
        return plan_played(campaign, outcome, name), []


@contextmanager
def _locked(path: Path) -> Iterator[Campaign]:
    """Yield the campaign, which no other command can change while the plan is worked out."""
    with transaction(root := campaign_root(path)):
        yield load_or_raise(root)[0]
