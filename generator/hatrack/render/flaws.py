"""Tracing what the page checks found back to the text that the user typed."""

import re
from collections.abc import Iterable

from hatrack.core.campaign import Campaign, Passage
from hatrack.core.outputs import Flaw, Output
from hatrack.core.problems import Located, Place
from hatrack.core.words import fold, quoted
from hatrack.sources.files import label


def locate_flaws(campaign: Campaign, output: Output, flaws: Iterable[Flaw]) -> list[Located]:
    problems = []
    missing: dict[Passage | None, str] = {}
    for flaw in flaws:
        if flaw.code == "stylesheet":
            line = re.search(r" at (\d+):(\d+)", flaw.message)
            place = Place(label(campaign.root / "style.css"), *map(int, line.groups() if line else ()))
            problems.append(place.warning(flaw.code, flaw.message))
            continue
        passages = _holding(flaw.text, campaign, output)
        if flaw.code == "missing-glyph":
            for passage in passages or [None]:
                missing[passage] = missing.get(passage, "") + flaw.text
        else:
            message = f"{flaw.message} in {output.path.rpartition('/')[2]}"
            mend = "; shorten it" if passages else ""
            problems.append(_warning(campaign, next(iter(passages), None), flaw.code, message + mend))
    for passage, characters in missing.items():
        shown = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(set(characters))[:12])
        message = (
            f"no font can draw {shown}, so a box prints instead; "
            "install a font that has it, such as one of the Noto family, and build with --force"
        )
        problems.append(_warning(campaign, passage, "missing-glyph", message))
    return problems


def _holding(text: str, campaign: Campaign, output: Output) -> list[Passage]:
    """The passages with this text; only the sheet's own, if it has any."""
    wanted = text if len(text) == 1 else fold(text.rstrip("…"))
    found = [
        passage
        for passage in (campaign.passages if wanted else ())
        if wanted in (passage.text if len(text) == 1 else fold(passage.text))
    ]
    return [passage for passage in found if passage.place.file == output.source] or found


def _warning(campaign: Campaign, passage: Passage | None, code: str, message: str) -> Located:
    if passage is None:
        return Place(label(campaign.root / "campaign.yaml")).warning(code, message)
    owner = f" of {quoted(passage.owner)}" if passage.owner else ""
    return passage.place.warning(code, f"`{passage.key}`{owner}: {message}")
