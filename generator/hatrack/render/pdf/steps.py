"""The pieces of PDF work, as plain values that can be compared and sent to a worker."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from hatrack.core.outputs import Step, StepResult
from hatrack.render.assets import Face


def _digest(*parts: object) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode(errors="surrogatepass")
        digest.update(len(data).to_bytes(8) + data)
    return digest.hexdigest()


@dataclass(frozen=True)
class Layout:
    """An HTML document, with everything that it may read."""

    html: str
    css: str
    own_css: str
    faces: tuple[Face, ...]
    files: tuple[tuple[str, bytes], ...]
    tagged: bool = False  # PDF/UA-1
    fillable: bool = False
    one_page: Literal["no", "if it can", "promised"] = "no"
    needs_pango = True

    @cached_property
    def key(self) -> str:
        files = (part for file in self.files for part in file)
        settings = self.tagged, self.fillable, self.one_page
        return _digest("layout", self.html, self.css, self.own_css, settings, *files)

    @property
    def inputs(self) -> Sequence[Step]:
        return ()

    @property
    def weight(self) -> int:
        return len(self.html)

    def run(self, inputs: Sequence[bytes]) -> StepResult:
        from hatrack.render.pdf.weasyprint.layout import lay_out

        return lay_out(self)


@dataclass(frozen=True)
class Merge:
    inputs: tuple[Step, ...]
    duplex: str | None = None
    weight = 1
    needs_pango = False

    @cached_property
    def key(self) -> str:
        return _digest("merge", self.duplex, *(step.key for step in self.inputs))

    def run(self, inputs: Sequence[bytes]) -> StepResult:
        from hatrack.render.pdf.merge import merge

        return StepResult(merge(inputs, self.duplex))


@dataclass(frozen=True)
class Impose:
    """Half-size pages, paired on whole sheets for folding."""

    pages: Step
    weight = 1
    needs_pango = False

    @cached_property
    def key(self) -> str:
        return _digest("impose", self.pages.key)

    @property
    def inputs(self) -> Sequence[Step]:
        return (self.pages,)

    def run(self, inputs: Sequence[bytes]) -> StepResult:
        from hatrack.render.pdf.impose import impose

        return StepResult(impose(inputs[0]))


@dataclass(frozen=True)
class PacketPart:
    """A line on the packet's cover, and a bookmark."""

    title: str
    parts: tuple[Step, ...]
    one_sided: bool = False  # to be folded, so its backs stay blank
    kind: str = ""


@dataclass(frozen=True)
class Packet:
    cover: Layout  # its page numbers are filled in once the handouts are laid out
    handouts: tuple[PacketPart, ...]
    duplex: str | None
    weight = 1
    needs_pango = True

    @cached_property
    def key(self) -> str:
        shape = [(h.title, len(h.parts), h.one_sided) for h in self.handouts]
        return _digest("packet", self.cover.key, self.duplex, shape, *(s.key for s in self.inputs))

    @property
    def inputs(self) -> Sequence[Step]:
        return [part for handout in self.handouts for part in handout.parts]

    def run(self, inputs: Sequence[bytes]) -> StepResult:
        from hatrack.render.pdf.packet import assemble

        return assemble(self, inputs)
