"""New evening's form: dealing what it asks for, with each fault traced to its field."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from flask import request

from hatrack import api
from hatrack.core import limits
from hatrack.core.diagnostics import CommandError, Diagnostic, UsageError
from hatrack.core.temporary import temporary_folder
from hatrack.core.text import quoted
from hatrack.model.adventures import LENGTHS
from hatrack.model.campaign import Campaign
from hatrack.model.options import DUPLEXES, PAPERS, STYLES
from hatrack.server.writes import RefusedError

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class Dealt:
    """An evening that has been written."""

    folder: Path
    answers: Mapping[str, str]  # which fill the form in again, if it is thrown away
    remarks: Sequence[str]
    names: Sequence[str]  # of the characters

    def remarks_on(self, campaign: Campaign) -> list[str]:
        """Return the remarks, less their advice on YAML. Who shares what is said as it is now."""
        lasting = (each for each in self.remarks if not any(name in each for name in self.names))
        sharing = campaign.game.views().sharing([loaded.sheet for loaded in campaign.party])
        return [*(re.sub(r" \([^()]*`[^()]*\)", "", remark) for remark in lasting), *sharing]


def answers() -> dict[str, str]:
    """Return the form that was sent. A page can't refill a file field, so its file is `kept`."""
    typed = request.form.to_dict()
    if (upload := request.files.get("sheet")) and upload.filename:
        upload.seek(0)
        data = b64encode(upload.read(limits.FILE_BYTES + 1)).decode()
        typed |= {"kept": data, "kept_name": upload.filename}
    return typed


def deal(parent: Path, typed: Mapping[str, str]) -> Dealt:
    """Write the evening that a form asks for in a new subfolder, or refuse the form."""
    options = _options(typed)
    folder = api.new_folder(parent, options.title)
    game = next(game for game in api.games() if game.key == options.game)
    plots = api.offered_plots(game, kids=True) if options.kids and options.tone else ()
    if plots and not any(plot.tone == options.tone for plot in plots):
        raise RefusedError("no such plot suits children; choose another tone", field="tone")
    # The lists become files for a moment, so that they are read just as a command reads them.
    with temporary_folder() as scratch:
        hats = _saved(scratch, "hats", typed) if game.props else None
        names, sheet = _saved(scratch, "names", typed), _saved_sheet(scratch, typed)
        if names and sheet:
            raise RefusedError("give either names or a sign-up sheet, but not both", field="names")
        options = replace(options, hats=hats, players=names or sheet or _count(typed))
        try:
            result = api.deal_one_shot(folder, options)
        except UsageError as error:  # the other settings were chosen from lists
            message = re.sub(r"^--title(:)?", lambda m: "" if m[1] else "this", str(error))
            raise RefusedError(message.strip(), field="title") from None
        except CommandError as error:
            field = "names" if names else "sheet" if sheet else ""
            raise RefusedError(str(error), field=field) from None
    if result.value is None:
        fault = next(each for each in result.diagnostics if each.severity == "error")
        raise _beside_its_field(fault, typed)
    pregens = result.value.pregens
    dealt = [str(character["name"]) for character in pregens.characters.values()]
    return Dealt(folder, typed, pregens.remarks, dealt)


def _beside_its_field(fault: Diagnostic, typed: Mapping[str, str]) -> RefusedError:
    place, field = fault.location, Path(fault.location.file).stem
    message = fault.message.replace(place.file, "this")
    if field == "names" and message.startswith("no heading"):  # few who type here have columns
        line = "".join(typed["names"].splitlines()[place.line - 1 : place.line])
        parts = re.split(r"[,;&\t]| and ", line)
        part = next((each for each in parts if re.search(r"[\d@:(]", each)), line).strip()
        message = f"{quoted(part)} is not just a name; type only names, such as Asha, Ben and Cy"
    return RefusedError(f"line {place.line}: {message}", field=field)


def _options(typed: Mapping[str, str]) -> "api.OneShotOptions":
    def chosen(field: str, choices: Sequence[T]) -> T | None:
        return next((choice for choice in choices if choice == typed.get(field)), None)

    usual = api.OneShotOptions()
    return api.OneShotOptions(
        title=" ".join(typed.get("title", "").split()) or usual.title,
        game=chosen("game", list(api.GAMES)) or usual.game,
        tone=chosen("tone", api.TONES),
        length=chosen("length", LENGTHS),
        kids=bool(typed.get("kids")),
        paper=chosen("paper", PAPERS) or usual.paper,
        style=chosen("style", STYLES) or usual.style,
        duplex=chosen("duplex", DUPLEXES),
    )


def _count(typed: Mapping[str, str]) -> int:
    with suppress(ValueError):
        if 1 <= (count := int(typed.get("count", ""))) <= limits.CHARACTER_FILES:
            return count
    most = f"{limits.CHARACTER_FILES:,}"
    raise RefusedError(f"type a number from 1 to {most}, or give their names", field="count")


def _saved(scratch: Path, field: str, typed: Mapping[str, str]) -> Path | None:
    """Return a file that holds a field's text, and has its name, unless it is blank."""
    if not (text := typed.get(field, "")).strip():
        return None
    (path := scratch / f"{field}.txt").write_bytes(text.encode(errors="replace"))
    return path


def _saved_sheet(scratch: Path, typed: Mapping[str, str]) -> Path | None:
    """Of the name that the file came with, only its ending is used, which says how to read it."""
    if "kept" not in typed:
        return None
    ending = re.search(r"\.[A-Za-z]{1,9}\Z", typed.get("kept_name", ""))
    path = scratch / f"sheet{ending[0] if ending else '.txt'}"
    try:
        path.write_bytes(b64decode(typed["kept"]))
    except ValueError:
        raise RefusedError("choose the file again", field="sheet") from None
    return path
