"""A campaign kept planned in memory, with each PDF made when it is first asked for."""

from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from hatrack import api
from hatrack.core.campaign import Campaign
from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.core.documents import Assembly, Kind
from hatrack.core.options import Options
from hatrack.core.outputs import Output
from hatrack.render.templating import render_plain

_LISTED = [
    kind.value
    for kind in Kind
    if kind.value.assembly not in (Assembly.EACH_CHARACTER, Assembly.SITE)
]


@dataclass(frozen=True)
class State:
    """The campaign as it was at one save."""

    version: str = ""
    campaign: Campaign | None = None  # None while there are errors
    outputs: dict[str, Output] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)


class Preview:
    """The latest state of a campaign, and a temporary folder for its finished PDFs."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        self.state = State()
        self._builds = 0
        self._printing = Lock()

    def rebuild(self) -> None:
        """Read the campaign again."""
        self._builds += 1
        version = f"{self.folder.name}-{self._builds}"
        try:
            result = api.plan(self.root, Options())
        except OSError as error:  # such as a folder renamed while it was being read
            location = Location(str(error.filename or self.root))
            result = api.Result(None, [location.error("unreadable", str(error.strerror))])
        if planned := result.value:
            outputs = {output.path: output for output in planned.outputs}
            self.state = State(version, planned.campaign, outputs, list(result.diagnostics))
        else:
            self.state = State(version, problems=list(result.diagnostics))

    def read(self, state: State, output: Output) -> bytes:
        """Return a file's bytes, adding any layout warnings to the state."""
        if isinstance(output.content, bytes):
            return output.content
        assert state.campaign
        with self._printing:
            result = api.make_output(state.campaign, output, self.folder / "steps")
            state.problems.extend(each for each in result.diagnostics if each not in state.problems)
        return result.value or b""

    def first_page(self, state: State, notice: str = "") -> bytes:
        """Return the page that lists the problems, the site and the documents."""
        html = render_plain("site/preview.html", state=state, documents=_LISTED, notice=notice)
        return html.encode(errors="replace")
