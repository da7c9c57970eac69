"""A PDF's form fields, however the viewer saved them."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice

from pypdf import DocumentInformation, PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    StreamObject,
    create_string_object,
)

from hatrack.core import limits
from hatrack.core.text import quoted
from hatrack.files.imports.typed_text import plain_text
from hatrack.model.imports.form import SNAPSHOT_KEY, Form, Snapshot, SourceError

MOST_PAGES = 100
MOST_FIELDS = 5_000
_MOST_PARENTS = 20  # in a damaged file, they may form a loop

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it repairs what it warns of


def read_form(data: bytes) -> Form:
    """Return the form in a PDF, or raise an error that says why there is none."""
    with _as_damage():
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            message = "this PDF has a password; save a copy without one, and import that"
            raise SourceError("unreadable", message)
        fields = _fields(reader)
        values = {name: _text(field.get("/V")) for name, field in fields.items()}
        boxes = {name: field for name, field in fields.items() if _text(field["/FT"]) == "Btn"}
        # A box shows its state, /AS, whatever its value is.
        states = {name: _text(box.get("/AS")) or values[name] for name, box in boxes.items()}
        labels = {name: _text(field.get("/TU")) or name for name, field in fields.items()}
        about = reader.metadata or DocumentInformation()
        title, snapshot = _text(about.get("/Title")), _text(about.get(f"/{SNAPSHOT_KEY}"))
    if not fields:
        raise SourceError(
            "no-fields",
            "this PDF has no form fields, so it is a scan, a copy made by printing to PDF, or a "
            "sheet built without --fillable; ask the player to fill in a --fillable sheet and use "
            "Save, or type what it says into the site's builder or `hatrack log`",
        )
    texts = {name: value for name, value in values.items() if name not in boxes}
    if long := next((name for name, text in texts.items() if len(text) > limits.LONG_TEXT), None):
        message = f"the box {quoted(labels[long])} is over the limit of {limits.LONG_TEXT:,}"
        raise SourceError("limit", f"{message} characters; shorten it, and save the form")
    ticks = {name: state not in ("", "Off") for name, state in states.items()}
    return Form(texts, ticks, labels, title, _snapshot(snapshot), partial(_printed_words, reader))


def _fields(reader: PdfReader) -> dict[str, dict[str, object]]:
    """Each field by name. The player saw the pages' widgets; the form's list may be stale."""
    listed = reader.get_fields() or {}
    fields = {_text(name): dict(field) for name, field in listed.items()}
    for page in islice(reader.pages, MOST_PAGES):
        if isinstance(annotations := _resolved(page.get("/Annots")), ArrayObject):
            fields |= {name: field for name, field in map(_field, annotations) if "/FT" in field}
    fields = {name: field for name, field in fields.items() if name and "/FT" in field}
    if len(fields) > MOST_FIELDS or len(reader.pages) > MOST_PAGES:
        message = f"this PDF is over the limit of {MOST_PAGES} pages or {MOST_FIELDS:,} fields"
        raise SourceError("limit", f"{message}; import one character's form at a time")
    return fields


def _field(widget: object) -> tuple[str, dict[str, object]]:
    """A widget's full name, and its keys with those that it inherits."""
    chain: list[DictionaryObject] = []
    while isinstance(widget := _resolved(widget), DictionaryObject) and len(chain) < _MOST_PARENTS:
        chain.insert(0, widget)
        widget = widget.get("/Parent")
    name = ".".join(_text(each["/T"]) for each in chain if "/T" in each)
    return name, {key: value for each in chain for key, value in each.items()}


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except SourceError:
        raise
    except Exception:  # pypdf raises errors of many types for a damaged file
        message = "this PDF is damaged or incomplete; ask the player to save and send it again"
        raise SourceError("unreadable", message) from None


def _resolved(value: object) -> object:
    return getattr(value, "get_object", lambda: value)()


def _text(value: object) -> str:
    value = _resolved(value)
    if isinstance(value, StreamObject):  # as some viewers save a long text
        value = create_string_object(value.get_data())
    if isinstance(value, NameObject):
        return value.removeprefix("/")
    return plain_text(value) if isinstance(value, str) else ""


def _snapshot(text: str) -> Snapshot | None:
    with suppress(ValueError):
        snapshot = Snapshot.model_validate_json(text)
        return Snapshot(
            stem=plain_text(snapshot.stem),
            name=plain_text(snapshot.name),
            campaign=plain_text(snapshot.campaign),
            tallies={plain_text(key): count for key, count in snapshot.tallies.items()},
        )
    return None


def _printed_words(reader: PdfReader) -> str:
    with _as_damage():
        return " ".join(word for page in reader.pages for word in page.extract_text().split())
