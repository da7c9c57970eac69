"""Files of earlier builds that this one would not write."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from hatrack.build.manifest import Manifest
from hatrack.build.step_cache import StepCache
from hatrack.core.campaign import Campaign
from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.core.options import Options
from hatrack.files.reading import display_path
from hatrack.render.plan import DOWNLOADS_FOLDER, downloads
from hatrack.render.print.printouts import Printouts


def stale_files(
    manifest: Manifest,
    paths: Collection[str],
    campaign: Campaign,
    options: Options,
    step_cache: StepCache,
) -> list[str]:
    """Return the paths that earlier builds wrote and this one would not.

    In print/, one format leaves the other alone. The site is one thing, in any format.
    """
    others = sorted(manifest.files.keys() - paths)
    printed = [
        path
        for path in others
        if path.startswith("print/")
        and ("pdf" if path.endswith(".pdf") else "html") in options.formats
    ]
    site = [path for path in others if path.startswith("site/") and "site/index.html" in paths]
    if any(path.startswith(DOWNLOADS_FOLDER) for path in site):
        # An old rulebook may hold a section that has since been tagged <GM>.
        pdfs = downloads(Printouts(campaign, replace(options, formats=("pdf",))))
        current = {
            path for path in pdfs if manifest.steps.get(path) == step_cache.names(pdfs[path])
        }
        site = [path for path in site if path not in current]
    return printed + site


def still_published(output: Path, paths: Collection[str]) -> list[Diagnostic]:
    """Return a warning for each stale file that is left on the site."""
    message = "this is no longer part of the site; before you publish, build without --only"
    return [
        Location(display_path(output / path)).warning("stale", message)
        for path in paths
        if path.startswith(("site/characters/", "site/pages/", DOWNLOADS_FOLDER))
        and (output / path).exists()
    ]
