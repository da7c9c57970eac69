"""A page's links and pictures, marked so that each document can give them their addresses."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from hatrack.core.diagnostics import Location
from hatrack.core.text import quoted
from hatrack.files.markdown.limits import refuse_long_addresses
from hatrack.files.markdown.source import Source
from hatrack.model.pages import Link

AddPicture = Callable[[str, Location], str | None]

# In place of the address of a link whose definition is private.
PRIVATE_ADDRESS = "private:"
_PICTURE_NAME = re.compile(r"(?i).*\.(png|jpe?g|gif|webp|svg|heic|heif|avif)")
_WIDTH = re.compile(r"([1-9]\d{0,3})(?:x\d+)?")
_PLACE = re.compile("(?i)left|right|center|centre|inline")


@dataclass
class Addresses:
    """The links and pictures of one part of a page: the public one, or the GM's."""

    source: Source
    path: str
    add_picture: AddPicture | None
    secret: bool
    links: list[Link] = field(default_factory=list)
    _characters: int = 0

    def mark(self, block: Element, lines: range) -> None:
        """Mark every link and picture in a block."""
        for element in block.iter():
            self._characters += len(element.get("href") or element.get("src") or "")
            refuse_long_addresses(self._characters, self.source, lines.start)
            if (target := element.attrib.pop("data-wiki", None)) is not None:
                self._wiki(element, target, lines)
            elif element.tag == "a":
                self._link(element, lines)
            elif element.tag == "img":
                self._picture(element, element.get("src", ""), lines)

    def _is_private(self, address: str, lines: range) -> bool:
        if address == PRIVATE_ADDRESS:
            message = (
                "the address for a link or a picture here is given in private text, so only its "
                "words print; move the [label]: line up into public text"
            )
            self.source.warn(self.source.starts[lines.start], "link", message)
        return address == PRIVATE_ADDRESS

    def _link(self, link: Element, lines: range) -> None:
        address = link.get("href", "")
        link.attrib.clear()
        if re.match("(?i)https?://|mailto:", address):
            link.set("href", address)
        elif self._is_private(address, lines):
            pass
        elif not re.match(r"[\w\s+.-]*:|/", address):
            name, hash_sign, anchor = map(unquote, address.partition("#"))
            name = re.sub(r"(?i)\.(md|ya?ml)$", ".html", name)
            target = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), name))
            target = (target if name else self.path) + hash_sign + anchor
            self.links.append(Link(target, self.source.find(address, lines), self.secret))
            link.set("href", f"site:{target}")
        elif link.text != address:  # a bare address is still there to be read
            message = (
                f"{quoted(address)} is left unlinked; a link starts with http://, https:// or "
                "mailto:, or names another page, like other-page.md"
            )
            self.source.problems.append(self.source.find(address, lines).warning("link", message))

    def _wiki(self, element: Element, target: str, lines: range) -> None:
        name, *headings = (part.strip() for part in target.split("#"))
        if element.tag == "img" and _PICTURE_NAME.fullmatch(name):
            self._picture(element, name, lines, otherwise=posixpath.basename(name))
            return
        # A page is never copied into another, which could carry its secrets along.
        element.tag = "a"
        name = name.removesuffix(".md")
        headings = [heading for heading in headings if not heading.startswith("^")]  # block ids
        if not (element.text or len(element)):
            element.text = ": ".join(filter(None, [posixpath.basename(name), *headings])) or target
        element.set("href", f"wiki:{name}#{''.join(headings[-1:])}")

    def _picture(self, picture: Element, address: str, lines: range, otherwise: str = "") -> None:
        description, width = "".join(picture.itertext()).strip(), None
        picture.text, picture[:] = None, []
        if "|" in description or otherwise:  # Obsidian's "A map|right|300"
            parts = [part.strip() for part in description.split("|")]
            width = next(filter(None, map(_WIDTH.fullmatch, reversed(parts))), None)
            kept = (p for p in parts if not (_PLACE.fullmatch(p) or (width and p == width[0])))
            description = " | ".join(filter(None, kept))
        picture.attrib.clear()
        name: str | None = address
        if self._is_private(address, lines):
            name = None
        elif self.add_picture:
            name = self.add_picture(unquote(address), self.source.find(address[:200], lines))
        if name:
            picture.attrib = {"alt": description or "Picture", "src": f"asset:{name}"}
            picture.attrib |= {"style": f"width: {width[1]}px"} if width else {}
        else:
            picture.tag, picture.text = "span", description or otherwise
            picture.set("class", "no-picture")
