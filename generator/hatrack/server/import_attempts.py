"""The imports that have been started in the browser, each as far as it has got."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from werkzeug import Request

from hatrack import api
from hatrack.core.diagnostics import CommandError, Diagnostic
from hatrack.model.imports.questions import Answers
from hatrack.model.imports.source import Source

_IMPORTS_KEPT = 10


@dataclass(frozen=True)
class Import:
    """One import, as far as it has got."""

    sources: Sequence[Source]
    plan: "api.ImportPlan | None" = None  # None: it was refused
    problems: Sequence[Diagnostic] = ()
    failure: str = ""  # one that belongs to no source
    done: bool = False
    answers: Answers = field(default_factory=dict)

    @property
    def awaits_a_yes(self) -> bool:
        """Whether there is anything to write, which has not been written."""
        return bool(self.plan and (self.plan.new_files or self.plan.logs)) and not self.done


class Imports:
    """The last few imports into one campaign, each under a key that can't be guessed."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._by_key: dict[str, Import] = {}
        self._lock = Lock()

    def get(self, key: str) -> Import | None:
        """Return an import, unless it is too old."""
        return self._by_key.get(key)

    def start(self, request: Request) -> str:
        """Work out what a form's link and files would do, and return the import's key."""
        files = [file for file in request.files.getlist("files") if file.filename]
        sources = [Source(file.filename or "", file.read()) for file in files]
        if (text := request.form.get("link", "")).strip():
            sources.append(Source.pasted(text))
        if sources:
            started = self._attempt(sources, {})
        else:
            started = Import((), failure="paste a link or choose a file first")
        key = secrets.token_urlsafe(8)
        with self._lock:
            self._by_key = dict([*self._by_key.items(), (key, started)][-_IMPORTS_KEPT:])
        # The builder's button has already said that it adds the character.
        if "add" in request.form and started.plan and not started.plan.logs:
            self.agree(key)
        return key

    def answer(self, key: str, form: Mapping[str, str]) -> None:
        """Work an import out again, with a form's answer to one of its questions."""
        with self._lock:
            if (shown := self.get(key)) and not shown.done:
                answers = {**shown.answers, form["question"]: form.get("answer") == "yes"}
                self._by_key[key] = self._attempt(shown.sources, answers)

    def agree(self, key: str) -> None:
        """Write just what an import showed. Agreeing twice does no more."""
        with self._lock:
            if (shown := self.get(key)) and shown.awaits_a_yes:
                self._by_key[key] = self._attempt(shown.sources, shown.answers, shown.plan)

    def _attempt(
        self, sources: Sequence[Source], answers: Answers, agreed: "api.ImportPlan | None" = None
    ) -> Import:
        try:
            if agreed:
                result = api.apply_import(self._root, sources, agreed, answers=answers)
            else:
                result = api.plan_import(self._root, sources, answers=answers)
        except (CommandError, OSError) as error:
            return Import((), failure=str(error))
        return Import(sources, result.value, result.diagnostics, done=bool(agreed), answers=answers)
