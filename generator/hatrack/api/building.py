"""Building the printouts and the site, all at once or one file at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.api.result import Result, use_case
from hatrack.build import run
from hatrack.build.listener import Listener
from hatrack.build.run import BuildRequest, BuildResult
from hatrack.core.diagnostics import Diagnostic
from hatrack.files.reading import campaign_root, display_path
from hatrack.model.options import Options

if TYPE_CHECKING:
    from hatrack.build.workers import Workers
    from hatrack.model.campaign import Campaign
    from hatrack.model.outputs import Output
    from hatrack.render.pdf.browser.keeper import BrowserKeeper

_MOST_KEPT_WORKERS = 4


def default_output(path: Path) -> Path:
    """Return where a campaign is built, unless another folder is asked for."""
    return Path(display_path(campaign_root(path) / "output"))


@use_case
def build(
    path: Path, request: BuildRequest, listener: Listener | None = None
) -> tuple[BuildResult, list[Diagnostic]]:
    """Write a campaign's printouts and site, and return which files changed."""
    return run.build(path, request, listener or Listener())


def plan(campaign: Campaign, options: Options) -> Sequence[Output]:
    """Return what `build` would write, with each PDF left for `make_output` to make."""
    from hatrack.render.plan import plan

    return plan(campaign, options).outputs


def why_no_forms() -> str:
    """Return why this computer can't make fillable forms, or nothing if it can."""
    from hatrack.render.pdf.engines import why_no_forms

    return why_no_forms()


def keep_browser(on_notice: Callable[[str], None]) -> BrowserKeeper:
    """Return what keeps a browser running between PDFs, if one prints them. It stops on exit."""
    from hatrack.render.pdf.browser.keeper import BrowserKeeper

    return BrowserKeeper(on_notice)


def keep_workers() -> Workers:
    """Return processes that stand ready for PDFs, and stop on exit. Call it before any thread."""
    from hatrack.build.workers import Workers, usual_jobs

    workers = Workers(usual_jobs(), "auto", Listener())
    workers.start_early(most=_MOST_KEPT_WORKERS)
    return workers


def make_output(
    campaign: Campaign,
    output: Output,
    cache: Path,
    browser: BrowserKeeper,
    workers: Workers | None = None,
    listener: Listener | None = None,
) -> Result[bytes]:
    """Return one planned file's bytes, keeping finished parts in `cache`. Not thread-safe."""
    from hatrack.build.one_output import make_output
    from hatrack.render.pdf.engines import keeping_browser

    with keeping_browser(browser):
        return Result(*make_output(campaign, output, cache, workers, listener or Listener()))
