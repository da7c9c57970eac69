"""Everything that a user can do. The command line and the preview server both call these.

No function prints or exits. Each returns a `Result`: a value and the diagnostics found on the
way, or no value if errors in the user's files stopped it. A failure that belongs to no line of a
file is raised, as a `CommandError` or an `OSError`.

Imports stand inside the functions, so that each command loads only what it uses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from hatrack.build.listener import Listener
from hatrack.build.run import BuildRequest, BuildResult
from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, has_errors
from hatrack.files.reading import campaign_root, campaigns_inside, display_path
from hatrack.files.transaction import transaction, undo_interrupted
from hatrack.model.options import Options

if TYPE_CHECKING:
    from hatrack.edits.adventures import AdventureOptions, NewAdventures
    from hatrack.edits.imports.plan import ImportPlan
    from hatrack.edits.log import Logged
    from hatrack.edits.log_history import Undone
    from hatrack.edits.log_options import Option
    from hatrack.edits.new_campaign import InitOptions
    from hatrack.edits.one_shot import OneShot, OneShotOptions
    from hatrack.edits.pregens import NewPregens, PregenOptions
    from hatrack.model.campaign import Campaign
    from hatrack.model.imports.questions import Answers
    from hatrack.model.imports.source import Source
    from hatrack.model.outputs import Output

__all__ = ["BuildRequest", "BuildResult", "Listener", "campaign_root", "campaigns_inside"]

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True)
class Result(Generic[T]):
    """What a use case gives back. The value is None if the diagnostics stopped it."""

    value: T | None
    diagnostics: Sequence[Diagnostic] = ()


@dataclass(frozen=True)
class Planned:
    """A campaign, and every file that a build of it would hold."""

    campaign: Campaign
    outputs: Sequence[Output]


def _use_case(
    function: Callable[Concatenate[Path, P], tuple[T, Iterable[Diagnostic]]],
) -> Callable[Concatenate[Path, P], Result[T]]:
    """Return a use case that first undoes any half-made change, and gives back a Result."""

    @wraps(function)
    def wrapped(path: Path, /, *args: P.args, **kwargs: P.kwargs) -> Result[T]:
        value: T | None
        undone = undo_interrupted(campaign_root(path))
        try:
            value, diagnostics = function(path, *args, **kwargs)
        except InputError as error:
            value, diagnostics = None, error.problems
        return Result(value, sorted({*undone, *diagnostics}))

    return wrapped


def default_output(path: Path) -> Path:
    """Return where a campaign is built, unless another folder is asked for."""
    return Path(display_path(campaign_root(path) / "output"))


def find(typed: Path) -> Path:
    """Return a path that exists, or else the file of the character here who has that name."""
    from hatrack.edits.log_command import target_of

    return target_of(typed)


def _load(path: Path) -> tuple[Campaign, list[Diagnostic]]:
    from hatrack.files.campaign import load_campaign

    campaign, diagnostics = load_campaign(path)
    if has_errors(diagnostics):
        raise InputError(*diagnostics)
    return campaign, diagnostics


@_use_case
def load(path: Path) -> tuple[Campaign, list[Diagnostic]]:
    """Return the campaign in a folder or, given one character's file, just that character."""
    return _load(path)


@_use_case
def check(path: Path, *, strict: bool = False) -> tuple[Campaign, list[Diagnostic]]:
    """Return the campaign as `load` does, with its links checked. `strict` stops for warnings."""
    from hatrack.files.campaign import load_campaign

    campaign, diagnostics = load_campaign(path)
    if any(page.links for page in campaign.pages):
        from hatrack.render.book.book import check_links

        diagnostics += check_links(campaign)
    if has_errors(diagnostics) or (strict and diagnostics):
        raise InputError(*diagnostics)
    return campaign, diagnostics


@_use_case
def build(
    path: Path, request: BuildRequest, listener: Listener | None = None
) -> tuple[BuildResult, list[Diagnostic]]:
    """Write a campaign's printouts and site, and return which files changed."""
    from hatrack.build import run

    return run.build(path, request, listener or Listener())


@_use_case
def plan(path: Path, options: Options) -> tuple[Planned, list[Diagnostic]]:
    """Return what `build` would write, with each PDF left for `make_output` to make."""
    from hatrack.render.plan import plan

    campaign, diagnostics = _load(path)
    planned = plan(campaign, options)
    return Planned(campaign, planned.outputs), [*diagnostics, *planned.problems]


def make_output(campaign: Campaign, output: Output, cache: Path) -> Result[bytes]:
    """Return one planned file's bytes, keeping finished parts in `cache`. Not thread-safe."""
    from hatrack.build.one_output import make_output

    return Result(*make_output(campaign, output, cache))


@_use_case
def init(folder: Path, options: InitOptions) -> tuple[list[Path], list[Diagnostic]]:
    """Start a small campaign that builds as it is, and return the files written."""
    from hatrack.edits.new_campaign import new_campaign

    with transaction(folder) as write:
        files = new_campaign(folder, options)
        write(files)
        (folder / "characters").mkdir(exist_ok=True)
    return list(files), []


@_use_case
def pregen(folder: Path, options: PregenOptions) -> tuple[NewPregens, list[Diagnostic]]:
    """Write ready-to-play characters into a campaign, and return them."""
    from hatrack.edits.pregens import new_pregens

    with transaction(campaign_root(folder)) as write:
        made = new_pregens(folder, options)
        write(made.files)
    return made, []


@_use_case
def adventure(folder: Path, options: AdventureOptions) -> tuple[NewAdventures, list[Diagnostic]]:
    """Write an adventure for the party, or one for each of its tables, and return them."""
    from hatrack.edits.adventures import new_adventures

    with transaction(campaign_root(folder)) as write:
        made = new_adventures(_load(folder)[0], options)
        write(made.files)
    return made, []


@_use_case
def one_shot(
    folder: Path, options: OneShotOptions, printing: Options, listener: Listener | None = None
) -> tuple[OneShot, list[Diagnostic]]:
    """Start a campaign with a party and adventures, and build it. A failure leaves nothing."""
    from hatrack.build import run
    from hatrack.edits.one_shot import one_shot_campaign

    with one_shot_campaign(folder, options) as made:
        request = BuildRequest(default_output(folder), printing)
        return made, run.build(folder, request, listener or Listener())[1]


@_use_case
def log(
    path: Path, options: Sequence[Option], absent: Sequence[str] = ()
) -> tuple[list[Logged], list[Diagnostic]]:
    """Add entries to one character's log, or to the party's, and return what followed.

    `path` may also be the name of a character in the current folder's campaign. `options` are log
    keys with their values, in order. If an entry is illegal for anyone, no file changes, and its
    fault has the path ("entries", INDEX, KEY).
    """
    from hatrack.edits.log_command import LogCommand, target_of
    from hatrack.edits.log_history import history_after
    from hatrack.files.campaign import load_campaign

    command = LogCommand(target_of(path), options, absent)
    root = campaign_root(command.path)
    files: dict[Path, bytes] = {}
    logged: list[Logged] = []
    with transaction(root) as write:
        edits = command.edits()
        for target, edit in edits.items():
            after, diagnostics = load_campaign(target, edit.files)
            command.warnings += edit.judge(diagnostics)
            files |= edit.files
            logged += edit.outcomes(after)
        write(files | history_after(root, files, linked=len(edits) > 1))
    return logged, command.warnings


@_use_case
def undo_log(path: Path) -> tuple[list[Undone], list[Diagnostic]]:
    """Take away what the last command logged, for the party or for one character, and return it."""
    from hatrack.edits.log_command import target_of
    from hatrack.edits.log_history import undo

    target = target_of(path)
    with transaction(root := campaign_root(target)) as write:
        files, undone = undo(root, target if target.is_file() else None)
        write(files)
    return undone, []


@_use_case
def read_sources(folder: Path, arguments: Sequence[str]) -> tuple[list[Source], list[Diagnostic]]:
    """Return what a command's words give to import: the files they name, and any pasted text."""
    from hatrack.files.imports.sources import sources_in

    return sources_in(arguments), []


@_use_case
def plan_import(
    folder: Path, sources: Sequence[Source], *, answers: Answers | None = None, character: str = ""
) -> tuple[ImportPlan, list[Diagnostic]]:
    """Return what importing players' links, files and forms would do. Nothing is written.

    The plan's `questions` take their defaults, but for those whose ids are in `answers`.
    `character` says whose news it is, where a source doesn't settle that.
    """
    from hatrack.edits.imports.plan import plan_import

    return plan_import(folder, sources, answers or {}, character)


@_use_case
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
