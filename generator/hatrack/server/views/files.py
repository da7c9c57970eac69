"""Files: any of the campaign's own, edited as text, with its problems at their lines."""

from http import HTTPStatus

from flask import Blueprint, Response, g, request, url_for

from hatrack import api
from hatrack.core.diagnostics import Diagnostic
from hatrack.server.pages import page
from hatrack.server.served import preview
from hatrack.server.writes import Done, accepted, writes

routes = Blueprint("files", __name__)


@routes.get("/files")
def files() -> Response:
    """Return the list of files, folder by folder."""
    root = preview().root
    folders: dict[str, list[str]] = {"": []}
    for name in api.own_files(root) if root.is_dir() else ():
        folders.setdefault(name.split("/")[0].lower() if "/" in name else "", []).append(name)
    return page(
        "files.html", folders=folders, problems=_problems(), addable=api.addable_files(root)
    )


@routes.post("/files")
@writes(files)
def add() -> Done:
    """Add a file, and open it."""
    kind, title = request.form.get("kind", ""), request.form.get("title", "")
    name = accepted(lambda: api.add_file(preview().root, kind, title), "title")
    return Done(url_for(".edit", name=name), [f"Added {name}."], after_undo=url_for(".files"))


@routes.get("/files/<path:name>")
def edit(name: str) -> Response:
    """Return a file's editor. After a refused save, it has what was typed as well."""
    read = api.read_file(preview().root, name)
    typed = request.form.get("text", "").replace("\r\n", "\n") if "refusal" in g else None
    return page(
        "file.html",
        HTTPStatus.OK if read.value else HTTPStatus.NOT_FOUND,
        name=name,
        file=read.value,
        typed=typed,
        overtaken=read.value is None or read.value.version != request.form.get("version"),
        problems=sorted({*_problems().get(name, ()), *read.diagnostics}),
    )


@routes.post("/files/<path:name>")
@writes(edit)
def save(name: str) -> Done:
    """Save a file, even with errors in it."""
    text, version = request.form["text"], request.form.get("version", "")
    changed = accepted(lambda: api.save_file(preview().root, name, text, version))
    lines = ["Saved." if changed else "Nothing had changed."]
    if changed and preview().refresh().campaign is None:
        lines = ["Saved, but there is an error. The other pages wait until you fix it or undo."]
    return Done(url_for(".edit", name=name), lines)


def _problems() -> dict[str, list[Diagnostic]]:
    by_name: dict[str, list[Diagnostic]] = {}
    for problem in list(preview().refresh().problems):
        by_name.setdefault(api.name_in(preview().root, problem.location.file), []).append(problem)
    return by_name
