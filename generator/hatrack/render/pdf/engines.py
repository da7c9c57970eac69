"""Choosing what prints the PDFs: WeasyPrint wherever it loads, and otherwise a browser."""

import io
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hatrack.core.diagnostics import CommandError
from hatrack.render.pdf import pango
from hatrack.render.pdf.printer import Printer

if TYPE_CHECKING:
    from hatrack.render.pdf.browser.keeper import BrowserKeeper

_keeper: "ContextVar[BrowserKeeper | None]" = ContextVar("keeper", default=None)
_running_browser: ContextVar[Printer | None] = ContextVar("running_browser", default=None)


@dataclass(frozen=True)
class Engine:
    """What prints a build's PDFs."""

    browsers: tuple[str, ...] = ()  # the programs to try in turn. With none, it is WeasyPrint
    notice: str = ""  # what the user should know about it

    @property
    def browser_version(self) -> str:
        """A text that changes when any of its browsers is updated. WeasyPrint's is empty."""
        return " ".join(f"{path} {Path(path).stat().st_mtime_ns}" for path in self.browsers)


def choose_engine(asked: str) -> Engine:
    """Return the engine for "auto", "weasyprint" or "browser", or say what to install."""
    if asked != "browser" and _weasyprint_loads():
        return Engine()
    from hatrack.render.pdf.browser.finding import find_browsers

    get_pango = f"To get Pango, {pango.how_to_install()}"
    if asked == "weasyprint":
        raise CommandError(
            "WeasyPrint needs the Pango library; without --engine, a browser prints instead. "
            + get_pango
        )
    if browsers := find_browsers():
        why = "" if asked == "browser" else "Pango is not installed, so "
        return Engine(
            browsers,
            f"{why}a browser is printing the PDFs. It can't make fillable forms, or check the "
            f"pages for text that doesn't fit. WeasyPrint can, with the Pango library. {get_pango}",
        )
    needs = (
        "Edge, Chrome or Chromium"
        if asked == "browser"
        else "Edge, Chrome, Chromium or the Pango library"
    )
    raise CommandError(
        f"PDFs need {needs}, and none was found. Until you install one, build with "
        f"--format html and print from any browser. {get_pango}"
    )


def why_no_forms() -> str:
    """Return why this computer can't make fillable forms, or nothing if it can."""
    if _weasyprint_loads():
        return ""
    return (
        "This computer can’t make forms to type in, because the Pango library is not installed. "
        f"To get it, {pango.how_to_install()}"
    )


@contextmanager
def keeping_browser(keeper: "BrowserKeeper") -> Iterator[None]:
    """Have whatever prints in this context use the keeper's browser, and leave it running."""
    token = _keeper.set(keeper)
    try:
        yield
    finally:
        _keeper.reset(token)


@contextmanager
def printing_through(browsers: tuple[str, ...], on_notice: Callable[[str], None]) -> Iterator[None]:
    """Make a browser the printer in this context and its copies. Unless one is kept, start it."""
    from hatrack.render.pdf.browser.keeper import BrowserKeeper
    from hatrack.render.pdf.browser.printer import BrowserPrinter

    with ExitStack() as stack:
        keeper = _keeper.get() or stack.enter_context(BrowserKeeper(on_notice))
        token = _running_browser.set(BrowserPrinter(keeper.connect(browsers)))
        stack.callback(_running_browser.reset, token)
        yield


def load_printer() -> Printer:
    """Return the running browser's printer if there is one, and otherwise WeasyPrint's."""
    if browser := _running_browser.get():
        return browser
    pango.look_in_homebrew()
    from hatrack.render.pdf.weasyprint import printer

    return printer.print_pdf


@cache
def _weasyprint_loads() -> bool:
    # Without Pango it prints a long notice of its own before it fails.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        try:
            load_printer()
        except (OSError, ImportError):
            return False
    return True
