"""`hatrack build`."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import click

from hatrack import api
from hatrack.cli.arguments import choice, refuse_mixed
from hatrack.cli.report import note_wrong_folder, value_of
from hatrack.core.text import counted, did_you_mean, listed, match_key, quoted
from hatrack.model.documents import PACKET_PARTS, Kind
from hatrack.model.options import DUPLEXES, ENGINES, FORMATS, PAPERS, STYLES, Options

_KINDS = {kind.value.id: kind for kind in Kind}
_MOST_NAMED = 30
_WITH_CHANGED = ("-o", "paper", "style", "duplex", "strict", "jobs", "force", "engine", "open")


def _named(choices: Mapping[str, Kind], values: tuple[str, ...]) -> tuple[Kind, ...]:
    """Return the kinds that an option's values name, each once and in the order typed."""
    by_key = {match_key(name): kind for name, kind in choices.items()}
    typed = [name.strip() for value in values for name in value.split(",") if name.strip()]
    for name in typed:
        if match_key(name) not in by_key:
            raise click.BadParameter(f"{quoted(name)} is not a kind; {did_you_mean(name, choices)}")
    if values and not typed:
        raise click.BadParameter(f"name some of {listed(choices)}")
    return tuple(dict.fromkeys(by_key[match_key(name)] for name in typed))


def _kinds(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[Kind, ...]:
    wanted = _named(_KINDS, values)
    return tuple(kind for kind in Kind if kind in wanted or not wanted)


engine_option = click.option(
    "--engine",
    type=choice(ENGINES),
    default=ENGINES[0],
    help="What prints the PDFs. The default is WeasyPrint if it loads, and otherwise a browser.",
)
open_option = click.option(
    "--open", "open_packet", is_flag=True, help="Open the packet when it is done."
)


@click.command()
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write. The default is output/ in the campaign.",
)
@click.option(
    "--only",
    "kinds",
    metavar="KIND,...",
    multiple=True,
    callback=_kinds,
    help=f"Just these: {', '.join(_KINDS)}.",
)
@click.option(
    "--format", "format_", type=choice(FORMATS), help="Just this one. The default is both."
)
@click.option("--paper", type=choice(PAPERS), help="Instead of the campaign's.")
@click.option("--style", type=choice(STYLES), help="Instead of the campaign's.")
@click.option("--fillable", is_flag=True, help="Make the sheets and the blank sheet PDF forms.")
@click.option(
    "--duplex",
    type=choice(DUPLEXES),
    help="Give cards backs: flip on the long or short edge, or fold.",
)
@click.option(
    "--packet",
    metavar="PART,...",
    multiple=True,
    callback=lambda ctx, param, values: _named(PACKET_PARTS, values) or None,
    help=f"The packet's parts, in order, instead of the campaign's: {', '.join(PACKET_PARTS)}.",
)
@click.option(
    "--changed",
    is_flag=True,
    help="Make one PDF of just the pages that have changed since you last took them.",
)
@click.option("--strict", is_flag=True, help="Fail, and write nothing, on warnings too.")
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 60),
    help="Worker processes. The default is one a core, up to 8.",
)
@click.option("--force", is_flag=True, help="Make everything again, changed or not.")
@engine_option
@open_option
def build(
    path: Path,
    output: Path | None,
    format_: str | None,
    changed: bool,
    strict: bool,
    jobs: int | None,
    force: bool,
    open_packet: bool,
    **choices: Any,
) -> None:
    """Make a campaign's printouts and site, or one character's sheet.

    \b
    Examples:
      hatrack build my-game --duplex long --open
      hatrack build my-game --only sheets,gm --paper letter
    """
    refuse_mixed("changed", goes_with=_WITH_CHANGED)
    options = Options(formats=(format_,) if format_ else FORMATS, **choices)
    if format_ == "html" and all(kind.value.pdf_only for kind in options.kinds):
        kinds = listed((kind.value.id for kind in options.kinds), "or")
        raise click.UsageError(f"There is no HTML {kinds}; drop --format.")
    note_wrong_folder(path)
    output = output or api.default_output(path)

    request = api.BuildRequest(output, options, strict, force, jobs)
    if changed:
        built = _build_changes(path, request)
    else:
        built = value_of(api.build(path, request, listener(output)))
        for line in _summary(built, output):
            click.echo(line)
    if open_packet:
        # A build without the packet opens the first thing that it did make.
        pages = [path for path in built.outputs if path.endswith((".pdf", ".html"))]
        for first in sorted(pages, key=lambda path: path != "print/packet.pdf")[:1]:
            open_in_viewer(output / first)


def _build_changes(path: Path, request: api.BuildRequest) -> api.BuildResult:
    if not path.is_dir():
        raise click.UsageError("--changed is for a whole campaign; give its folder.")
    loaded = api.load(path)
    campaign = loaded.value or value_of(loaded)  # the build will report the warnings
    changes = api.changed_pages(campaign, request.output)
    if changes.taken:
        click.echo("No page has changed since you last took the packet or its changes.")
    if not changes.parts:
        return api.BuildResult([])
    ids = tuple(part.id for part in changes.parts)
    options = replace(request.options, kinds=(Kind.PACKET,), formats=("pdf",), changed=ids)
    built = value_of(api.build(path, replace(request, options=options), listener(request.output)))
    value_of(api.take_pages(campaign, request.output))
    heading = f"{request.output / built.outputs[0]} holds{' these again' * changes.taken}:"
    click.echo("\n  ".join([heading, *(part.title for part in changes.parts)]))
    return built


def listener(output: Path) -> api.Listener:
    """Return what tells the terminal how a build into this folder is going."""
    waiting = f"Another build is writing to {output}; waiting for it to finish."
    return api.Listener(
        _progress,
        on_waiting=lambda: click.echo(waiting, err=True),
        on_notice=note,
        on_packet=_packet_ready,
    )


def _packet_ready(path: Path) -> None:
    below_progress = "\n" * sys.stderr.isatty()
    click.echo(f"{below_progress}The packet is ready to print: {path}. The books follow.")


def note(notice: str) -> None:
    """Tell the terminal something about what is printing the PDFs."""
    click.echo(f"hatrack: note: {notice}", err=True)


def open_in_viewer(path: Path) -> None:
    """Open a file in the program that this system uses for it."""
    if click.launch(str(path)):
        click.echo(f"No program would open {path}; open it yourself.", err=True)


@contextmanager
def _progress(steps: int) -> Iterator[Callable[[], None]]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=steps, label="Making PDFs", file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda: bar.update(1)


def _summary(built: api.BuildResult, output: Path) -> Iterator[str]:
    if built.kept_back:
        yield (
            f"Kept back {counted(built.kept_back, 'page')} in the folders of pages/. To publish a "
            "folder, name it under public_folders in campaign.yaml."
        )
    if not built.outputs and not built.removed:
        yield "There was nothing to build: the campaign has no characters."
        return
    if not built.changed and not built.removed:
        yield f"Nothing has changed: {output} is up to date."
        return
    yield f"Wrote {len(built.changed):,} of {counted(len(built.outputs), 'file')} in {output}."
    for verb, paths in (
        ("Sheets to print", built.sheets_to_print),
        ("Sheets removed", built.removed),
    ):
        sheets = (PurePosixPath(path).stem for path in paths if path.startswith("print/sheets/"))
        if stems := list(dict.fromkeys(sheets)):
            everyone = len(stems) > _MOST_NAMED and built.changed == built.outputs
            yield f"{verb}: {f'all {len(stems):,}' if everyone else ', '.join(stems)}"
    for path, use in (
        ("print/packet.pdf", "Everything for a game"),
        ("site/index.html", "The site"),
    ):
        if path in built.outputs:
            yield f"{use}: {output / path}"
