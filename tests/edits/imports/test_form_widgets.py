"""Forms whose answers are only in the pages' widgets, as some viewers save them."""

from pathlib import Path

import pypdf
import pytest
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from form_filling import fill_with_pdfium
from hatrack.files.imports.forms import read_form

FORM = Path(__file__).parent / "first_release/game-of-hats/nell.pdf"
ANSWERS = {"hat-1-x-1": True, "hat-2-x-1": False, "hat-1-next-drawback-1": "Hums"}


def stale_list(writer, widgets):
    blank = pypdf.PdfReader(FORM).root_object["/AcroForm"]["/Fields"]
    copies = (each.clone(writer, ignore_fields=["/P"]) for each in blank)
    writer.root_object["/AcroForm"][NameObject("/Fields")] = ArrayObject(copies)


def no_list(writer, widgets):
    del writer.root_object["/AcroForm"]


def states_without_values(writer, widgets):
    for widget in widgets:
        if widget["/FT"] == "/Btn":
            widget.pop("/V", None)


def states_with_stale_values(writer, widgets):
    blank = pypdf.PdfReader(FORM).get_fields()
    for widget in widgets:
        if widget["/FT"] == "/Btn":
            widget[NameObject("/V")] = NameObject(blank[widget["/T"]].get("/V", "/Off"))


def names_in_parents(writer, widgets):
    no_list(writer, widgets)
    for widget in widgets:
        keys = [NameObject(key) for key in ("/T", "/TU", "/FT", "/V") if key in widget]
        widget[NameObject("/Parent")] = DictionaryObject({key: widget.pop(key) for key in keys})


def with_a_sticky_note(writer, widgets):
    note = {"/Subtype": NameObject("/Text"), "/T": TextStringObject("name")}
    writer.pages[0]["/Annots"].append(DictionaryObject({NameObject(k): note[k] for k in note}))


@pytest.mark.parametrize(
    "resave",
    [
        *(stale_list, no_list, states_without_values, states_with_stale_values),
        *(names_in_parents, with_a_sticky_note),
    ],
)
def test_a_pdf_form_is_read_as_the_player_saw_it(tmp_path, resave):
    filled = fill_with_pdfium(FORM, ANSWERS, tmp_path / "filled.pdf")
    writer = pypdf.PdfWriter(clone_from=filled)
    annotations = (each.get_object() for page in writer.pages for each in page["/Annots"])
    resave(writer, [each for each in annotations if "/FT" in each])
    writer.write(tmp_path / "resaved.pdf")
    clean, form = (read_form(pdf.read_bytes()) for pdf in (filled, tmp_path / "resaved.pdf"))
    answers = {**form.texts, **form.ticks}
    assert {name: answers[name] for name in ANSWERS} == ANSWERS
    assert (answers, form.labels) == ({**clean.texts, **clean.ticks}, clean.labels)
