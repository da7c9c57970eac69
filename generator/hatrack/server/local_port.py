"""The socket that the preview listens on, which only this computer can reach."""

import errno
import socket
import sys
from typing import TYPE_CHECKING

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from hatrack.core.diagnostics import CommandError

if TYPE_CHECKING:
    from _typeshed.wsgi import WSGIApplication

HOST = "127.0.0.1"


class _QuietHandler(WSGIRequestHandler):
    """A request handler that leaves the terminal to the campaign's problems."""

    def log(self, type: str, message: str, *args: object) -> None:
        """Log nothing."""


def listen(app: "WSGIApplication", port: int) -> BaseWSGIServer:
    """Return a server that has the port to itself, or raise an error if the port is taken."""
    with socket.socket() as listener:
        if sys.platform == "win32":  # where SO_REUSEADDR would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((HOST, port))
            listener.listen()
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            why = "is in use" if taken else f"is refused ({error.strerror})"
            raise CommandError(f"port {port} {why}; choose another with --port") from None
        return make_server(
            HOST, port, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
        )
