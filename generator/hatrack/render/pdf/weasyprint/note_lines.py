"""Filling the rest of a page with lines for notes, without the cost of a second layout."""

from typing import Any

from hatrack.render.pdf.weasyprint.boxes import edges, has_class, page_box, text_boxes, walk


def holds_only_note_lines(page: Any) -> bool:
    """Return whether a page has only empty notes, and so is not worth its paper."""
    root = page_box(page).children[0]
    ruled = any(has_class(inner, "to-foot") for inner in walk(root))
    notes = (box for box in walk(root) if has_class(box, "notes"))
    labels = {id(label) for box in notes for label in box.element.findall("p[@class='label']")}
    return ruled and all(id(text.element) in labels for text in text_boxes(root))


def extend_note_lines(page: Any) -> None:
    """Repeat the line of a `.to-foot` box for as long as the page has room."""
    box = page_box(page)
    ruled = next((inner for inner in walk(box) if has_class(inner, "to-foot")), None)
    if ruled is None or not ruled.children:
        return
    body = box.children[0].children[-1]
    room = box.content_box_y() + box.height - edges(body)[3]
    last = ruled.children[-1]
    pitch = last.margin_height()
    lines = []
    for number in range(1, int(room / pitch) + 1):
        line = last.copy()
        line.children = ()
        line.translate(dy=number * pitch)
        lines.append(line)
    ruled.children = (*ruled.children, *lines)
    ruled.height += len(lines) * pitch
