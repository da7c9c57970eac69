"""Choosing and loading the printer."""

import contextlib
import io
import sys

from hatrack.core.diagnostics import CommandError
from hatrack.render.pdf.printer import Printer


def load_printer() -> Printer:
    """Return the printer, or raise an error that says how to install what it lacks."""
    try:
        # Without Pango it prints a long notice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            from hatrack.render.pdf.weasyprint import printer
    except OSError:
        install = {
            "darwin": "brew install pango",
            "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
        }.get(sys.platform, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")
        raise CommandError(
            f"PDFs need the Pango library. Install it with: {install}\n"
            "Until then, build with --format html and print from a browser."
        ) from None
    return printer.print_pdf
