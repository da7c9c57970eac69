"""Files of earlier builds that this one would not write."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from hatrack.build.manifest import Manifest
from hatrack.build.step_cache import StepCache
from hatrack.model.campaign import Campaign
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.render.plan import DOWNLOADS_FOLDER, downloads
from hatrack.render.print.printouts import Printouts

# Where characters' pages and portraits go, and old copies of pages that may have named them.
_CHARACTER_TRACES = ("characters.html", "characters/**/*", "assets/own/*", "**/*.kept-*")


def stale_files(
    manifest: Manifest,
    paths: Collection[str],
    campaign: Campaign,
    options: Options,
    step_cache: StepCache,
) -> list[str]:
    """Return the paths that earlier builds wrote, and that this one should remove.

    In print/, only a build of every kind removes any, and only those of its own formats. Every
    build of the site clears out the site, so that nothing made private since stays published.
    """
    others = sorted(manifest.files.keys() - paths)
    every_kind = set(options.kinds) == set(Kind) and not campaign.single
    printed = [
        path
        for path in others
        if every_kind
        and path.startswith("print/")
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


def character_traces(output: Path, paths: Collection[str], campaign: Campaign) -> list[str]:
    """Return whatever else on the site may show characters who are to be kept off it."""
    if campaign.publish_characters or "site/index.html" not in paths:
        return []
    site = output / "site"
    found = (path for pattern in _CHARACTER_TRACES for path in site.glob(pattern))
    # Through a link, a stranger's campaign could have us move files from anywhere.
    inside = (
        p for p in found if p.parent.resolve() == output.resolve() / p.parent.relative_to(output)
    )
    return sorted({p.relative_to(output).as_posix() for p in inside if not p.is_dir()} - set(paths))
