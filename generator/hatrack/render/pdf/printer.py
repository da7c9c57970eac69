"""What turns HTML into a PDF. The rest of Hatrack knows a printer by this interface alone."""

from dataclasses import dataclass
from typing import Protocol

from hatrack.core.documents import OnePage
from hatrack.core.outputs import StepResult
from hatrack.render.assets import Face


@dataclass(frozen=True)
class PrintJob:
    """An HTML document, with everything that it may read."""

    html: str
    css: str
    own_css: str  # the campaign's
    faces: tuple[Face, ...]
    files: tuple[tuple[str, bytes], ...]  # by the address that the HTML or the CSS uses
    tagged: bool = False  # PDF/UA-1
    fillable: bool = False
    one_page: OnePage = "no"


class Printer(Protocol):
    """HTML in; a PDF and its layout warnings out."""

    def __call__(self, job: PrintJob) -> StepResult:
        """Return the PDF, and a warning for each fault found on its pages."""
