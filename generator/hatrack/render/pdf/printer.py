"""What turns HTML into a PDF. The rest of Hatrack knows a printer by this interface alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from hatrack.model.documents import OnePage
from hatrack.model.outputs import StepResult, key_of
from hatrack.render.assets import Face

T = TypeVar("T")

# It names no real place, so nothing resolves to the disk or a network.
BASE_URL = "https://assets.invalid/"
# Classes that the stylesheets answer with less space, tried in turn.
_COMPACT_CLASSES = ("tight", "tight tighter", "tight tighter tightest")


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
    most_pages: int = 0  # it is made compact if that saves one page more than this
    shares_pieces: bool = False  # those that hold only bundled text, with other campaigns
    first_page: int | None = None  # its number, if this is one piece of a document

    @cached_property
    def key(self) -> str:
        """A hash of all of it."""
        files = (part for file in self.files for part in file)
        settings = self.tagged, self.fillable, self.one_page, self.most_pages, self.shares_pieces
        return key_of("layout", self.html, self.css, self.own_css, settings, *files)


class Printer(Protocol):
    """HTML in; a PDF and its layout warnings out."""

    def __call__(self, job: PrintJob) -> StepResult:
        """Return the PDF, and a warning for each fault found on its pages."""


def fitted(job: PrintJob, lay_out: Callable[[str], T], pages: Callable[[T], int]) -> T:
    """Return a job laid out, with the first classes that save it one page too many."""
    roomy = lay_out("")
    if not job.most_pages or pages(roomy) != job.most_pages + 1:
        return roomy
    compact = map(lay_out, _COMPACT_CLASSES)
    return next((each for each in compact if pages(each) <= job.most_pages), roomy)
