"""Laying out one document with WeasyPrint, which can read nothing but the job's own files."""

import atexit
import logging
import mimetypes
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from hatrack.core.diagnostics import CommandError
from hatrack.core.temporary import temporary_folder
from hatrack.model.outputs import LayoutWarning, StepResult
from hatrack.render.assets import Face, spaced_bytes
from hatrack.render.pdf.printer import BASE_URL, PrintJob, fitted
from hatrack.render.pdf.weasyprint.note_lines import extend_note_lines, holds_only_note_lines
from hatrack.render.pdf.weasyprint.overflow import overflows
from hatrack.render.pdf.weasyprint.patches import apply_patches

apply_patches()

_OWN_PICTURE = re.compile(r"url\(own/\w+\.(png|jpg|webp|svg)\)")
_PICTURE_FAULTS = {
    "overflow": "a picture named here leaves too little room for some text; use a smaller one",
    "missing-glyph": "a picture named here has letters that no font can draw; save it as a PNG",
}


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """A source of files that holds the job's own, and can open nothing else."""

    _fail_on_errors = False

    def __init__(self, files: Mapping[str, bytes | Face]) -> None:
        self.files = files  # with no call to the parent, it has no means to open anything

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith(("data:image/png;", "data:image/jpeg;")):  # inside a cleaned SVG
            return URLFetcher(allowed_protocols=["data"]).fetch(url)
        content = self.files[url.removeprefix(BASE_URL)]
        data = content if isinstance(content, bytes) else spaced_bytes(content)
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class _Listener(logging.Handler):
    """A log handler that keeps WeasyPrint's complaints as layout warnings."""

    def __init__(self, code: str, layout_warnings: list[LayoutWarning]) -> None:
        super().__init__(logging.WARNING)
        self.code, self.layout_warnings = code, layout_warnings

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.layout_warnings.append(LayoutWarning("missing-glyph", "", str(record.args[0])))
        else:
            said = record.getMessage().replace(BASE_URL, "").rstrip(".")
            self.layout_warnings.append(
                LayoutWarning(self.code, f"the PDF leaves something out ({said})")
            )


@contextmanager
def _listening(code: str, layout_warnings: list[LayoutWarning]) -> Iterator[None]:
    logger, listener = logging.getLogger("weasyprint"), _Listener(code, layout_warnings)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)


@dataclass(frozen=True)
class _Styles:
    """Parsed stylesheets, with their fonts and what WeasyPrint said of them."""

    fonts: Any
    sheets: list[Any]
    layout_warnings: list[LayoutWarning]


@cache
def _fonts_folder() -> Path:
    """Return a folder that lasts as long as this process."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(temporary_folder())


@lru_cache(maxsize=2)
def _styles(css: str, own_css: str, files: tuple[tuple[str, bytes | Face], ...]) -> _Styles:
    """Parsed once for all of a worker's documents."""
    styles = _Styles(FontConfiguration(), [], [])
    # WeasyPrint copies fonts to a folder. One of its own making would be left behind by a kill.
    styles.fonts._folder = Path(mkdtemp(dir=_fonts_folder()))
    fetcher = _Fetcher(dict(files))
    for text, code in ((css, "render"), (own_css, "stylesheet")):
        with _listening(code, styles.layout_warnings):
            sheet = CSS(
                string=text, base_url=BASE_URL, url_fetcher=fetcher, font_config=styles.fonts
            )
        styles.sheets.append(sheet)
    styles.fonts._folder = None  # or a forked worker that drops these would delete its parent's
    return styles


def print_pdf(job: PrintJob) -> StepResult:
    """Return the PDF, and a warning for each fault found on its pages."""
    try:
        return _blaming_stylesheet_pictures(job, _print(job))
    except Exception as error:
        # Any other failure is our bug, and deserves its traceback.
        if not (job.own_css or any(name.startswith("own/") for name, _ in job.files)):
            raise
        raise CommandError(
            f"a page can't be laid out ({error!r}); try without the campaign's style.css, "
            "and with any SVG of its own saved as a PNG"
        ) from None


def _blaming_stylesheet_pictures(job: PrintJob, result: StepResult) -> StepResult:
    """Return it with style.css blamed for each fault that goes away without its pictures."""
    faults = {fault for fault in result.layout_warnings if fault.code != "stylesheet"}
    plain = replace(job, own_css=_OWN_PICTURE.sub("none", job.own_css))
    if not faults or plain == job:
        return result
    faults -= set(_print(plain).layout_warnings)
    blamed = (
        LayoutWarning("stylesheet", _PICTURE_FAULTS.get(fault.code, fault.message))
        if fault in faults
        else fault
        for fault in result.layout_warnings
    )
    return StepResult(result.pdf, tuple(dict.fromkeys(blamed)))


def _drop_empty_notes(document: Any) -> None:
    if len(document.pages) > 1 and holds_only_note_lines(document.pages[-1]):
        document.pages.pop()


def _print(job: PrintJob) -> StepResult:
    own_files = tuple(file for file in job.files if file[0] in job.own_css)
    fonts = ((f"fonts/{face.file_name}", face) for face in job.faces)
    styles = _styles(job.css, job.own_css, (*fonts, *own_files))
    options = {"pdf_variant": "pdf/ua-1"} if job.tagged else {}

    def render(classes: str) -> tuple[Any, list[LayoutWarning]]:
        layout_warnings = list(styles.layout_warnings)
        html = HTML(string=job.html, base_url=BASE_URL, url_fetcher=_Fetcher(dict(job.files)))
        root = html.etree_element
        root.set("class", f"{root.get('class', '')} {classes}")
        for items in root.iterfind(".//ol[@start]"):  # WeasyPrint takes this from CSS alone
            items.set("style", f"counter-reset: list-item {int(items.get('start')) - 1}")
        with _listening("render", layout_warnings):
            document = html.render(styles.fonts, stylesheets=styles.sheets, **options)
        if not job.fillable:  # a form would rather be compact than lose its field for notes
            _drop_empty_notes(document)
        return document, layout_warnings

    document, layout_warnings = fitted(job, render, lambda each: len(each[0].pages))
    _drop_empty_notes(document)
    if job.one_page == "promised" and len(document.pages) > 1:
        layout_warnings.append(
            LayoutWarning("overflow", f"the text runs to {len(document.pages)} pages, not one,")
        )

    for page in document.pages:
        extend_note_lines(page)
        layout_warnings += overflows(page)
    finisher = None
    if job.fillable:
        from hatrack.render.pdf.weasyprint.forms import make_fillable  # slow to import

        finisher = make_fillable(document)
    with _listening("render", layout_warnings):
        pdf = document.write_pdf(finisher=finisher, **options)
    return StepResult(pdf, tuple(dict.fromkeys(layout_warnings)))
