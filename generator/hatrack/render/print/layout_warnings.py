"""Tracing what the page checks found back to the text that the user typed."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from hatrack.core.diagnostics import Diagnostic, Location
from hatrack.core.text import match_key, quoted
from hatrack.files.reading import display_path
from hatrack.model.campaign import Campaign, SourceText
from hatrack.model.outputs import LayoutWarning, Output


def locate_layout_warnings(
    campaign: Campaign, found: Iterable[tuple[Output, Sequence[Sequence[LayoutWarning]]]]
) -> list[Diagnostic]:
    """Return the outputs' layout warnings, each at the typed text that caused it."""
    problems: dict[object, Diagnostic] = {}
    missing: dict[SourceText | None, set[str]] = {}

    @cache
    def holding(text: str) -> list[SourceText]:
        if len(text) == 1:
            return [
                source_text for source_text in campaign.source_texts if text in source_text.text
            ]
        wanted = match_key(text.rstrip("…"))
        return [p for p in (campaign.source_texts if wanted else ()) if wanted in match_key(p.text)]

    for output, steps in found:
        for layout_warning in (
            layout_warning for layout_warnings in steps for layout_warning in layout_warnings
        ):
            source_texts = holding(layout_warning.text)
            if layout_warning.code == "stylesheet":
                at = re.search(r" at (\d+):(\d+)", layout_warning.message)
                line, column = map(int, at.groups()) if at else (1, 1)
                location = Location(display_path(campaign.root / "style.css"), line, column)
                problems[layout_warning] = location.warning(
                    layout_warning.code, layout_warning.message
                )
            elif layout_warning.code == "missing-glyph":
                for source_text in source_texts or (None,):
                    missing.setdefault(source_text, set()).add(layout_warning.text)
            else:
                own = [
                    source_text
                    for source_text in source_texts
                    if source_text.location.file == output.source
                ]
                source_text = next(iter(own or source_texts), None)
                message = f"{layout_warning.message} in {output.path.rpartition('/')[2]}"
                warning = _warning(
                    campaign,
                    source_text,
                    layout_warning.code,
                    message + "; shorten it" * bool(source_text),
                )
                problems.setdefault(source_text or layout_warning.message, warning)
    for source_text, characters in missing.items():
        shown = ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(characters)[:12])
        message = (
            f"no font can draw {shown}, so a box prints instead; "
            "install a font that has it, such as one of the Noto family, and build with --force"
        )
        problems["glyphs", source_text] = _warning(campaign, source_text, "missing-glyph", message)
    return list(problems.values())


def _warning(
    campaign: Campaign, source_text: SourceText | None, code: str, message: str
) -> Diagnostic:
    if source_text is None:
        return Location(display_path(campaign.root / "campaign.yaml")).warning(code, message)
    owner = f" of {quoted(source_text.owner)}" if source_text.owner else ""
    return source_text.location.warning(code, f"`{source_text.key}`{owner}: {message}")
