"""One build, from start to finish."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.build.listener import Listener
from hatrack.build.manifest import STATE, Manifest, digest, own_version
from hatrack.core.diagnostics import CommandError, Diagnostic, InputError, has_errors
from hatrack.files.read_tracker import tracking_reads
from hatrack.files.reading import campaign_root
from hatrack.model.options import Options

if TYPE_CHECKING:
    from hatrack.build.output_folder import OutputFolder
    from hatrack.build.step_cache import StepCache
    from hatrack.build.workers import Workers
    from hatrack.model.outputs import Output

_PACKET = "print/packet.pdf"
_BOOKS = {"print/rulebook.pdf", "print/booklet.pdf", "site/downloads/rulebook.pdf"}


@dataclass(frozen=True)
class BuildRequest:
    """Where to build, and how."""

    output: Path
    options: Options
    strict: bool = False
    force: bool = False
    jobs: int | None = None


@dataclass(frozen=True)
class BuildResult:
    """The paths that a build holds, and those that it changed or removed."""

    outputs: list[str]
    changed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    sheets_to_print: list[str] = field(default_factory=list)  # those with news, of the party
    kept_back: int = 0  # the pages in folders that are not published


def build(
    path: Path, request: BuildRequest, listener: Listener, started: "Workers | None" = None
) -> tuple[BuildResult, list[Diagnostic]]:
    """Return what was written, and the warnings. Bad input raises InputError, and writes none."""
    _refuse_campaign_in_output(path, request)
    request_digest = digest(ascii((own_version(), Path.cwd(), path, request.options)).encode())
    last = Manifest.read(request.output)
    if not request.force and last.is_current(request_digest, request.output):
        _stop_for(last.remembered(), request)
        return BuildResult(last.outputs), last.remembered()

    # Imported here, as they take longer than a whole build that finds nothing changed.
    from hatrack.build.output_folder import OutputFolder
    from hatrack.build.workers import Workers, usual_jobs

    options, folder = request.options, OutputFolder(request.output)
    with (
        folder.locked(listener.on_waiting),
        started or Workers(request.jobs or usual_jobs(), options.engine, listener) as workers,
    ):
        if "pdf" in options.formats and not started:
            workers.start_early(1 if path.absolute().parent.name == "characters" else None)
        return _rebuild(path, request, request_digest, folder, workers, listener)


def _rebuild(
    path: Path,
    request: BuildRequest,
    request_digest: str,
    folder: "OutputFolder",
    workers: "Workers",
    listener: Listener,
) -> tuple[BuildResult, list[Diagnostic]]:
    from hatrack.build.changed_pages import parts_of
    from hatrack.build.sheets_to_print import sheet_digests
    from hatrack.build.stale_files import character_traces, stale_files
    from hatrack.build.step_cache import StepCache
    from hatrack.build.workers import First
    from hatrack.files.campaign import load_campaign
    from hatrack.render.plan import plan
    from hatrack.render.print.layout_warnings import locate_layout_warnings

    with tracking_reads() as inputs:
        campaign, problems = load_campaign(path)
    _stop_for(problems, request)
    planned = plan(campaign, request.options)
    problems += planned.problems
    _stop_for(problems, request)

    manifest, cache = folder.manifest, StepCache(folder.steps, own_version())
    steps = {o.path: o.content for o in planned.outputs if not isinstance(o.content, bytes)}
    names = {path: cache.names(step) for path, step in steps.items()}
    files = {o.path: partial(_content, o, cache) for o in planned.outputs}
    stale = stale_files(manifest, files, campaign, request.options, cache)
    changed: list[str] = []
    first = None
    if _PACKET in files and _PACKET not in manifest.files:
        if not manifest.first_packet:
            parts = parts_of(campaign, request.options.packet)
            manifest.first_packet = {part.id: part.digest for part in parts}
        # --strict writes nothing until every page has been checked.
        if not request.strict and _BOOKS & steps.keys():

            def write_packet() -> None:
                changed.extend(folder.write({_PACKET: files[_PACKET]}))
                listener.on_packet(request.output / _PACKET)

            first = First(steps[_PACKET], write_packet)
    warnings = workers.run(steps.values(), cache, force=request.force, first=first)
    found = [(o, [warnings[name] for name in names.get(o.path, ())]) for o in planned.outputs]
    problems += locate_layout_warnings(campaign, found)
    problems += folder.obstacles(files, stale) if request.strict else []
    _stop_for(problems, request)

    removed = folder.remove(stale)
    written = {*changed, *folder.write(files)}
    changed = [path for path in files if path in written]
    folder.unpublish(character_traces(request.output, files, campaign))
    sheets = sheet_digests(campaign, planned.outputs)
    to_print = [p for p in sheets if p in changed and sheets[p] != manifest.sheets.get(p)]

    manifest.steps |= names
    manifest.sheets |= sheets
    manifest.inputs, manifest.outputs = inputs, list(files)
    manifest.request = request_digest
    manifest.remember(problems)
    manifest.write(request.output)
    cache.keep_only({name for used in manifest.steps.values() for name in used})
    kept_back = sum(page.kept_back for page in campaign.pages)
    built = BuildResult(list(files), changed, removed, to_print, kept_back)
    return built, problems + folder.warnings


def _content(output: "Output", step_cache: "StepCache") -> bytes:
    content = output.content
    return content if isinstance(content, bytes) else step_cache.pdf(step_cache.name(content))


def _stop_for(problems: list[Diagnostic], request: BuildRequest) -> None:
    if has_errors(problems) or (request.strict and problems):
        raise InputError(*problems)


def _refuse_campaign_in_output(path: Path, request: BuildRequest) -> None:
    root, output = campaign_root(path).resolve(), request.output.resolve()
    for written in ("print", "site", STATE):
        if root.is_relative_to(output / written):
            raise CommandError(f"the campaign is inside {output / written}; choose another -o")
