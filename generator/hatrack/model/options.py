"""What a build can be asked for."""

from dataclasses import dataclass

from hatrack.model.documents import Kind

FORMATS = ("html", "pdf")
PAPERS = ("a4", "letter")
STYLES = ("color", "ink-saver", "large-print")
ENGINES = ("auto", "weasyprint", "browser")
DUPLEXES = ("long", "short", "fold")


@dataclass(frozen=True)
class Options:
    """Everything that can change what is in an output file."""

    kinds: tuple[Kind, ...] = tuple(Kind)
    formats: tuple[str, ...] = FORMATS
    paper: str | None = None  # None: the campaign's
    style: str | None = None
    fillable: bool = False
    duplex: str | None = None
    engine: str = "auto"
    packet: tuple[Kind, ...] | None = None  # its parts, in order. None: the campaign's
    changed: tuple[str, ...] = ()  # the ids of some parts, to make changes.pdf for the packet
