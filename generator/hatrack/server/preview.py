"""A campaign kept built in a temporary folder, with each PDF made when it is first asked for."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from hatrack.build.step_cache import StepCache, with_inputs
from hatrack.build.workers import run_steps
from hatrack.core.campaign import Campaign
from hatrack.core.diagnostics import Diagnostic, InputError, Location, has_errors
from hatrack.core.options import Options
from hatrack.core.outputs import Output
from hatrack.files.campaign import load_campaign
from hatrack.files.reading import display_path
from hatrack.files.writing import write_whole
from hatrack.render.plan import plan
from hatrack.render.print.layout_warnings import locate_layout_warnings
from hatrack.render.print.printouts import titles
from hatrack.render.templating import render_plain


@dataclass(frozen=True)
class State:
    version: str = ""
    campaign: Campaign | None = None  # None while there are errors
    outputs: dict[str, Output] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)


class Preview:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        self.state = State()
        self._builds = 0
        self._written: dict[str, bytes] = {}
        self._step_cache = StepCache(folder / "steps", "")
        self._step_cache.folder.mkdir()
        self._printing = Lock()  # WeasyPrint is not safe across threads

    def rebuild(self) -> None:
        self._builds += 1
        version = f"{self.folder.name}-{self._builds}"
        try:
            campaign, problems = load_campaign(self.root)
            if has_errors(problems):
                raise InputError(*problems)
            planned = plan(campaign, Options())
            for output in planned.outputs:
                self._write(output)
        except InputError as error:
            self.state = State(version, problems=sorted(set(error.problems)))
        except OSError as error:  # such as a folder renamed while it was being read
            location = Location(display_path(Path(error.filename or self.root)))
            self.state = State(
                version, problems=[location.error("unreadable", str(error.strerror))]
            )
        else:
            outputs = {output.path: output for output in planned.outputs}
            self.state = State(version, campaign, outputs, sorted({*problems, *planned.problems}))

    def _write(self, output: Output) -> None:
        if isinstance(output.content, bytes) and self._written.get(output.path) != output.content:
            path = self.folder / output.path
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, output.content)
            self._written[output.path] = output.content

    def read(self, state: State, output: Output) -> bytes:
        step = output.content
        if isinstance(step, bytes):
            return (self.folder / output.path).read_bytes()
        with self._printing:
            layout_warnings = run_steps(
                [step],
                self._step_cache,
                jobs=1,
                force=False,
                progress=lambda _: nullcontext(lambda: None),
            )
            assert state.campaign
            found = [layout_warnings[self._step_cache.name(part)] for part in with_inputs(step)]
            warnings = locate_layout_warnings(state.campaign, [(output, found)])
            state.problems.extend(warning for warning in warnings if warning not in state.problems)
            return self._step_cache.pdf(self._step_cache.name(step))

    def first_page(self, state: State, notice: str = "") -> bytes:
        campaign = state.campaign
        documents = titles(campaign.game) if campaign else {}
        html = render_plain("site/preview.html", state=state, documents=documents, notice=notice)
        return html.encode(errors="replace")
