"""Tracing what the page checks found back to the text that the user typed."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from hatrack.core.campaign import Campaign, Passage
from hatrack.core.diagnostics import Located, Place
from hatrack.core.outputs import Flaw, Output
from hatrack.core.text import fold, quoted
from hatrack.files.reading import label


def locate_flaws(
    campaign: Campaign, found: Iterable[tuple[Output, Sequence[Sequence[Flaw]]]]
) -> list[Located]:
    """Each output comes with the flaws of each of its steps. A text is warned of once."""
    problems: dict[object, Located] = {}
    missing: dict[Passage | None, set[str]] = {}

    @cache
    def holding(text: str) -> list[Passage]:
        if len(text) == 1:
            return [passage for passage in campaign.passages if text in passage.text]
        wanted = fold(text.rstrip("…"))
        return [p for p in (campaign.passages if wanted else ()) if wanted in fold(p.text)]

    for output, steps in found:
        for flaw in (flaw for flaws in steps for flaw in flaws):
            passages = holding(flaw.text)
            if flaw.code == "stylesheet":
                at = re.search(r" at (\d+):(\d+)", flaw.message)
                place = Place(
                    label(campaign.root / "style.css"), *map(int, at.groups() if at else ())
                )
                problems[flaw] = place.warning(flaw.code, flaw.message)
            elif flaw.code == "missing-glyph":
                for passage in passages or (None,):
                    missing.setdefault(passage, set()).add(flaw.text)
            else:
                own = [passage for passage in passages if passage.place.file == output.source]
                passage = next(iter(own or passages), None)
                message = f"{flaw.message} in {output.path.rpartition('/')[2]}"
                warning = _warning(
                    campaign, passage, flaw.code, message + "; shorten it" * bool(passage)
                )
                problems.setdefault(passage or flaw.message, warning)
    for passage, characters in missing.items():
        shown = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(characters)[:12])
        message = (
            f"no font can draw {shown}, so a box prints instead; "
            "install a font that has it, such as one of the Noto family, and build with --force"
        )
        problems["glyphs", passage] = _warning(campaign, passage, "missing-glyph", message)
    return list(problems.values())


def _warning(campaign: Campaign, passage: Passage | None, code: str, message: str) -> Located:
    if passage is None:
        return Place(label(campaign.root / "campaign.yaml")).warning(code, message)
    owner = f" of {quoted(passage.owner)}" if passage.owner else ""
    return passage.place.warning(code, f"`{passage.key}`{owner}: {message}")
