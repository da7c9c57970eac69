"""Keeping one browser for many PDFs, since each start is slow and makes a new profile."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from hatrack.core.diagnostics import CommandError
from hatrack.render.pdf.browser.devtools import OTHER_WAYS, DevTools
from hatrack.render.pdf.browser.process import RefusalError, running


class BrowserKeeper(ExitStack):
    """The owner of at most one running browser, which it stops when it is closed."""

    def __init__(self, on_notice: Callable[[str], None]) -> None:
        super().__init__()
        self._on_notice = on_notice
        self._devtools: DevTools | None = None

    def connect(self, programs: Sequence[str]) -> DevTools:
        """Return the running browser or, if there is none, the first of these that will start."""
        if self._devtools and not self._devtools.failure:
            return self._devtools
        self.close()
        refusals: list[str] = []
        for program in programs:
            try:
                self._devtools = self.enter_context(running(program))
            except RefusalError as refusal:
                refusals.append(str(refusal))
                continue
            if refusals:
                self._on_notice(f"{'; '.join(refusals)}. So {self._devtools.name} is printing.")
            return self._devtools
        raise CommandError(
            f"no browser would start, so no output has changed: {'; '.join(refusals)}. "
            f"To get round this, {OTHER_WAYS}"
        )
