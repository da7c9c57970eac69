"""The pieces of PDF work, as plain values that can be compared and sent to a worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hatrack.model.outputs import Shared, Step, StepResult, key_of
from hatrack.render.pdf.engines import load_printer
from hatrack.render.pdf.packet_parts import TablePacket
from hatrack.render.pdf.pieces import print_document
from hatrack.render.pdf.printer import PrintJob


@dataclass(frozen=True)
class Layout:
    """One HTML document, printed."""

    job: PrintJob
    inputs = ()
    needs_printer = True

    @property
    def key(self) -> str:
        """A hash of the job."""
        return self.job.key

    @property
    def weight(self) -> int:
        """The length of its HTML."""
        return len(self.job.html)

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return the PDF."""
        return print_document(self.job, load_printer(), shared)


@dataclass(frozen=True)
class Merge:
    """Several PDFs, one after another."""

    inputs: tuple[Step, ...]
    duplex: str | None = None
    weight = 1
    needs_printer = False

    @cached_property
    def key(self) -> str:
        """A hash of its inputs and its flip edge."""
        return key_of("merge", self.duplex, *(step.key for step in self.inputs))

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return the joined PDF."""
        from hatrack.render.pdf.merge import merge

        return StepResult(merge(inputs, self.duplex))


@dataclass(frozen=True)
class Impose:
    """Half-size pages, paired on whole sheets for folding."""

    pages: Step
    weight = 1
    needs_printer = False

    @cached_property
    def key(self) -> str:
        """A hash of its input."""
        return key_of("impose", self.pages.key)

    @property
    def inputs(self) -> Sequence[Step]:
        """The half-size pages."""
        return (self.pages,)

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return the booklet."""
        from hatrack.render.pdf.impose import impose

        return StepResult(impose(inputs[0]))


@dataclass(frozen=True)
class Packet:
    """The handouts for one table, or for several in turn."""

    title: str
    tables: tuple[TablePacket, ...]
    duplex: str | None
    weight = 1
    needs_printer = True

    @cached_property
    def key(self) -> str:
        """A hash of each table's parts and strip."""
        shape = [
            (
                table.title,
                table.strip and table.strip.key,
                [(part.title, len(part.steps)) for part in table.parts],
            )
            for table in self.tables
        ]
        return key_of("packet", self.title, self.duplex, shape, *(s.key for s in self.inputs))

    @property
    def inputs(self) -> Sequence[Step]:
        """The steps of every part, in order."""
        return [step for table in self.tables for part in table.parts for step in part.inputs]

    def run(self, inputs: Sequence[bytes], shared: Shared) -> StepResult:
        """Return the packet."""
        from hatrack.render.pdf.packet import PacketWriter

        packet = PacketWriter(self.title, self.duplex, self.inputs, inputs)
        for table in self.tables:
            packet.add_table(table, load_printer(), bookmarked=len(self.tables) > 1)
        return packet.result()
