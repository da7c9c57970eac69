"""Changing HTML as a tree. Nothing edits it as text.

Templates and Markdown mark a link as `site:PATH` and a picture as `asset:NAME`, and `relink`
gives each its real address once it is known which document it is in.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

Node = LexborNode
HEADINGS = "h1, h2, h3, h4, h5, h6"
_PICTURES = 'img[src^="asset:"]'


def parse_page(html: str) -> Node:
    """Return the <html> element of a whole page."""
    root = LexborHTMLParser(html).root
    assert root is not None
    return root


def page_html(root: Node) -> str:
    """Return a whole page as text."""
    return root.parser.html or ""


def parse_fragment(html: str) -> Node:
    """Return an element whose children are a part of a page."""
    body = LexborHTMLParser("<!DOCTYPE html><body>").body
    assert body is not None
    body.inner_html = html
    return body


def fragment_html(parent: Node) -> str:
    """Return an element's children as text."""
    return parent.inner_html or ""


def attribute(node: Node, name: str) -> str:
    """Return an attribute's value, which is empty if there is none."""
    return node.attrs.get(name) or ""


def ancestors(node: Node) -> Iterator[Node]:
    """Yield the elements around a node, the nearest first."""
    while (parent := node.parent) is not None and parent.is_element_node:
        yield (node := parent)


def element(beside: Node, tag: str, attributes: dict[str, str], *children: Node | str) -> Node:
    """Return a new element for the tree that `beside` is in. A string child is text."""
    made = beside.parser.create_node(tag)
    for name, value in attributes.items():
        made.attrs[name] = value
    for child in children:
        made.insert_child(child)
    return made


def replace_node(node: Node, others: Iterable[Node | str]) -> None:
    """Put copies of other nodes, or text, where a node is."""
    for other in others:
        node.insert_before(other)
    node.decompose()


def matches_any(root: Node, selectors: Iterable[str]) -> bool:
    """Return whether any selector finds an element. One that can't be read is taken to."""
    with suppress(SelectolaxError):
        return any(root.css(selector) for selector in selectors)
    return True


def ids_in(root: Node) -> list[str]:
    """Return every element's id."""
    return [attribute(node, "id") for node in root.css("[id]")]


def pictures_in(root: Node) -> set[str]:
    """Return the asset name of every picture."""
    return {attribute(node, "src").removeprefix("asset:") for node in root.css(_PICTURES)}


def remove_pictures(root: Node) -> None:
    """Take every picture out."""
    for node in root.css(_PICTURES):
        node.decompose()


def relink(root: Node, link: Callable[[str], str | None]) -> None:
    """Give each `site:` link the address that `link` returns. With None, only its words stay."""
    for node in root.css('a[href^="site:"]'):
        if (address := link(attribute(node, "href").removeprefix("site:"))) is None:
            del node.attrs["href"]
        else:
            node.attrs["href"] = address


def locate_pictures(root: Node, folder: str) -> None:
    """Give each `asset:` picture its address in a folder, such as "../assets/"."""
    for node in root.css(_PICTURES):
        node.attrs["src"] = folder + attribute(node, "src").removeprefix("asset:")
