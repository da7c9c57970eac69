"""`hatrack serve`."""

import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import click

from hatrack import api
from hatrack.cli.build import note
from hatrack.cli.report import note_wrong_folder, report
from hatrack.core.diagnostics import has_errors

if TYPE_CHECKING:
    from hatrack.server.preview import Preview

_POLL_SECONDS = 0.05


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any that is free.",
)
def serve(folder: Path, port: int) -> None:
    """Preview a campaign in a browser, and take in what players send.

    The browser reloads whenever a file is saved.

    \b
    Example:
      hatrack serve my-game
    """
    from hatrack.core.temporary import temporary_folder
    from hatrack.server.app import PreviewApp
    from hatrack.server.local_port import HOST, listen
    from hatrack.server.preview import Preview

    note_wrong_folder(folder)
    with (
        suppress(KeyboardInterrupt),
        temporary_folder() as temporary,
        closing(Preview(api.campaign_root(folder), temporary, on_notice=note)) as preview,
    ):
        server = listen(PreviewApp(preview), port)
        Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Serving at http://{HOST}:{server.port}/ until you press Ctrl-C.")
        _follow(preview)


def _follow(preview: "Preview") -> None:
    """Look for saves until interrupted, and report each problem once for each save."""
    state, reported = preview.state, 0
    # Another thread swaps these for a moment, to silence WeasyPrint's import.
    out, err = sys.stdout, sys.stderr
    while True:
        started = time.thread_time()
        earlier, state = state, preview.refresh()
        rebuilt, took = state is not earlier, time.thread_time() - started
        problems = list(state.problems)
        report(problems[0 if rebuilt else reported :], err)
        reported = len(problems)
        if rebuilt:
            click.echo("Waiting for you to fix that." if has_errors(problems) else "Rebuilt.", out)
        # A folder of very many files is looked at less often, to spare the processor.
        time.sleep(_POLL_SECONDS if rebuilt else min(2, max(_POLL_SECONDS, 20 * took)))
