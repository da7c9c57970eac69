"""Carrying the tags that screen readers follow from several PDFs into one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
)

from hatrack.render.pdf.unparsed import Unparsed

_WRAPPERS = ("/Span", "/NonStruct")
_PLAIN_KEYS = {"/Type", "/S", "/K", "/P", "/Pg"}


class TagTree:
    """The structure tree of a joined PDF, in which each part's own tree is one branch."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        # A page or a link holds a number, and this list gives the tags that each number leads to.
        self._parents = ArrayObject()

    def add(self, part: PdfReader, copies: Sequence[PageObject]) -> None:
        """Add the tags of a part, whose pages and links have just been copied."""
        root: Any = part.root_object.get("/StructTreeRoot")
        if root is None:
            return
        numbers = root["/ParentTree"]["/Nums"]
        parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
        for page in part.pages:
            if "/StructParents" in page:
                _drop_wrappers(parents[page["/StructParents"]].get_object())
        document, objects = self._document, self._writer._objects
        first_new, kids = len(objects), root["/K"]
        for kid in kids if isinstance(kids, list) else [kids]:
            kid.get_object().pop("/P", None)  # or the part's own root would be copied with it
            branch = kid.get_object().clone(self._writer)
            branch.update(_names(S=NameObject("/Part"), P=document.indirect_reference))
            document["/K"].append(branch.indirect_reference)
        for page, copy in zip(part.pages, copies, strict=True):
            self._renumber(copy, "/StructParents", parents.get(page.get("/StructParents")))
            for link in (link.get_object() for link in copy.annotations or ()):
                self._renumber(link, "/StructParent", parents.get(link.get("/StructParent")))
        objects[first_new:] = [Unparsed.of(new) for new in objects[first_new:] if new is not None]

    def _renumber(self, holder: Any, key: str, tags: PdfObject | None) -> None:
        if tags is not None:
            holder[NameObject(key)] = number = NumberObject(len(self._parents) // 2)
            self._parents += [number, tags.clone(self._writer)]

    @cached_property
    def _document(self) -> Any:
        """The one element at the top, made when the first tagged part arrives."""
        add = self._writer._add_object
        parent_tree = add(_names(Nums=self._parents))
        root = _names(Type=NameObject("/StructTreeRoot"), ParentTree=parent_tree)
        document = _names(
            Type=NameObject("/StructElem"), S=NameObject("/Document"), P=add(root), K=ArrayObject()
        )
        root[NameObject("/K")] = ArrayObject([add(document)])
        marked = _names(Marked=BooleanObject(True))
        self._writer.root_object.update(
            _names(StructTreeRoot=root.indirect_reference, MarkInfo=marked)
        )
        return document


def _names(**entries: PdfObject | None) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _drop_wrappers(tags: Any) -> None:
    """Give each piece of a page's text to the nearest tag that means something.

    A browser wraps every line in a tag of its own, which would double a large packet's memory.
    """
    for number, reference in enumerate(tags):
        while _only_wraps(tag := reference.get_object(), number):
            parent = tag["/P"]
            if not isinstance(parent["/K"], list) or parent.get("/Pg") != tag.get("/Pg"):
                break
            parent["/K"][parent["/K"].index(reference)] = NumberObject(number)
            tags[number] = reference = tag.raw_get("/P")


def _only_wraps(tag: Any, number: int) -> bool:
    plain = isinstance(tag, dict) and tag.keys() <= _PLAIN_KEYS
    return plain and tag["/S"] in _WRAPPERS and tag["/K"] == [number]
