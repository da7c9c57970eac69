"""Everything that a user can do. The command line and the preview server both call these.

No function prints or exits. Each returns a `Result`: a value and the diagnostics found on the
way, or no value if errors in the user's files stopped it. A failure that belongs to no line of a
file is raised, as a `CommandError` or an `OSError`.

Imports stand inside the functions, so that each command loads only what it uses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from hatrack.build.run import BuildRequest, BuildResult, Listener
from hatrack.core.diagnostics import Diagnostic, InputError, has_errors
from hatrack.core.options import Options
from hatrack.files.reading import campaign_root, display_path

if TYPE_CHECKING:
    from hatrack.core.campaign import Campaign
    from hatrack.core.outputs import Output
    from hatrack.edits.log import Logged
    from hatrack.edits.pregens import NewPregens, PregenOptions

__all__ = ["BuildRequest", "BuildResult", "Listener", "campaign_root"]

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


def _use_case(function: Callable[P, tuple[T, Iterable[Diagnostic]]]) -> Callable[P, Result[T]]:
    """Wrap a function's value and diagnostics, or the InputError that stopped it, as a Result."""

    @wraps(function)
    def wrapped(*args: P.args, **kwargs: P.kwargs) -> Result[T]:
        value: T | None
        try:
            value, diagnostics = function(*args, **kwargs)
        except InputError as error:
            value, diagnostics = None, error.problems
        return Result(value, sorted(set(diagnostics)))

    return wrapped


def default_output(path: Path) -> Path:
    """Return where a campaign is built, unless another folder is asked for."""
    return Path(display_path(campaign_root(path) / "output"))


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
    request: BuildRequest, listener: Listener | None = None
) -> tuple[BuildResult, list[Diagnostic]]:
    """Write a campaign's printouts and site, and return which files changed."""
    from hatrack.build import run

    return run.build(request, listener or Listener())


@_use_case
def plan(path: Path, options: Options) -> tuple[Planned, list[Diagnostic]]:
    """Return what `build` would write, with each PDF left for `make_output` to make."""
    from hatrack.render.plan import plan

    campaign, diagnostics = _load(path)
    planned = plan(campaign, options)
    return Planned(campaign, planned.outputs), [*diagnostics, *planned.problems]


@_use_case
def make_output(campaign: Campaign, output: Output, cache: Path) -> tuple[bytes, list[Diagnostic]]:
    """Return one planned file's bytes, keeping finished parts in `cache`. Not thread-safe."""
    from hatrack.build.one_output import make_output

    return make_output(campaign, output, cache)


@_use_case
def init(folder: Path, game: str, *, empty: bool = False) -> tuple[list[Path], list[Diagnostic]]:
    """Start a small campaign that builds as it is, and return the files written."""
    from hatrack.edits.new_campaign import new_campaign
    from hatrack.files.writing import write_together

    files = new_campaign(folder, game, empty=empty)
    (folder / "characters").mkdir(parents=True, exist_ok=True)
    write_together(files)
    return list(files), []


@_use_case
def pregen(folder: Path, options: PregenOptions) -> tuple[NewPregens, list[Diagnostic]]:
    """Write ready-to-play characters into a campaign, and return them."""
    from hatrack.edits.pregens import new_pregens
    from hatrack.files.writing import write_together

    made = new_pregens(folder, options)
    write_together(made.files)
    return made, []


@_use_case
def log(
    path: Path, entries: Sequence[Mapping[str, object]], absent: Sequence[str] = ()
) -> tuple[list[Logged], list[Diagnostic]]:
    """Add entries to one character's log, or to the party's, and return what followed.

    If the entries are illegal for anyone, no file changes. A fault in one of them has the path
    ("entries", INDEX, KEY).
    """
    from hatrack.edits import log
    from hatrack.files.campaign import load_campaign
    from hatrack.files.writing import write_together

    before, earlier = load_campaign(path)
    characters = log.recipients(before, earlier, entries, absent)
    edit = log.LogEdit(before, earlier, {loaded.path: entries for loaded in characters})
    after, diagnostics = load_campaign(path, edit.files)
    diagnostics = edit.judge(diagnostics)
    write_together(edit.files)
    return edit.outcomes(after), diagnostics
