"""A campaign kept planned in memory, with each PDF made when it is first asked for."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from hatrack import api
from hatrack.core.diagnostics import CommandError, Diagnostic, Location
from hatrack.model.campaign import Campaign
from hatrack.model.options import Options
from hatrack.model.outputs import Output
from hatrack.server.saves import Snapshot, settled_snapshot, snapshot

_MOST_PRINTINGS = 3  # of one PDF, while saves keep overtaking it
_STOPPING_SECONDS = 5


@dataclass(frozen=True)
class State:
    """The campaign as it was at one save."""

    files: Snapshot
    campaign: Campaign | None = None  # None while there are errors
    outputs: dict[str, Output] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)  # it gains the layout warnings
    key: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def version(self) -> str:
        """A text that changes whenever an open page should reload."""
        return f"{self.key}-{len(self.problems)}"


class Preview:
    """The latest state of a campaign, a folder for its finished PDFs, and any browser for them."""

    def __init__(
        self, root: Path, folder: Path, on_notice: Callable[[str], None] = lambda _: None
    ) -> None:
        self.root, self._folder = root, folder
        self._browser = api.keep_browser(on_notice)
        self._started_in = Path.cwd()
        self._reading, self._printing = Lock(), Lock()
        self.state = self._read_campaign()

    def refresh(self) -> State:
        """Return the campaign as it is now, reading it again if any file has changed."""
        with self._reading:
            if snapshot(self.root, self._folder) != self.state.files:
                self.state = self._read_campaign()
            return self.state

    def read(self, path: str) -> tuple[State, bytes | None]:
        """Return the latest state, and that file of it if there is one."""
        # A picture or a stylesheet is asked for by a page, which has only just looked for saves.
        state = self.refresh() if path.endswith((".html", ".pdf")) else self.state
        content = None
        for _ in range(_MOST_PRINTINGS):
            if state.campaign is None or (output := state.outputs.get(path)) is None:
                return state, None
            if isinstance(output.content, bytes):
                return state, output.content
            with self._printing:
                made = api.make_output(
                    state.campaign, output, self._folder / "steps", self._browser
                )
                state.problems.extend(new for new in made.diagnostics if new not in state.problems)
            content, printed, state = made.value, state, self.refresh()
            if state is printed:
                break
        return state, content

    def close(self) -> None:
        """Start no more PDFs, give one that is under way a moment to end, and stop the browser."""
        with self._browser:
            self._printing.acquire(timeout=_STOPPING_SECONDS)

    def _read_campaign(self) -> State:
        files = settled_snapshot(self.root, self._folder)
        here = Location(str(self.root))
        if files is None:
            message = "the campaign's folder is gone; put it back, and the preview will carry on"
            return State(files, problems=[here.error("unreadable", message)])
        with suppress(OSError):
            os.chdir(self._started_in)  # which may be a new folder of the same name
        try:
            result = api.plan(self.root, Options())
        except (CommandError, OSError) as error:  # such as a folder renamed while it was being read
            return State(files, problems=[here.error("unreadable", str(error))])
        if result.value is None:
            return State(files, problems=list(result.diagnostics))
        outputs = {output.path: output for output in result.value.outputs}
        return State(files, result.value.campaign, outputs, list(result.diagnostics))
