"""Filling in a PDF form and saving it, as the viewers built on pdfium and on poppler do.

Each takes the values by field name: a text to type, or whether a box should be ticked.
"""

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_ushort, c_void_p
from ctypes.util import find_library
from functools import cache

import pypdf
import pypdfium2
from pypdfium2 import raw


def widgets(pdf):
    """Each field's page number and annotation, by name."""
    pages = enumerate(pypdf.PdfReader(pdf).pages)
    found = ((n, each.get_object()) for n, page in pages for each in page.get("/Annots", ()))
    return {widget["/T"]: (number, widget) for number, widget in found if "/T" in widget}


def fill_with_pdfium(pdf, values, saved):
    """Click each field and type, as in Chrome and Edge."""
    fields = widgets(pdf)
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        form, pages = document.formenv, list(document)
        for name, value in values.items():
            number, widget = fields[name]
            if value is (widget.get("/AS", "/Off") != "/Off"):
                continue
            left, top, right, bottom = map(float, widget["/Rect"])
            for click in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                click(form, pages[number], 0, (left + right) / 2, (top + bottom) / 2)
            if isinstance(value, str):
                typed = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                raw.FORM_SelectAllText(form, pages[number])
                raw.FORM_ReplaceSelection(
                    form, pages[number], ctypes.cast(typed, POINTER(c_ushort))
                )
            raw.FORM_ForceToKillFocus(form)
        document.save(saved)
    return saved


class _List(ctypes.Structure):
    pass


class _FieldMapping(ctypes.Structure):
    _fields_ = (("area", ctypes.c_double * 4), ("field", c_void_p))


_List._fields_ = (("data", POINTER(_FieldMapping)), ("next", POINTER(_List)))


@cache
def _poppler(name, returns, *takes):
    function = getattr(ctypes.CDLL(find_library("poppler-glib")), f"poppler_{name}")
    function.restype, function.argtypes = returns, takes
    return function


def fill_with_poppler(pdf, values, saved):
    """Set each field through poppler's GLib interface, as Evince does."""
    source, target = (path.absolute().as_uri().encode() for path in (pdf, saved))
    open_file = _poppler("document_new_from_file", c_void_p, c_char_p, c_char_p, c_void_p)
    document, fields = open_file(source, None, None), {}
    for number in range(_poppler("document_get_n_pages", c_int, c_void_p)(document)):
        page = _poppler("document_get_page", c_void_p, c_void_p, c_int)(document, number)
        item = _poppler("page_get_form_field_mapping", POINTER(_List), c_void_p)(page)
        while item:
            field, item = item.contents.data.contents.field, item.contents.next
            fields[_poppler("form_field_get_name", c_char_p, c_void_p)(field).decode()] = field
    for name, value in values.items():
        if isinstance(value, str):
            set_text = _poppler("form_field_text_set_text", None, c_void_p, c_char_p)
            set_text(fields[name], value.encode())
        else:
            _poppler("form_field_button_set_state", None, c_void_p, c_int)(fields[name], value)
    assert _poppler("document_save", c_int, c_void_p, c_char_p, c_void_p)(document, target, None)
    return saved


VIEWERS = {"pdfium": fill_with_pdfium, "poppler": fill_with_poppler}
