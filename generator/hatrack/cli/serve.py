"""`hatrack serve`."""

import errno
import signal
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING

import click

from hatrack import api
from hatrack.cli.report import report
from hatrack.core.diagnostics import CommandError, has_errors

if TYPE_CHECKING:
    from hatrack.server.preview import Preview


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
    """Preview a campaign in a browser, which reloads whenever a file is saved."""
    from hatrack.server.handler import HOST, Server
    from hatrack.server.preview import Preview

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is cleared
    with (
        suppress(KeyboardInterrupt),
        TemporaryDirectory(prefix="hatrack-", ignore_cleanup_errors=True) as temporary,
    ):
        preview = Preview(api.campaign_root(folder), Path(temporary))
        try:
            server = Server(preview, port)
        except OSError as error:
            why = (
                "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
            )
            raise CommandError(f"port {port} {why}; choose another with --port") from None
        _watch(
            preview,
            Thread(target=server.serve_forever, daemon=True),
            f"http://{HOST}:{server.server_port}/",
        )


def _watch(preview: "Preview", serving: Thread, address: str) -> None:
    from watchfiles import watch

    root = preview.root.resolve()

    def matters(_: object, name: str) -> bool:
        path = Path(name)
        parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
        ours = parts[:1] == ("output",) or path.is_relative_to(preview.folder.resolve())
        return not ours and not any(part.startswith(".") for part in parts)

    # The first build waits for the first quiet moment, so that no save can slip in unwatched.
    saves = watch(
        root,
        watch_filter=matters,
        debounce=300,
        step=25,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for changes in saves:
        if changes or not serving.is_alive():
            preview.rebuild()
            report(preview.state.problems)
        if not serving.is_alive():
            serving.start()
            click.echo(f"Serving at {address} until you press Ctrl-C.")
        elif changes:
            click.echo(
                "Waiting for you to fix that." if has_errors(preview.state.problems) else "Rebuilt."
            )
