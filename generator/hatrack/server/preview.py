"""A campaign kept in memory, with its pages and each PDF made when they are first asked for."""

import os
import secrets
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from threading import Lock, Thread

from hatrack import api
from hatrack.core.diagnostics import CommandError, Diagnostic, Location
from hatrack.model.campaign import Campaign
from hatrack.model.documents import Kind
from hatrack.model.options import Options
from hatrack.model.outputs import Output
from hatrack.server.print_choices import PrintChoices
from hatrack.server.saves import Snapshot, settled_snapshot, snapshot

PACKET = "print/packet.pdf"
_PACKETS = ("print/packet.pdf", "print/packets/")  # how their paths start
_MOST_PRINTINGS = 3  # of one PDF, while saves keep overtaking it
_STOPPING_SECONDS = 5


@dataclass(frozen=True)
class State:
    """The campaign as it was at one save."""

    files: Snapshot
    campaign: Campaign | None = None  # None while there are errors
    problems: list[Diagnostic] = field(default_factory=list)  # it gains the layout warnings
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    _printed: dict[PrintChoices, "State"] = field(default_factory=dict)

    def printed(self, choices: PrintChoices | None) -> "State":
        """Return it as if the campaign's settings made these choices, if there are any."""
        if choices is None or self.campaign is None:
            return self
        if (other := self._printed.get(choices)) is None:
            other = replace(self, campaign=choices.applied_to(self.campaign), _printed={})
            self._printed.clear()  # each holds a whole site, so only the latest is kept
            self._printed[choices] = other
        return other

    @cached_property
    def outputs(self) -> dict[str, Output]:
        """What a build would write, by path. It takes a while, and most pages do without it."""
        planned = api.plan(self.campaign, Options()) if self.campaign else ()
        return {output.path: output for output in planned}

    @cached_property
    def packets(self) -> dict[str, Output]:
        """The packet and each table's own, which are much quicker to plan than all the outputs."""
        wanted = Options((Kind.PACKET,), ("pdf",))
        planned = api.plan(self.campaign, wanted) if self.campaign else ()
        return {output.path: output for output in planned}

    def output(self, path: str) -> Output | None:
        """Return what a build would write at a path."""
        return (self.packets if path.startswith(_PACKETS) else self.outputs).get(path)

    @property
    def version(self) -> str:
        """A text that changes whenever an open page should reload."""
        return f"{self.key}-{len(self.problems)}"


class _DroppedError(Exception):
    """A packet that was being made ahead of time is no longer wanted."""


class Printing:
    """A maker of PDFs, one at a time, with a folder for finished parts and any browser."""

    def __init__(
        self,
        folder: Path,
        on_notice: Callable[[str], None] = lambda _: None,
        workers: "api.Workers | None" = None,
    ) -> None:
        self.folder, self._workers = folder, workers
        self._ahead: State | None = None  # the one whose packet is being made ahead of time
        self._browser = api.keep_browser(on_notice)
        self._lock = Lock()

    def make(
        self, campaign: Campaign, output: Output, listener: api.Listener | None = None
    ) -> api.Result[bytes]:
        """Return one planned file's bytes."""
        with self._lock:
            steps = self.folder / "steps"
            return api.make_output(campaign, output, steps, self._browser, self._workers, listener)

    def make_ahead(self, state: State | None) -> None:
        """Start on a packet before it is asked for, and drop any other. None only drops it."""
        earlier, self._ahead = self._ahead, state
        if state and state is not earlier:
            Thread(target=self._make_packet, args=[state], daemon=True).start()

    def _make_packet(self, state: State) -> None:
        def check() -> None:
            if self._ahead is not state:
                raise _DroppedError

        def progress(steps: int) -> nullcontext[Callable[[], None]]:
            check()
            return nullcontext(check)

        # Its finished steps are kept. Whoever asks for the packet will be told of any failure.
        with suppress(_DroppedError, CommandError, OSError):
            if state.campaign:
                self.make(state.campaign, state.packets[PACKET], api.Listener(progress))

    def close(self) -> None:
        """Start no more PDFs, give one that is under way a moment to end, and stop the browser."""
        self.make_ahead(None)
        with self._browser:
            self._lock.acquire(timeout=_STOPPING_SECONDS)


class Preview:
    """The latest state of a campaign."""

    def __init__(self, root: Path, printing: Printing) -> None:
        self.root, self.printing = root, printing
        self._started_in = Path.cwd()
        self._reading = Lock()
        self.state = self._read_campaign()

    def refresh(self) -> State:
        """Return the campaign as it is now, reading it again if any file has changed."""
        with self._reading:
            if snapshot(self.root, self.printing.folder) != self.state.files:
                self.state = self._read_campaign()
            return self.state

    def read(self, path: str, choices: PrintChoices | None = None) -> tuple[State, bytes | None]:
        """Return the latest state, and that file of it if there is one."""
        # A picture or a stylesheet is asked for by a page, which has only just looked for saves.
        state = self.refresh() if path.endswith((".html", ".pdf")) else self.state
        content = None
        for _ in range(_MOST_PRINTINGS):
            state = state.printed(choices)
            if state.campaign is None or (output := state.output(path)) is None:
                return state, None
            if isinstance(output.content, bytes):
                return state, output.content
            made = self.printing.make(state.campaign, output)
            state.problems.extend(new for new in made.diagnostics if new not in state.problems)
            content, printed, state = made.value, state, self.refresh()
            if state.key == printed.key:
                break
        return state, content

    def _read_campaign(self) -> State:
        files = settled_snapshot(self.root, self.printing.folder)
        here = Location(str(self.root))
        if files is None:
            message = "the campaign's folder is gone; put it back, and the preview will carry on"
            return State(files, problems=[here.error("unreadable", message)])
        with suppress(OSError):
            os.chdir(self._started_in)  # which may be a new folder of the same name
        try:
            result = api.check(self.root)
        except (CommandError, OSError) as error:  # such as a folder renamed while it was being read
            return State(files, problems=[here.error("unreadable", str(error))])
        return State(files, result.value, list(result.diagnostics))
