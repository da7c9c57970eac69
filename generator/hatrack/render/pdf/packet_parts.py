"""What a packet is made of, as plain values."""

from dataclasses import dataclass

from hatrack.model.outputs import Step
from hatrack.render.pdf.printer import PrintJob


@dataclass(frozen=True)
class PacketPart:
    """One handout. It has a bookmark and, when both sides are printed, starts a leaf."""

    kind: str  # the id under which the strip lists its pages
    title: str
    steps: tuple[Step, ...]
    one_sided: bool = False  # to be folded or cut, so its backs stay blank
    takes_strip: bool = False  # its first page has room at the foot for the list of contents
    spare_back: Step | None = None  # printed only where its last leaf would have a blank back

    @property
    def inputs(self) -> tuple[Step, ...]:
        """Every step that it may print."""
        return (*self.steps, *([self.spare_back] if self.spare_back else []))


@dataclass(frozen=True)
class TablePacket:
    """All that one table gets."""

    title: str
    parts: tuple[PacketPart, ...]
    strip: PrintJob | None = None  # the list of contents, still without its page numbers
