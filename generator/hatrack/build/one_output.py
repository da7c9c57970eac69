"""Making one planned file on its own, as the preview does when a PDF is asked for."""

from concurrent.futures import BrokenExecutor
from pathlib import Path

from hatrack.build.listener import Listener
from hatrack.build.step_cache import StepCache
from hatrack.build.workers import Workers
from hatrack.core.diagnostics import Diagnostic
from hatrack.model.campaign import Campaign
from hatrack.model.outputs import Output
from hatrack.render.print.layout_warnings import locate_layout_warnings


def make_output(
    campaign: Campaign, output: Output, folder: Path, kept: Workers | None, listener: Listener
) -> tuple[bytes, list[Diagnostic]]:
    """Return the file's bytes and its layout warnings. Finished steps are kept in `folder`."""
    step = output.content
    if isinstance(step, bytes):
        return step, []
    folder.mkdir(exist_ok=True)
    cache = StepCache(folder, "")
    try:
        with kept.lent(listener) if kept else Workers(1, "auto", listener) as workers:
            found = workers.run([step], cache)
    except BrokenExecutor:  # a kept process was stopped, so do without them
        return make_output(campaign, output, folder, None, listener)
    warnings = locate_layout_warnings(campaign, [(output, [found[n] for n in cache.names(step)])])
    return cache.pdf(cache.name(step)), warnings
