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
from hatrack.cli.report import report
from hatrack.core.diagnostics import has_errors

if TYPE_CHECKING:
    from hatrack.server.served import Served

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
@click.option("--open", "open_pages", is_flag=True, help="Open the pages in your browser.")
def serve(folder: Path, port: int, open_pages: bool) -> None:
    """Make, run and keep campaigns in your browser.

    The pages are for this computer alone, and follow every file that you save.

    \b
    Examples:
      hatrack serve --open
      hatrack serve my-game
    """
    from hatrack.core.temporary import temporary_folder
    from hatrack.server.app import App
    from hatrack.server.local_port import HOST, listen
    from hatrack.server.preview import Printing
    from hatrack.server.served import Served

    with (
        suppress(KeyboardInterrupt),
        temporary_folder() as temporary,
        api.keep_workers() as workers,
        closing(Printing(temporary, on_notice=note, workers=workers)) as printing,
    ):
        served = Served(api.campaign_root(folder), printing)
        served.preview()
        server = listen(App(served), port)
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.port}/"
        click.echo(f"Serving at {address} until you press Ctrl-C.")
        if open_pages and click.launch(address):
            click.echo("No browser would open; open that address yourself.", err=True)
        api.warm_up()
        _follow(served)


def _follow(served: "Served") -> None:
    """Look for saves until interrupted, and report each problem once for each save."""
    seen: dict[str, tuple[str, int]] = {}  # each campaign's last state, and its problems so far
    # Another thread swaps these for a moment, to silence WeasyPrint's import.
    out, err = sys.stdout, sys.stderr
    while True:
        started, rebuilt = time.thread_time(), False
        for name, preview in list(served.previews.items()):
            state = preview.refresh()
            key, reported = seen.get(name, (state.key, 0))
            problems = list(state.problems)
            report(problems[reported if key == state.key else 0 :], err)
            seen[name] = state.key, len(problems)
            if key != state.key:
                rebuilt = True
                waiting = has_errors(problems)
                click.echo("Waiting for you to fix that." if waiting else "Rebuilt.", out)
        # A folder of very many files is looked at less often, to spare the processor.
        took = time.thread_time() - started
        time.sleep(_POLL_SECONDS if rebuilt else min(2, max(_POLL_SECONDS, 20 * took)))
